"""Layers of language models that kernels fuse."""

import numpy as np
from scipy import special

from opconform import Array, Rounded

from ..fused import groups
from . import activation, loss, normalization, products
from .parts import Gradients, affine, joined, softmax_of


def add_rms_norm(g: list[Rounded], x: Rounded, residual: Rounded, weight: Rounded, eps: float) -> Gradients:
    by_sum, by_weight = normalization.rms_norm(g[0], x + residual, x.shape[-1:], weight, eps)
    assert by_sum
    return by_sum + g[1], by_sum + g[1], by_weight


def grouped_matmul(g: Rounded, a: Rounded, b: Rounded, offsets: Array) -> Gradients:
    by_a = [g[rows] @ b[at].mT for at, rows in enumerate(groups(offsets))]
    unjudged = Rounded.exact(np.full(a.shape, np.nan), g.row)[offsets[-1] :]
    return joined([*by_a, unjudged], 0), joined([(a[rows].mT @ g[rows])[None] for rows in groups(offsets)], 0)


def linear_cross_entropy(
    g: Rounded,
    x: Rounded,
    weight: Rounded,
    target: Array,
    bias: Rounded | None,
    ignore_index: int,
    reduction: str,
    label_smoothing: float,
) -> Gradients:
    logits = affine(x, weight, bias)
    by_logits = loss.cross_entropy(g, logits, target, None, ignore_index, reduction, label_smoothing)
    return products.linear(by_logits, x, weight)


def moe_routing(g: Rounded, logits: Rounded, k: int, scoring: str, renormalize: bool, bias: Rounded | None) -> Rounded:
    scores = softmax_of(logits, -1) if scoring == "softmax" else logits.map(special.expit)
    chosen = np.argsort(-scores.value - (0 if bias is None else bias.value), -1, stable=True)[:, :k]
    if renormalize:
        weights = scores.moved(lambda x: np.take_along_axis(x, chosen, -1))
        total = weights.sum(-1)
        g = g / total - (g * (weights / total)).sum(-1) / total
    by_scores = g.scattered(chosen + np.arange(len(chosen))[:, None] * logits.shape[1], logits.shape)
    return activation.softmax(by_scores, logits, -1) if scoring == "softmax" else activation.sigmoid(by_scores, logits)
