"""Losses."""

import math
from dataclasses import replace

import numpy as np
from scipy import special

from opconform import Array, Rounded
from opconform.dtypes import accumulator

from .. import ctc
from ..loss import LOWEST_LOG
from .parts import Gradients, direction, log_softmax_of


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
    slope = of_each(g, x, reduction) * (x - target) * 2
    return slope, -slope


def l1_loss(g: Rounded, x: Rounded, target: Rounded, reduction: str) -> Gradients:
    """The slope that a kernel picks at a tie is scaled by the same rounded share as any other."""
    share = of_each(g, x, reduction)
    slope = share * direction(x - target)
    slope = replace(slope, error=slope.error + share.error * (slope.doubt > 0))
    return slope, -slope


def smooth_l1_loss(g: Rounded, x: Rounded, target: Rounded, reduction: str, beta: float) -> Gradients:
    return huber_loss(g / beta, x, target, reduction, beta) if beta else l1_loss(g, x, target, reduction)


def huber_loss(g: Rounded, x: Rounded, target: Rounded, reduction: str, delta: float) -> Gradients:
    slope = of_each(g, x, reduction) * (x - target).map(lambda difference: np.clip(difference, -delta, delta))
    return slope, -slope


def kl_div(g: Rounded, log_probs: Rounded, target: Rounded, reduction: str, log_target: bool) -> Gradients:
    g = g.scaled(1 / log_probs.shape[0]).widened(3) if reduction == "batchmean" else of_each(g, log_probs, reduction)
    if log_target:
        pull = g * target.map(np.exp)
        return -pull, pull * (target - log_probs) + pull
    return -g * target, g * target.map(np.log) + g - g * log_probs


def binary_cross_entropy(g: Rounded, x: Rounded, target: Rounded, weight: Rounded | None, reduction: str) -> Rounded:
    """At 0 and 1, where a logarithm has stopped, it is NaN: frameworks choose different slopes there."""
    slope = (1 - target) / (1 - x) - (target / x) * (np.log(x.value) > LOWEST_LOG)
    return of_each(g, x, reduction) * (slope if weight is None else slope * weight)


def ctc_loss(
    g: Rounded,
    log_probs: Rounded,
    targets: Array,
    input_lengths: Array,
    target_lengths: Array,
    blank: int,
    reduction: str,
    zero_infinity: bool,
    least: float = -np.inf,
) -> Rounded:
    """The probability of each class, less its share of the paths that spell the target."""
    value, size, error = np.zeros((3, *log_probs.shape))
    wide = accumulator(g.row.name)
    batch = ctc.samples(log_probs.value, targets, input_lengths, target_lengths, blank)
    for at, sample in enumerate(each.raised_to(least) for each in batch):
        forward, scores = sample.forward, sample.frames[:, sample.states]
        if (loss := ctc.loss_of(forward)) == np.inf and zero_infinity:
            continue
        chances, shares = np.exp(sample.frames), np.zeros(sample.frames.shape)
        through = np.where(scores == -np.inf, -np.inf, forward + sample.backward - scores)
        np.add.at(shares.T, sample.states, np.exp(through + loss).T)
        own = (slice(len(chances)), at)
        value[own], size[own] = (chances - shares, chances + shares) if np.isfinite(loss) else (np.nan, np.nan)
        error[own] = shares * np.expm1(2 * wide.eps * sample.roundings(loss)) + size[own] * np.abs(sample.drift)
    slope = Rounded(value, g.row, size, error + 2 * g.row.eps * size)
    if reduction == "mean":
        g = g.scaled(1 / np.maximum(target_lengths, 1) / len(targets)).widened(3)
    return g[..., None] * slope


def binary_cross_entropy_with_logits(
    g: Rounded, logits: Rounded, target: Rounded, weight: Rounded | None, pos_weight: Rounded | None, reduction: str
) -> Rounded:
    """The sigmoid may come from a saved softplus, whose rounding is an absolute error in it."""
    positive = target if pos_weight is None else pos_weight * target
    slope = (positive + 1 - target) * (1 - (-logits).map(special.expit).widened(2)) - positive
    return of_each(g, logits, reduction) * (slope if weight is None else slope * weight)


def of_each(g: Rounded, x: Rounded, reduction: str) -> Rounded:
    return g.scaled(1 / max(math.prod(x.shape), 1)).widened(3) if reduction == "mean" else g
