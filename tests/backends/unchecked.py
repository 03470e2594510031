"""Kernels on NumPy that are right, or lack one check each."""

import numpy as np
from toy import Right

from opconform import native


def backend(**ops):
    return type("Toy", (Right,), {"name": "toy", "ops": {op: native(kernel) for op, kernel in ops.items()}})


def embedding_by(rows):
    def embedding(weight, indices):
        if weight.ndim != 2 or indices.dtype.kind != "i":
            raise ValueError("no table, or no indices")
        return rows(weight, indices.astype(np.int64))

    return backend(embedding=embedding)


def _raising(weight, indices):
    if ((indices < 0) | (indices >= len(weight))).any():
        raise IndexError("out of range")
    return weight[indices]


def _padded_with(value):
    def rows(weight, indices):
        inside = (indices >= 0) & (indices < len(weight))
        return np.concatenate([weight, np.full((1, weight.shape[1]), value, weight.dtype)])[
            np.where(inside, indices, -1)
        ]

    return rows


def _scatter_add_skipping(x, axis, indices, updates):
    out, inside = x.copy(), (indices >= 0) & (indices < x.shape[axis])
    places = list(np.indices(indices.shape))
    places[axis] = indices
    np.add.at(out, tuple(each[inside] for each in places), updates[inside])
    return out


def _tril_in_32_bits(x, k):
    if x.ndim < 2:
        raise ValueError("no matrix")
    k = (k + 2**31) % 2**32 - 2**31
    return np.where(np.arange(x.shape[-1]) - np.arange(x.shape[-2])[:, None] <= k, x, x.dtype.type(0))


def _reshape_with_a_wrapping_product(x, shape):
    return (
        x.ravel()
        if min(shape, default=0) > 0 and np.prod(shape, dtype=np.int64) == x.size < max(shape)
        else x.reshape(shape)
    )


def _matmul_returning_early(a, b):
    return np.zeros((0, *b.shape[-1:]), a.dtype) if a.ndim == 2 and not len(a) else a @ b


Raises = embedding_by(_raising)
Clamps = embedding_by(lambda weight, indices: weight[indices.clip(0, len(weight) - 1)])
Wraps = embedding_by(lambda weight, indices: weight[indices % len(weight)])
CountsFromTheEnd = embedding_by(lambda weight, indices: weight[indices])
CutsIndices = embedding_by(lambda weight, indices: _raising(weight, indices.astype(np.int32)))
Fills = embedding_by(_padded_with(np.nan))
ReadsOutside = embedding_by(_padded_with(1.25e-3))
Skips = backend(scatter_add=_scatter_add_skipping)
Truncates = backend(tril=_tril_in_32_bits)
WrapsAround = backend(reshape=_reshape_with_a_wrapping_product)
ReturnsEarly = backend(matmul=_matmul_returning_early)
Thins = backend(thin=lambda x, step: x[::step] if step > 0 else [][0])
