"""The backward passes that frameworks have for copies."""

import numpy as np

from opconform import Rounded
from opconform.dtypes import Shape

from .. import copies
from ..derivatives.parts import backward_of, numbered


@backward_of(copies.as_strided)
def as_strided_overwriting_its_gradient(g: Rounded, x: Rounded, shape: Shape, strides: Shape, offset: int) -> Rounded:
    """Of the results that are one element of x, only the last passes its gradient on."""
    last = np.full(x.value.size, -1)
    last[copies.as_strided(numbered(x.shape), shape, strides, offset).ravel()] = np.arange(g.value.size)
    return g.moved(lambda g: np.append(g, 0)[last]).reshape(*x.shape)
