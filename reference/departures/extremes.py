"""Extremes that pass over a NaN."""

import numpy as np

from opconform import Array, Expected

from .. import extremes


def max_with_index_skipping_nan(x: Array, axis: int, keepdims: bool) -> tuple[Array, Expected]:
    return extremes.max_with_index(np.where(np.isnan(x), -np.inf, x), axis, keepdims)


def min_with_index_skipping_nan(x: Array, axis: int, keepdims: bool) -> tuple[Array, Expected]:
    return extremes.min_with_index(np.where(np.isnan(x), np.inf, x), axis, keepdims)
