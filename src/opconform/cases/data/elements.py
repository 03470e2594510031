"""Data that is hard on what a kernel does with each element."""

import math
from dataclasses import replace

import numpy as np

from opconform import dtypes
from opconform.cases.data.operand import Operand, plain, rounded_plain
from opconform.dtypes import Array
from opconform.edges import all_values, edge_values


def wide(x: Operand) -> Array:
    """The whole range, evenly by exponent: most such integers fit no float."""
    if x.row.is_bool:
        return plain(x)
    if x.row.is_narrow and not (x.accumulates and x.is_float):
        return x.rng.permutation(np.resize(x.rng.permutation(all_values(x.dtype)), x.size))
    if not x.is_float:
        carrier = np.min_scalar_type(x.row.min or x.row.max)  # NumPy draws only its own dtypes
        values = x.rng.integers(int(x.row.min), int(x.row.max), x.size, carrier, endpoint=True)
        return np.asarray(values >> (x.rng.integers(0, x.row.bits, x.size) * x.among([0, 1])).astype(carrier))
    reach = math.log2(x.row.max)
    if x.accumulates or x.row.is_complex:
        return np.asarray(np.exp2(x.uniform(-1, 1) * min(reach / 4, 8)) * x.signs())
    return np.asarray(np.exp2(x.uniform(-1, 1) * x.among([reach - 1e-3, min(reach - 1, 24)])) * x.signs())


def special(x: Operand) -> Array:
    """Every edge value against every edge value of the other operands, in changing vector lanes."""
    return crossed(edge_values(x.dtype, limits=not x.accumulates), x)


def crossed(edges: Array, x: Operand) -> Array:
    count, at = len(edges), np.arange(x.size) + x.round * x.size
    if x.size == 1:
        return edges[at % count]
    return edges[(at + at // count) % count if x.position == 0 else at // count ** min(x.position, 3) % count]


def few_special(x: Operand) -> Array:
    """So few edge values that some outputs of a reduction escape them."""
    values, edges = rounded_plain(x), edge_values(x.dtype, limits=not x.accumulates)
    values[x.rng.integers(0, x.size, 3)] = edges[x.rng.integers(0, len(edges), 3)]
    return values


def limits(x: Operand) -> Array:
    return x.among(edge_values(x.dtype, non_finite=False)) if x.position == 0 else plain(x)


def spread(x: Operand) -> Array:
    """Far enough apart for exponentials to saturate."""
    return x.rng.normal(0, 40, x.size) if x.position == 0 else plain(x)


def masked(x: Operand) -> Array:
    """As attention masks and logarithms of zero leave it."""
    return np.where(x.uniform(0, 1) < 0.25, -np.inf, spread(x)) if x.position == 0 else plain(x)


def whole(x: Operand) -> Array:
    """Integers, whose quotients fall on and beside other integers."""
    return np.asarray(x.rng.integers(1, 1000 if x.position == 0 else 10, x.size) * x.signs())


def near_edges(x: Operand) -> Array:
    """On and just beside the places where rounding, range reduction or a formula changes."""
    info = x.row
    anchors = [0.5, 1, 1, 1, 1.5, 2, 2.5, 3, 6, 20, math.pi / 2, math.pi, 127.5, 255.5, 2.0**15, 2.0**20, 2.0**31]
    anchors += [2.0 ** (info.digits - 1), math.log(info.max), math.log(info.smallest_normal), math.log2(info.max)]
    nudges = np.exp2(-x.uniform(4, info.digits + 4)) * x.signs()
    return np.asarray(x.among([a for a in anchors if a < info.max / 2]) * (1 + nudges) * x.signs())


def every_value(x: Operand) -> Array:
    """Every bit pattern of a 16-bit type, or every pair of a narrower one."""
    width, at = x.row.bits, np.arange(x.size)
    if width > 16 or x.row.is_bool:
        return plain(x)
    bits = at if x.position == 0 else at >> width if width <= 8 else x.rng.permutation(x.size)
    values = (bits % 2**width).astype(f"uint{max(width, 8)}").view(x.dtype)
    # A signalling NaN is no number that a program computes, and C leaves what functions do with one open.
    return np.where(np.isnan(values), np.nan, dtypes.widen(values)) if x.is_float else values


def faint(x: Operand) -> Array:
    """So small that an epsilon matters, and where it is added."""
    return x.rng.normal(0, 2.0**-8, x.size) if x.position == 0 else plain(x)


def scaled(x: Operand, sign: int) -> Array:
    """Far from 1, where an absolute threshold or a narrower exponent shows, and a product of three still fits."""
    return plain(x) * 2.0 ** (sign * int(0.3 * math.log2(x.row.max))) if x.position == 0 else plain(x)


def vast_in_turn(x: Operand) -> Array:
    """In each round another of the later operands is far from 1."""
    return scaled(replace(x, position=0), sign=1) if x.position == x.round + 1 else plain(x)


def nan_in_turn(x: Operand) -> Array:
    """One NaN, in each round in another of the later operands."""
    values = plain(x)
    if x.position == x.round + 1:
        values[x.size // 2] = np.nan
    return values
