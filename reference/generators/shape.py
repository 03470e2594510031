"""Arguments for the ops that rearrange elements."""

import math
from typing import Any

import numpy as np

from opconform import Draw, Tensor, Unfit
from opconform.dtypes import Shape

from .binary import three_shapes
from .indexing import with_length


def _with_new_axis(shape: Shape, axis: int, length: int) -> Shape:
    at = axis % (len(shape) + 1)
    return (*shape[:at], length, *shape[at:])


def roll(draw: Draw) -> dict[str, Any]:
    shape = draw.shape()
    axis = draw.axes("axis", len(shape), optional=True)
    shift = draw.pick("shift", (1, -1, 7, -13))
    shifts = tuple(shift + index for index in range(len(axis))) if isinstance(axis, tuple) else shift
    return {"x": Tensor(shape), "shift": shifts, "axis": axis}


def concat(draw: Draw) -> dict[str, Any]:
    shape = draw.shape((1, 6))
    axis = draw.axis("axis", len(shape))
    length = shape[axis]
    others = {"unequal": [2], "equal": [length, length], "with-empty": [0, 1]}
    lengths = [length, *others[draw.pick("parts", list(others))]]
    if count := draw.variant("count", (None, 1, 131)):  # kernels take their inputs in batches of 64 or 128
        return {"xs": [Tensor((1,))] * count, "axis": 0}
    return {"xs": [with_length(shape, axis, n) for n in lengths], "axis": axis}


def permute_dims(draw: Draw) -> dict[str, Any]:
    shape = draw.shape()
    axes = tuple(range(len(shape)))
    orders = {
        "reversed": axes[::-1],
        "last-two-swapped": axes[:-2] + axes[-2:][::-1],
        "first-two-swapped": axes[:2][::-1] + axes[2:],
        "first-to-last": axes[1:] + axes[:1],
        "last-to-first": axes[-1:] + axes[:-1],
    }
    if draw.variant("axes", ("moved", "unmoved")) == "moved":
        axes = orders[draw.pick("order", list(orders))]
    return {"x": Tensor(shape), "axes": tuple(axis - len(shape) for axis in axes) if draw.flag("negative") else axes}


def slice_(draw: Draw) -> dict[str, Any]:
    shape = draw.shape((1, 6))
    axis = draw.axis("axis", len(shape)) % len(shape)
    length = shape[axis]
    low, high = draw.pick("bounds", ((1, None), (None, -1), (None, None), (-4, 9), ("before", "after")))
    if low == "before":
        low, high = -length - 2, length + 2
    step = draw.pick("step", (1, 2, 3, -1, -2))
    leading = (1, None, None) if draw.flag("other-axes") else (None, None, None)
    return {"x": Tensor(shape), "slices": (*[leading] * axis, (low, high, step) if step > 0 else (high, low, step))}


def flatten(draw: Draw) -> dict[str, Any]:
    shape = draw.shape((1, 6))
    ends = (draw.axis(label, len(shape)) for label in ("one", "other"))
    first, last = sorted(ends, key=lambda axis: axis % len(shape))
    return {"x": Tensor(shape), "first": first, "last": last}


def squeeze(draw: Draw) -> dict[str, Any]:
    shape = draw.shape((0, 4))
    axis = draw.axis("axis", len(shape) + 1)
    shape = _with_new_axis(shape, axis, 1)
    which = draw.pick("which", ("one", "two", "all"))
    if which == "two":
        return {"x": Tensor((1, *shape)), "axis": (axis if axis < 0 else axis + 1, 0)}
    return {"x": Tensor(shape), "axis": axis if which == "one" else None}


def moveaxis(draw: Draw) -> dict[str, Any]:
    shape = draw.shape((1, 6))
    rank = len(shape)
    source, destination = draw.axis("source", rank), draw.axis("destination", rank)
    if rank > 1 and draw.flag("several"):
        pairs = {"source": (source, (source + 1) % rank), "destination": (destination, (destination - 1) % rank)}
        return {"x": Tensor(shape), **pairs}
    return {"x": Tensor(shape), "source": source, "destination": destination}


def broadcast_to(draw: Draw) -> dict[str, Any]:
    shape = draw.shape()
    sources = {
        "leading-axis": shape[1:],
        "last-axis": (*shape[:-1], 1)[: len(shape)],
        "every-other-axis": tuple(1 if axis % 2 else length for axis, length in enumerate(shape)),
        "rank-0": (),
        "nothing": shape,
    }
    return {"x": Tensor(sources[draw.pick("along", list(sources))]), "shape": shape}


def broadcast_arrays(draw: Draw) -> dict[str, Any]:
    """Never all of one shape, with which the op would do nothing."""
    shapes = three_shapes(draw)
    if len(set(shapes)) == 1:
        shape = shapes[0]
        shapes = shape, shape[1:], tuple(1 if axis % 2 else length for axis, length in enumerate(shape))
    return {"xs": [Tensor(shape) for shape in shapes[: draw.pick("count", (3, 2, 3, 1))]]}


def meshgrid(draw: Draw) -> dict[str, Any]:
    """The main shape lists the vectors' lengths."""
    return {"xs": [Tensor((length,)) for length in draw.shape((1, 5))]}


def unstack(draw: Draw) -> dict[str, Any]:
    shape = draw.shape((0, 5))
    axis = draw.axis("axis", len(shape) + 1)
    return {"x": Tensor(_with_new_axis(shape, axis, draw.size("count", least=1, most=64))), "axis": axis}


def split(draw: Draw) -> dict[str, Any]:
    shape = draw.shape((1, 6))
    axis = draw.axis("axis", len(shape))
    length, kind = shape[axis], draw.pick("parts", ("lengths", "with-empty", "equal", "whole"))
    if kind == "equal":
        return {"x": with_length(shape, axis, 3 * length), "parts": 3, "axis": axis}
    cut = (length + 2) // 3
    parts = {"lengths": (cut, length - cut), "with-empty": (length - cut, 0, cut), "whole": (length,)}
    return {"x": Tensor(shape), "parts": parts[kind], "axis": axis}


def tile(draw: Draw) -> dict[str, Any]:
    shape = draw.shape((0, 5))
    count = len(shape) + draw.variant("extra-repetitions", (0, -1, 1))
    pattern = draw.pick("repetitions", ((2, 1, 1), (1, 3, 1), (1, 1, 2), (1, 2, 3), (1, 1, 1)))
    return {"x": Tensor(shape), "repetitions": (pattern * 2)[6 - max(count, 0) :]}


def repeat(draw: Draw) -> dict[str, Any]:
    shape = draw.shape((0, 5))
    axis = None if not shape or draw.flag("flattened") else draw.axis("axis", len(shape))
    length = math.prod(shape) if axis is None else shape[axis]
    repeats: int | Shape = draw.pick("repeats", (2, 3, 1))
    if 0 < length <= 1031 and draw.flag("each"):
        repeats = (2, *draw.rng.integers(0, 4, length - 1).tolist())
    return {"x": Tensor(shape), "repeats": repeats, "axis": axis}


def repeat_to_a_size(draw: Draw) -> dict[str, Any]:
    args = repeat(draw)
    shape, axis = args["x"].shape, args["axis"]
    counts = np.broadcast_to(args["repeats"], math.prod(shape) if axis is None else shape[axis])
    return args | {"output_size": int(counts.sum())}


def diagonal(draw: Draw) -> dict[str, Any]:
    shape = draw.shape((2, 5))
    rows, columns = draw.axis("rows", len(shape)), draw.axis("columns", len(shape))
    if (rows - columns) % len(shape) == 0:
        raise Unfit
    return {"x": Tensor(shape), "rows": rows, "columns": columns}
