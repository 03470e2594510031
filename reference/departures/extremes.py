"""What frameworks compute or differentiate in place of a maximum or a minimum."""

import numpy as np

from opconform import Array, Expected, Rounded

from .. import extremes, indexing
from ..derivatives import indexing as formulas
from ..derivatives.parts import Gradients, backward_of, gathered


def max_with_index_skipping_nan(x: Array, axis: int, keepdims: bool) -> tuple[Array, Expected]:
    return extremes.max_with_index(np.where(np.isnan(x), -np.inf, x), axis, keepdims)


def min_with_index_skipping_nan(x: Array, axis: int, keepdims: bool) -> tuple[Array, Expected]:
    return extremes.min_with_index(np.where(np.isnan(x), np.inf, x), axis, keepdims)


@backward_of(indexing.scatter_reduce)
def scatter_sharing_with_the_excluded_self(
    g: Rounded, x: Rounded, axis: int, indices: Array, updates: Rounded, reduce: str, include_self: bool
) -> Gradients:
    """For amax and amin. The updates that tie share evenly, and with the old value too if it equals theirs."""
    by_x, _ = formulas.scatter_reduce(g, x, axis, indices, updates, reduce, include_self)
    places, sign = formulas.places_along(x, axis, indices), 1 if reduce == "amax" else -1
    extremes = np.full(x.value.size, -np.inf)
    np.maximum.at(extremes, places, sign * updates.value)
    is_extreme = sign * updates.value == extremes[places]
    ties = np.bincount(places.ravel(), is_extreme.ravel(), x.value.size) + (sign * x.value.ravel() == extremes)
    return by_x, (gathered(g, places) / ties[places]).where(is_extreme, 0)
