"""Arguments for the functions of several operands."""

from math import inf, nan
from typing import Any

import numpy as np

from opconform import Draw, Tensor, dtypes


def clip(draw: Draw) -> dict[str, Any]:
    shape = draw.shape()
    low: Any
    high: Any
    if draw.pick("kind", ("numbers", "tensors")) == "numbers":
        ranges = _ranges(draw.dtype)
        low, high = ranges[draw.variant("range", list(ranges), in_every_dtype=len(ranges))]
    else:
        shapes = {"same-shape": shape, "rank-0": (), "lower-rank": shape[1:]}
        theirs = shapes[draw.variant("bounds", list(shapes), in_every_dtype=1)]
        low, high = Tensor(theirs, typical=(-3, 1)), Tensor(theirs, typical=(2, 6))
    given = draw.pick("given", ("both", "min", "max"))
    return {
        "x": Tensor(shape, typical=(-5, 8)),
        "min": None if given == "max" else low,
        "max": None if given == "min" else high,
    }


def _ranges(dtype: str) -> dict[str, tuple[float, float]]:
    """Pairs of bounds that the dtype holds exactly."""
    common = {"ordinary": (1, 5), "one-point": (2, 2), "crossed": (3, 2)}
    if (info := dtypes.row(dtype)).is_integer:
        return common | {"wide": (info.min + 1, info.max - 1), "high": (info.max // 4, info.max // 2)}
    tenth, largest = float(dtypes.round_to(np.array(0.1), dtype)), info.max
    edges = {"wide": (-largest / 2, largest / 2), "infinite": (-inf, inf), "nan": (nan, nan)}
    return common | {"ordinary": (-tenth, 2.5)} | edges


def promotion(draw: Draw) -> dict[str, Any]:
    shape, own = draw.shape(), draw.dtype
    numbers: dict[str, complex] = {"int": 3}
    if dtypes.row(own).is_integer:  # no integer holds both uint64 and a signed one
        others = [other for other in dtypes.INTEGER if np.result_type(own, other).kind != "f"]
    else:
        others = ["float32", "float64", *dtypes.COMPLEX]
        numbers |= {"float": float(dtypes.round_to(np.array(0.1), dtypes.row(own).real_part)), "complex": 1.5 - 2j}
    tensors = [f"{other}{rank}" for other in others if other != own for rank in ("", " of rank 0")]
    y_type, _, rank = draw.pick("y", [*tensors, *numbers]).partition(" ")
    y = numbers.get(y_type) or Tensor(() if rank else shape, y_type)
    return {"x": Tensor(shape), "y": y, "y_type": y_type}


def lerp(draw: Draw) -> dict[str, Any]:
    weight, x, y = three_shapes(draw)
    return {"x": Tensor(x), "y": Tensor(y), "weight": Tensor(weight, typical=(-0.25, 1.25))}


def three_shapes(draw: Draw) -> tuple[tuple[int, ...], ...]:
    """Of a selector and the two operands that it chooses between, which all broadcast."""
    shape = draw.shape()
    row, column = shape[-1:], (*shape[:-1], 1)
    triples = {
        "same-shape": (shape, shape, shape),
        "last-of-rank-0": (shape, shape, ()),
        "selector-of-rank-0": ((), shape, shape),
        "operands-of-rank-0": (shape, (), ()),
        "selector-by-row": (column, shape, shape),
        "selector-by-column": (row, shape, row),
        "mutual": (row, column, (2, *[1] * len(shape))),
        "against-zero-size": ((0, *row), row, ()),
    }
    return triples[draw.variant("shapes", list(triples), in_every_dtype=2)]
