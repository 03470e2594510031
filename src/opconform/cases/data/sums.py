"""Data that shows how a kernel accumulates."""

import math

import numpy as np

from opconform.cases.data.operand import Operand, plain
from opconform.dtypes import Array


def small_integers(x: Operand) -> Array:
    """Sums of their products are exact in any order, so one dropped term shows."""
    return np.asarray(x.rng.integers(1, 4, x.size) * x.signs())


def odd_integers(x: Operand, in_last: bool) -> Array:
    """Still exact, but a few values have more digits than the next narrower type: TF32, float16 or float32."""
    values = small_integers(x)
    if x.is_last if in_last else x.position == 0:
        low = {24: 2**11, 53: 2**28}.get(x.row.digits, 2 ** max(x.row.digits - 2, 0))
        count = max(1, min(x.size // 3, 8 * x.size // max(x.tensor.shape, default=1)))
        at = x.rng.integers(0, x.size, count)
        values[at] = np.sign(values[at]) * (2 * x.rng.integers(low, 2 * low, count) + 1)
    return values


def cancelling(x: Operand) -> Array:
    """Pairs +v and -v along the longest axis: the sum is tiny, and the partial sums too wide for 16 bits."""
    if x.position or not x.tensor.shape:
        return ones(x)
    shape = x.tensor.shape
    length = max(shape)
    pairs = (length - 1) // 2
    largest = max(2, min(2 ** min(x.row.digits, 11), 2**24 // length))
    halves = x.rng.integers(largest // 2, largest, (x.size // length, pairs))
    rows = np.concatenate([halves, -halves, np.ones((len(halves), length - 2 * pairs), int)], axis=1)
    axis = shape.index(length)
    return np.moveaxis(
        x.rng.permuted(rows, axis=1).reshape(*shape[:axis], *shape[axis + 1 :], length), -1, axis
    ).ravel()


def ones(x: Operand) -> Array:
    """A narrow accumulator stops counting."""
    return np.ones(x.size, int)


def peaks(x: Operand) -> Array:
    """Zeros, and in each lane six equal peaks that outweigh them even in a softmax: at both ends, and in each quarter.

    A sum that leaves one out is off by a sixth, however long the lane is.
    """
    if x.position or not x.tensor.shape:
        return small_integers(x)
    values = np.zeros(x.tensor.shape, int)
    lanes = np.moveaxis(values, -1 if x.axis is None else x.axis, -1)
    length = lanes.shape[-1]
    places = (np.arange(4) + x.rng.random((*lanes.shape[:-1], 4))) * length // 4
    lanes[..., 0] = lanes[..., -1] = height = math.ceil(math.log(length)) + 2
    np.put_along_axis(lanes, places.astype(int), height, -1)
    return values.ravel()


def opposed(x: Operand) -> Array:
    """Equal terms for an op of differences, such as a distance or a loss, in which ones would cancel."""
    return -ones(x) if x.position else ones(x)


def alternating(x: Operand) -> Array:
    """Equal terms for a variance: 1 and -1 take turns along every axis."""
    return ones(x) if x.position else np.ravel(1 - 2 * (np.indices(x.tensor.shape).sum(0) % 2))


def offset(x: Operand) -> Array:
    """A one-pass variance cancels."""
    return 100 + x.rng.normal(0, 1, x.size) if x.position == 0 else plain(x)


def one_wide(x: Operand) -> Array:
    """One integer that no float of its width holds, among ones: no sum or product of them overflows."""
    if x.is_float or x.row.is_bool:
        return plain(x)
    values = np.ones(x.size, x.dtype)
    values[x.size // 2] += x.row.max // 64 * 2 * (x.position == 0)
    return values


def positive(x: Operand) -> Array:
    """Nothing cancels, so a bound on the terms is as tight as it gets; products stay in range too."""
    return np.exp(x.uniform(-0.1, 0.1))
