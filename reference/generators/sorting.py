"""Arguments for sorting, searching and counting."""

import math
from dataclasses import replace
from typing import Any

import numpy as np

from opconform import Array, Draw, Tensor, Unfit, dtypes


def top_k(draw: Draw) -> dict[str, Any]:
    """Along the long axis, if there is one. What only some frameworks have is a variant."""
    shape = draw.shape((1, 6))
    call = draw.variant("call", ("usual", "smallest", "first-axis", "smallest-middle-axis"), in_every_dtype=2)
    axis = 0 if "first" in call else len(shape) // 2 if "middle" in call else -1
    if max(shape) > max(64, shape[-1]):
        axis = shape.index(max(shape))
    length = shape[axis]
    k = {"one": 1, "few": 3, "half": length // 2 + 1, "all": length}[draw.pick("k", ("few", "half", "one", "all"))]
    return {"x": Tensor(shape), "k": min(k, length), "axis": axis, "largest": "smallest" not in call}


def searchsorted(draw: Draw) -> dict[str, Any]:
    (length,) = draw.shape((1, 1))
    count = max(draw.size("values"), min(length, 1055) if length > 64 else 0)
    shape = {"vector": (count,), "matrix": (2, count), "rank-0": ()}
    return {
        "sequence": Tensor((length,), domain=(-math.inf, math.inf), finish=_ascending),
        "values": Tensor(shape[draw.variant("values-shape", list(shape))]),
    }


def searchsorted_with_a_sorter(draw: Draw) -> dict[str, Any]:
    args = searchsorted(draw)
    places = draw.rng.permutation(args["sequence"].shape[0])
    shuffled = replace(args["sequence"], finish=lambda x: _ascending(x)[places])
    return args | {"sequence": shuffled, "sorter": np.argsort(places)}


def isin(draw: Draw) -> dict[str, Any]:
    """A kernel compares each pair if y is short, and otherwise sorts or hashes."""
    shape, count = draw.shape(), draw.size("members", most=4127)
    if count > 64 and 0 < math.prod(shape) < 1055:  # so that x asks after all parts of y
        shape = (1055,)
    if 1 < count < 8 and draw.flag("many"):
        count += 64
    shapes = {"vector": (count,), "matrix": (2, count), "rank-0": ()}
    return _crowded(shape, shapes[draw.variant("y-shape", list(shapes), in_every_dtype=1)], draw.dtype, None)


def isin_of_two_dtypes(draw: Draw) -> dict[str, Any]:
    own = dtypes.row(draw.dtype)
    if not (own.is_float or own.is_integer):
        raise Unfit
    whole = "int32" if own.is_float else "uint8" if own.bits < 64 and not own.is_unsigned else "uint32"
    others = [other for other in ("float16", "bfloat16", "float32", whole) if other != own.name]
    y_type, counts = draw.pick("y_type", others), {"many": 41, "few": 5}
    shape = draw.shape()
    return _crowded(shape, (counts[draw.variant("members", list(counts))],), own.name, y_type) | {"y_type": y_type}


def _crowded(x: tuple[int, ...], y: tuple[int, ...], dtype: str, y_type: str | None) -> dict[str, Any]:
    """Ordinary values come from twice as many neighbours as y has elements, so that about two in five are found.

    Integers beside floats lie where four of them round to one float, if they reach so far.
    """
    rows, places = [dtypes.row(each) for each in (dtype, y_type or dtype)], 2 * math.prod(y)
    eps = max((dtypes.finfo(row.name).eps for row in rows if row.is_inexact), default=0)
    if all(row.is_inexact for row in rows):
        typical = 1.0, 1 + places * eps
    elif eps and all(row.max > 4 / eps + 4 * places for row in rows):
        typical = 4 / eps, 4 / eps + 4 * places
    else:
        typical = 0, places
    return {"x": Tensor(x, typical=typical), "y": Tensor(y, y_type, typical=typical)}


def unique_flattened(draw: Draw) -> dict[str, Any]:
    return {"x": Tensor(draw.shape((0, 4), most=1055)), "may_flatten": True}


def unique_along_an_axis(draw: Draw) -> dict[str, Any]:
    """The last slice repeats the first, and the second differs from it in one element at most."""
    shape = draw.shape((1, 4), most=259)
    axis = draw.axis("axis", len(shape))
    if math.prod(np.delete(shape, axis)) > 32:  # each element of a slice is a sort key, and XLA takes minutes over many
        raise Unfit

    def with_repeats(x: Array) -> Array:
        slices = np.moveaxis(x, axis, 0).copy()
        slices[-1] = slices[0]
        if len(slices) > 2:
            slices[1:2].flat[:-1] = slices[:1].flat[:-1]
        return np.moveaxis(slices, 0, axis)

    # Libraries sort the slices, and those with a NaN have no order.
    return {"x": Tensor(shape, domain=(-math.inf, math.inf), finish=with_repeats), "axis": axis}


def bincount_to_a_length(draw: Draw) -> dict[str, Any]:
    return bincount(draw) | {"minlength": 0}


def bincount(draw: Draw) -> dict[str, Any]:
    shape, bins = draw.shape((1, 1)), draw.size("bins", least=1)
    if not dtypes.row(draw.dtype).is_float:
        return {"x": Tensor(shape, domain=(0, bins - 1)), "weights": None}
    x = draw.rng.integers(0, bins, shape).astype(draw.pick("x-dtype", ("int64", "int32")))
    return {"x": x, "weights": Tensor(shape)}


def _ascending(x: Array) -> Array:
    """With -0 before 0, which is in order whether or not a library tells them apart."""
    return x[np.lexsort([~np.signbit(x), x])]
