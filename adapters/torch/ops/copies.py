from typing import Any

import torch

from opconform import native


def as_strided(x: Any, shape: Any, strides: Any, offset: int) -> Any:
    """torch counts in the storage, which holds x in row-major order and nothing else only in such a clone."""
    return torch.as_strided(x.clone(memory_format=torch.contiguous_format), shape, strides, offset)


OPS = {
    "copy": native(
        lambda x, source: x.clone() if source is None else source.new_empty(x.shape).copy_(source),
        inplace=lambda x, source: x.copy_(x if source is None else source),
        exported=lambda x, source: torch.ops.aten.copy(x, x if source is None else source),
    ),
    "fill": native("torch.fill", inplace=".fill_"),
    "item": native(lambda x: torch.tensor(x.item(), dtype=x.dtype)),
    "as_strided": native(as_strided),
    "select_scatter": native("torch.select_scatter", method=".select_scatter"),
    "slice_scatter": native("torch.slice_scatter", method=".slice_scatter"),
}
