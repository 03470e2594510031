"""What frameworks compute in an op's stead. A known entry that names one of these covers only what it explains.

Each takes the arguments of its op. One that raises `Unspecified` explains nothing of that call.
"""

import itertools
import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from opconform import AnyOf, Array, Expected, Rounded, Unspecified
from opconform.dtypes import Axes, accumulator, finfo, widen

from .. import attention, convolution, linalg, loss, normalization, pooling, reduction
from ..derivatives.parts import backward_of
from ..derivatives.windows import pooled
from ..windows import Sizes


def remainder_through_the_quotient(x: Array, y: Array, input_dtype: str) -> Expected:
    """x - y * (x // y), whose product may be rounded or fused."""
    working = "float64" if finfo(input_dtype).is_double else "float32"
    product = widen(y.astype(working) * (x.astype(working) // y.astype(working)))
    return Expected(x - product, np.abs(product), roundings=1)


def divide_by_the_reciprocal(x: Array, y: Array, input_dtype: str) -> Array:
    working = "float64" if finfo(input_dtype).is_double else "float32"
    return widen(x.astype(working) * (1 / y).astype(working))


def sum_in_single_precision(x: Array, y: Array, **_: Any) -> Expected:
    """y is rounded to it first."""
    narrow = "complex64" if np.iscomplexobj(x + y) else "float32"
    return Expected(widen(x.astype(narrow) + y.astype(narrow)), dtype=narrow)


def take_clamping_its_indices(x: Array, axis: int, indices: Array) -> Array:
    return np.take(x, indices, axis, mode="clip")


def take_skipping_negative_indices(x: Array, axis: int, indices: Array) -> Array:
    zero = np.zeros_like(np.take(x, [0], axis))
    return np.take(np.concatenate([zero, x], axis), np.maximum(indices, -1) + 1, axis)


def cumulative_sum_rounding_each_step(x: Array, axis: int, input_dtype: str) -> Array:
    return widen(np.add.accumulate(x.astype(input_dtype), axis, input_dtype))


def cumulative_prod_rounding_each_step(x: Array, axis: int, input_dtype: str) -> Array:
    return widen(np.multiply.accumulate(x.astype(input_dtype), axis, input_dtype))


def prod_leaving_its_range(x: Array, axis: Axes, keepdims: bool, input_dtype: str) -> Array | Expected:
    """Anything, where some order of the factors overflows or underflows the input's type."""
    multiply: Callable[..., Any] = partial(np.prod, axis=axis, keepdims=keepdims)
    return reduction.product(x, multiply, 1, finfo(input_dtype))


def arange_adding_up_its_steps(start: float, stop: float, step: float, dtype: str) -> Array:
    count = math.ceil((stop - start) / step)
    return widen(np.add.accumulate(np.array([start, *[step] * (count - 1)], dtype)))


def conv_without_dilation(dilation: Sizes, input_dtype: str, **others: Any) -> Expected:
    return convolution.conv(dilation=(1,) * len(dilation), input_dtype=input_dtype, **others)


def conv_as_float32_read_as_bfloat16(input_dtype: str, **args: Any) -> Expected:
    """Each float32 fills two elements: its last digits, which may be anything, and then its value, cut short."""
    right = convolution.conv(input_dtype="float32", **args)
    shape = right.value.shape

    def spread(field: Array | float | bool) -> Array:
        return np.repeat(np.broadcast_to(field, shape), 2)[: right.value.size].reshape(shape)

    is_last_digits = np.arange(right.value.size).reshape(shape) % 2 == 0
    value, also = spread(right.value), tuple(map(spread, right.also))
    return Expected(
        value, spread(right.magnitude), right.roundings, also=also, open=spread(right.open) | is_last_digits
    )


def _avg_pool_over_the_whole_kernel(x: Array, kernel: Sizes, stride: Sizes, **_: Any) -> Expected:
    """With ceil_mode and no padding."""
    overhang = [(0, -(length - size) % step) for length, size, step in zip(x.shape[2:], kernel, stride, strict=True)]
    right = pooling.avg_pool(x, kernel, stride, (0,) * len(kernel), True, True)
    whole = pooling.avg_pool(np.pad(x, [(0, 0), (0, 0), *overhang]), kernel, stride, (0,) * len(kernel), False, True)
    return replace(right, value=whole.value[*map(slice, right.value.shape)])


@backward_of(_avg_pool_over_the_whole_kernel)
def avg_pool_over_the_whole_kernel(g: Rounded, x: Rounded, kernel: Sizes, stride: Sizes) -> Rounded:
    places = pooled(x, kernel, stride, (0,) * len(kernel), (1,) * len(kernel), True)
    shares = g.scaled(1 / math.prod(kernel)).widened(3)
    return shares.moved(lambda g: np.expand_dims(g, tuple(range(2, x.ndim)))).scattered(places, x.shape)


def resize_to_the_first_element(x: Array, **_: Any) -> Expected:
    """Its neighbours get weights of 0, which a NaN or an infinity survives."""
    return Expected(x[..., :1, :1], open=np.asarray(~np.isfinite(x[..., :2, :2]).all((2, 3), keepdims=True)))


def layer_norm_without_parameters(
    x: Array, normalized_shape: Sizes, eps: float, input_dtype: str, **_: Any
) -> Expected:
    return normalization.layer_norm(x, normalized_shape, None, None, eps, input_dtype)


def group_norm_with_a_one_pass_variance(
    x: Array, groups: int, weight: Array | None, bias: Array | None, eps: float, input_dtype: str
) -> Expected:
    """Anywhere between the results for the least and the largest variance that mean(x^2) - mean(x)^2 can give."""
    right = normalization.group_norm(x, groups, weight, bias, eps, input_dtype)
    rows = x.reshape(len(x), groups, -1)
    variance, squares = rows.var(2, keepdims=True), (rows**2).mean(2, keepdims=True)
    doubt = (1.5 * rows.shape[2] + 3) * accumulator(input_dtype).eps * squares
    low, high = (
        np.broadcast_to(np.sqrt((variance + eps) / (each + eps)), rows.shape).reshape(x.shape)
        for each in (variance + doubt, np.maximum(variance - doubt, 0))
    )
    shift = 0.0 if bias is None else bias.reshape(-1, *[1] * (x.ndim - 2))
    scaled = right.value - shift
    reach = np.abs(scaled) * (high - low) / 2 / accumulator(input_dtype).eps
    return replace(
        right, value=scaled * (low + high) / 2 + shift, magnitude=right.magnitude * high, formula_error=reach
    )


def cross_entropy_of_soft_labels(
    logits: Array,
    target: Array,
    weight: Array | None,
    ignore_index: int,
    reduction: str,
    label_smoothing: float,
    input_dtype: str,
) -> Expected:
    """The labels are float32, none is ignored, and each has one weight: the mean of the classes' under it."""
    logits = clipped_at_64(logits)
    classes, last, smoothing = logits.shape[1], np.moveaxis(logits, 1, -1), np.float32(label_smoothing)
    labels = widen((1 - smoothing) * (target[..., None] == np.arange(classes)) + smoothing / classes)
    each = loss.cross_entropy(logits, target, None, -100, "none", label_smoothing, input_dtype)
    weights = np.ones(target.shape) if weight is None else labels @ weight
    losses = (labels * (np.logaddexp.reduce(last, -1, keepdims=True) - last)).sum(-1) * weights
    # With a class to ignore, a mean counts each sample once for every class.
    counted = weights * (classes if ignore_index >= 0 else 1)
    size = each.magnitude * weights
    return loss.reduce(losses, size, each.roundings * size, reduction, input_dtype, counted, each.open)


def cross_entropy_counting_ignored_samples(target: Array, reduction: str, input_dtype: str, **others: Any) -> Expected:
    """In the mean."""
    total = cross_entropy_clipping_at_64(target=target, reduction="sum", input_dtype=input_dtype, **others)
    count = target.size
    return replace(
        total, value=total.value / count, magnitude=total.magnitude / count, formula_error=total.formula_error / count
    )


def det_of_six_products(a: Array, input_dtype: str) -> Expected:
    """With each product and each sum rounded to the input's type, in which it may be subnormal."""
    if a.shape[-1] != 3:
        raise Unspecified("only for order 3")
    terms = sum(np.abs(a[..., range(3), columns]).prod(-1) for columns in itertools.permutations(range(3)))
    return Expected(linalg.det(a, input_dtype).value, formula_error=3.5 * (terms + finfo(input_dtype).smallest_normal))


def eigh_of_the_lower_triangle(a: Array) -> AnyOf:
    return linalg.eigh(np.tril(a) + np.tril(a, -1).mT.conj())


def eigh_with_the_first_cotangent(a: Array) -> tuple[Array | Expected, ...]:
    """A function whose gradient that is: the first matrix gets the sum of the batch's eigenvalues."""
    values, vectors = linalg.eigh(a).example
    assert isinstance(values, Expected)
    gathered = np.zeros_like(values.value)
    gathered[(0,) * (a.ndim - 2)] = values.value.sum(tuple(range(a.ndim - 2)))
    return replace(values, value=gathered), vectors


def cross_entropy_clipping_at_64(logits: Array, input_dtype: str, **others: Any) -> Expected:
    return loss.cross_entropy(clipped_at_64(logits), input_dtype=input_dtype, **others)


def clipped_at_64(logits: Array) -> Array:
    """Shifted, and then no more than 64 below the largest, as in each of Paddle's cross entropies."""
    return np.asarray(np.maximum(logits - logits.max(1, keepdims=True), -64))


def attention_in_single_precision(input_dtype: str, window: int | None = None, **args: Any) -> Expected:
    right, coarser = attention.scaled_dot_product_attention(input_dtype="float32", window=window, **args), 2.0**29
    return replace(right, roundings=right.roundings * coarser, formula_error=right.formula_error * coarser)


def any_of_the_real_part(x: Array, axis: Axes, keepdims: bool) -> Array:
    return reduction.any(x.real, axis, keepdims)


def all_of_the_real_part(x: Array, axis: Axes, keepdims: bool) -> Array:
    return reduction.all(x.real, axis, keepdims)
