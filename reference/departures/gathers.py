"""Gathers whose backward pass adds the cotangents of a repeated index one by one, in the 16-bit type itself."""

from collections.abc import Callable

import numpy as np

from opconform import Array, Rounded
from opconform.dtypes import widen

from .. import indexing
from ..derivatives.parts import backward_of, numbered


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


def _added_in_turn(g: Rounded, x: Rounded, gather: Callable[[Array], Array]) -> Rounded:
    sums = np.zeros(x.value.size, g.row.name)
    np.add.at(sums, gather(numbered(x.shape)), g.value.astype(sums.dtype))
    return Rounded.exact(widen(sums).reshape(x.shape), g.row)
