"""Arguments for convolutions."""

import math
from typing import Any

from opconform import Draw, Tensor

from ..windows import Sizes
from .windows import fitting, per_axis, spatial_sizes

_KERNELS = {"three": (3, 3, 3), "one": (1, 1, 1), "uneven": (1, 3, 2)}
_STRIDES = {"one": (1, 1, 1), "two": (2, 2, 2), "uneven": (2, 1, 3)}
_DILATIONS = {"one": (1, 1, 1), "two": (1, 2, 2)}


def conv1d(draw: Draw) -> dict[str, Any]:
    return _conv(draw, 1)


def conv2d(draw: Draw) -> dict[str, Any]:
    return _conv(draw, 2)


def conv3d(draw: Draw) -> dict[str, Any]:
    return _conv(draw, 3)


def conv_transpose1d(draw: Draw) -> dict[str, Any]:
    return _conv_transpose(draw, 1)


def conv_transpose2d(draw: Draw) -> dict[str, Any]:
    return _conv_transpose(draw, 2)


def conv_transpose3d(draw: Draw) -> dict[str, Any]:
    return _conv_transpose(draw, 3)


def _conv_transpose(draw: Draw, rank: int) -> dict[str, Any]:
    batch, depth, filters, sizes = _sizes(draw, rank)
    if rank == 3:  # strides make a volume eight times as large
        sizes = [size // 2 if 1 < size < 8 else size for size in sizes[:2]] + sizes[2:]
        if batch * max(depth, filters) * math.prod(sizes) > 1024:
            batch, sizes = min(batch, 2), [min(size, 2) for size in sizes[:2]] + sizes[2:]
    groups, depth, filters = _groups(draw, depth, filters)
    kernel, stride, dilation = _window(draw, rank)
    padding = per_axis(draw, "padding", {"none": (0, 0, 0), "one": (1, 1, 1), "uneven": (1, 0, 2)}, rank)
    is_extended = draw.flag("output_padding")
    return {
        "x": Tensor(
            (batch, groups * depth, *(max(size, 2 * pad + 1) for size, pad in zip(sizes, padding, strict=True)))
        ),
        "weight": Tensor((groups * depth, filters, *kernel)),
        "bias": Tensor((groups * filters,)) if draw.flag("bias") else None,
        "stride": stride,
        "padding": padding,
        "output_padding": tuple((step - 1) * is_extended for step in stride),
        "dilation": dilation,
        "groups": groups,
    }


def _conv(draw: Draw, rank: int) -> dict[str, Any]:
    batch, depth, filters, sizes = _sizes(draw, rank)
    groups, depth, filters = _groups(draw, depth, filters)
    if groups == 2 and sizes[-1] > 4000:
        groups = 3  # for two, and no other number, XLA's gradient takes memory by the square of the width: 3 GB here
    kernel, stride, dilation = _window(draw, rank)
    # torch has no strided "same", and every framework must meet the unusual sizes.
    is_usual = batch > 0 and max(batch, depth, filters, *sizes) < 8
    is_same = draw.flag("same") and (is_usual or max(stride) == 1)
    padding = "same" if is_same else per_axis(draw, "padding", {"none": (0, 0, 0), "uneven": (0, 1, 2)}, rank)
    return {
        "x": Tensor((batch, groups * depth, *fitting(sizes, kernel, dilation, padding))),
        "weight": Tensor((groups * filters, depth, *kernel)),
        "bias": Tensor((groups * filters,)) if draw.flag("bias") else None,
        "stride": stride,
        "padding": padding,
        "dilation": dilation,
        "groups": groups,
    }


def _sizes(draw: Draw, rank: int) -> tuple[int, int, int, list[int]]:
    """Beside a long axis the others are short."""
    batch, depth = draw.size("batch", most=17), draw.size("channels", least=1, most=4127)
    filters, sizes = draw.size("filters", least=1, most=67), spatial_sizes(draw, rank)
    if depth > 256:
        return min(batch, 1), depth, 2, [1] * (rank - 1) + [3]
    if sizes[-1] > 256:
        return min(batch, 1), depth, filters, [2] * (rank - 1) + sizes[-1:]
    return batch, depth, filters, sizes


def _groups(draw: Draw, depth: int, filters: int) -> tuple[int, int, int]:
    """How many there are, and the channels and filters of each."""
    kind = draw.pick("groups", ("one", "two", "depthwise") if depth < 256 else ("one",))
    if kind == "depthwise":
        return depth, 1, 1 + filters % 2
    return 1 + (kind == "two"), depth, filters


def _window(draw: Draw, rank: int) -> tuple[Sizes, Sizes, Sizes]:
    return (
        per_axis(draw, "kernel", _KERNELS, rank),
        per_axis(draw, "stride", _STRIDES, rank),
        per_axis(draw, "dilation", _DILATIONS, rank),
    )
