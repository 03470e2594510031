import torch

from opconform import native

OPS = {
    "reshape": native("torch.reshape", method=".reshape", without=["shape-as-tensor"]),
    "unflatten": native(
        "torch.unflatten",
        method=".unflatten",
        layer=lambda x, axis, sizes: torch.nn.Unflatten(axis, sizes)(x),
        keywords=lambda x, axis, sizes: torch.unflatten(input=x, dim=axis, sizes=sizes),
        without=["sizes-as-tensor"],
    ),
}
