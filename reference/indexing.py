"""Reading and writing the elements that indices or masks pick."""

import numpy as np

from opconform import Array, Unspecified, require


def take(x: Array, axis: int, indices: Array) -> Array:
    _check_indices(indices, x.shape[axis], negative=True)
    return np.take(x, indices, axis)


def scale_sub_region(x: Array, indices: Array, value: float) -> Array:
    require(x.ndim == 4 and indices.shape == (len(x), 6), "x must be (N, C, H, W), and indices (N, 6)")
    out = x.copy()
    for sample, (c0, c1, h0, h1, w0, w1) in zip(out, indices.astype(int), strict=True):
        sample[c0 - 1 : c1, h0 - 1 : h1, w0 - 1 : w1] *= np.float64(value)
    return out


def _check_indices(indices: Array, length: Array | int, negative: bool = False) -> None:
    require(indices.dtype.kind in "iu", "indices must be integers")
    if np.any((indices >= length) | (indices < (-length if negative else 0))):
        raise Unspecified("a kernel need not check that indices are in range")
