"""When a count is too far from its expectation to be chance.

Of n trials that each succeed with probability p, a share q, or one further from p, succeeds with a probability of at
most exp(-n KL(q, p)). This is Chernoff's bound. It holds for every n, and needs no normal approximation.
"""

import math
from bisect import bisect_left

import numpy as np

from opconform.dtypes import Array

FALSE_ALARM = 1e-15  # of one family of tests; a case has under 100 families


def limit(tests: float) -> float:
    """The evidence that one of so many two-sided tests of a family needs."""
    return math.log(2 * max(tests, 1) / FALSE_ALARM)


def evidence(count: Array | float, trials: Array | float, low: Array | float, high: Array | float) -> Array:
    """Minus the logarithm of the bound, where each trial has some probability from `low` to `high`."""
    share = np.asarray(count) / np.maximum(trials, 1)
    nearest = np.clip(share, np.maximum(low, 0), np.minimum(high, 1))
    with np.errstate(all="ignore"):
        parts = [np.where(q > 0, q * np.log(q / p), 0) for q, p in ((share, nearest), (1 - share, 1 - nearest))]
    return np.asarray(trials * (parts[0] + parts[1]))


def allowed(trials: int, low: float, high: float, tests: float) -> tuple[int, int]:
    """The least and the greatest count that pass."""

    def side(count: int) -> int:
        return 0 if evidence(count, trials, low, high) <= limit(tests) else -1 if count < low * trials else 1

    counts = range(trials + 1)
    return bisect_left(counts, 0, key=side), bisect_left(counts, 1, key=side) - 1
