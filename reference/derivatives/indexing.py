"""Ops that add or combine at indices. One that only copies needs no formula."""

import numpy as np

from opconform import Array, Rounded

from .. import indexing
from .parts import Gradients, gathered, numbered, share_of_extreme


def scatter_add(g: Rounded, x: Rounded, axis: int, indices: Array) -> Gradients:
    return g, gathered(g, places_along(x, axis, indices))


def scatter_reduce(
    g: Rounded, x: Rounded, axis: int, indices: Array, updates: Rounded, reduce: str, include_self: bool
) -> Gradients:
    places = places_along(x, axis, indices)
    is_kept = include_self | (np.bincount(places.ravel(), minlength=g.value.size) == 0)
    goals = np.concatenate([np.arange(g.value.size), places.ravel()])
    counts = np.concatenate([is_kept, np.ones(places.size, bool)])
    terms = np.concatenate([x.value.ravel(), updates.value.ravel()])
    shares = (gathered(g, goals) * _slopes(g, goals, counts, terms, reduce)).where(counts, 0)
    return shares[: g.value.size].reshape(*x.shape), shares[g.value.size :].reshape(*updates.shape)


def _slopes(like: Rounded, goals: Array, counts: Array, terms: Array, reduce: str) -> Rounded:
    """Of the result at each term's goal. Only the terms for which `counts` holds go into it."""

    def folded(combine: np.ufunc, values: Array, start: float) -> Array:
        results = np.full(like.value.size, float(start))
        combine.at(results, goals[counts], values[counts])
        return np.asarray(results[goals])

    fellows = folded(np.add, np.ones(goals.size), 0)
    if reduce in ("sum", "mean"):
        return like.constant(1) if reduce == "sum" else 1 / like.constant(fellows)
    if reduce == "prod":
        factors = np.where(terms == 0, 1, terms)
        others = Rounded.exact(folded(np.multiply, factors, 1), like.row).widened(fellows) / like.constant(factors)
        return others.where(folded(np.add, terms == 0, 0) == (terms == 0), 0)
    signed = terms if reduce == "amax" else -terms
    is_extreme = signed == folded(np.maximum, signed, -np.inf)
    return share_of_extreme(like, is_extreme, folded(np.add, is_extreme, 0))


def index_put(g: Rounded, x: Rounded, indices: Array, accumulate: bool) -> Gradients:
    places = indexing.gather_nd(numbered(x.shape), indices)
    return g.where(accumulate | ~np.isin(numbered(x.shape), places), g * 0), gathered(g, places)


def index_add(g: Rounded, axis: int, indices: Array, alpha: float | None = None) -> Gradients:
    slices = g.moved(lambda g: np.take(g, indices, axis))
    return g, slices if alpha is None else slices * alpha


def bincount(g: Rounded, x: Array) -> Rounded:
    return gathered(g, np.where(x < g.value.size, x.astype(int), -1))


def places_along(x: Rounded, axis: int, indices: Array) -> Array:
    return indexing.take_along_axis(numbered(x.shape), axis, indices)
