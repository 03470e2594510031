"""Data that puts the extreme values of a dtype next to each other."""

import math
from functools import cache
from itertools import product

import numpy as np

from opconform import dtypes
from opconform.cases.data.elements import crossed
from opconform.cases.data.operand import Operand, plain
from opconform.dtypes import Array


def bit_width(x: Operand) -> Array:
    """Exponents and shifts at the dtype's width, of which a kernel reads too few bits, against bases and limits.

    No later operand is zero, so no division by zero ends the call before the lowest integer meets -1.
    """
    values = width_values(x.dtype)
    return crossed(np.where(values == 0, 3, values) if x.position else values, x)


@cache
def width_values(dtype: str) -> Array:
    """For a float, the width is that of its exponent: the powers of 2 at which it overflows and underflows."""
    row = dtypes.row(dtype)
    if row.is_bool:
        return np.array([True, False])
    if row.is_integer:
        values = [0, 1, 2, -1, -2, row.min, row.max, row.bits - 2, row.bits - 1, row.bits, row.bits + 1, 64, 256, 2**32]
        return np.array([value for value in dict.fromkeys(values) if row.min <= value <= row.max], dtype)
    top, bottom = math.frexp(row.max)[1], math.log2(row.smallest_normal)
    return np.array([0, 1, 2, 0.5, -1, -2, row.max, -row.max, top - 1, top, 1 - top, -top, bottom, row.digits])


def neighbours(x: Operand, finite: bool) -> Array:
    """Each lane along the op's axis holds one pair of extreme values.

    A pair gets up to three lanes: it starts one of ones, ends another, and has the third to itself. Where the op only
    compares, that one comes first, since a kernel's starting value shows only if no ordinary element beats it.
    """
    if x.position or not x.tensor.shape:
        return plain(x)
    shape, axis, pairs = x.tensor.shape, -1 if x.axis is None else x.axis, _pairs(x, finite)
    length = shape[axis]
    lanes = np.ones((x.size // length, length), pairs.dtype)
    turn, pair = np.divmod(np.arange(len(lanes)) + x.round * len(lanes), len(pairs))
    place, own = (turn - (not x.accumulates)) % 3, pairs[pair]
    # Beside an infinity it is not a limit that repeats, or their sum would depend on the order.
    lanes[place == 2] = np.where(np.isfinite(own[:, :1]), own[:, 1:], own[:, :1])[place == 2]
    lanes[:, :2] = own[:, :length]
    lanes[place == 1] = np.roll(lanes[place == 1], -2, axis=1)
    return np.moveaxis(lanes.reshape(*np.delete(shape, axis), length), -1, axis).ravel()


def rounds_of_neighbours(x: Operand, finite: bool) -> int:
    """How many it takes for each pair to have had a lane."""
    lanes = x.size // (x.tensor.shape or (1,))[-1 if x.axis is None else x.axis]
    return math.ceil(len(_pairs(x, finite)) / lanes)


def _pairs(x: Operand, finite: bool) -> Array:
    """The most extreme come first. Those with an infinity or a NaN come apart, since they drown all that they meet."""
    row = x.row
    values: list[float]
    if row.is_bool:
        values = [False, True]
    elif row.is_integer:
        values = [n for n in dict.fromkeys([row.min, row.max, -1, 0, 1]) if n >= row.min]
    else:
        # In a sum across lanes, whether the limits overflow before they meet an infinity depends on the order.
        limits = [row.max, -row.max] if finite or not x.accumulates or x.axis is not None else []
        values = [math.inf, -math.inf, *limits, math.nan, row.smallest_normal, -1.0]
    places = np.array(sorted(product(range(len(values)), repeat=2), key=max))
    pairs = np.array(values, float if x.is_float else x.dtype)[places]
    return np.asarray(pairs[np.isfinite(pairs).all(axis=1) == finite])
