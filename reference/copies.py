"""Copies of a tensor, whole or with a part replaced."""

import numpy as np

from opconform import Array, require, require_buildable
from opconform.dtypes import Shape

from .checks import axis_of, open_if, require_fit, require_shape


def copy(x: Array, source: Array | None) -> Array:
    require_fit(source, x.shape, "the source")
    return np.broadcast_to(x if source is None else source, x.shape).copy()


def fill(x: Array, value: complex) -> Array:
    return np.full(x.shape, value, x.dtype)


def item(x: Array) -> Array:
    require(x.size == 1, "x must have one element")
    return x.reshape(())


def as_strided(x: Array, shape: Shape, strides: Shape, offset: int) -> Array:
    require(len(shape) == len(strides), "each axis needs one stride")
    require_buildable(shape)
    open_if(min(strides, default=0) < 0, "NumPy takes a negative stride, and torch refuses it")
    if 0 in shape:
        open_if(not 0 <= offset <= x.size, "the offset of no elements need not be checked")
        return np.zeros(shape, x.dtype)
    last = offset + sum((length - 1) * stride for length, stride in zip(shape, strides, strict=True))
    require(offset >= 0 and last < x.size, "an element lies outside x")
    places = np.array(offset)
    for length, stride in zip(shape, strides, strict=True):
        places = places[..., None] + np.array(range(length), int) * (stride if length > 1 else 0)
    return np.asarray(x.ravel()[places])


def select_scatter(x: Array, source: Array, axis: int, index: int) -> Array:
    axis = axis_of(axis, x.ndim)
    require(-x.shape[axis] <= index < x.shape[axis], "the index is out of range")
    return _replaced(x, source, axis, index)


def slice_scatter(x: Array, source: Array, axis: int, start: int | None, stop: int | None, step: int) -> Array:
    axis = axis_of(axis, x.ndim)
    require(step != 0, "the step is zero")
    open_if(step < 0, "torch refuses a negative step, and others go backwards")
    return _replaced(x, source, axis, slice(start, stop, step))


def _replaced(x: Array, source: Array, axis: int, part: int | slice) -> Array:
    out, places = x.copy(), (*[slice(None)] * axis, part)
    require_shape(source, np.shape(x[places]), "the source must have the shape of the slice")
    out[places] = source
    return out
