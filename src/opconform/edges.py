"""The values at which kernels go wrong, worked out from a dtype's row."""

from collections.abc import Iterable
from functools import cache
from math import inf, nan

import numpy as np

from opconform.dtypes import Array, round_to, row, widen


@cache
def edge_values(dtype: str, limits: bool = True, non_finite: bool = True) -> Array:
    """Zeros, ones, subnormals, integers that no float holds and, if asked for, limits, NaN and infinities."""
    facts = row(dtype)
    if facts.is_bool:
        return np.array([True, False])
    if facts.is_integer:
        low, high = facts.min, facts.max
        values = [0, 1, -1, 2, -3, 7, high, low, high - 1, low + 1, 2**11 + 1, 2**24 + 1, 2**32 + 1, 2**53 + 1]
        return np.array(list(dict.fromkeys(value for value in values if low <= value <= high)), dtype)
    if facts.is_complex:
        parts = [0.0, -0.0, 1.0, -2.5] + ([inf, -inf, nan] if non_finite else [])
        return np.array([complex(real, imag) for real in parts for imag in parts], dtype)
    floats = [0.0, -0.0, 1.0, -1.0, 0.5, -2.5, 2.0, -3.0]
    floats += [nan, inf, -inf] if non_finite else []
    if limits:
        floats += [facts.max, -facts.max, facts.smallest_normal, facts.smallest_subnormal, -facts.smallest_normal / 2]
    return round_to(np.array(_distinct(filter(facts.holds, floats))), dtype)


def all_values(dtype: str) -> Array:
    """Each bit pattern of a dtype of at most 16 bits, with any NaN a quiet one."""
    bits = row(dtype).bits
    with np.errstate(invalid="ignore"):
        values = widen(np.arange(2**bits, dtype=f"uint{max(bits, 8)}").view(dtype))
    return round_to(np.where(np.isnan(values), np.nan, values), dtype) if row(dtype).is_float else values.astype(dtype)


def edge_scalars(dtype: str) -> list[bool | int | float | complex]:
    """An ordinary value and then the edges, as Python scalars that `dtype` holds exactly."""
    facts = row(dtype)
    if facts.is_complex:
        return [1.5 - 2j, 0j, complex(-2.5, 0.0), 1j]
    edges = edge_values(dtype).tolist()
    if facts.is_bool:
        return list(edges)
    if facts.is_integer:
        return [3, *edges]
    ordinary, inexact = widen(round_to(np.array([1.5, 0.1]), dtype)).tolist()
    return [*_distinct([ordinary, *edges, inexact])]


def _distinct(values: Iterable[float]) -> list[float]:
    """The two zeros are told apart."""
    return list({repr(value): value for value in values}.values())
