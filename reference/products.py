"""Sums of products."""

import numpy as np

from opconform import Array, Expected, accumulated


def matmul(a: Array, b: Array) -> Array | Expected:
    product = np.asarray(a @ b)
    if a.dtype.kind not in "fc":
        return product
    magnitude = np.abs(a) @ np.abs(b)
    return accumulated(product, magnitude, terms=a.shape[-1])
