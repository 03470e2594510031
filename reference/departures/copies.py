"""What frameworks do in the stead of a copy, or of its backward pass."""

import math

import numpy as np

from opconform import Array, Rounded
from opconform.dtypes import Shape

from .. import copies
from ..derivatives.parts import backward_of, gathered, numbered


@backward_of(copies.as_strided)
def as_strided_overwriting_its_gradient(g: Rounded, x: Rounded, shape: Shape, strides: Shape, offset: int) -> Rounded:
    """Of the results that are one element of x, only the last passes its gradient on."""
    return _of_the_last(g, copies.as_strided(numbered(x.shape), shape, strides, offset), x.shape)


@backward_of(copies.as_strided)
def as_strided_repeating_its_last_gradient(
    g: Rounded, x: Rounded, shape: Shape, strides: Shape, offset: int
) -> Rounded:
    """The last passes it on once for each of them."""
    places = copies.as_strided(numbered(x.shape), shape, strides, offset)
    uses: Array = np.bincount(places.ravel(), minlength=x.value.size).reshape(x.shape)
    return _of_the_last(g, places, x.shape) * uses


def _of_the_last(g: Rounded, places: Array, shape: Shape) -> Rounded:
    last = np.full(math.prod(shape), -1)
    last[places.ravel()] = np.arange(g.value.size)
    return gathered(g, last).reshape(*shape)


def select_scatter_one_too_early(x: Array, source: Array, axis: int, index: int) -> Array:
    """A negative index has -1 added to it, in the place of the length."""
    return x if index == -x.shape[axis] else copies.select_scatter(x, source, axis, index - (index < 0))
