"""Quantiles."""

from dataclasses import replace

import numpy as np

from opconform import Rounded

from ..statistics import Levels, neighbours, sorted_lanes
from .parts import numbered, share_of_extreme


def median(g: Rounded, x: Rounded, axis: int | None, midpoint: bool = False) -> Rounded:
    return quantile(g, x, 0.5, axis, "midpoint" if midpoint else "lower")


def quantile(g: Rounded, x: Rounded, q: Levels, axis: int | None, interpolation: str) -> Rounded:
    """The elements around each position get its gradient by their weights, and share it with their equals."""
    lanes = sorted_lanes(x.value, axis)
    near, (weights, *others) = neighbours(q, len(lanes), interpolation, x.row.name)
    slip = np.abs(np.subtract(others, weights)).max(0) + x.row.eps * (weights > 0) * (weights < 1)
    places = (numbered(x.shape) if axis is None else np.moveaxis(numbered(x.shape), axis, 0)).reshape(*lanes.shape)
    is_there = x.value.ravel()[places] == lanes[near][..., None, :]
    shares = share_of_extreme(x, is_there, is_there.sum(-2, keepdims=True))
    pulls = g.reshape(len(near), 1, lanes.shape[1]) * replace(Rounded.exact(weights, x.row), error=slip)[..., None]
    return (pulls[..., None, :] * shares).scattered(np.where(is_there, places, -1), x.shape)
