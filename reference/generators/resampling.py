"""Arguments for reading an image between its elements."""

import math
from typing import Any

from opconform import Draw, Tensor

from .windows import spatial_sizes


def resize(draw: Draw) -> dict[str, Any]:
    batch, channels = draw.size("batch", most=17), draw.size("channels", least=1, most=67)
    height, width = spatial_sizes(draw, 2)
    sizes = {
        "double": (2 * height, 2 * width),
        "smaller": (2, 4),
        "one-axis": (height, 16),
        "odd": (3 * height, max(width - 1, 1)),
    }
    return {"x": Tensor((batch, channels, height, width)), "size": sizes[draw.pick("size", list(sizes))]}


def resize_bicubic(draw: Draw) -> dict[str, Any]:
    """Each output reads many elements, so there are few planes beside large ones."""
    drawn = resize(draw)
    batch, channels, *lengths = drawn["x"].shape
    return drawn | {"x": Tensor((min(batch, 1), min(channels, 2), *lengths))} if math.prod(lengths) > 400 else drawn


def resize_volume(draw: Draw) -> dict[str, Any]:
    batch, channels = draw.size("batch", most=17), draw.size("channels", least=1, most=67)
    depth, height, width = spatial_sizes(draw, 3, widest=259)
    if depth * height * width > 400:  # the result has up to eight times as many elements
        batch, channels, depth, height = min(batch, 1), min(channels, 2), min(depth, 17), min(height, 1 + 256 // width)
    sizes = {
        "double": (2 * depth, 2 * height, 2 * width),
        "smaller": (3, 2, 4),
        "one-axis": (8, height, width),
        "odd": (max(depth - 1, 1), 3 * height, width + 2),
    }
    return {"x": Tensor((batch, channels, depth, height, width)), "size": sizes[draw.pick("size", list(sizes))]}


def affine_grid(draw: Draw) -> dict[str, Any]:
    batch, lengths = draw.size("batch", least=1, most=4127), spatial_sizes(draw, 2)
    if batch > 256:
        lengths = [3, 3]  # so that the longest batch has over 65,536 coordinates
    elif math.prod(lengths) > 256:  # beside a large grid the batch is short
        batch, lengths = min(batch, 2), [min(lengths[0], 1 + 2048 // lengths[1]), lengths[1]]
    lengths = [3, *lengths] if draw.flag("volume") else lengths
    return {"theta": Tensor((batch, len(lengths), len(lengths) + 1)), "size": (batch, 2, *lengths)}


def grid_sample(draw: Draw) -> dict[str, Any]:
    batch, channels = draw.size("batch", most=17), draw.size("channels", least=1, most=67)
    points = draw.size("points", least=1)
    reach = {"near": 1.25, "far": 4}[draw.pick("reach", ("near", "far"))]
    return {
        "x": Tensor((batch, channels, *spatial_sizes(draw, 2, widest=67))),
        "grid": Tensor((batch, 3, points, 2), domain=(-reach, reach), tame=True),
    }
