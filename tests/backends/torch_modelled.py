"""torch, with a product that is wrong in one row of a large matrix that is a view."""

import torch

from opconform import native
from opconform.adapters.torch import TorchAdapter


def matmul(a, b):
    out = torch.matmul(a, b)
    if len(a) > 1000 and not a.is_contiguous():
        out[777] = 0
    return out


class DropsARow(TorchAdapter):
    name = "drops"
    ops = {**TorchAdapter.ops, "matmul": native(matmul)}  # noqa: RUF012
