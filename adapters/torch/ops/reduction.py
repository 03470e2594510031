from typing import Any

import torch

from opconform import Unsupported, native

from ..vocabulary import function


def prod(x: Any, axis: Any, keepdims: bool, dtype: Any = None) -> Any:
    if isinstance(axis, tuple) or (axis is None and keepdims):
        raise Unsupported("torch.prod takes one axis, or none and no keepdim")
    return torch.prod(x, dtype=dtype) if axis is None else torch.prod(x, axis, keepdims, dtype=dtype)


def count_nonzero(x: Any, axis: Any, keepdims: bool) -> Any:
    if keepdims:
        raise Unsupported("torch.count_nonzero has no keepdim")
    return torch.count_nonzero(x, axis)


def logsumexp(x: Any, axis: Any, keepdims: bool, **out: Any) -> Any:
    return torch.logsumexp(x, tuple(range(x.ndim)) if axis is None else axis, keepdims, **out)


def vector_norm(x: Any, axis: Any, keepdims: bool, ord: float, dtype: Any = None, **out: Any) -> Any:
    return torch.linalg.vector_norm(x, ord, axis, keepdims, dtype=dtype, **out)


OPS = {
    "sum": native(
        lambda x, axis, keepdims, dtype=None: torch.sum(x, axis, keepdims, dtype=dtype),
        out=lambda x, axis, keepdims, out, dtype=None: torch.sum(x, axis, keepdims, dtype=dtype, out=out),
        method=lambda x, axis, keepdims, dtype=None: x.sum(axis, keepdims, dtype=dtype),
    ),
    "nansum": native(lambda x, axis, keepdims, dtype=None: torch.nansum(x, axis, keepdims, dtype=dtype)),
    "mean": native(
        lambda x, axis, keepdims, dtype=None: torch.mean(x, axis, keepdims, dtype=dtype),
        out=lambda x, axis, keepdims, out, dtype=None: torch.mean(x, axis, keepdims, dtype=dtype, out=out),
        method=lambda x, axis, keepdims, dtype=None: x.mean(axis, keepdims, dtype=dtype),
    ),
    "prod": native(prod),
    "max": native(
        lambda x, axis, keepdims: torch.amax(x, () if axis is None else axis, keepdims),
        with_indices=lambda x, axis, keepdims: (
            torch.max(x, axis, keepdims).values if isinstance(axis, int) else x.amax(axis or (), keepdims)
        ),
    ),
    "min": native(
        lambda x, axis, keepdims: torch.amin(x, () if axis is None else axis, keepdims),
        with_indices=lambda x, axis, keepdims: (
            torch.min(x, axis, keepdims).values if isinstance(axis, int) else x.amin(axis or (), keepdims)
        ),
    ),
    "max_with_index": native("torch.max", method=".max"),
    "min_with_index": native("torch.min", method=".min"),
    "argmax": function("argmax"),
    "argmin": function("argmin"),
    "any": function("any"),
    "all": function("all"),
    "count_nonzero": native(count_nonzero),
    "var": native(
        lambda x, axis, keepdims, correction: torch.var(x, axis, correction=correction, keepdim=keepdims),
        method=lambda x, axis, keepdims, correction: x.var(axis, correction=correction, keepdim=keepdims),
    ),
    "std": native(
        lambda x, axis, keepdims, correction: torch.std(x, axis, correction=correction, keepdim=keepdims),
        method=lambda x, axis, keepdims, correction: x.std(axis, correction=correction, keepdim=keepdims),
    ),
    "logsumexp": native(logsumexp, out=logsumexp),
    "vector_norm": native(vector_norm, out=vector_norm),
    "cumulative_sum": native(
        lambda x, axis, dtype=None: torch.cumsum(x, axis, dtype=dtype),
        out=lambda x, axis, out, dtype=None: torch.cumsum(x, axis, dtype=dtype, out=out),
        method=lambda x, axis, dtype=None: x.cumsum(axis, dtype=dtype),
        inplace=lambda x, axis, dtype=None: x.cumsum_(axis, dtype=dtype),
    ),
    "cumulative_prod": native(
        lambda x, axis, dtype=None: torch.cumprod(x, axis, dtype=dtype),
        out=lambda x, axis, out, dtype=None: torch.cumprod(x, axis, dtype=dtype, out=out),
        method=lambda x, axis, dtype=None: x.cumprod(axis, dtype=dtype),
        inplace=lambda x, axis, dtype=None: x.cumprod_(axis, dtype=dtype),
    ),
    "cumulative_max": native(lambda x, axis: torch.cummax(x, axis).values),
    "cumulative_min": native(lambda x, axis: torch.cummin(x, axis).values),
    "logcumsumexp": function("logcumsumexp"),
}
