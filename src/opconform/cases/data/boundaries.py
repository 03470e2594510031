"""The inputs that decide whether a cast is right."""

from functools import cache

import numpy as np

from opconform import dtypes
from opconform.dtypes import Array
from opconform.edges import all_values, edge_values

BOUNDARIES = "boundaries"


def has_few_values(dtype: str) -> bool:
    return dtypes.row(dtype).bits <= 16


@cache
def cast_inputs(source: str, target: str) -> Array:
    """Every value of a source that has few. Of any other, those on and beside each boundary of the narrow target."""
    facts = dtypes.row(source)
    if facts.is_bool:
        return edge_values(source)
    if has_few_values(source):
        return all_values(source)
    marks = _marks(target)
    if facts.is_integer:
        near = np.unique(np.rint(marks)[:, None] + [-1, 0, 1])
        values = near[(near >= max(facts.min, -(2**53))) & (near <= min(facts.max, 2**53))].astype(source)
    else:
        on = dtypes.round_to(marks, source)
        # A kernel that rounds twice takes the nearest neighbours for ties; one that reads too few bits, farther ones.
        farther = (marks * (1 + side * 2.0**-bit) for bit in (7, 14) for side in (-1, 1))
        nearest = (np.nextafter(on, on.dtype.type(side)) for side in (-np.inf, np.inf))
        values = np.concatenate([on, *nearest, *(dtypes.round_to(each, source) for each in farther)])
    return np.concatenate([values, edge_values(source)])


def _marks(target: str) -> Array:
    """Its values, the ties between them, and numbers past both ends of its range, with either sign."""
    facts = dtypes.row(target)
    held = np.abs(dtypes.widen(all_values(target)).astype(float))
    step = float(dtypes.ulp(np.array(facts.max), target)) if facts.is_float else 1
    # With the step past the largest, the last tie is where overflow begins.
    held = np.unique([0, *held[np.isfinite(held)], facts.max + step])
    powers = 2.0 ** np.array([2, 3, 4, 8, 16, 32, 64])
    marks = np.concatenate([held, (held[:-1] + held[1:]) / 2, facts.max * powers, held[1] / powers])
    return np.concatenate([marks, -marks])
