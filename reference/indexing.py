"""Reading and writing the elements that indices or masks pick."""

from dataclasses import replace

import numpy as np

from opconform import Array, Expected, OutOfRange, Unspecified, accumulated, require, require_buildable
from opconform.dtypes import accumulator, finfo

from .checks import axis_of, broadcast, broadcasting, fits, open_if, require_fit, require_shape
from .reduction import product


def take(x: Array, axis: int, indices: Array, mode: str | None = None) -> Array:
    require(mode in (None, "wrap", "clip"), f"there is no mode {mode}")
    if not x.ndim:
        raise Unspecified("the Array API leaves a tensor of rank 0 to the implementation")
    length = x.shape[axis_of(axis, x.ndim)]
    open_if(indices.ndim != 1, "the Array API asks for a vector of indices")
    if mode and length and indices.dtype.kind in "iu":
        numbers = indices.astype(np.uint64 if indices.dtype.kind == "u" else np.int64)
        indices = numbers % length if mode == "wrap" else numbers.clip(0, length - 1)
    check_indices(indices, length, negative=True)
    return np.take(x, indices, axis)


def take_along_axis(x: Array, axis: int, indices: Array) -> Array:
    _check_lanes(x, axis, indices)
    check_indices(indices, x.shape[axis], negative=True)
    return np.take_along_axis(x, indices, axis)


def embedding(weight: Array, indices: Array, padding_idx: int | None = None) -> Array | Expected:
    open_if(weight.ndim > 2, "some libraries take rows of any rank")
    require(weight.ndim == 2, "the table must be a matrix")
    require(padding_idx is None or -len(weight) <= padding_idx < len(weight), "padding_idx must name a row")
    check_indices(indices, len(weight))
    rows = np.asarray(weight[indices])
    if padding_idx is None:
        return rows
    # The gradient is that of the value, so it is the zeros that go there.
    return Expected(np.where((indices == padding_idx % len(weight))[..., None], 0, rows), also=(rows,))


def gather_nd(x: Array, indices: Array) -> Array:
    return np.asarray(x[_coordinates(x, indices)])


def scatter(x: Array, axis: int, indices: Array, updates: Array) -> Expected:
    return _written(x, _places(x, axis, indices, updates), updates)


def scatter_add(x: Array, axis: int, indices: Array, updates: Array, input_dtype: str) -> Array | Expected:
    return reduce_at(x, _places(x, axis, indices, updates), updates, input_dtype)


def scatter_reduce(
    x: Array, axis: int, indices: Array, updates: Array, reduce: str, include_self: bool, input_dtype: str
) -> Array | Expected:
    require(reduce in ("sum", "prod", "mean", "amax", "amin"), f"there is no reduction {reduce}")
    return reduce_at(x, _places(x, axis, indices, updates), updates, input_dtype, reduce, include_self)


def index_put(x: Array, indices: Array, values: Array, accumulate: bool, input_dtype: str) -> Array | Expected:
    places = _numbered(x)[_coordinates(x, indices)]
    if values.shape != places.shape:
        require(fits(values.shape[-places.ndim :], places.shape) or not places.ndim, "each place needs a value")
        raise Unspecified("some libraries broadcast the values, and some raise")
    return reduce_at(x, places, values, input_dtype) if accumulate else _written(x, places, values)


def index_add(
    x: Array, axis: int, indices: Array, source: Array, input_dtype: str, alpha: float | None = None
) -> Array | Expected:
    open_if(not (x.ndim and indices.ndim), "some libraries take a tensor of rank 0 as a vector")
    axis = axis_of(axis, x.ndim)
    open_if(indices.ndim > 1, "some libraries take indices of any shape")
    require_shape(source, (*x.shape[:axis], len(indices), *x.shape[axis + 1 :]), "each index needs a slice")
    check_indices(indices, x.shape[axis])
    scaled = source if alpha is None else source * np.array(alpha, x.dtype)
    return reduce_at(x, np.take(_numbered(x), indices.astype(int), axis), scaled, input_dtype)


def masked_scatter(x: Array, mask: Array, source: Array) -> Array:
    require_fit(mask, x.shape, "the mask")
    out, mask = x.copy(), np.broadcast_to(mask, x.shape)
    require(source.size >= mask.sum(), "the source has too few elements")
    out[mask] = source.ravel()[: mask.sum()]
    return out


@broadcasting
def masked_fill(x: Array, mask: Array, value: complex) -> Array:
    return np.where(mask, np.array(value, x.dtype), x)


def masked_select(x: Array, mask: Array) -> Array:
    misfits = {m for m, n in zip(mask.shape, x.shape, strict=False) if m != n and n != 1}
    open_if(mask.ndim == x.ndim and misfits == {0}, "the Array API lets any axis of a mask be empty")
    broadcast(x.shape, mask.shape)
    x, mask = np.broadcast_arrays(x, mask)
    return np.asarray(x[mask])


def one_hot(indices: Array, classes: int, axis: int = -1) -> Array:
    require(-indices.ndim - 1 <= axis <= indices.ndim, "the axis is out of range")
    open_if(classes in (-1, 0), "torch infers -1 classes from the indices, and some libraries take none")
    require_buildable((*indices.shape, classes))
    check_indices(indices, classes)
    return np.moveaxis(np.asarray(indices[..., None] == np.arange(classes), np.int64), -1, axis)


def nonzero(x: Array, size: int | None = None) -> Array:
    require(size is None or size >= 0, "the size may not be negative")
    if not x.ndim:
        raise Unspecified("at rank 0 the Array API raises, and libraries that return one matrix give it no columns")
    require_buildable((size or 0, x.ndim))
    rows = np.argwhere(x != 0)[:size]
    return rows if size is None else np.concatenate([rows, np.full((size - len(rows), x.ndim), -1)])


def scale_sub_region(x: Array, indices: Array, value: float) -> Array:
    require(x.ndim == 4 and indices.shape == (len(x), 6), "x must be (N, C, H, W), and indices (N, 6)")
    check_indices(indices.astype(int) - 1, np.maximum(np.repeat(x.shape[1:], 2), 1))
    out = x.copy()
    for sample, (c0, c1, h0, h1, w0, w1) in zip(out, indices.astype(int), strict=True):
        sample[c0 - 1 : c1, h0 - 1 : h1, w0 - 1 : w1] *= np.float64(value)
    return out


def reduce_at(
    x: Array, places: Array, updates: Array, dtype: str, reduce: str = "sum", include_self: bool = True
) -> Array | Expected:
    """Folds each update into x at its place, which counts in row-major order."""
    kept = np.flatnonzero(include_self | (np.bincount(places.ravel(), minlength=x.size) == 0))
    places, terms = np.concatenate([kept, places.ravel()]), np.concatenate([x.ravel()[kept], updates.ravel()])
    counts = np.bincount(places, minlength=x.size).reshape(x.shape)

    def fold(combine: np.ufunc, values: Array) -> Array:
        out = np.full(x.size, combine.identity or 0, values.dtype)
        if combine.identity is None:
            out[places] = values
        combine.at(out, places, values)
        return out.reshape(x.shape)

    if reduce in ("amax", "amin"):
        return fold(np.maximum if reduce == "amax" else np.minimum, terms)
    if reduce == "mean" and x.dtype.kind not in "fc":
        raise Unspecified("libraries round the mean of integers in different ways")
    limits = finfo(dtype) if finfo(dtype).has_short_range else accumulator(dtype)
    if reduce == "prod":
        folded = product(terms, lambda values: fold(np.multiply, values), counts, limits)
    elif x.dtype.kind in "fc":
        size = fold(np.add, np.abs(terms))
        folded = accumulated(fold(np.add, terms), size, counts)
        folded = replace(folded, open=(size > limits.max) & np.isfinite(size))
        if reduce == "mean":
            folded = replace(
                folded, value=folded.value / counts, roundings=folded.roundings / counts, integer_slack=None
            )
    else:
        folded = fold(np.add, terms)
    if isinstance(folded, Expected) and finfo(dtype).is_low_precision:
        underflow = limits.smallest_subnormal / limits.eps
        error = folded.roundings * (folded.magnitude + underflow) * (counts > 1)
        return replace(folded, formula_error=error, integer_slack=None)
    return folded


def _written(x: Array, places: Array, updates: Array) -> Expected:
    """Of two updates to one place either may win; of more, the place is left open."""
    last, first = x.flatten(), x.flatten()
    last[places.ravel()] = updates.ravel()
    first[places.ravel()[::-1]] = updates.ravel()[::-1]
    counts = np.bincount(places.ravel(), minlength=x.size).reshape(x.shape)
    return Expected(last.reshape(x.shape), also=(first.reshape(x.shape),), open=counts > 2, singular=counts > 1)


def _numbered(x: Array) -> Array:
    return np.arange(x.size).reshape(x.shape)


def _places(x: Array, axis: int, indices: Array, updates: Array) -> Array:
    """Where in the flattened x each update goes."""
    _check_lanes(x, axis, indices)
    enough = updates.ndim == indices.ndim and np.all(np.greater_equal(updates.shape, indices.shape))
    require(enough or fits(updates.shape, indices.shape), "each index needs an update")
    if updates.shape != indices.shape:
        raise Unspecified("some libraries broadcast the updates or ignore spare ones, and some raise")
    check_indices(indices, x.shape[axis])
    return np.take_along_axis(_numbered(x), indices, axis)


def _coordinates(x: Array, indices: Array) -> tuple[Array, ...]:
    require(indices.ndim, "the indices need an axis of coordinates")
    depth = indices.shape[-1]
    open_if(not depth, "some libraries take no coordinates to mean all of x")
    require(depth <= x.ndim, "there are more coordinates than axes")
    check_indices(indices, np.array(x.shape[:depth]))
    return tuple(np.moveaxis(indices, -1, 0))


def _check_lanes(x: Array, axis: int, indices: Array) -> None:
    if not x.ndim:
        raise Unspecified("some libraries take a tensor of rank 0 as a vector")
    axis = axis_of(axis, x.ndim)
    open_if((x.ndim, indices.ndim) == (1, 0), "some libraries take a tensor of rank 0 as a vector")
    require(indices.ndim == x.ndim, "the indices must have the rank of x")
    others = [pair for at, pair in enumerate(zip(indices.shape, x.shape, strict=True)) if at != axis]
    require(all(ours <= theirs or 1 in (ours, theirs) for ours, theirs in others), "the indices have more lanes than x")
    open_if(
        any(ours != theirs for ours, theirs in others), "some libraries broadcast the other axes, and some crop them"
    )


def check_indices(indices: Array, length: Array | int, negative: bool = False) -> None:
    require(indices.dtype.kind in "iu", "indices must be integers")
    if np.any((indices >= length) | (indices < (-length if negative else 0))):
        raise OutOfRange("an index is out of range")
