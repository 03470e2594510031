"""Functions whose values a framework gets right, with the backward pass that it has for them."""

import numpy as np

from opconform import Array, Rounded

from . import binary, spectra
from .derivatives import linalg
from .derivatives.parts import backward_of


@backward_of(binary.ldexp)
def ldexp_with_an_integer_power(g: Rounded, y: Array) -> Rounded:
    return g * np.where(y < 0, 0, np.power(y.dtype.type(2), np.maximum(y, 0)))


@backward_of(spectra.eigvalsh)
def eigvalsh_with_the_first_cotangent(g: Rounded, a: Rounded) -> Rounded:
    return linalg.eigvalsh(g[(0,) * (a.ndim - 2)], a)


@backward_of(spectra.eigvalsh)
def eigvalsh_of_the_lower_triangle(g: Rounded, a: Rounded) -> Rounded:
    return linalg.eigvalsh(g, a).scaled(2 * np.tri(a.shape[-1]) - np.eye(a.shape[-1]))
