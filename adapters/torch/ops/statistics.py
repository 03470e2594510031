from typing import Any

import torch

from opconform import Unsupported, native


def median(x: Any, axis: int | None, keepdims: bool) -> Any:
    if axis is None and keepdims:
        raise Unsupported("torch.median takes one axis, or none and no keepdim")
    return torch.median(x) if axis is None else torch.median(x, axis, keepdims).values


def quantile(x: Any, q: Any, axis: int | None, keepdims: bool, interpolation: str) -> Any:
    levels = torch.tensor(q, dtype=x.dtype) if isinstance(q, tuple) else q
    return torch.quantile(x, levels, axis, keepdims, interpolation=interpolation)


OPS = {
    "median": native(median),
    "quantile": native(quantile),
    "histogram": native(
        "torch.histc", with_edges=lambda x, bins, low, high: torch.histogram(x, bins, range=(low, high)).hist
    ),
}
