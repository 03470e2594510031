"""Arguments for reductions. An attribute that a framework lacks is a variant, so that the long cases run in all."""

import math
from typing import Any

import numpy as np

from opconform import Array, Draw, Tensor


def prod(draw: Draw) -> dict[str, Any]:
    return {"x": factors(draw.shape())}


def cumulative_prod(draw: Draw) -> dict[str, Any]:
    return {"x": factors(draw.shape((1, 6)))}


def factors(shape: tuple[int, ...]) -> Tensor:
    """The ordinary values of a long tensor lie so near 1 that no order of them overflows."""
    if math.prod(shape) <= 128:
        return Tensor(shape)
    reach = min(0.5, 100 / max(shape))
    return Tensor(shape, typical=(math.exp(-reach), math.exp(reach)))


def nansum(draw: Draw) -> dict[str, Any]:
    """The data for gradients, and that with exact answers, has no NaN of its own."""

    def with_gaps(x: Array) -> Array:
        return np.where(np.arange(x.size).reshape(x.shape) % 7 == 1, np.nan, x)

    has_gaps = draw.variant("gaps", ("none", "many"), in_every_dtype=1) == "many"
    return {"x": Tensor(draw.shape(), finish=with_gaps if has_gaps else None)}


def position(draw: Draw) -> dict[str, Any]:
    shape = draw.shape()
    call = draw.variant("call", ("one-axis", "flattened", "keepdims", "flattened-keepdims"), in_every_dtype=2)
    axis = None if "flattened" in call or not shape else draw.axis("axis", len(shape))
    return {"x": Tensor(shape), "axis": axis, "keepdims": "keepdims" in call}


def vector_norm(draw: Draw) -> dict[str, Any]:
    order = draw.variant("ord", (None, 3, 0, -math.inf), in_every_dtype=3)
    return {"x": Tensor(draw.shape()), "ord": draw.pick("ord", (2, 1, math.inf)) if order is None else order}


def count_nonzero(draw: Draw) -> dict[str, Any]:
    return {"x": Tensor(draw.shape()), "keepdims": draw.variant("keepdims", (False, True), in_every_dtype=1)}


def spread(draw: Draw) -> dict[str, Any]:
    return {"x": Tensor(draw.shape()), "correction": draw.variant("correction", (0, 1), in_every_dtype=1)}
