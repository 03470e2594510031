"""Running extremes."""

import numpy as np

from opconform import Rounded

from .parts import numbered, share_of_extreme


def cumulative_max(g: Rounded, x: Rounded, axis: int) -> Rounded:
    """Each result's gradient goes to the element that set the record, or to any since then that equals it."""
    records = np.maximum.accumulate(x.value, axis)
    is_largest, sets_one = x.value == records, np.diff(records, axis=axis, prepend=np.nan) != 0
    setters = np.maximum.accumulate(np.where(sets_one, numbered(x.shape), 0), axis)
    so_far = np.cumsum(is_largest, axis)
    ties = so_far - so_far.ravel()[setters] + 1
    pulls = g * share_of_extreme(x, np.ones(x.shape), ties)
    shared = pulls.scattered(np.where(ties > 1, setters, -1), x.shape).moved(lambda sums: sums.ravel()[setters])
    return pulls.scattered(np.where(ties > 1, -1, setters), x.shape) + shared.where(is_largest, 0)


def cumulative_min(g: Rounded, x: Rounded, axis: int) -> Rounded:
    return cumulative_max(g, -x, axis)
