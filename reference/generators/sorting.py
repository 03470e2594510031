"""Arguments for sorting, searching and counting."""

import math
from typing import Any

import numpy as np

from opconform import Draw, Tensor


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
        "sequence": Tensor((length,), domain=(-math.inf, math.inf), finish=np.sort),
        "values": Tensor(shape[draw.variant("values-shape", list(shape))]),
    }


def bincount(draw: Draw) -> dict[str, Any]:
    shape, bins = draw.shape((1, 1)), draw.size("bins", least=1)
    if "float" not in draw.dtype:
        return {"x": Tensor(shape, domain=(0, bins - 1)), "weights": None}
    x = draw.rng.integers(0, bins, shape).astype(draw.pick("x-dtype", ("int64", "int32")))
    return {"x": x, "weights": Tensor(shape)}
