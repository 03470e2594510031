"""What frameworks do in the stead of a copy, or of its backward pass."""

import numpy as np

from opconform import Array, Rounded
from opconform.dtypes import Shape

from .. import copies
from ..derivatives.parts import backward_of, gathered, numbered


@backward_of(copies.as_strided)
def as_strided_overwriting_its_gradient(g: Rounded, x: Rounded, shape: Shape, strides: Shape, offset: int) -> Rounded:
    """Of the results that are one element of x, only the last passes its gradient on."""
    last = np.full(x.value.size, -1)
    last[copies.as_strided(numbered(x.shape), shape, strides, offset).ravel()] = np.arange(g.value.size)
    return gathered(g, last).reshape(*x.shape)


def select_scatter_one_too_early(x: Array, source: Array, axis: int, index: int) -> Array:
    """A negative index has -1 added to it, in the place of the length."""
    return x if index == -x.shape[axis] else copies.select_scatter(x, source, axis, index - (index < 0))
