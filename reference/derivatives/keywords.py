"""The calls that give a keyword which changes an op's formula."""

import math
from dataclasses import replace

import numpy as np

from opconform import Array, Rounded
from opconform.dtypes import accumulator

from ..keywords import triangle_filter
from ..windows import Padding, Sizes
from . import products
from .parts import Gradients, log_softmax_of
from .windows import pooled


def add(g: Rounded, alpha: complex) -> Gradients:
    return g, g * alpha


def subtract(g: Rounded, alpha: complex) -> Gradients:
    return add(g, -alpha)


def rounded_divide(g: Rounded) -> Gradients:
    return g * 0, g * 0


def matmul(g: Rounded, a: Rounded, b: Rounded, transposed: str) -> Gradients:
    def turned(name: str, x: Rounded | None) -> Rounded:
        assert x is not None
        return x.mT if transposed in (name, "both") else x

    return tuple(map(turned, "ab", products.matmul(g, turned("a", a), turned("b", b))))


def avg_pool(
    g: Rounded, x: Rounded, kernel: Sizes, stride: Sizes, padding: Padding, ceil_mode: bool, divisor: int
) -> Rounded:
    places, taps = pooled(x, kernel, stride, padding, (1,) * len(kernel), ceil_mode), tuple(range(2, x.ndim))
    return g.scaled(1 / divisor).widened(3).moved(lambda g: np.expand_dims(g, taps)).scattered(places, x.shape)


def cross_entropy(
    g: Rounded, logits: Rounded, weight: Rounded | None, reduction: str, label_smoothing: float, probabilities: Rounded
) -> Rounded:
    classes = logits.shape[1]
    shares = probabilities * (1 - label_smoothing) + label_smoothing / classes
    shares = shares if weight is None else shares * weight.reshape(classes, *[1] * (logits.ndim - 2))
    if reduction == "mean":
        g = g.scaled(classes / max(math.prod(logits.shape), 1)).widened(3)
    pulls = (g[:, None] if reduction == "none" else g) * shares
    return log_softmax_of(logits, 1).map(np.exp) * pulls.sum(1) - pulls


def resize_bilinear(g: Rounded, x: Rounded) -> Rounded:
    def weights(exact: Array, slips: Array) -> Rounded:
        return replace(Rounded.exact(exact, g.row), error=slips * accumulator(g.row.name).eps).widened(2)

    rows, columns = (weights(*triangle_filter(x.shape[axis], g.shape[axis])) for axis in (2, 3))
    return rows.mT @ g @ columns
