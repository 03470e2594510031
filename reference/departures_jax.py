"""What JAX differentiates in an op's stead. These serve known entries, as `departures` do."""

import math

import numpy as np

from opconform import Array, Rounded


def hypot_of_the_mean(x: Array, y: Array) -> Array:
    """Where the magnitudes tie, their maximum and their minimum both move as their mean does."""
    return np.asarray((np.abs(x) + np.abs(y)) / math.sqrt(2))


def acosh_with_one_root(x: Array) -> Array:
    """The values are right. Only the derivative departs."""
    return np.asarray(np.arccosh(x))


def _over_one_root(g: Rounded, x: Rounded) -> Rounded:
    return g / (x * x - 1).map(np.sqrt)


vars(acosh_with_one_root)["derivative"] = _over_one_root
