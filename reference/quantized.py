"""Products of quantized tensors, and the microscaling (MX) formats, in which 32 elements share a power of two."""

import math
from dataclasses import replace

import numpy as np

from opconform import Array, Expected, dtypes, require

from .checks import open_if, require_integers, require_shape
from .creation import along
from .products import multiplied

BLOCK = 32
BIAS, NAN_SCALE = 127, 255  # of a scale's byte
SINGLE = dtypes.finfo("float32")
# A tensor core for float8 may add so many products in so few bits, before it adds their sum in float32.
SHORT_TERMS, SHORT_BITS = 128, 14


def int8_matmul(a: Array, b: Array) -> Expected:
    _check_matrices(a, b, inner_axis=0)
    open_if(b.dtype != np.int8 or a.dtype.itemsize > 1, "only some kernels take other dtypes")
    a, b = a.astype(float), b.astype(float)
    return Expected((a @ b).astype(np.int64).astype(np.int32), open=np.abs(a) @ np.abs(b) >= 2**31)


def scaled_matmul(a: Array, b: Array, scale_a: Array, scale_b: Array, bias: Array | None, dtype: str) -> Expected:
    _check_matrices(a, b, inner_axis=0)
    if scale_a.ndim or scale_b.ndim:
        for scale, shape in ((scale_a, (len(a), 1)), (scale_b, (1, b.shape[1]))):
            open_if(scale.ndim == 2 and scale.shape != shape, "some kernels take a scale for each block")
            require_shape(scale, shape, "each row of a and each column of b needs a scale")
    require_shape(bias, b.shape[1:], "each column needs a bias")
    scale, shift = scale_a * scale_b, 0.0 if bias is None else bias
    product, magnitude = a @ b * scale, np.abs(a) @ np.abs(b)
    # A kernel may scale the operands first, which only a power of two does exactly.
    is_rounded = (np.frexp(scale_a)[0] != 0.5) | (np.frexp(scale_b)[0] != 0.5)
    roundings = np.maximum(_roundings(a, b, magnitude, SHORT_TERMS), is_rounded * (len(b) + 4))
    error = roundings * magnitude * np.abs(scale) + 2 * (np.abs(product) + np.abs(shift))
    return _within(product + shift, error, dtype, stored=0.0 if bias is None else np.abs(product))


def int4_weight_matmul(x: Array, weight: Array, scales: Array, zero_points: Array | None, input_dtype: str) -> Expected:
    require_integers(weight, 2, "the weight")
    require(x.ndim == scales.ndim == 2, "x and the scales must be matrices")
    inner, groups = x.shape[1], scales.shape[1]
    require(inner == 2 * weight.shape[1], "the weight needs a byte for each two features of x")
    require(len(scales) == len(weight), "each row of the weight needs scales")
    open_if(not (inner and groups and len(weight)), "the weight is empty")
    open_if(inner % groups or inner // groups % BLOCK, "only some kernels take groups that are no multiple of 32")
    require_shape(zero_points, scales.shape, "each group needs a zero point")
    zeros = np.full(scales.shape, 8) if zero_points is None else zero_points
    open_if(np.any((zeros < 0) | (zeros > 15)) or weight.dtype != np.uint8, "a level does not fit four bits")
    levels = np.stack([weight & 15, weight >> 4], -1).reshape(len(weight), inner).astype(float)
    zeros, scales = (np.repeat(each, inner // groups, 1) for each in (zeros, scales))
    # A kernel may scale the level and the zero point apart, counting from 0 or from 8, and round each to the dtype.
    spans = np.maximum(levels + zeros, np.abs(levels - 8) + np.abs(zeros - 8.0)) * np.abs(scales)
    magnitude, facts = np.abs(x) @ spans.T, dtypes.finfo(input_dtype)
    total = multiplied(x @ ((levels - zeros) * scales).T, magnitude, inner)
    is_wild = np.isinf(x).any(1, keepdims=True) | (np.isinf(scales) | (spans > facts.max)).any(1)
    is_held = np.all(spans <= 2.0**facts.digits)
    lost = np.abs(x).sum(1, keepdims=True) * facts.smallest_normal / (1 if facts.has_short_range else facts.eps)
    return replace(total, formula_error=magnitude + lost, integer_slack=0.0 if is_held else None, open=is_wild)


def quantize_mx(x: Array, dtype: str, rounding: str) -> tuple[Expected, Expected]:
    require(rounding in ("floor", "ceil"), f"there is no rounding called {rounding}")
    blocks, most = _blocks(x), float(dtypes.row(dtype).max)
    largest = np.abs(blocks).max(-1)
    (fraction, exponent), (top, top_exponent) = np.frexp(largest), math.frexp(most)
    exponent = exponent - top_exponent + ((rounding == "ceil") & (fraction > top))
    is_close = (rounding == "ceil") & (fraction > top) & (fraction < top * (1 + 2 * SINGLE.eps))
    is_open = ~np.isfinite(largest) | (exponent <= -BIAS) | is_close
    elements = np.clip(np.ldexp(blocks, -exponent[..., None]), -most, most).reshape(x.shape)
    scales = np.where(largest > 0, np.maximum(exponent + BIAS, 0), 0).astype(np.uint8)
    return Expected(elements, open=np.repeat(is_open, BLOCK, -1)), Expected(scales, open=is_open | (largest == 0))


def dequantize_mx(x: Array, scales: Array, dtype: str) -> Expected:
    value = x * _factors(x, scales)
    return Expected(value, also=(value * np.repeat(scales > 0, BLOCK, -1),))  # 2^-127 is subnormal


def mx_matmul(a: Array, b: Array, scale_a: Array, scale_b: Array, dtype: str) -> Expected:
    _check_matrices(a, b, inner_axis=1)
    left, right = _factors(a, scale_a), _factors(b, scale_b).T
    open_if(
        np.any(np.abs(np.log2([*left.flat[::BLOCK], *right.T.flat[::BLOCK]])) > 110), "an operand may leave float32"
    )
    magnitude = np.abs(a * left) @ np.abs(b.T * right)
    unit = left.min(1, keepdims=True, initial=np.inf) * right.min(0, initial=np.inf)
    roundings = _roundings(a, b.T, magnitude / unit, BLOCK)
    return replace(_within((a * left) @ (b.T * right), roundings * magnitude, dtype), open=magnitude > SINGLE.max)


def fake_quantize(x: Array, scale: Array, zero_point: Array, axis: int | None, low: int, high: int) -> Expected:
    require(low <= high, "the levels are crossed")
    open_if(max(-low, high) > 2**20, "float32 does not tell such levels apart")
    open_if(np.any((zero_point < low) | (zero_point > high)), "only some kernels take a zero point that is no level")
    open_if(not np.all(scale > 0), "a scale is not positive")
    scale, shift = along(x, scale, axis), along(x, zero_point, axis)
    levels = [
        np.rint(quotient) + shift for quotient in (x / scale, _single(x / scale), _single(x * _single(1 / scale)))
    ]
    value, *others = ((np.clip(level, low, high) - shift) * scale for level in levels)
    is_inside = [(low <= level) & (level <= high) for level in levels]
    is_edge = np.any(is_inside, 0) & ~np.all(is_inside, 0)
    return Expected(value, also=(*others, *map(_single, (value, *others))), open=np.isnan(x), singular=is_edge)


def _single(x: Array) -> Array:
    return dtypes.widen(dtypes.round_to(np.asarray(x), "float32"))


def _check_matrices(a: Array, b: Array, inner_axis: int) -> None:
    open_if(min(a.ndim, b.ndim) > 0 and (a.ndim, b.ndim) != (2, 2), "only some kernels take vectors or batches")
    require(a.ndim == b.ndim == 2, "a and b must be matrices")
    require(a.shape[1] == b.shape[inner_axis], "the inner axes differ")


def _roundings(a: Array, b: Array, in_units: Array, at_once: int) -> Array:
    """Of `a @ b`, in eps of float32. Small integers add up exactly, even in a short sum of `at_once` products."""
    terms = min(len(b), at_once)
    are_whole = all(np.array_equal(each, np.rint(each)) for each in (a, b))
    fits = np.abs(a).max(1, keepdims=True, initial=0) * np.abs(b).max(0, initial=0) * terms <= 2**SHORT_BITS
    is_exact = are_whole & fits & (in_units <= 2**SINGLE.digits)
    return np.where(is_exact, 0, len(b) + 2 + terms * 2.0 ** (SINGLE.digits - SHORT_BITS))


def _within(value: Array, error: Array, dtype: str, stored: Array | float = 0.0) -> Expected:
    """`error` is in eps of float32. A number of the size `stored` may be rounded to the result's dtype on the way."""
    facts = dtypes.finfo(dtype)
    return Expected(value, error, 1, stored, open=np.isfinite(stored) & (stored > facts.max))


def _blocks(x: Array) -> Array:
    require(x.ndim, "x needs an axis")
    open_if(x.shape[-1] % BLOCK, "only some kernels pad a last block")
    return x.reshape(*x.shape[:-1], x.shape[-1] // BLOCK, BLOCK)


def _factors(x: Array, scales: Array) -> Array:
    """The scale of each element."""
    require(scales.shape == _blocks(x).shape[:-1], "each block of 32 elements needs a scale")
    open_if(scales.dtype != np.uint8, "only some kernels take scales of another dtype")
    return np.repeat(np.where(scales == NAN_SCALE, np.nan, np.ldexp(1.0, scales.astype(int) - BIAS)), BLOCK, -1)
