"""Sorting, searching and counting."""

import numpy as np

from opconform import Array, Expected


def sort(x: Array, axis: int, descending: bool) -> Expected:
    ascending = np.sort(x, axis)
    return Expected(np.flip(ascending, axis) if descending else ascending, singular=_has_ties(ascending, axis))


def argsort(x: Array, axis: int, descending: bool) -> Expected:
    positive_zero = (x == 0) & ~np.signbit(x)
    return Expected(_order([x], axis, descending), also=(_order([positive_zero, x], axis, descending),))


def _order(keys: list[Array], axis: int, descending: bool) -> Array:
    """Stable, by the last key first."""
    if not descending:
        return np.asarray(np.lexsort(keys, axis))
    backwards = np.lexsort([np.flip(key, axis) for key in keys], axis)
    return np.asarray(keys[0].shape[axis] - 1 - np.flip(backwards, axis))


def _has_ties(ordered: Array, axis: int) -> bool:
    """Tied elements may take each other's places, and with them each other's gradients."""
    return bool(np.any(np.diff(ordered, axis=axis) == 0))
