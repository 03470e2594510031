"""The references of the calls that give a keyword which changes an op's formula."""

import math
from dataclasses import replace

import numpy as np

from opconform import Array, Expected, dtypes, require, require_buildable

from . import binary, loss, pooling, products, resampling
from .checks import broadcasting, open_if, require_shape
from .windows import Padding, Sizes, padded, windows


@broadcasting
def add(x: Array, y: Array, alpha: complex, input_dtype: str) -> Array | Expected:
    """alpha may be rounded to the dtype, and so may its product with y, which may then overflow."""
    if x.dtype.kind in "iu":
        open_if(not isinstance(alpha, int), "some frameworks promote integers beside a float, and others refuse")
        return np.asarray(x + np.array(alpha).astype(x.dtype) * y)
    term, limits = alpha * y, dtypes.finfo(input_dtype)
    if np.iscomplexobj(x):
        unknown = ~(np.abs(term) <= limits.max / 2) | ~np.isfinite(x)
        return Expected(x + term, formula_error=3 * np.abs(term) + np.abs(x), open=unknown)
    overflows = np.isfinite(y) & ~np.isnan(x) & (np.abs(term) > limits.max * (1 - limits.eps))
    # Among the subnormals a rounding costs more than its share.
    slip = np.where(np.isfinite(term), np.abs(term) + limits.smallest_normal, 0)
    return Expected(x + term, formula_error=2 * slip + np.abs(x + term), open=overflows)


def subtract(x: Array, y: Array, alpha: complex, input_dtype: str) -> Array | Expected:
    return add(x, y, -alpha, input_dtype)


@broadcasting
def rounded_divide(x: Array, y: Array, rounding_mode: str, input_dtype: str) -> Expected:
    require(rounding_mode in ("floor", "trunc"), "the rounding mode is floor or trunc")
    floor = binary.floor_divide(x, y, input_dtype)
    if rounding_mode == "floor":
        return floor
    if x.dtype.kind in "iu":
        return replace(floor, value=np.asarray(floor.value + ((floor.value < 0) & (np.remainder(x, y) != 0))))
    quotients = (dtypes.round_to(x / y, name) for name in (input_dtype, dtypes.accumulator(input_dtype).name))
    return Expected(np.trunc(x / y), also=tuple(np.trunc(dtypes.widen(quotient)) for quotient in quotients))


def round(x: Array, decimals: int, input_dtype: str) -> Expected:
    """The usual formula scales, rounds and scales back. A scaled value that is rounded may cross a half."""
    limits, power = dtypes.finfo(input_dtype), 10.0 ** abs(decimals)
    scale, unscale = (np.multiply, np.divide) if decimals >= 0 else (np.divide, np.multiply)
    scaled = scale(x, power)
    # A float64 product hides its own rounding, so there the input must be short: an exact tie is a binary fraction.
    is_exact = (decimals >= 0) & (dtypes.widen(dtypes.round_to(scaled, input_dtype)) == scaled)
    is_exact = is_exact & (np.rint(x * 2.0 ** (decimals + 1)) == x * 2.0 ** (decimals + 1))
    slip = np.where(is_exact, 0, 2 * limits.eps)
    value, *also = (unscale(np.rint(scaled * (1 + side * slip)), power) for side in (0, -1, 1))
    overflows = np.isfinite(x) & (np.abs(scaled) > limits.max * (1 - limits.eps))
    return Expected(value, formula_error=2 * np.abs(value), also=tuple(also), open=overflows)


def matmul(a: Array, b: Array, transposed: str) -> Array | Expected:
    open_if(min(a.ndim, b.ndim) == 1, "some frameworks refuse to transpose beside a vector")
    require(a.ndim and b.ndim, "a and b need an axis")
    return products.matmul(a if transposed == "b" else a.mT, b if transposed == "a" else b.mT)


def avg_pool(
    x: Array, kernel: Sizes, stride: Sizes, padding: Padding, ceil_mode: bool, count_include_pad: bool, divisor: int
) -> Expected:
    """A mean may be taken first, and then scaled."""
    dense, terms = (1,) * len(kernel), math.prod(kernel)
    pads, overhang = pooling.pads_and_overhang(x, kernel, stride, padding, dense, ceil_mode)
    require(divisor != 0, "the divisor must not be zero")
    open_if(divisor < 0, "some frameworks refuse a negative divisor")
    patches, taps = windows(padded(padded(x, pads), overhang), kernel, stride, dense), tuple(range(2, x.ndim))
    value = patches.sum(taps) / divisor
    return Expected(value, np.abs(patches).sum(taps), (terms + 4) / 2 / divisor, formula_error=np.abs(value))


def cross_entropy(
    logits: Array,
    target: Array | None,
    weight: Array | None,
    ignore_index: int,
    reduction: str,
    label_smoothing: float,
    probabilities: Array,
    input_dtype: str,
) -> Expected:
    open_if(logits.ndim < 2 or not logits.shape[1], "there are no classes, or no axis of samples")
    open_if(ignore_index != -100, "some frameworks refuse to ignore a class beside probabilities")
    open_if(probabilities.ndim != logits.ndim, "some frameworks take a tensor of another rank for classes")
    require_shape(probabilities, logits.shape, "one probability for each logit")
    require_shape(weight, logits.shape[1:2], "one weight for each class")
    open_if(np.any(probabilities.sum(1) != 1), "some frameworks rely on the probabilities adding up to 1")
    loss.check_smoothing(label_smoothing)
    logits, classes = np.moveaxis(logits, 1, -1), logits.shape[1]
    shares = (1 - label_smoothing) * np.moveaxis(probabilities, 1, -1) + label_smoothing / classes
    shares = shares if weight is None else shares * weight
    shifted = logits - logits.max(-1, keepdims=True)
    surprise = np.log(np.exp(shifted).sum(-1, keepdims=True)) - shifted
    size = (shares * (surprise + 1)).sum(-1)
    roundings = (classes / 2 + 8) * shares.sum(-1) + (classes / 2 + 4) * size
    # An infinity meets a probability of 0.
    unknown = (np.isinf(logits) | (np.abs(shifted) > dtypes.finfo(input_dtype).max / classes / 4)).any(-1)
    return loss.reduce((shares * surprise).sum(-1), size, roundings, reduction, input_dtype, unknown=unknown)


def resize_bilinear(x: Array, size: Sizes, align_corners: bool, antialias: bool, input_dtype: str) -> Expected:
    """One axis and then the other. The weights, and the image between, may be rounded to the dtype."""
    resampling.check_resize(x, size)
    open_if(align_corners, "frameworks place the filter differently beside aligned corners")
    (rows, row_slips), (columns, column_slips) = map(triangle_filter, x.shape[2:], size)
    is_wild = ~(np.abs(x) < dtypes.finfo(input_dtype).max / 2)
    tame = np.where(is_wild, 0, x)
    magnitude = rows @ np.abs(tame) @ columns.T
    slips = row_slips @ np.abs(tame) @ columns.T + rows @ np.abs(tame) @ column_slips.T
    taps = np.count_nonzero(rows, 1).max() * np.count_nonzero(columns, 1).max()
    is_nan = (rows > 0.01) @ (np.isnan(x) * 1.0) @ (columns > 0.01).T > 0
    return Expected(
        np.where(is_nan, np.nan, rows @ tame @ columns.T),
        magnitude + slips / (taps + 4),
        taps + 4,
        formula_error=2 * magnitude,
        open=(_window(rows) @ is_wild @ _window(columns).T > 0) & ~is_nan,
    )


def _window(weights: Array) -> Array:
    """What a kernel may multiply by a weight of 0: it reads as many elements for each output, even at the border."""
    count, length = weights.shape
    distances = np.abs(np.arange(length) + 0.5 - (np.arange(count)[:, None] + 0.5) * length / count)
    return np.asarray(distances <= 2 * math.ceil(length / count) + 1, float)


def triangle_filter(length: int, count: int) -> tuple[Array, Array]:
    """The weight of each element in each of `count` outputs, and by how many eps a rounded coordinate may move it."""
    require_buildable((count, length), is_result=False)
    centres, reach = (np.arange(count)[:, None] + 0.5) * length / count, max(length / count, 1)
    distances = np.abs(np.arange(length) + 0.5 - centres)
    weights = np.maximum(1 - distances / reach, 0)
    total = weights.sum(1, keepdims=True)
    return weights / total, (distances <= reach + 1) * 4 * (centres + reach) / reach / total
