"""What frameworks compute instead, in calls that give a keyword."""

import math
from dataclasses import replace
from typing import Any

import numpy as np

from opconform import Array, Expected, dtypes

from .. import keywords, pooling, sorting
from ..windows import Sizes
from . import clipped_at_64


def mean_scaled_by_the_kernel(kernel: Sizes, divisor: int | None = None, **others: Any) -> Expected:
    """It is the sum over the divisor only where the mean has divided by the whole kernel."""
    mean, scale = pooling.avg_pool(kernel=kernel, **others), math.prod(kernel) / (divisor or math.prod(kernel))
    value = mean.value * scale
    return replace(mean, value=value, roundings=(mean.roundings + 2) * scale, formula_error=2 * np.abs(value))


def soft_cross_entropy_clipping_at_64(
    logits: Array, input_dtype: str, probabilities: Array | None = None, **others: Any
) -> Expected:
    assert probabilities is not None
    loss = keywords.cross_entropy(clipped_at_64(logits), probabilities=probabilities, input_dtype=input_dtype, **others)
    is_through_float32 = input_dtype == "float64" and others["label_smoothing"]  # as smoothed labels always are
    return replace(loss, formula_error=loss.formula_error * 2.0**29) if is_through_float32 else loss


def antialias_repeating_the_first_row(x: Array, input_dtype: str, antialias: bool = False, **others: Any) -> Expected:
    right = keywords.resize_bilinear(x, antialias=antialias, input_dtype=input_dtype, **others)
    fields = ("value", "magnitude", "formula_error", "open")
    first: dict[str, Any] = {name: getattr(right, name)[:, :, :1] for name in fields}
    first["value"] = np.broadcast_to(first["value"], right.value.shape)
    return replace(right, **first)


def isin_finding_its_own_neighbours(x: Array, y: Array, invert: bool, y_type: str | None = None) -> Array:
    """An integer is found too if the next larger one of x rounds to the same float."""
    assert y_type
    distinct, places = np.unique(x, return_inverse=True)
    rounded = dtypes.widen(dtypes.round_to(distinct, y_type))
    found = np.isin(rounded, y) | (rounded == np.append(rounded[1:], np.nan))
    return np.asarray(found[places].reshape(x.shape) != invert)


def isin_never_inverted(x: Array, y: Array, invert: bool) -> Array:
    return sorting.isin(x, y, invert=False)
