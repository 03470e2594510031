"""Gathers whose backward pass adds the cotangents of a repeated index one by one, in the 16-bit type itself."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from opconform import Array, Expected, Rounded
from opconform.dtypes import widen

from .. import indexing, segments
from ..derivatives import segments as formulas
from ..derivatives.parts import Gradients, backward_of, numbered


@backward_of(indexing.take)
def take(g: Rounded, x: Rounded, axis: int, indices: Array, mode: str | None) -> Rounded:
    return _added_in_turn(g, x, lambda places: indexing.take(places, axis, indices, mode))


@backward_of(indexing.take_along_axis)
def take_along_axis(g: Rounded, x: Rounded, axis: int, indices: Array) -> Rounded:
    return _added_in_turn(g, x, lambda places: indexing.take_along_axis(places, axis, indices))


@backward_of(indexing.gather_nd)
def gather_nd(g: Rounded, x: Rounded, indices: Array) -> Rounded:
    return _added_in_turn(g, x, lambda places: indexing.gather_nd(places, indices))


@backward_of(indexing.embedding)
def embedding(g: Rounded, weight: Rounded, indices: Array, padding_idx: int | None) -> Rounded:
    counted = g if padding_idx is None else g.where((indices != padding_idx % weight.shape[0])[..., None], 0)
    return _added_in_turn(counted, weight, lambda places: places[indices])


def _bags_without_padding(
    weight: Array, indices: Array, offsets: Array, mode: str, per_sample_weights: Array | None, input_dtype: str
) -> Array | Expected:
    """Without the keyword `padding_idx`, so that the formula below explains no call that gives it."""
    return segments.embedding_bag(weight, indices, offsets, mode, per_sample_weights, input_dtype)


@backward_of(_bags_without_padding)
def embedding_bag(
    g: Rounded, weight: Rounded, indices: Array, offsets: Array, mode: str, per_sample_weights: Rounded | None
) -> Gradients:
    """Each pick has a term of its own, and those that tie for a maximum have equal shares."""
    picks, bags = np.arange(len(indices)), segments.bags_of(indices, offsets, weight.shape[0], None)
    terms, by_sample = formulas.embedding_bag(g, weight[indices], picks, offsets, mode, per_sample_weights)
    assert terms
    if mode == "max":
        is_largest = terms.size > 0
        ties = segments.fold_bags(np.add, is_largest * 1.0, bags, len(offsets), 0.0)[bags]
        terms = g[bags].scaled(is_largest / np.maximum(ties, 1)).widened(3)
    return _added_in_turn(terms, weight, lambda places: places[indices]), by_sample


def _added_in_turn(terms: Rounded, x: Rounded, gather: Callable[[Array], Array]) -> Rounded:
    def add(values: Array) -> Array:
        sums = np.zeros(x.value.size, terms.row.name)
        np.add.at(sums, gather(numbered(x.shape)), values.astype(sums.dtype))
        return widen(sums).reshape(x.shape)

    least, most = add(terms.value - terms.error), add(terms.value + terms.error)
    return replace(Rounded.exact((least + most) / 2, terms.row), error=(most - least) / 2)
