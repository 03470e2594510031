"""Arguments for Fourier transforms."""

from typing import Any

from opconform import Draw, Tensor

_OPTIONS = {
    "defaults": (None, "backward"),
    "longer": (3, "backward"),
    "shorter-ortho": (-1, "ortho"),
    "shorter": (-2, "backward"),
    "much-longer-forward": (12, "forward"),
    "forward": (None, "forward"),
    "ortho": (None, "ortho"),
}


def transform(draw: Draw) -> dict[str, Any]:
    """The options are variants, so that a framework which lacks them still meets every length."""
    shape = draw.shape((1, 5))
    axis = draw.axis("axis", len(shape))
    change, norm = _OPTIONS[draw.variant("options", list(_OPTIONS), in_every_dtype=2)]
    return {"x": Tensor(shape), "n": change and max(shape[axis] + change, 1), "axis": axis, "norm": norm}
