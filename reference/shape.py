"""Ops that rearrange elements."""

import math

import numpy as np
from numpy.lib.array_utils import normalize_axis_index, normalize_axis_tuple

from opconform import Array, require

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


def reshape(x: Array, shape: tuple[int, ...]) -> Array:
    return x.reshape(_inferred(shape, x.size))


def unflatten(x: Array, axis: int, sizes: tuple[int, ...]) -> Array:
    require(sizes != (), "there must be at least one size")
    axis = normalize_axis_index(axis, x.ndim)
    return x.reshape((*x.shape[:axis], *_inferred(sizes, x.shape[axis]), *x.shape[axis + 1 :]))


def flatten(x: Array, first: int, last: int) -> Array:
    shape = x.shape or (1,)
    first, last = normalize_axis_index(first, len(shape)), normalize_axis_index(last, len(shape))
    require(first <= last, "the last axis must not come before the first")
    return x.reshape((*shape[:first], math.prod(shape[first : last + 1]), *shape[last + 1 :]))


def squeeze(x: Array, axis: Axes | None) -> Array:
    return np.squeeze(x, axis)


def expand_dims(x: Array, axis: int) -> Array:
    return np.expand_dims(x, axis)


def permute_dims(x: Array, axes: tuple[int, ...]) -> Array:
    return np.transpose(x, axes)


def moveaxis(x: Array, source: Axes, destination: Axes) -> Array:
    return np.moveaxis(x, source, destination)


def broadcast_to(x: Array, shape: tuple[int, ...]) -> Array:
    return np.broadcast_to(x, shape).copy()


def concat(xs: list[Array], axis: int) -> Array:
    return np.concatenate(xs, axis)


def stack(xs: list[Array], axis: int) -> Array:
    return np.stack(xs, axis)


def unstack(x: Array, axis: int) -> tuple[Array, ...]:
    return tuple(np.moveaxis(x, axis, 0))


def split(x: Array, parts: int | tuple[int, ...], axis: int) -> tuple[Array, ...]:
    length = x.shape[normalize_axis_index(axis, x.ndim)]
    if isinstance(parts, int):
        require(parts > 0, "there must be at least one part")
        parts = (length // parts,) * parts
    require(min(parts) >= 0, "no length may be negative")
    require(sum(parts) == length, f"the parts must add up to {length}")
    return tuple(np.split(x, np.cumsum(parts[:-1], dtype=int), axis))


def slice_(x: Array, slices: tuple[tuple[int | None, int | None, int | None], ...]) -> Array:
    return x[tuple(slice(*bounds) for bounds in slices)]


def tile(x: Array, repetitions: tuple[int, ...]) -> Array:
    require(min(repetitions, default=0) >= 0, "no count may be negative")
    return np.tile(x, repetitions)


def repeat(x: Array, repeats: int | tuple[int, ...], axis: int | None) -> Array:
    require(np.min(repeats) >= 0, "no count may be negative")
    return np.repeat(x, repeats, axis)


def flip(x: Array, axis: Axes | None) -> Array:
    return np.flip(x, axis)


def roll(x: Array, shift: Axes, axis: Axes | None) -> Array:
    if axis is None:
        return roll(x.ravel(), shift, 0).reshape(x.shape)
    axes = normalize_axis_tuple(axis, x.ndim, allow_duplicate=True)
    require(isinstance(shift, int) or len(shift) == len(axes), "there must be one shift, or one for each axis")
    return np.roll(x, shift, axes)


def tril(x: Array, k: int) -> Array:
    return np.where(_diagonal_numbers(x) <= k, x, x.dtype.type(0))


def triu(x: Array, k: int) -> Array:
    return np.where(_diagonal_numbers(x) >= k, x, x.dtype.type(0))


def _diagonal_numbers(x: Array) -> Array:
    require(x.ndim >= 2, "x must have at least two axes")
    return np.arange(x.shape[-1]) - np.arange(x.shape[-2])[:, None]


def diagonal(x: Array, offset: int, rows: int, columns: int) -> Array:
    return np.diagonal(x, offset, rows, columns).copy()
