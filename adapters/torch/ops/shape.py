from typing import Any

import torch
import torch.nn.functional as F

from opconform import Unsupported, native


def slice_(x: Any, slices: Any) -> Any:
    if any(step is not None and step < 0 for _, _, step in slices):
        raise Unsupported("torch has no negative steps")
    return x[tuple(slice(*bounds) for bounds in slices)]


def split(x: Any, parts: Any, axis: int) -> Any:
    return torch.tensor_split(x, parts, axis) if isinstance(parts, int) else torch.split(x, parts, axis)


def repeat(x: Any, repeats: Any, axis: int | None, output_size: int | None = None) -> Any:
    counts = repeats if isinstance(repeats, int) else torch.tensor(repeats)
    return torch.repeat_interleave(x, counts, axis, output_size=output_size)


def flip(x: Any, axis: Any) -> Any:
    return torch.flip(x, tuple(range(x.ndim)) if axis is None else (axis,) if isinstance(axis, int) else axis)


OPS = {
    "reshape": native("torch.reshape", method=".reshape", without=["shape-as-tensor"]),
    "unflatten": native(
        "torch.unflatten",
        method=".unflatten",
        layer=lambda x, axis, sizes: torch.nn.Unflatten(axis, sizes)(x),
        keywords=lambda x, axis, sizes: torch.unflatten(input=x, dim=axis, sizes=sizes),
        without=["sizes-as-tensor"],
    ),
    "roll": native(lambda x, shift, axis: torch.roll(x, shift, () if axis is None else axis)),
    "concat": native("torch.cat", out="torch.cat"),
    "permute_dims": native("torch.permute", method=".permute"),
    "matrix_transpose": native(lambda x: x.mT),
    "slice": native(slice_),
    "flatten": native(
        "torch.flatten", method=".flatten", layer=lambda x, first, last: torch.nn.Flatten(first, last)(x)
    ),
    "squeeze": native(lambda x, axis: torch.squeeze(x) if axis is None else torch.squeeze(x, axis)),
    "expand_dims": native("torch.unsqueeze", method=".unsqueeze"),
    "moveaxis": native("torch.moveaxis", method=".moveaxis"),
    "broadcast_to": native("torch.broadcast_to", method=".expand", without=["shape-as-tensor"]),
    "broadcast_arrays": native(lambda xs: torch.broadcast_tensors(*xs)),
    "meshgrid": native(lambda xs, indexing: torch.meshgrid(*xs, indexing=indexing)),
    "stack": native("torch.stack", out="torch.stack"),
    "unstack": native("torch.unbind", method=".unbind"),
    "split": native(split),
    "tile": native("torch.tile", method=".tile", without=["repetitions-as-tensor"]),
    "repeat": native(repeat),
    "flip": native(flip),
    "tril": native("torch.tril", method=".tril", inplace=".tril_", out="torch.tril"),
    "triu": native("torch.triu", method=".triu", inplace=".triu_", out="torch.triu"),
    "diagonal": native("torch.diagonal", method=".diagonal"),
    "pixel_unshuffle": native(
        lambda x, factor: F.pixel_unshuffle(x, factor), layer=lambda x, factor: torch.nn.PixelUnshuffle(factor)(x)
    ),
    "pixel_shuffle": native(
        lambda x, factor: F.pixel_shuffle(x, factor), layer=lambda x, factor: torch.nn.PixelShuffle(factor)(x)
    ),
    "unfold": native("torch.nn.functional.unfold", layer=lambda x, *window: torch.nn.Unfold(*window)(x)),
    "fold": native("torch.nn.functional.fold", layer=lambda x, *window: torch.nn.Fold(*window)(x)),
}
