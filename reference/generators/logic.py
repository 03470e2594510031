"""Arguments for selection."""

from typing import Any

from opconform import Draw, Tensor

from .binary import three_shapes


def where(draw: Draw) -> dict[str, Any]:
    condition, x, y = three_shapes(draw)
    return {"condition": Tensor(condition, "bool"), "x": Tensor(x), "y": Tensor(y)}
