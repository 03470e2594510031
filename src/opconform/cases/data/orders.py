"""Data that shows how a kernel compares and selects."""

import math

import numpy as np

from opconform.cases.data.operand import Operand, plain, rounded_plain
from opconform.dtypes import Array


def ties(x: Operand) -> Array:
    return x.among([0, 1, 2, 3] if x.row.is_unsigned else [-1, 0, 1, 2])


def close(x: Operand) -> Array:
    """Neighbours in the dtype, which any narrower type or any tolerance takes for equal."""
    if x.row.is_bool:
        return plain(x)
    steps = x.rng.integers(0, 8, x.size)
    if x.is_float:
        return np.asarray(1.25 + steps * x.row.eps)
    return np.asarray(steps.astype(x.dtype) + np.array(x.row.max // 2, x.dtype))


def rising(x: Operand) -> Array:
    """Already in order, and each element a new maximum."""
    return np.sort(plain(x)) if x.position == 0 else plain(x)


def far_below(x: Operand) -> Array:
    """No element reaches a maximum that starts at zero, and even a float64 exponential underflows."""
    if x.position or x.row.is_bool or x.row.is_unsigned:
        return plain(x)
    return x.rng.normal(-1000, 2, x.size) if x.is_float else -x.rng.integers(1, 101, x.size)


def uniformly(x: Operand, what: str) -> Array:
    """Nothing but the value that a reduction starts from, or should have started from."""
    if x.position:
        return plain(x)
    if x.is_float:
        return np.full(x.size, {"lowest": -np.inf, "highest": np.inf, "zero": -0.0}[what])
    return np.full(x.size, {"lowest": x.row.min, "highest": x.row.max, "zero": 0}[what], x.dtype)


def lone(x: Operand, what: str, place: float) -> Array:
    """One element that decides the answer, where a kernel may not look."""
    if x.position:
        return plain(x)
    values = np.zeros(x.size, x.dtype) if what == "nonzero" else rounded_plain(x)
    value: float
    if x.row.is_bool:
        values[:], value = what in ("zero", "dip"), what not in ("zero", "dip")
    elif what in ("spike", "dip"):
        height = 16 + math.sqrt(x.size) if x.is_float else min(127, x.row.max)
        value = height if what == "spike" else 0 if x.row.is_unsigned else -height
    else:
        value = {"nan": np.nan, "inf": np.inf, "zero": 0, "nonzero": 1}[what] if x.is_float else what == "nonzero"
    if what == "nonzero" and x.is_float and place == 1:  # a narrower type takes it for zero
        value = x.row.smallest_normal
    # The NaN that x86 computes has its sign bit set, so a sort by bits puts it first.
    values[round((x.size - 1) * place)] = -np.nan if what == "nan" and place == 0 else value
    return values
