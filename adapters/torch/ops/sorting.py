import torch

from opconform import native

OPS = {
    "sort": native(
        lambda x, axis, descending: torch.sort(x, axis, descending).values,
        method=lambda x, axis, descending: x.sort(axis, descending).values,
    ),
    "argsort": native(
        lambda x, axis, descending: torch.argsort(x, dim=axis, descending=descending, stable=True),
        method=lambda x, axis, descending: x.argsort(dim=axis, descending=descending, stable=True),
    ),
    "top_k": native("torch.topk", method=".topk"),
    "searchsorted": native(
        lambda sequence, values, side, sorter=None: torch.searchsorted(sequence, values, side=side, sorter=sorter),
        out=lambda sequence, values, side, out: torch.searchsorted(sequence, values, side=side, out=out),
        bucketize=lambda sequence, values, side: torch.bucketize(values, sequence, right=side == "right"),
    ),
    "isin": native(
        lambda x, y, invert, y_type=None: torch.isin(x, y, invert=invert),
        out=lambda x, y, invert, out: torch.isin(x, y, invert=invert, out=out),
    ),
    "unique": native(
        lambda x, may_flatten=False, axis=None: torch.unique(x, return_inverse=True, return_counts=True, dim=axis)
    ),
    "bincount": native("torch.bincount", method=".bincount"),
}
