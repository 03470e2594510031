"""Ops on a box inside a tensor."""

import numpy as np

from opconform import Array, require


def scale_sub_region(x: Array, indices: Array, value: float) -> Array:
    require(x.ndim == 4 and indices.shape == (len(x), 6), "x must be (N, C, H, W), and indices (N, 6)")
    out = x.copy()
    for sample, (c0, c1, h0, h1, w0, w1) in zip(out, indices.astype(int), strict=True):
        sample[c0 - 1 : c1, h0 - 1 : h1, w0 - 1 : w1] *= np.float64(value)
    return out
