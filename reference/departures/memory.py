"""What frameworks compute instead, in calls that only the memory check makes."""

from dataclasses import replace
from typing import Any

import numpy as np

from opconform import Array, Expected

from .. import normalization, pooling
from ..windows import Padding, Sizes, pads_for, windows


def batch_norm_with_a_biased_running_variance(
    x: Array, variance: Array, momentum: float | None = None, input_dtype: str = "", **others: Any
) -> tuple[Expected, ...]:
    outputs = normalization.batch_norm(x, variance=variance, momentum=momentum, input_dtype=input_dtype, **others)
    assert isinstance(outputs, tuple) and momentum is not None
    biased = (1 - momentum) * variance + momentum * x.var((0, *range(2, x.ndim)))
    return *outputs[:2], replace(outputs[2], value=biased)


def batch_norm_keeping_its_statistics(momentum: float | None = None, input_dtype: str = "", **others: Any) -> Any:
    return normalization.batch_norm(momentum=0.0, input_dtype=input_dtype, **others)


def hypot_of_an_overwritten_operand(x: Array, y: Array) -> Array:
    """x is squared in place before y, which is the same tensor, is read."""
    return np.asarray(np.hypot(x, y * y))


def avg_pool_counting_even_padding(x: Array, kernel: Sizes, stride: Sizes, padding: Padding, **flags: bool) -> Expected:
    """The divisor counts as much padding after an axis as there is before it."""
    dense = (1,) * len(kernel)
    pads = pads_for(padding, x.shape[2:], kernel, stride)
    counted = np.ones([length + 2 * before for length, (before, _) in zip(x.shape[2:], pads, strict=True)])
    counted = np.pad(counted, [(0, after - before) for before, after in pads])[None, None]
    share = windows(counted, kernel, stride, dense).mean(tuple(range(2, x.ndim)))
    right = pooling.avg_pool(x, kernel, stride, padding, **flags)
    return replace(
        right, value=right.value / share, magnitude=right.magnitude / share, formula_error=right.formula_error / share
    )
