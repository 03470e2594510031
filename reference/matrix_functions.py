"""Powers and the exponential of square matrices."""

from itertools import accumulate
from operator import matmul

import numpy as np
import scipy.linalg

from opconform import Array, Expected, Rounded, dtypes

from .checks import open_if
from .linalg import rounded_inverse
from .matrices import (
    elimination_roundings,
    hermitian_part,
    identity_like,
    largest_of,
    require_finite_matrices,
    require_square,
)

HIGHEST_POWER = 64
SERIES_REACH = 3  # the norm up to which a series is summed. A larger matrix is halved first, and the result squared.


def powers_of(a: Array, n: int, row: dtypes.Row) -> list[Rounded]:
    """From the 0th to the nth, one product after another. Repeated squaring errs no more."""
    base = rounded_inverse(a, row) if n < 0 else Rounded.exact(a, row)
    return [Rounded.exact(identity_like(a), row), *accumulate([base] * abs(n), matmul)]


def matrix_power(a: Array, n: int, input_dtype: str) -> Expected:
    require_square(a)
    open_if(abs(n) > HIGHEST_POWER, "no accuracy is stated for so high a power")
    require_finite_matrices(a)
    row = dtypes.finfo(input_dtype)
    power = powers_of(a, n, row)[-1]
    # Twice the error of rounding, for complex products and for tensor cores that truncate.
    return Expected(power.value, power.size, formula_error=2 * power.error / row.eps, open=~np.isfinite(power.error))


def exponential(a: Array) -> Array:
    return np.asarray(scipy.linalg.expm(a)) if a.size else a


def matrix_exp(a: Array) -> Expected:
    open_if(not a.ndim, "Paddle takes a number as a matrix")
    require_square(a)
    require_finite_matrices(a)
    # No vector grows faster than this under a, so neither does an error.
    rate = np.linalg.eigvalsh(hermitian_part(a)).max(-1, initial=-np.inf)[..., None, None]
    norm = largest_of(np.linalg.svd(a, compute_uv=False), -1)[..., None]
    # The terms of the series add up to exp(norm), and may cancel. Each squaring then doubles the error.
    cancelled = np.exp((norm - rate) / np.maximum(norm / SERIES_REACH, 1))
    doublings = 1 + largest_of(np.abs(a).sum(-2, keepdims=True)) / SERIES_REACH
    magnitude = np.exp(rate) * cancelled * doublings
    return Expected(exponential(a), magnitude, elimination_roundings(a), formula_error=np.exp(rate) * doublings)
