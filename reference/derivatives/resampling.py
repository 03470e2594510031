"""Ops that read an image between its elements, or over bins of them."""

from dataclasses import replace

import numpy as np

from opconform import Array, Rounded
from opconform.dtypes import accumulator

from ..filters import CUBIC, LINEAR, Filter
from ..pooling import bin_places
from ..resampling import centres, coordinates
from ..windows import Sizes
from .parts import Gradients, between, direction, gathered, magnitude, numbered


def adaptive_avg_pool(g: Rounded, x: Rounded) -> Rounded:
    for axis in range(2, x.ndim):
        sources = bin_places(x.shape[axis], g.shape[axis])
        lengths = (sources >= 0).sum(1, keepdims=True)
        g = _spread(g, axis, sources, g.constant(1).scaled(1 / lengths).widened(3), x.shape[axis])
    return g


def resize_linear(g: Rounded, x: Rounded, align_corners: bool) -> Rounded:
    return _resize(g, x, align_corners, LINEAR)


def resize_bicubic(g: Rounded, x: Rounded, align_corners: bool) -> Rounded:
    return _resize(g, x, align_corners, CUBIC)


def _resize(g: Rounded, x: Rounded, align_corners: bool, kind: Filter) -> Rounded:
    """A coordinate and its weights are worked out in the accumulator, and may be rounded to the dtype."""
    eps = accumulator(g.row.name).eps
    for axis, length in enumerate(x.shape[2:], 2):
        at = coordinates(length, g.shape[axis], align_corners)
        sources, distances = kind.taps(at, length)
        slip = eps * 4 * (np.abs(at[:, None]) + 1)
        error = (distances < kind.reach + slip) * (kind.slope * slip + eps * kind.roundings / 2 + g.row.eps)
        g = _spread(g, axis, sources, replace(Rounded.exact(kind.weight(distances), g.row), error=error), length)
    return g


def affine_grid(g: Rounded, size: Sizes, align_corners: bool) -> Rounded:
    """A centre is a difference of numbers of up to 1, so its error is absolute."""
    points = centres(size[2:], align_corners).reshape(-1, len(size) - 1)
    error = 2 * g.row.eps * (np.arange(len(size) - 1) < len(size) - 2)
    return g.reshape(size[0], len(points), len(size) - 2).mT @ replace(Rounded.exact(points, g.row), error=error)


def grid_sample(g: Rounded, x: Rounded, grid: Rounded, mode: str, padding_mode: str, align_corners: bool) -> Gradients:
    """Three neighbours along each axis, since a rounded coordinate may lie beyond the nearest whole one."""
    (rows, row_weights, row_slopes), (columns, column_weights, column_slopes) = (
        _neighbours(grid[..., 3 - axis], x.shape[axis], mode, padding_mode, align_corners) for axis in (2, 3)
    )
    down, across = (slice(None), None, ..., None), (slice(None), None, ..., None, slice(None))
    planes = numbered(x.shape[:2])[..., None, None, None, None] * x.shape[2] * x.shape[3]
    is_inside = (rows[down] >= 0) & (columns[across] >= 0)
    places = np.where(is_inside, planes + rows[down] * x.shape[3] + columns[across], -1)
    pulls = g[..., None, None]
    by_x = (pulls * (row_weights[down] * column_weights[across])).scattered(places, x.shape)
    pulled = pulls * gathered(x, places)
    by_column, by_row = (
        (pulled * first[down] * second[across]).sum((1, 4, 5))[:, 0, :, :, 0]
        for first, second in ((row_weights, column_slopes), (row_slopes, column_weights))
    )
    return by_x, by_column.where(np.array([True, False]), by_row)


def _neighbours(
    at: Rounded, length: int, mode: str, padding_mode: str, align_corners: bool
) -> tuple[Array, Rounded, Rounded]:
    """Their indices, or -1 outside the image; their weights; and the slopes of these along the grid."""
    slope = at.constant((length - align_corners) / 2)
    if padding_mode == "reflection":
        folded = replace(at + 1, value=(at.value + 1) % 4).widened(1) - 2  # just below -1, the remainder is near 4
        at = 1 - magnitude(folded)
        slope = -slope * direction(folded) * direction(replace(folded, value=2 - np.abs(folded.value)))
    scaled_first = at.scaled((length - align_corners) / 2).widened(1)  # and shifted then, as Inductor does
    at = (at + 1) / 2 * (length - 1) if align_corners else ((at + 1) * length - 1) / 2
    at = replace(at, error=np.maximum(at.error, scaled_first.error))
    if padding_mode != "zeros" and mode == "nearest":
        at = replace(at, value=np.clip(at.value, 0, length - 1))
    near = np.rint(at.value).astype(int)[..., None] + np.arange(-1, 2)
    past = at[..., None] - Rounded.exact(near * 1.0, at.row)
    # A kernel may clamp the neighbours, and not the coordinate. Beyond the border their slopes then cancel.
    inside = np.clip(near, 0, length - 1)
    indices = np.where(near == inside, near, -1) if padding_mode == "zeros" else inside
    if mode == "nearest":
        return indices, between(past, -0.5, 0.5), past * 0
    slopes = -direction(past) * between(past, -1, 1) * slope[..., None]
    return indices, past.map(lambda past: np.maximum(1 - np.abs(past), 0)), slopes


def _spread(g: Rounded, axis: int, sources: Array, weights: Rounded, length: int) -> Rounded:
    """Along one axis, from each output back to the `sources` in its row, times their weights."""
    lanes = g.moved(lambda g: np.moveaxis(g, axis, -1))
    starts = numbered(lanes.shape[:-1])[..., None, None] * length
    spread = (lanes[..., None] * weights).scattered(
        np.where(sources < 0, -1, starts + sources), (*lanes.shape[:-1], length)
    )
    return spread.moved(lambda x: np.moveaxis(x, -1, axis))
