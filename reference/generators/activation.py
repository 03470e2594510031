"""Arguments for activations. Attributes that only some frameworks have are variants, so that most cases run in all."""

from typing import Any

from opconform import Draw, Tensor


def softplus(draw: Draw) -> dict[str, Any]:
    options = [(1.0, 20.0), (2.0, 20.0), (0.5, 20.0), (1.0, 1.75), (4.0, 5.0)]
    beta, threshold = draw.variant("beta,threshold", options, in_every_dtype=1)
    return {"beta": beta, "threshold": threshold}


def prelu(draw: Draw) -> dict[str, Any]:
    shape = draw.shape((1, 5), most=32_771)
    is_shared = len(shape) == 1 or draw.pick("weights", ("each-channel", "one")) == "one"
    return {"x": Tensor(shape), "weight": Tensor((1,) if is_shared else shape[1:2])}


def hardtanh(draw: Draw) -> dict[str, Any]:
    low, high = draw.variant("bounds", [(-1.0, 1.0), (-0.1, 2.3), (0.0, 6.0), (-3.0, -0.5)], in_every_dtype=1)
    return {"low": low, "high": high}


def glu(draw: Draw) -> dict[str, Any]:
    """The drawn shape is the result's."""
    shape = list(draw.shape((1, 5)))
    axis = draw.axis("axis", len(shape))
    shape[axis] *= 2
    return {"x": Tensor(tuple(shape)), "axis": axis}
