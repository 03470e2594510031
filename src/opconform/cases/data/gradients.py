"""Data for derivatives: moderate values, and extreme ones at which a derivative is still finite."""

import math

import numpy as np

from opconform.cases.data.operand import Operand, plain
from opconform.dtypes import Array


def tame(x: Operand) -> Array:
    if x.tensor.typical or x.tensor.domain or not x.is_float:
        return plain(x)
    return x.uniform(-2, 2) if x.accumulates else np.exp2(x.uniform(-6, 3)) * x.signs()


def tame_with_zeros(x: Operand) -> Array:
    """Gradients that divide by an input break here."""
    return np.asarray(tame(x) * (x.uniform(0, 1) > min(0.2, 4 / x.size))) if x.position == 0 else tame(x)


def tame_far(x: Operand) -> Array:
    """A derivative that is written with exponentials overflows here, and gives inf / inf."""
    return x.uniform(8, 120) * x.signs() if x.position == 0 and x.is_float else tame(x)


def far_apart(x: Operand) -> Array:
    """The exponential of a difference underflows in every dtype, and one element outweighs its neighbours."""
    return _first(x, x.among([-1000, -100, 0, 0, 100, 1000]) + x.uniform(-2, 2))


def tiny(x: Operand) -> Array:
    """A cube underflows, and in float16 a square does."""
    return _first(x, _near_one(x) / _beyond_a_cube(x))


def huge(x: Operand) -> Array:
    """A cube overflows, and in float16 a square does."""
    return _first(x, _near_one(x) * _beyond_a_cube(x))


def extreme(x: Operand) -> Array:
    """Any normal number, evenly by exponent, beside other such numbers and beside moderate ones."""
    return np.where(x.uniform(0, 3) < 1, tame(x), _at_exponents(x, x.uniform(0, 1))) if x.is_float else tame(x)


def extreme_alike(x: Operand) -> Array:
    """The operands of each element are tiny together, or huge together."""
    return _at_exponents(x, np.linspace(0, 1, x.size)) if x.is_float else tame(x)


def _first(x: Operand, values: Array) -> Array:
    return values if x.position == 0 and x.is_float else tame(x)


def _near_one(x: Operand) -> Array:
    return np.asarray(x.uniform(1, 2) * x.signs())


def _beyond_a_cube(x: Operand) -> float:
    return 2.0 ** max(9, int(0.375 * math.log2(x.row.max))) if x.is_float else 1


def _at_exponents(x: Operand, shares: Array) -> Array:
    """Short of the very ends, where a seed over the number is subnormal, and may be flushed."""
    low, high = math.log2(x.row.smallest_normal), math.log2(x.row.max) - (2 if x.row.has_short_range else 5)
    return np.asarray(_near_one(x) * np.exp2(np.floor(low + shares * (high - low))))
