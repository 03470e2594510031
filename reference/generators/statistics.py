"""Arguments for quantiles and histograms."""

from typing import Any

import numpy as np

from opconform import Array, Draw, Tensor, Unfit, dtypes

from .reduction import position

_LEVELS = {"quarter": 0.25, "inexact": 0.9, "half": 0.5, "several": (1.0, 0.1, 0.0, 0.75)}
_RANGES = {"around-zero": (-4.0, 4.0), "unit": (0.0, 1.0), "uneven": (-1.5, 3.0)}


def median_as_midpoint(draw: Draw) -> dict[str, Any]:
    if not dtypes.row(draw.dtype).is_float:
        raise Unfit
    return position(draw) | {"midpoint": True}


def quantile(draw: Draw) -> dict[str, Any]:
    return position(draw) | {"q": _LEVELS[draw.pick("q", list(_LEVELS))]}


def histogram(draw: Draw) -> dict[str, Any]:
    """With 8 or 64 bins the edges are exact, so that an element on one has only one right bin."""
    low, high = _RANGES[draw.pick("range", list(_RANGES))]
    bins = draw.variant("many-bins", (None, 1, 2048, 20_011)) or draw.pick("bins", (8, 3, 64, 10))

    def reaching_the_end(x: Array) -> Array:
        """Or the last of many bins would be empty, as one is that was never written."""
        return np.where(np.arange(x.size).reshape(x.shape), x, high)

    return {
        "x": Tensor(draw.shape(), finish=reaching_the_end if bins > 64 else None),
        "bins": bins,
        "min": low,
        "max": high,
    }
