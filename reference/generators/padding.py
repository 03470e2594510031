"""Arguments for padding."""

from typing import Any

from opconform import Draw, Tensor, Unfit


def pad(draw: Draw) -> dict[str, Any]:
    """The modes that copy from x pad its spatial axes alone, as the layers of a network do."""
    shape = draw.shape((1, 6))
    mode = draw.pick("mode", ("constant", "reflect", "edge", "wrap"))
    if mode == "constant" or not 3 <= len(shape) <= 5 or 0 in shape[1:]:
        return {"x": Tensor(shape), "mode": "constant"}
    reach = [length - (mode == "reflect") for length in shape[2:]]
    spatial = [
        (draw.integer(f"before-{axis}", 0, min(most, 2)), draw.integer(f"after-{axis}", 0, min(most, 3)))
        for axis, most in enumerate(reach)
    ]
    if not any(map(any, spatial)):
        raise Unfit
    return {"x": Tensor(shape), "pads": ((0, 0), (0, 0), *spatial), "mode": mode, "value": 0}
