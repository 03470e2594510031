"""Functions whose values a framework gets right, with the backward pass that it has for them."""

import numpy as np

from opconform import Array, Rounded

from . import binary
from .derivatives.parts import backward_of


@backward_of(binary.ldexp)
def ldexp_with_an_integer_power(g: Rounded, y: Array) -> Rounded:
    return g * np.where(y < 0, 0, np.power(y.dtype.type(2), np.maximum(y, 0)))
