"""Second derivatives, from differences of the first."""

from collections.abc import Callable, Sequence

import numpy as np

from opconform.dtypes import Array
from opconform.judge.derivatives.differences import slope_and_doubt
from opconform.judge.derivatives.point import Point
from opconform.rounded import Rounded

STEP = 2.0**-12
NEAR = 3 / 64  # of a step: a flight of small steps looks like a slope, until one looks closer
SMOOTH = 1e-4  # the share of its terms by which a slope may be in doubt, and yet be no kink
GROWTH = 8  # a second derivative's formula has so many times the steps and the terms of the first's
SMALL_FACTOR = 2.0**-6  # the usual derivative of a product divides by each factor, so its own derivative cancels


def directions_for(point: Point, seeds: Sequence[Array]) -> list[Array]:
    """A function of each element may bend within the size of a small input, so its direction is as small."""
    if not point.spec.model.elementwise and point.spec.family != "reduction":
        return list(seeds)
    small = 1 if point.spec.model.elementwise else SMALL_FACTOR
    scales = (np.exp2(np.floor(np.log2(np.where(x == 0, 1, np.minimum(np.abs(x) / small, 1))))) for x in point.inputs)
    return [np.asarray(seed * scale).astype(seed.dtype) for seed, scale in zip(seeds, scales, strict=True)]


def change_of(first: Callable[[Point], list[Rounded]], point: Point, directions: Sequence[Array]) -> list[Rounded]:
    """How a first derivative changes along the directions. Beside a kink it has no one value."""
    around = {steps: first(point.along(directions, steps * STEP)) for steps in (-2, -1, -NEAR, NEAR, 1, 2)}

    def change(at: int, centre: Rounded) -> Rounded:
        slope, doubt = slope_and_doubt(lambda steps: around[steps][at].value - centre.value, STEP)
        size = np.abs(slope) + centre.size + np.abs(around[1][at].size - around[-1][at].size) / (2 * STEP)
        nearer = (around[NEAR][at].value - around[-NEAR][at].value) / (2 * NEAR * STEP)
        # A first derivative that is taken by differences blurs a corner of its own, but is in doubt there.
        rough = doubt + np.abs(nearer - slope) + centre.doubt / STEP
        is_smooth = (centre.doubt <= SMOOTH * centre.size) & (rough <= SMOOTH * size)
        value = np.where(is_smooth, slope, np.nan)
        # Near a corner of the second derivative, as that of |x|^3 at 0, the blur changes from one step to the next.
        doubt = doubt + sum(np.abs(around[side][at].doubt - centre.doubt) for side in (-1, 1)) / STEP
        return Rounded(value, centre.row, np.asarray(GROWTH * size), GROWTH * centre.error, doubt)

    return [change(at, centre) for at, centre in enumerate(first(point))]
