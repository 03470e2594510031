"""Normalisation layers. The mean and the deviation are saved in the dtype."""

import math
from collections.abc import Callable

import numpy as np

from opconform import Rounded

from ..windows import Sizes
from .parts import Gradients, channel_sums, root_mean_square

Kept = Callable[[Rounded, Rounded], Rounded]
"""From the variance's term and the deviation to what a backward pass keeps of that term."""


def _all(term: Rounded, deviation: Rounded) -> Rounded:
    return term


def layer_norm(
    g: Rounded, x: Rounded, normalized_shape: Sizes, weight: Rounded | None, eps: float, kept: Kept = _all
) -> Gradients:
    by_x, standard = _standardised(_weighted(g, weight), x, tuple(range(-len(normalized_shape), 0)), eps, kept)
    return by_x, g * standard, g


def rms_norm(
    g: Rounded, x: Rounded, normalized_shape: Sizes, weight: Rounded | None, eps: float, kept: Kept = _all
) -> Gradients:
    axes = tuple(range(-len(normalized_shape), 0))
    by_x, standard = _standardised(_weighted(g, weight), x, axes, eps, kept, centred=False)
    return by_x, g * standard


def batch_norm(
    g: Rounded,
    x: Rounded,
    mean: Rounded | None,
    variance: Rounded | None,
    weight: Rounded | None,
    eps: float,
    kept: Kept = _all,
) -> Gradients:
    weighted = _weighted(g, weight and _by_channel(weight, x))
    if mean is None or variance is None:
        by_x, standard = _standardised(weighted, x, (0, *range(2, x.ndim)), eps, kept)
    else:
        deviation = (_by_channel(variance, x) + eps).map(np.sqrt)
        by_x, standard = weighted / deviation, x / deviation - _by_channel(mean, x) / deviation
    return by_x, channel_sums(g * standard), channel_sums(g)


def group_norm(g: Rounded, x: Rounded, groups: int, weight: Rounded | None, eps: float, kept: Kept = _all) -> Gradients:
    grouped = (x.shape[0], groups, math.prod(x.shape[1:]) // groups)
    weighted = _weighted(g, weight and _by_channel(weight, x))
    by_x, standard = _standardised(weighted.reshape(*grouped), x.reshape(*grouped), (2,), eps, kept)
    return by_x.reshape(*x.shape), channel_sums(g * standard.reshape(*x.shape)), channel_sums(g)


def instance_norm(g: Rounded, x: Rounded, weight: Rounded | None, eps: float, kept: Kept = _all) -> Gradients:
    by_x, standard = _standardised(
        _weighted(g, weight and _by_channel(weight, x)), x, tuple(range(2, x.ndim)), eps, kept
    )
    return by_x, channel_sums(g * standard), channel_sums(g)


def _standardised(
    g: Rounded, x: Rounded, axes: Sizes, eps: float, kept: Kept, centred: bool = True
) -> tuple[Rounded, Rounded]:
    """The gradient of x, and x standardised."""
    x = x - x.mean(axes) if centred else x
    deviation = root_mean_square(x, axes, eps)
    standard = x / deviation
    across = g - kept(standard * (g * standard).mean(axes), deviation)
    return (across - g.mean(axes) if centred else across) / deviation, standard


def _weighted(g: Rounded, weight: Rounded | None) -> Rounded:
    return g if weight is None else g * weight


def _by_channel(parameter: Rounded, x: Rounded) -> Rounded:
    return parameter.reshape(x.shape[1], *[1] * (x.ndim - 2))
