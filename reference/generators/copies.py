"""Arguments for copies."""

import math
from typing import Any

import numpy as np

from opconform import Draw, Tensor, Unfit
from opconform.edges import edge_scalars

from .indexing import with_length

_BOUNDS = {"from-1": (1, None), "all-but-last": (None, -1), "whole": (None, None), "from-the-end": (-4, 9)}


def copy(draw: Draw) -> dict[str, Any]:
    shape = draw.shape()
    sources = {"usual": shape, "lower-rank": shape[1:], "last-axis-1": (*shape[:-1], 1)[: len(shape)], "rank-0": ()}
    variant = draw.variant("source", list(sources), in_every_dtype=1)
    return {
        "x": Tensor(shape),
        "source": Tensor(sources[variant]) if variant != "usual" or draw.flag("source") else None,
    }


def item(draw: Draw) -> dict[str, Any]:
    """A call shows one value, so each edge value gets its own."""
    shape, edges = draw.shape(most=1), edge_scalars(draw.dtype)
    if 0 in shape:
        raise Unfit
    edge = draw.variant("x", (None, *edges), in_every_dtype=len(edges))
    return {"x": Tensor(shape) if edge is None else np.full(shape, edge, draw.dtype)}


def as_strided(draw: Draw) -> dict[str, Any]:
    """The views that programs make, each of which reaches the last element of x or nearly so."""
    shape = draw.shape((1, 5))
    strides, size = tuple(math.prod(shape[axis + 1 :]) for axis in range(len(shape))), math.prod(shape)
    window, offset = min(3, shape[-1]), min(1, size)
    views = {
        "transposed": (shape[::-1], strides[::-1], 0),
        "windows": ((*shape[:-1], shape[-1] - window + 1, window), (*strides, 1), 0),
        "broadcast": ((2, size - offset), (0, 1), offset),
        "every-other": ((size // 2,), (2,), offset),
        "shifted": ((size - offset,), (1,), offset),
    }
    view = draw.pick("view", list(views))
    return {"x": Tensor(shape)} | dict(zip(("shape", "strides", "offset"), views[view], strict=True))


def select_scatter(draw: Draw) -> dict[str, Any]:
    shape = draw.shape((1, 6))
    axis = draw.axis("axis", len(shape))
    if not (length := shape[axis]):
        raise Unfit
    places = {"first": 0, "middle": length // 2, "last": length - 1, "minus-one": -1, "minus-length": -length}
    source = Tensor(tuple(np.delete(shape, axis).tolist()))
    return {"x": Tensor(shape), "source": source, "axis": axis, "index": places[draw.pick("index", list(places))]}


def slice_scatter(draw: Draw) -> dict[str, Any]:
    shape = draw.shape((1, 6))
    axis = draw.axis("axis", len(shape))
    bounds = _BOUNDS | {"past-both-ends": (-shape[axis] - 2, shape[axis] + 2)}
    (start, stop), step = bounds[draw.pick("bounds", list(bounds))], draw.pick("step", (1, 2, 3))
    if draw.variant("all-of-x", (False, True)):
        start, stop, step = None, None, 1
    elif shape[axis] > 1 and len(range(shape[axis])[start:stop:step]) == shape[axis]:
        step = 2  # or nothing of x would be left, and it would have no gradient
    source = with_length(shape, axis, len(range(shape[axis])[start:stop:step]))
    return {"x": Tensor(shape), "source": source, "axis": axis, "start": start, "stop": stop, "step": step}
