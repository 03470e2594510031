"""Quantization in training."""

import numpy as np

from opconform import Array, Rounded

from ..creation import along


def fake_quantize(
    g: Rounded, x: Rounded, scale: Rounded, zero_point: Array, axis: int | None, low: int, high: int
) -> Rounded:
    """The rounding counts as the identity, so this is not the slope of the reference, which is 0."""
    level = np.rint(x.value / along(x.value, scale.value, axis)) + along(x.value, zero_point, axis)
    return g * ((low <= level) & (level <= high))
