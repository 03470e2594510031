"""What JAX differentiates in an op's stead. These serve known entries, as `departures` do."""

import math

import numpy as np

from opconform import Array


def hypot_of_the_mean(x: Array, y: Array) -> Array:
    """Where the magnitudes tie, their maximum and their minimum both move as their mean does."""
    return np.asarray((np.abs(x) + np.abs(y)) / math.sqrt(2))
