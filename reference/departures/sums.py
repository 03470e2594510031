"""Means and counts that are worked out in a 16-bit type, in one known order."""

import itertools
import math

import numpy as np

from opconform import Array, Expected
from opconform.dtypes import finfo, widen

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
