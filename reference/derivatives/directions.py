"""Ops that divide vectors by their norms. The norms and the quotients are saved in the dtype."""

from dataclasses import replace

import numpy as np

from opconform import Rounded

from .parts import Gradients, direction, magnitude, unreduced


def normalize(g: Rounded, x: Rounded, p: int, axis: int, eps: float) -> Rounded:
    norm = _norm(x, p, axis)
    divisor = _at_least(norm, eps)
    unit = x / divisor
    slope = direction(x) if p == 1 else direction(x) * magnitude(unit).map(lambda size: np.abs(size) ** (p - 1))
    return (g - (norm - eps).step() * slope * (g * unit).sum(axis)) / divisor


def cosine_similarity(g: Rounded, x: Rounded, y: Rounded, axis: int, eps: float) -> Gradients:
    a, b = (each / _at_least(_norm(each, 2, axis), eps) for each in (x, y))
    g = unreduced(g, a * b, axis)
    return normalize(g * b, x, 2, axis, eps), normalize(g * a, y, 2, axis, eps)


def _norm(x: Rounded, p: int, axis: int) -> Rounded:
    """A kernel takes the powers in its accumulator, so they cannot leave a short dtype's range."""
    unit = np.abs(x.value).max(axis, keepdims=True, initial=0)
    unit = np.where(unit > 0, unit, 1)
    total = magnitude(x).scaled(1 / unit).map(lambda size: np.abs(size) ** p).sum(axis)
    return total.map(lambda total: np.abs(total) ** (1 / p)).scaled(unit).widened(1)


def _at_least(norm: Rounded, eps: float) -> Rounded:
    return replace(norm, value=np.maximum(norm.value, eps), size=np.maximum(norm.size, eps)).widened(norm.value < eps)
