"""Arguments for indexing."""

from typing import Any

import numpy as np

from opconform import Draw, Tensor


def scale_sub_region(draw: Draw) -> dict[str, Any]:
    """Each sample gets a box of its own."""
    shape = draw.shape((4, 4), most=1055)
    ends = [np.sort(draw.rng.integers(1, max(length, 1) + 1, (shape[0], 2))) for length in shape[1:]]
    return {"x": Tensor(shape), "indices": np.concatenate(ends, axis=1).astype(np.float32)}


def half_boxes(n: int, c: int, h: int, w: int, half: str, value: float) -> dict[str, Any]:
    """From 1 to the middle of each axis, or from there to its end."""
    box = [end for size in (c, h, w) for end in ((1, size // 2) if half == "first" else (size // 2, size))]
    return {"indices": [box] * n}
