"""What JAX differentiates in an op's stead."""

import math

import numpy as np

from opconform import Array, Rounded

from .. import activation
from ..derivatives.parts import backward_of, shifted


def hypot_of_the_mean(x: Array, y: Array) -> Array:
    """Where the magnitudes tie, their maximum and their minimum both move as their mean does."""
    return np.asarray((np.abs(x) + np.abs(y)) / math.sqrt(2))


@backward_of(lambda x: np.arccosh(x))
def acosh_with_one_root(g: Rounded, x: Rounded) -> Rounded:
    return g / (x * x - 1).map(np.sqrt)


@backward_of(activation.softmax)
def softmax_squaring_its_sum(g: Rounded, x: Rounded, axis: int) -> Rounded:
    """The term of the divisor is lost once its square overflows, and is added up from subnormals before that."""
    powers = shifted(x, axis).map(np.exp)
    total = powers.sum(axis)
    inverse_square = 1 / total / total * (math.sqrt(total.row.max) - total).step()
    return powers * (g / total - (g * inverse_square * powers).sum(axis))
