"""A backend with a bug that only a rare call shows, and the same backend once it is mended."""

import numpy as np
from toy import Right, with_add

from opconform import native


def wrong_at_rank_5(x, y):
    return x + y + 1 if x.ndim == 5 else x + y


def wrong_when_long(x, y):
    return np.where(x.size > 1000 and x.ndim == 1, -(x + y), x + y)


Buggy, BuggyWhenLong, Mended = with_add(wrong_at_rank_5), with_add(wrong_when_long), with_add(np.add)
OneTooMany = with_add(lambda x, y: x + y + 1)


class Lenient(Right):
    name = "lenient"
    ops = {"max": native(lambda x, axis, keepdims: np.max(x, axis, keepdims=keepdims, initial=-np.inf))}  # noqa: RUF012


class Strict(Right):
    name = "strict"
    ops = {"max": native(lambda x, axis, keepdims: np.max(x, axis, keepdims=keepdims))}  # noqa: RUF012
