"""Functions of each pair of elements."""

import numpy as np

from opconform import Array, Expected, dtypes

from .checks import broadcasting, open_if

Number = bool | int | float | complex


@broadcasting
def add(x: Array, y: Array) -> Array:
    return x + y


@broadcasting
def subtract(x: Array, y: Array) -> Array:
    return np.asarray(x - y)


@broadcasting
def multiply(x: Array, y: Array) -> Array | Expected:
    if not np.iscomplexobj(x):
        return x * y
    return Expected(x * y, formula_error=2 * np.abs(x * y), open=~_finite(x, y))


@broadcasting
def divide(x: Array, y: Array) -> Array | Expected:
    if not np.iscomplexobj(x):
        return x / y
    return Expected(x / y, formula_error=4 * np.abs(x / y), open=~_finite(x, y) | (y == 0))


@broadcasting
def floor_divide(x: Array, y: Array, input_dtype: str) -> Expected:
    value = np.floor_divide(x, y)
    if dtypes.row(input_dtype).is_integer:
        overflows = (x == np.iinfo(x.dtype).min) & (y == -1)
        return Expected(value, open=(y == 0) | overflows, may_raise=True)
    rounded = dtypes.round_to(x / y, input_dtype)
    floors = tuple(np.floor(dtypes.widen(quotient)) for quotient in (rounded, dtypes.flush(rounded)))
    if dtypes.row(input_dtype).is_low_precision:  # Python's algorithm is exact enough in float32
        return Expected(value, also=floors)
    is_coarse = np.abs(value) >= 2.0 ** (dtypes.finfo(input_dtype).digits - 2)
    return Expected(value, formula_error=np.where(is_coarse & np.isfinite(value), np.abs(value), 0) * 2, also=floors)


@broadcasting
def remainder(x: Array, y: Array) -> Expected:
    return Expected(np.remainder(x, y), open=(y == 0) & (x.dtype.kind != "f"), may_raise=True)


@broadcasting
def fmod(x: Array, y: Array) -> Expected:
    return Expected(np.fmod(x, y), open=(y == 0) & (x.dtype.kind != "f"), may_raise=True)


@broadcasting
def pow(x: Array, y: Array) -> Expected:
    if x.dtype.kind in "iu":
        value = np.power(x, np.maximum(y, 0))
        unwrapped = np.abs(x.astype(float)) ** y * np.where((x < 0) & (y % 2 == 1), -1, 1)
        overflows = ~np.isclose(value, unwrapped, rtol=0.25)
        return Expected(value, open=(y < 0) | overflows, may_raise=bool(np.any(y < 0)))
    if np.iscomplexobj(x):
        value = np.exp(y * np.log(x))
        magnified = 4 * np.abs(y) * (1 + np.abs(np.log(x)))
        return Expected(value, formula_error=magnified * np.abs(value), open=~_finite(x, y) | (x == 0))
    # NumPy takes a square root for a lone exponent of 0.5, which is wrong at -0 and -inf.
    value = np.where((y == 0.5) & ((x == 0) | np.isinf(x)), np.abs(x), np.power(x, y))
    return Expected(value, singular=_at_origin(x, y))


@broadcasting
def maximum(x: Array, y: Array) -> Array:
    return np.asarray(np.maximum(x, y))


@broadcasting
def minimum(x: Array, y: Array) -> Array:
    return np.asarray(np.minimum(x, y))


@broadcasting
def fmax(x: Array, y: Array) -> Array:
    return np.asarray(np.fmax(x, y))


@broadcasting
def fmin(x: Array, y: Array) -> Array:
    return np.asarray(np.fmin(x, y))


@broadcasting
def heaviside(x: Array, y: Array) -> Expected:
    return Expected(np.heaviside(x, y), open=np.isnan(x))


@broadcasting
def ldexp(x: Array, y: Array) -> Array:
    return np.asarray(np.ldexp(x, np.clip(y.astype(float), -4096, 4096).astype(int)))  # past float64's range twice over


@broadcasting
def gcd(x: Array, y: Array) -> Expected:
    lowest = np.iinfo(x.dtype).min
    return Expected(np.gcd(x, y), open=((x == lowest) | (y == lowest)) & (lowest < 0))


@broadcasting
def atan2(x: Array, y: Array) -> Expected:
    return Expected(np.arctan2(x, y), singular=_at_origin(x, y))


@broadcasting
def hypot(x: Array, y: Array) -> Expected:
    return Expected(np.hypot(x, y), singular=_at_origin(x, y))


@broadcasting
def copysign(x: Array, y: Array) -> Array:
    return np.asarray(np.copysign(x, y))


@broadcasting
def logaddexp(x: Array, y: Array) -> Expected:
    gap = np.abs(x - y)
    return Expected(np.logaddexp(x, y), formula_error=(4 + gap) * np.log1p(np.exp(-gap)))


@broadcasting
def nextafter(x: Array, y: Array, input_dtype: str) -> Array:
    neighbour = np.asarray(np.nextafter(x.astype(input_dtype), y.astype(input_dtype)))
    return np.where(x == y, y, dtypes.widen(neighbour))


@broadcasting
def xlogy(x: Array, y: Array) -> Expected:
    return Expected(np.where((x == 0) & ~np.isnan(y), 0, x * np.log(y)), singular=y <= 0)


@broadcasting
def clip(x: Array, min: Array | Number | None, max: Array | Number | None) -> Expected:
    value = x if min is None else np.maximum(x, min)
    value = value if max is None else np.minimum(value, max)
    if min is None or max is None:
        return Expected(value)
    return Expected(value, open=np.greater(min, max), may_raise=True, singular=np.equal(min, max))


@broadcasting
def lerp(x: Array, y: Array, weight: Array, input_dtype: str) -> Expected:
    ends = np.abs(x) + np.abs(y)
    terms = np.abs(x) + np.abs(weight) * ends
    info, has_nan = dtypes.finfo(input_dtype), np.isnan(x) | np.isnan(y) | np.isnan(weight)
    in_range = (terms <= info.max) & (ends <= info.max)
    # y - x may be flushed to zero before the weight scales it up.
    flushed = np.abs(weight) * (dtypes.accumulator(input_dtype).smallest_normal / info.eps)
    return Expected(x + weight * (y - x), formula_error=5 * terms + flushed, open=~in_range & ~has_nan)


@broadcasting
def promotion(x: Array, y: Array | Number, y_type: str, input_dtype: str) -> Expected:
    """NumPy promotes as the Array API does, on the pairs that the standard defines."""
    promoted = np.result_type(input_dtype, y_type if isinstance(y, np.ndarray) else y)
    is_integer = [np.asarray(each).dtype.kind in "iu" for each in (x, y)]
    is_mixed = is_integer[0] != is_integer[1] and (is_integer[0] or isinstance(y, np.ndarray))
    open_if(is_mixed or is_integer[0] != (promoted.kind in "iu"), "the Array API does not promote this pair")
    return Expected(np.asarray(x + y), dtype=promoted.name)


def _finite(x: Array, y: Array) -> Array:
    return np.asarray(np.isfinite(x) & np.isfinite(y))


def _at_origin(x: Array, y: Array) -> Array:
    return np.asarray((x == 0) & (y == 0))
