"""Ops that rearrange elements."""

import itertools
import math

import numpy as np

from opconform import Array, require, require_buildable

from .checks import axes_of, axis_of, broadcast, fits, open_if

Axes = int | tuple[int, ...]


def _inferred(sizes: tuple[int, ...], total: int) -> tuple[int, ...]:
    """With a -1 replaced so that the product is `total`."""
    require(isinstance(sizes, tuple), "the sizes must be a sequence")
    require(all(size >= -1 for size in sizes), "no size may be below -1")
    require(sizes.count(-1) <= 1, "only one size may be -1")
    given = math.prod(size for size in sizes if size != -1)
    if -1 not in sizes:
        require(given == total, f"the sizes multiply to {given}, not to {total}")
        return sizes
    require(given > 0 and total % given == 0, f"no one size times {given} gives {total}")
    return tuple(total // given if size == -1 else size for size in sizes)


def _reshaped(x: Array, shape: tuple[int, ...]) -> Array:
    require_buildable(shape)  # beside a zero, any length has the right product
    return x.reshape(shape)


def reshape(x: Array, shape: tuple[int, ...]) -> Array:
    return _reshaped(x, _inferred(shape, x.size))


def unflatten(x: Array, axis: int, sizes: tuple[int, ...]) -> Array:
    require(sizes != (), "there must be at least one size")
    axis = axis_of(axis, x.ndim)
    return _reshaped(x, (*x.shape[:axis], *_inferred(sizes, x.shape[axis]), *x.shape[axis + 1 :]))


def flatten(x: Array, first: int, last: int) -> Array:
    shape = x.shape or (1,)
    first, last = axis_of(first, len(shape)), axis_of(last, len(shape))
    require(first <= last, "the last axis must not come before the first")
    return x.reshape((*shape[:first], math.prod(shape[first : last + 1]), *shape[last + 1 :]))


def squeeze(x: Array, axis: Axes | None) -> Array:
    if axis is not None:
        require(all(x.shape[each] == 1 for each in axes_of(axis, x.ndim)), "only an axis of length 1 can be removed")
    return np.squeeze(x, axis)


def expand_dims(x: Array, axis: int) -> Array:
    return np.expand_dims(x, axis_of(axis, x.ndim + 1))


def permute_dims(x: Array, axes: tuple[int, ...]) -> Array:
    require(len(axes_of(axes, x.ndim)) == x.ndim, "each axis must be named once")
    return np.transpose(x, axes)


def matrix_transpose(x: Array) -> Array:
    require(x.ndim >= 2, "x must have at least two axes")
    return np.swapaxes(x, -1, -2)


def moveaxis(x: Array, source: Axes, destination: Axes) -> Array:
    require(len(axes_of(source, x.ndim)) == len(axes_of(destination, x.ndim)), "each source needs one destination")
    return np.moveaxis(x, source, destination)


def broadcast_to(x: Array, shape: tuple[int, ...]) -> Array:
    open_if(min(shape, default=0) == -1, "some frameworks take -1 to keep a length")
    require(fits(x.shape, shape), f"{x.shape} does not broadcast to {shape}")
    require_buildable(shape)
    return np.broadcast_to(x, shape).copy()


def broadcast_arrays(xs: list[Array]) -> tuple[Array, ...]:
    open_if(not xs, "some frameworks need a tensor, and some return none")
    shape = broadcast(*(x.shape for x in xs))
    return tuple(broadcast_to(x, shape) for x in xs)


def meshgrid(xs: list[Array], indexing: str) -> tuple[Array, ...]:
    require(indexing in ("xy", "ij"), "the indexing must be xy or ij")
    open_if(any(x.ndim != 1 for x in xs), "some frameworks flatten a tensor that is no vector")
    axes = list(range(len(xs)))
    if indexing == "xy":
        axes[:2] = axes[:2][::-1]
    lines = (x.reshape(len(x), *[1] * (len(xs) - 1 - axis)) for x, axis in zip(xs, axes, strict=True))
    return broadcast_arrays(list(lines))


def concat(xs: list[Array], axis: int) -> Array:
    require(xs, "there must be a tensor")
    open_if(len({x.ndim for x in xs}) > 1 and any(x.shape == (0,) for x in xs), "torch skips an empty vector")
    require(len({x.ndim for x in xs}) == 1, "the ranks differ")
    axis = axis_of(axis, xs[0].ndim)
    require(len({x.shape[:axis] + x.shape[axis + 1 :] for x in xs}) == 1, "the other axes differ")
    return np.concatenate(xs, axis)


def stack(xs: list[Array], axis: int) -> Array:
    require(len({x.shape for x in xs}) == 1, "there must be tensors, all of one shape")
    return np.stack(xs, axis_of(axis, xs[0].ndim + 1))


def unstack(x: Array, axis: int) -> tuple[Array, ...]:
    return tuple(np.moveaxis(x, axis_of(axis, x.ndim), 0))


def split(x: Array, parts: int | tuple[int, ...], axis: int) -> tuple[Array, ...]:
    length = x.shape[axis_of(axis, x.ndim)]
    if isinstance(parts, int):
        require(parts > 0, "there must be at least one part")
        require(length % parts == 0, f"{parts} does not divide {length}")
        require_buildable((parts,), is_result=False)
        parts = (length // parts,) * parts
    open_if(not parts and not length, "no parts of nothing")
    open_if(parts.count(-1) == 1 and min(parts) == -1, "some frameworks infer a length of -1")
    require(min(parts, default=0) >= 0, "no length may be negative")
    require(sum(parts) == length, f"the parts must add up to {length}")
    return tuple(np.split(x, np.cumsum(parts[:-1], dtype=int), axis))


def slice_(x: Array, slices: tuple[tuple[int | None, int | None, int | None], ...]) -> Array:
    require(len(slices) <= x.ndim, "there are more slices than axes")
    require(all(step != 0 for _, _, step in slices), "a step is zero")
    return x[tuple(slice(*bounds) for bounds in slices)]


def tile(x: Array, repetitions: tuple[int, ...]) -> Array:
    require(min(repetitions, default=0) >= 0, "no count may be negative")
    pairs = itertools.zip_longest(x.shape[::-1], repetitions[::-1], fillvalue=1)
    require_buildable([length * count for length, count in pairs])
    require_buildable(repetitions, is_result=False)
    return np.tile(x, repetitions)


def repeat(x: Array, repeats: int | tuple[int, ...], axis: int | None, output_size: int | None = None) -> Array:
    require(output_size is None or output_size >= 0, "the output size may not be negative")
    open_if(not x.ndim and axis in (0, -1), "some frameworks take a tensor of rank 0 as a vector")
    shape = [x.size] if axis is None else list(x.shape)
    length = shape.pop(axis_of(axis or 0, len(shape)))
    counts = (repeats,) if isinstance(repeats, int) else repeats
    require(min(counts, default=0) >= 0, "no count may be negative")
    require(len(counts) in (1, length), "there must be one count, or one for each element")
    total = sum(counts) * (length if len(counts) == 1 else 1)
    open_if(output_size not in (None, total), "the output size is not the sum of the counts")
    require_buildable((*shape, total))
    require_buildable((sum(counts),), is_result=False)
    return np.repeat(x, np.array(counts, int), axis)


def flip(x: Array, axis: Axes | None) -> Array:
    return np.flip(x, axes_of(axis, x.ndim))


def roll(x: Array, shift: Axes, axis: Axes | None) -> Array:
    if axis is None:
        return roll(x.ravel(), shift, 0).reshape(x.shape)
    axes = axes_of(axis, x.ndim, may_repeat=True)
    shifts = (shift,) * len(axes) if isinstance(shift, int) else shift
    open_if(len(shifts) != len(axes) and 1 in (len(shifts), len(axes)), "NumPy broadcasts the shifts and the axes")
    require(len(shifts) == len(axes), "there must be one shift, or one for each axis")
    return np.roll(x, [step % max(x.shape[each], 1) for step, each in zip(shifts, axes, strict=True)], axes)


def tril(x: Array, k: int) -> Array:
    return np.where(_diagonal_numbers(x) <= k, x, x.dtype.type(0))


def triu(x: Array, k: int) -> Array:
    return np.where(_diagonal_numbers(x) >= k, x, x.dtype.type(0))


def _diagonal_numbers(x: Array) -> Array:
    require(x.ndim >= 2, "x must have at least two axes")
    return np.arange(x.shape[-1]) - np.arange(x.shape[-2])[:, None]


def diagonal(x: Array, offset: int, rows: int, columns: int) -> Array:
    require(axis_of(rows, x.ndim) != axis_of(columns, x.ndim), "rows and columns are the same axis")
    return np.diagonal(x, min(max(offset, -x.shape[rows]), x.shape[columns]), rows, columns).copy()
