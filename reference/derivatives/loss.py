"""Losses."""

import math

import numpy as np
from scipy import special

from opconform import Array, Rounded

from .parts import Gradients, log_softmax_of


def cross_entropy(
    g: Rounded,
    logits: Rounded,
    target: Array,
    weight: Rounded | None,
    ignore_index: int,
    reduction: str,
    label_smoothing: float,
) -> Rounded:
    """From the saved logarithms of the probabilities."""
    pulls = -nll_loss(g, logits, target, weight, ignore_index, reduction, label_smoothing)
    return log_softmax_of(logits, 1).map(np.exp) * pulls.sum(1) - pulls


def nll_loss(
    g: Rounded,
    log_probs: Rounded,
    target: Array,
    weight: Rounded | None,
    ignore_index: int,
    reduction: str,
    smoothing: float = 0.0,
) -> Rounded:
    classes, along_classes = log_probs.shape[1], (-1, *[1] * (log_probs.ndim - 2))
    is_label = (np.arange(classes).reshape(along_classes) == target[:, None]) & (target != ignore_index)[:, None]
    by_class = g.constant(1) if weight is None else weight.moved(lambda x: x.reshape(along_classes))
    shares: Rounded = by_class * ((1 - smoothing) * is_label + smoothing / classes * (target != ignore_index)[:, None])
    if reduction == "mean":
        g = g.scaled(1 / np.sum(by_class.value * is_label)).widened(4)
    return -(g[:, None] if reduction == "none" else g) * shares


def mse_loss(g: Rounded, x: Rounded, target: Rounded, reduction: str) -> Gradients:
    slope = _of_each(g, x, reduction) * (x - target) * 2
    return slope, -slope


def binary_cross_entropy_with_logits(
    g: Rounded, logits: Rounded, target: Rounded, weight: Rounded | None, pos_weight: Rounded | None, reduction: str
) -> Rounded:
    """The sigmoid may come from a saved softplus, whose rounding is an absolute error in it."""
    positive = target if pos_weight is None else pos_weight * target
    slope = (positive + 1 - target) * (1 - (-logits).map(special.expit).widened(2)) - positive
    return _of_each(g, logits, reduction) * (slope if weight is None else slope * weight)


def _of_each(g: Rounded, x: Rounded, reduction: str) -> Rounded:
    return g.scaled(1 / max(math.prod(x.shape), 1)).widened(3) if reduction == "mean" else g
