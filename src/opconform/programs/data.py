"""The values of a program's inputs: short numbers, on which most steps are exact."""

from typing import Literal

import numpy as np

from opconform import dtypes
from opconform.draw import Tensor
from opconform.dtypes import Array, Shape

Fill = Literal["small", "nonzero", "quarters", "positive", "fractions", "wide", "distinct", "distinct-positive"]
EXACT_FILLS: tuple[Fill, ...] = (
    "small", "small", "small", "nonzero", "nonzero", "nonzero", "quarters", "quarters", "wide", "positive", "fractions",
)  # fmt: skip
SMOOTH_FILLS: tuple[Fill, ...] = ("distinct", "distinct", "distinct-positive")  # with no ties, and away from zero


def filled(tensor: Tensor, dtype: str, fill: Fill, rng: np.random.Generator) -> Array:
    row = dtypes.row(tensor.dtype or dtype)
    if row.is_bool:
        return np.asarray(rng.random(tensor.shape) < 0.5)
    values = _numbers(tensor.shape, row, fill, rng)
    if row.is_complex:
        values = values + 1j * _numbers(tensor.shape, row, fill, rng)
    elif (limits := tensor.typical or tensor.domain) and not ((values >= limits[0]) & (values <= limits[1])).all():
        low, high = max(limits[0], min(limits[1], 0) - 8), min(limits[1], max(limits[0], 0) + 8)
        per_unit = 1 if row.is_integer else 1024 if fill in SMOOTH_FILLS else 8
        values = np.clip(np.round(rng.uniform(low, high, tensor.shape) * per_unit) / per_unit, low, high)
    values = np.abs(values) if row.is_unsigned else values
    values = np.asarray(values.astype(np.int64) if row.is_integer else values)
    return np.array(dtypes.round_to(tensor.finish(values) if tensor.finish else values, row.name), order="C")


def _numbers(shape: Shape, row: dtypes.Row, fill: Fill, rng: np.random.Generator) -> Array:
    signs = rng.choice((-1.0, 1.0), shape)
    if fill in SMOOTH_FILLS and row.is_inexact:
        sizes = (256 + rng.choice(max(1536, signs.size), shape, replace=False)) / 1024
        return np.asarray(sizes * signs if fill == "distinct" else sizes)
    if fill == "wide":  # past the range of each narrower integer, so that a cast wraps
        most = 250 if row.is_low_precision else 2000 if row.is_inexact else min(int(row.max), 40_000)
        return np.asarray(rng.integers(1, most, shape) * signs)
    if fill in ("quarters", "fractions") and row.is_inexact:
        return np.asarray(
            rng.integers(1, 23, shape) * signs / 4 if fill == "quarters" else rng.integers(1, 8, shape) / 8
        )
    whole = rng.integers(fill != "small", 8, shape)
    return np.asarray(whole * 1.0 if fill == "positive" else whole * signs + 0.0)
