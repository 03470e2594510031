"""Reductions."""

import numpy as np

from opconform import Array, Expected, accumulated

Axes = int | tuple[int, ...] | None


def sum(x: Array, axis: Axes, keepdims: bool) -> Array | Expected:
    total = np.asarray(np.sum(x, axis, keepdims=keepdims))
    if x.dtype.kind not in "fc":
        return total
    return accumulated(total, np.sum(np.abs(x), axis, keepdims=keepdims), terms=x.size // max(total.size, 1))
