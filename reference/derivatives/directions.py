"""Ops that divide vectors by their norms. The norms and the quotients are saved in the dtype."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from opconform import Rounded
from opconform.rounded import Operand

from .parts import Gradients, direction, magnitude, unreduced

Floor = Callable[[Rounded, float], Operand]
"""From a norm and eps to the slope of max(norm, eps)."""


def _floor(norm: Rounded, eps: float) -> Rounded:
    return (norm - eps).step()


def normalize(g: Rounded, x: Rounded, p: int, axis: int, eps: float, floor: Floor = _floor) -> Rounded:
    norm = _norm(x, p, axis)
    divisor = _at_least(norm, eps)
    unit = x / divisor
    slope = direction(x) if p == 1 else direction(x) * magnitude(unit).map(lambda size: np.abs(size) ** (p - 1))
    return (g - slope * floor(norm, eps) * (g * unit).sum(axis)) / divisor


def cosine_similarity(g: Rounded, x: Rounded, y: Rounded, axis: int, eps: float, floor: Floor = _floor) -> Gradients:
    a, b = (each / _at_least(_norm(each, 2, axis), eps) for each in (x, y))
    g = unreduced(g, a * b, axis)
    return normalize(g * b, x, 2, axis, eps, floor), normalize(g * a, y, 2, axis, eps, floor)


def _norm(x: Rounded, p: int, axis: int) -> Rounded:
    """A kernel takes the powers in its accumulator, so they cannot leave a short dtype's range."""
    unit = np.abs(x.value).max(axis, keepdims=True, initial=0)
    unit = np.where(unit > 0, unit, 1)
    total = magnitude(x).scaled(1 / unit).map(lambda size: np.abs(size) ** p).sum(axis)
    return total.map(lambda total: np.abs(total) ** (1 / p)).scaled(unit).widened(1)


def _at_least(norm: Rounded, eps: float) -> Rounded:
    return replace(norm, value=np.maximum(norm.value, eps), size=np.maximum(norm.size, eps)).widened(norm.value < eps)
