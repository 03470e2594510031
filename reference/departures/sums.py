"""Sums, means and counts that are worked out in a 16-bit type, in one known order."""

import itertools
import math
from typing import Any

import numpy as np
from scipy import special

from opconform import Array, Expected
from opconform.dtypes import finfo, round_to, widen

from .. import loss
from ..checks import open_if
from ..pooling import bins
from ..windows import Sizes


def adaptive_avg_pool_rounding_each_step(x: Array, size: Sizes, input_dtype: str) -> Expected:
    """Each bin is added up in row-major order, and then divided by each of its lengths."""
    means, narrow = np.zeros((*x.shape[:2], *size)), x.astype(input_dtype)
    for place, spans in zip(np.ndindex(*size), itertools.product(*map(bins, x.shape[2:], size)), strict=True):
        count = math.prod(span.stop - span.start for span in spans)
        terms = narrow[:, :, *spans].reshape(*x.shape[:2], count)
        means[:, :, *place] = widen(np.add.accumulate(terms, -1, input_dtype)[..., -1]) / count
    return Expected(means, formula_error=len(size) * (np.abs(means) + finfo(input_dtype).smallest_normal))


def histogram_rounding_each_step(x: Array, bins: int, min: float, max: float, input_dtype: str) -> Array:
    """The position of an element is (x - min) * bins / (max - min)."""
    low, count, high = np.array([min, bins, max], input_dtype)
    positions = widen((x[(x >= min) & (x <= max)].astype(input_dtype) - low) * count / (high - low))
    return np.bincount(np.minimum(positions, bins - 1).astype(int), minlength=bins) * 1.0


def nll_loss_in_a_cascade(
    log_probs: Array, target: Array, weight: Array | None, ignore_index: int, reduction: str, input_dtype: str
) -> Expected:
    """The losses, and the weights that divide them, are each added up by `_cascade`."""
    open_if(reduction == "none", "nothing is added")
    kept = (target != ignore_index).ravel()
    losses = loss.nll_loss(log_probs, target, weight, ignore_index, "none", input_dtype).value
    total = _cascade(losses.ravel(), kept, input_dtype)
    if reduction == "sum":
        return Expected(total)
    if weight is None:
        return Expected(total / widen(round_to(np.asarray(kept.sum(), float), input_dtype)))
    return Expected(total / _cascade(weight[np.where(kept, target.ravel(), 0)], kept, input_dtype))


def cross_entropy_in_a_cascade(logits: Array, label_smoothing: float, input_dtype: str, **others: Any) -> Expected:
    """The log-probabilities are rounded first."""
    open_if(bool(label_smoothing), "the smoothing is added up apart")
    log_probs = widen(round_to(special.log_softmax(logits, 1), input_dtype))
    return nll_loss_in_a_cascade(log_probs, input_dtype=input_dtype, **others)


def _cascade(terms: Array, kept: Array, dtype: str) -> Array:
    """Every 16th place carries the first partial sum into the second, every 256th that into the third, and so on.

    A place that is not kept carries nothing.
    """
    rounded, sums = round_to(terms, dtype), np.zeros(8, dtype)
    for place in np.flatnonzero(kept):
        sums[0] += rounded[place]
        for level in range(1, len(sums)):
            if place % 16**level:
                break
            sums[level], sums[level - 1] = sums[level] + sums[level - 1], 0
    return widen(np.asarray(np.add.accumulate(sums, dtype=dtype)[-1]))
