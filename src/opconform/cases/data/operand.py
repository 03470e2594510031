"""One tensor to fill, and the ordinary values that the other kinds of data start from."""

import math
from dataclasses import dataclass

import numpy as np

from opconform import dtypes
from opconform.draw import Tensor
from opconform.dtypes import Array


@dataclass(frozen=True)
class Operand:
    """One tensor to fill, with a flat array."""

    tensor: Tensor
    dtype: str
    rng: np.random.Generator
    position: int = 0  # among the call's operands
    is_last: bool = True
    round: int = 0  # a short tensor takes several rounds to show every value
    accumulates: bool = False  # whether the op's terms must stay far from overflow
    axis: int | None = None  # the one that the op works along, if it names just one

    @property
    def size(self) -> int:
        return math.prod(self.tensor.shape)

    @property
    def row(self) -> dtypes.Row:
        return dtypes.row(self.dtype)

    @property
    def is_float(self) -> bool:
        return self.row.is_inexact

    def signs(self) -> Array | int:
        return 1 if self.row.is_unsigned else self.rng.integers(0, 2, self.size) * 2 - 1

    def uniform(self, low: float, high: float) -> Array:
        return self.rng.uniform(low, high, self.size)

    def among(self, values: Array | list[float]) -> Array:
        return np.asarray(values)[self.rng.integers(0, len(values), self.size)]


def plain(x: Operand) -> Array:
    """Ordinary values. Integers are not zero, so that they may divide."""
    if x.row.is_bool:
        return x.uniform(0, 1) < 0.5
    if bounds := x.tensor.typical or x.tensor.domain:
        low = max(bounds[0], min(bounds[1], 0) - 8) if math.isinf(bounds[0]) else bounds[0]
        high = max(low, 0) + 8 if math.isinf(bounds[1]) else bounds[1]
        if x.is_float:
            return x.uniform(low, high)
        least, most = math.ceil(max(low, x.row.min)), math.floor(min(high, x.row.max))
        return x.rng.integers(least, most, x.size, endpoint=True)
    if x.is_float:
        return x.rng.normal(0, 2, x.size)
    return np.asarray(x.rng.integers(1, int(min(100, x.row.max)) + 1, x.size) * x.signs())


def rounded_plain(x: Operand) -> Array:
    return held(plain(x), x.dtype)


def held(values: Array, dtype: str) -> Array:
    """Rounded. For a narrow float they are first brought into its range, or most data would be NaN."""
    facts = dtypes.row(dtype)
    if facts.is_narrow_float:
        values = dtypes.widen(np.asarray(values))
        inside = np.clip(np.abs(values) if facts.min > 0 else values, facts.min, np.float64(facts.max))
        values = np.where(np.isinf(values) & facts.holds(math.inf), values, inside)
    return dtypes.round_to(values, dtype)
