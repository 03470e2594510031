"""Casts, linear quantization, and tensors made from numbers."""

import math
from typing import Any

import numpy as np

from opconform import Array, Expected, Unspecified, dtypes, require, require_buildable

from .checks import axis_of, open_if, require_shape


def astype(x: Array, dtype: str) -> Array | Expected:
    to = dtypes.row(dtype)
    if to.is_bool:
        return np.asarray(x != 0)
    if np.iscomplexobj(x) and not to.is_complex:
        raise Unspecified("the Array API advises against a cast from complex to real numbers, and does not define one")
    if to.is_narrow_float:
        return x.astype(float)
    if not to.is_integer:
        return x
    if x.dtype.kind != "f":
        return x.astype(dtype)
    whole = np.trunc(x)
    fits = (whole >= to.min) & (whole < float(to.max + 1))
    return Expected(np.where(fits, whole, 0).astype(dtype), open=~fits)


def full(shape: tuple[int, ...], value: complex, dtype: str) -> Array:
    require_buildable(shape)
    return dtypes.widen(np.full(shape, value, dtype))


def zeros(shape: tuple[int, ...], dtype: str) -> Array:
    return full(shape, 0, dtype)


def ones(shape: tuple[int, ...], dtype: str) -> Array:
    return full(shape, 1, dtype)


def empty(shape: tuple[int, ...], dtype: str) -> Expected:
    return Expected(zeros(shape, dtype), open=True, is_unwritten=True)


def full_like(x: Array, value: complex, input_dtype: str, dtype: str | None = None) -> Array:
    open_if(not _holds(dtype or input_dtype, value), "the dtype cannot hold the value")
    return full(x.shape, value, dtype or input_dtype)


def zeros_like(x: Array, input_dtype: str, dtype: str | None = None) -> Array:
    return zeros(x.shape, dtype or input_dtype)


def ones_like(x: Array, input_dtype: str, dtype: str | None = None) -> Array:
    return ones(x.shape, dtype or input_dtype)


def empty_like(x: Array, input_dtype: str, dtype: str | None = None) -> Expected:
    return empty(x.shape, dtype or input_dtype)


def asarray(x: Array | None, dtype: str, input_dtype: str, copy: bool | None = None, numbers: Any = None) -> Array:
    open_if((x is None) == (numbers is None), "it takes either a tensor or numbers")
    if x is not None:
        open_if(dtype not in promotions_of(input_dtype), "the Array API defines only what type promotion would do")
        return dtypes.widen(x.astype(dtype))
    nested = np.array(numbers, object)
    require(not any(isinstance(item, tuple) for item in nested.flat), "the sequences differ in length")
    open_if(not all(_holds(dtype, number) for number in nested.flat), "the dtype cannot hold a number")
    return dtypes.widen(np.array(nested.tolist(), dtype))


def promotions_of(dtype: str) -> list[str]:
    """Itself, and then the dtypes of its kind that hold all its values."""
    own = dtypes.row(dtype)
    kind = ("float32", "float64", *dtypes.COMPLEX) if own.is_inexact else dtypes.INTEGER if own.is_integer else ()
    return [dtype, *(other for other in kind if other != dtype and np.can_cast(dtype, other))]


def _holds(dtype: str, number: complex) -> bool:
    """A float may be rounded, and must not overflow."""
    to = dtypes.row(dtype)
    if to.is_bool:
        return isinstance(number, bool)
    if to.is_integer:
        return isinstance(number, int) and to.min <= number <= to.max
    return (to.is_complex or not isinstance(number, complex)) and not to.max < abs(number) < math.inf


def arange(start: float, stop: float, step: float, dtype: str) -> Array | Expected:
    require(step != 0, "the step is zero")
    open_if(not math.isfinite(start + stop + step), "a range has finite ends and a finite step")
    count = (stop - start) / step
    length = max(math.ceil(count), 0)
    require_buildable((length,))
    if dtypes.row(dtype).is_integer:
        return np.array(range(int(start), int(stop), int(step)), dtype)
    is_close = abs(count - round(count)) < 2 * dtypes.finfo(dtype).eps * count
    open_if(bool(step % 0.25) and is_close, "rounding decides how many numbers there are")
    offsets = np.arange(length) * float(step)
    return Expected(start + offsets, formula_error=2 * (abs(start) + np.abs(offsets)))


def linspace(start: complex, stop: complex, num: int, endpoint: bool, dtype: str) -> Expected:
    require_buildable((num,))
    share = np.arange(num) / max(num - endpoint, 1)
    value = start * (1 - share) + stop * share
    return Expected(value, formula_error=2 * (abs(start) + abs(stop)) * ((share > 0) & (share < 1)))


def eye(rows: int, columns: int | None, k: int, dtype: str) -> Array:
    columns = rows if columns is None else columns
    require_buildable((rows, columns))
    return dtypes.widen(np.eye(rows, columns, min(max(k, -rows), columns), np.dtype(dtype)))


def quantize_linear(x: Array, scale: Array, zero_point: Array, axis: int | None, input_dtype: str) -> Expected:
    scale, shift = along(x, scale, axis), along(x, zero_point, axis)
    limits = np.iinfo(zero_point.dtype)

    def quotients(dtype: str) -> tuple[Array, ...]:
        def rounded(values: Array) -> Array:
            return dtypes.widen(dtypes.round_to(values, dtype))

        by_reciprocal = x * rounded(1 / scale)
        return rounded(x / scale), rounded(by_reciprocal), by_reciprocal

    def level(quotient: Array) -> Array:
        shifted = np.rint(np.nan_to_num(quotient)) + shift
        return np.asarray(np.clip(shifted, limits.min, limits.max).astype(zero_point.dtype))

    working_dtypes = dict.fromkeys([input_dtype, dtypes.accumulator(input_dtype).name])
    others = tuple(level(quotient) for dtype in working_dtypes for quotient in quotients(dtype))
    return Expected(level(x / scale), also=others, open=np.isnan(x), dtype=zero_point.dtype.name)


def dequantize_linear(x: Array, scale: Array, zero_point: Array, axis: int | None) -> Array:
    return np.asarray((x.astype(float) - along(x, zero_point, axis)) * along(x, scale, axis))


def along(x: Array, parameter: Array, axis: int | None) -> Array:
    """Shaped to broadcast against x."""
    if axis is None:
        open_if(parameter.ndim, "some frameworks broadcast scales that have no axis to follow")
        return parameter
    length = x.shape[axis_of(axis, x.ndim)]
    open_if(length == 1 != parameter.size, "some frameworks broadcast x to the number of scales")
    require_shape(parameter, (length,), "the scales and zero points do not match the axis")
    return parameter.reshape(-1, *[1] * (x.ndim - 1 - axis % x.ndim)) if x.size else np.ones((), parameter.dtype)
