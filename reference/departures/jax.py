"""What JAX differentiates in an op's stead."""

import math

import numpy as np

from opconform import Array, Rounded

from ..derivatives.parts import backward_of


def hypot_of_the_mean(x: Array, y: Array) -> Array:
    """Where the magnitudes tie, their maximum and their minimum both move as their mean does."""
    return np.asarray((np.abs(x) + np.abs(y)) / math.sqrt(2))


@backward_of(lambda x: np.arccosh(x))
def acosh_with_one_root(g: Rounded, x: Rounded) -> Rounded:
    return g / (x * x - 1).map(np.sqrt)
