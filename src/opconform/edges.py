"""The values at which kernels go wrong, for each dtype."""

from functools import cache
from math import inf, nan

import numpy as np

from opconform.dtypes import COMPLEX, INTEGER, Array, finfo, real_part, round_to


@cache
def edge_values(dtype: str, limits: bool = True, non_finite: bool = True) -> Array:
    """Zeros, ones, subnormals, integers that no float holds and, if asked for, limits, NaN and infinities."""
    if dtype == "bool":
        return np.array([True, False])
    if dtype in INTEGER:
        low, high = int(np.iinfo(dtype).min), int(np.iinfo(dtype).max)
        values = [0, 1, -1, 2, -3, 7, high, low, high - 1, low + 1, 2**11 + 1, 2**24 + 1, 2**32 + 1, 2**53 + 1]
        return np.array(list(dict.fromkeys(value for value in values if low <= value <= high)), dtype)
    if dtype in COMPLEX:
        parts = [0.0, -0.0, 1.0, -2.5] + ([inf, -inf, nan] if non_finite else [])
        return np.array([complex(real, imag) for real in parts for imag in parts], dtype)
    info = finfo(real_part(dtype))
    floats = [0.0, -0.0, 1.0, -1.0, 0.5, -2.5, 2.0, -3.0]
    floats += [nan, inf, -inf] if non_finite else []
    if limits:
        floats += [info.max, -info.max, info.smallest_normal, info.smallest_subnormal, -info.smallest_normal / 2]
    return round_to(np.array(floats), dtype)


def edge_scalars(dtype: str) -> list[bool | int | float | complex]:
    """An ordinary value and then the edges, as Python scalars that `dtype` holds exactly."""
    if dtype in COMPLEX:
        return [1.5 - 2j, 0j, complex(-2.5, 0.0), 1j]
    edges = edge_values(dtype).tolist()
    if dtype == "bool":
        return list(edges)
    return [3, *edges] if dtype in INTEGER else [1.5, *edges, float(round_to(np.array(0.1), dtype))]
