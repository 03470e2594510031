"""Arguments for Fourier transforms."""

from typing import Any

import numpy as np

from opconform import Array, Draw, Tensor

from ..fft import real_terms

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


def spectrum(draw: Draw) -> dict[str, Any]:
    """What rfft could have returned."""
    args = transform(draw)
    shape, axis = args["x"].shape, args["axis"]
    is_real = real_terms(shape, args["n"] or 2 * (shape[axis] - 1), axis)

    def of_a_real_signal(x: Array) -> Array:
        return np.where(is_real, x.real, x)

    return args | {"x": Tensor(shape, finish=of_a_real_signal)}
