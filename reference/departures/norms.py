"""What frameworks compute instead of a normalisation layer."""

from dataclasses import replace
from typing import Any

import numpy as np

from opconform import Array, Expected
from opconform.dtypes import round_to, widen

from .. import normalization
from ..windows import Sizes


def batch_norm_rounding_its_statistics(
    x: Array, input_dtype: str, momentum: float | None = None, **others: Any
) -> Expected | tuple[Expected, ...]:
    """Only in training."""
    right = normalization.batch_norm(x, momentum=momentum, input_dtype=input_dtype, **others)
    axes = (0, *range(2, x.ndim))
    value = _with_rounded_statistics(x, axes, others["weight"], others["bias"], others["eps"], input_dtype)
    if isinstance(right, tuple):
        return replace(right[0], value=value), *right[1:]
    return replace(right, value=value) if others["mean"] is None else right


def instance_norm_rounding_its_statistics(
    x: Array, weight: Array | None, bias: Array | None, eps: float, input_dtype: str
) -> Expected:
    value = _with_rounded_statistics(x, tuple(range(2, x.ndim)), weight, bias, eps, input_dtype)
    return replace(normalization.instance_norm(x, weight, bias, eps, input_dtype), value=value)


def _with_rounded_statistics(
    x: Array, axes: Sizes, weight: Array | None, bias: Array | None, eps: float, dtype: str
) -> Array:
    """They are the mean and the inverse deviation."""
    statistics = x.mean(axes, keepdims=True), (x.var(axes, keepdims=True) + eps) ** -0.5
    mean, scale = (widen(round_to(each, dtype)) for each in statistics)
    gain, shift = (
        np.reshape(usual if each is None else each, (-1, *[1] * (x.ndim - 2)))
        for each, usual in ((weight, 1), (bias, 0))
    )
    return np.asarray((x - mean) * scale * gain + shift)
