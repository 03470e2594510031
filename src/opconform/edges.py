"""The values at which kernels go wrong, worked out from a dtype's row."""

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
    # A narrow float may lack infinities, NaN, a negative zero or any sign.
    held = (value for value in floats if repr(widen(round_to(np.array(value), dtype)).item()) == repr(value))
    return round_to(np.array(list({repr(value): value for value in held}.values())), dtype)


def edge_scalars(dtype: str) -> list[bool | int | float | complex]:
    """An ordinary value and then the edges, as Python scalars that `dtype` holds exactly."""
    facts = row(dtype)
    if facts.is_complex:
        return [1.5 - 2j, 0j, complex(-2.5, 0.0), 1j]
    edges = edge_values(dtype).tolist()
    if facts.is_bool:
        return list(edges)
    return [3, *edges] if facts.is_integer else [1.5, *edges, float(round_to(np.array(0.1), dtype))]
