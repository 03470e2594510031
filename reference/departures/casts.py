"""What frameworks compute in the stead of a cast."""

import numpy as np

from opconform import Array, Expected

from .. import creation


def astype_through_float32(x: Array, dtype: str) -> Array | Expected:
    return creation.astype(x.astype(np.float32).astype(float), dtype)


def full_like_through_float32(x: Array, value: float, input_dtype: str, dtype: str | None = None) -> Array:
    return creation.full_like(x, type(value)(np.float32(value)), input_dtype, dtype)
