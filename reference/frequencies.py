"""The frequencies of the terms of a Fourier transform, and their order."""

import math

import numpy as np

from opconform import Array, require, require_buildable

from .checks import axes_of, open_if
from .shape import Axes, roll


def fftfreq(n: int, d: float, dtype: str) -> Array:
    terms = _terms(n, d, n)
    return np.where(2 * terms < n, terms, terms - n) / (n * d)


def rfftfreq(n: int, d: float, dtype: str) -> Array:
    return _terms(n, d, n // 2 + 1) / (n * d)


def fftshift(x: Array, axes: Axes | None) -> Array:
    return _rolled_by_halves(x, axes, 1)


def ifftshift(x: Array, axes: Axes | None) -> Array:
    return _rolled_by_halves(x, axes, -1)


def _terms(n: int, d: float, count: int) -> Array:
    require(isinstance(n, int), "n must be an integer")
    require(n >= 0, "n may not be negative")
    open_if(n == 0, "the Array API defines no transform of no points")
    open_if(not 0 < d < math.inf, "samples lie a positive, finite distance apart")
    require_buildable((count,))
    return np.arange(count)


def _rolled_by_halves(x: Array, axes: Axes | None, sign: int) -> Array:
    open_if(not x.ndim and axes in (None, ()), "some frameworks have no axis to roll in a tensor of rank 0")
    named = axes_of(axes, x.ndim, may_repeat=True)
    open_if(len(set(named)) < len(named), "some frameworks roll a repeated axis twice")
    return roll(x, tuple(sign * (x.shape[axis] // 2) for axis in named), named)
