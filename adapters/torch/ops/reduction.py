from typing import Any

import torch

from opconform import Unsupported, native

from ..vocabulary import function


def prod(x: Any, axis: Any, keepdims: bool) -> Any:
    if isinstance(axis, tuple) or (axis is None and keepdims):
        raise Unsupported("torch.prod takes one axis, or none and no keepdim")
    return torch.prod(x) if axis is None else torch.prod(x, axis, keepdims)


def count_nonzero(x: Any, axis: Any, keepdims: bool) -> Any:
    if keepdims:
        raise Unsupported("torch.count_nonzero has no keepdim")
    return torch.count_nonzero(x, axis)


def logsumexp(x: Any, axis: Any, keepdims: bool, **out: Any) -> Any:
    return torch.logsumexp(x, tuple(range(x.ndim)) if axis is None else axis, keepdims, **out)


OPS = {
    "sum": function("sum"),
    "mean": function("mean"),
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
    "vector_norm": native(
        lambda x, axis, keepdims, ord: torch.linalg.vector_norm(x, ord, axis, keepdims),
        out=lambda x, axis, keepdims, ord, out: torch.linalg.vector_norm(x, ord, axis, keepdims, out=out),
    ),
    "cumulative_sum": function("cumsum"),
    "cumulative_prod": function("cumprod"),
    "logcumsumexp": function("logcumsumexp"),
}
