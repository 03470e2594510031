from typing import Any

import torch

from opconform import composed, native


def scale_sub_region(x: Any, indices: Any, value: float) -> Any:
    box = indices.reshape(x.shape[0], 6, 1, 1, 1)
    c, h, w = torch.meshgrid(*(torch.arange(1, length + 1) for length in x.shape[1:]), indexing="ij")
    inside = (box[:, 0] <= c) & (c <= box[:, 1]) & (box[:, 2] <= h) & (h <= box[:, 3])
    return torch.where(inside & (box[:, 4] <= w) & (w <= box[:, 5]), x * value, x)


OPS = {
    "take": native("torch.index_select", method=".index_select", out="torch.index_select"),
    "scale_sub_region": composed(scale_sub_region),
}
