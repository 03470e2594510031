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
}
