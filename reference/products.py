"""Sums of products."""

import math
from dataclasses import replace
from typing import Any

import numpy as np

from opconform import Array, Expected, Invalid, accumulated, require, require_buildable
from opconform.dtypes import Shape, accumulator, finfo, round_to, ulp, widen

from . import reduction, shape
from .checks import axes_of, axis_of, broadcast, fits, open_if

NEXT, PREVIOUS = [1, 2, 0], [2, 0, 1]  # of each element of a vector in a cross product


def multiplied(value: Array, magnitude: Array, terms: Array | int) -> Expected:
    """A tensor core truncates each term to the last bit of the sum so far, which costs twice what rounding does."""
    return accumulated(value, magnitude, terms if np.iscomplexobj(value) else 2 * terms + 2)


def matmul(a: Array, b: Array) -> Array | Expected:
    require(a.ndim and b.ndim, "a and b need an axis")
    require(a.shape[-1] == b.shape[-min(b.ndim, 2)], "the inner axes differ")
    broadcast(a.shape[:-2], b.shape[:-2])
    product = np.asarray(a @ b)
    if a.dtype.kind not in "fc":
        return product
    magnitude = np.abs(a) @ np.abs(b)
    return multiplied(product, magnitude, terms=a.shape[-1])


def _stored(product: Array, dtype: str) -> list[Array]:
    """What a 16-bit product may be before anything is added to it: either of its neighbours in the dtype."""
    if not finfo(dtype).is_low_precision:
        return []
    spacing = ulp(product, dtype)
    return [widen(round_to(way(product / spacing) * spacing, dtype)) for way in (np.floor, np.ceil)]


def linear(x: Array, weight: Array, bias: Array | None, input_dtype: str) -> Expected:
    require(x.ndim and weight.ndim, "x and weight need an axis")
    open_if(weight.ndim != 2, "some frameworks take a vector or a batch for the weight")
    require(x.shape[-1] == weight.shape[1], "the weight needs a column for each feature of x")
    if bias is not None and bias.shape != weight.shape[:1]:
        is_spread = bias.size == 1 or (bias.ndim > 1 and bias.shape[-1] in (1, len(weight)))
        open_if(is_spread, "some frameworks broadcast the bias")
        raise Invalid("there must be one bias for each row of the weight")
    product, magnitude = x @ weight.T, np.abs(x) @ np.abs(weight.T)
    if bias is None:
        return multiplied(product, magnitude, terms=x.shape[-1])
    fused = multiplied(product + bias, magnitude + np.abs(bias), terms=x.shape[-1] + 1)
    return replace(fused, formula_error=np.abs(product), also=tuple(p + bias for p in _stored(product, input_dtype)))


def addmm(c: Array, a: Array, b: Array, beta: float, alpha: float, input_dtype: str) -> Expected:
    require(a.ndim == b.ndim == 2, "a and b must be matrices")
    require(a.shape[1] == len(b), "the inner axes differ")
    require(fits(c.shape, (len(a), b.shape[1])), "c must broadcast to the shape of the product")
    product = alpha * (a @ b)
    added = np.broadcast_to(beta * c if beta else np.zeros_like(c), product.shape)
    magnitude = abs(alpha) * (np.abs(a) @ np.abs(b)) + np.abs(added)
    fused = multiplied(product + added, magnitude, terms=a.shape[-1] + 3)
    unfused = tuple(alpha * p + widen(round_to(added, input_dtype)) for p in _stored(a @ b, input_dtype))
    return replace(fused, formula_error=2 * np.abs(product) + np.abs(added), also=unfused)


def einsum(equation: str, operands: list[Array]) -> Array | Expected:
    _check_equation(equation, operands)
    total = np.array(np.einsum(equation, *operands))
    if total.dtype.kind not in "fc":
        return total
    magnitude = np.einsum(equation, *map(np.abs, operands))
    ones = (np.broadcast_to(1, operand.shape) for operand in operands)
    at_once = multiplied(total, magnitude, terms=np.einsum(equation, *ones))
    if len(operands) < 3:
        return at_once
    # Whether an infinity meets a sum or its terms depends on the order, and makes an infinity or a NaN.
    meets_nan = np.isnan(np.einsum(equation, *(np.where(np.isnan(operand), np.nan, 1) for operand in operands)))
    return replace(at_once, integer_slack=None, formula_error=magnitude, open=~np.isfinite(magnitude) & ~meets_nan)


def _check_equation(equation: str, operands: list[Array]) -> None:
    inputs, _, output = equation.replace(" ", "").partition("->")
    terms = inputs.split(",")
    require(len(terms) == len(operands), "the equation needs a term for each operand")
    require(set(output) <= {*inputs, "."}, "the result has a name that no operand has")
    lengths: dict[str, set[int]] = {}
    batches = []
    for term, operand in zip(terms, operands, strict=True):
        before, dots, after = term.partition("...")
        spare = operand.ndim - len(before + after)
        require(spare >= 0 if dots else spare == 0, "a term needs a name for each axis")
        batches.append(operand.shape[len(before) :][:spare])
        named = {*zip(before + after, operand.shape[: len(before)] + operand.shape[len(before) + spare :], strict=True)}
        require(len(named) == len({*before, *after}), "the axes of a diagonal differ")
        for name, length in named:
            lengths.setdefault(name, set()).add(length)
    require(all(len(each - {1}) < 2 for each in lengths.values()), "axes of one name differ")
    batch = broadcast(*batches)
    open_if(any(len(each) > 1 for each in lengths.values()), "some frameworks broadcast a named axis")
    open_if(batch and "->" in equation and "..." not in output, "some frameworks sum the axes of an ellipsis")


def _check_pairs(a: Array, b: Array, axes: int | tuple[tuple[int, ...], ...]) -> None:
    if isinstance(axes, int):
        require(0 <= axes <= min(a.ndim, b.ndim), "axes must lie between 0 and the ranks")
        axes = tuple(range(-axes, 0)), tuple(range(axes))
    open_if(len(axes) != 2 or len(axes[0]) != len(axes[1]), "Paddle completes the lists of axes")
    ours, theirs = (
        [x.shape[axis] for axis in axes_of(named, x.ndim)] if named else []
        for x, named in zip((a, b), axes, strict=True)
    )
    require(ours == theirs, "the paired axes differ")


def tensordot(a: Array, b: Array, axes: int | tuple[tuple[int, ...], tuple[int, ...]]) -> Array | Expected:
    _check_pairs(a, b, axes)
    total = np.tensordot(a, b, axes)
    if a.dtype.kind not in "fc":
        return total
    paired = b.shape[:axes] if isinstance(axes, int) else [b.shape[axis] for axis in axes[1]]
    return multiplied(total, np.tensordot(np.abs(a), np.abs(b), axes), terms=math.prod(paired))


def outer(a: Array, b: Array) -> Array | Expected:
    open_if(a.ndim != 1 or b.ndim != 1, "the Array API asks for vectors; NumPy flattens what it gets")
    return _single(np.outer(a, b))


def kron(a: Array, b: Array) -> Array | Expected:
    left, right = interleaved(a.shape, b.shape)
    lengths = [m * n for m, n in zip(left[::2], right[1::2], strict=True)]
    require_buildable(lengths)
    return _single(np.asarray(a.reshape(left) * b.reshape(right)).reshape(lengths))


def interleaved(first: Shape, second: Shape) -> tuple[Shape, Shape]:
    """The two shapes on alternate axes, so that their broadcast holds each pair of elements."""
    rank = max(len(first), len(second))
    first, second = ((1,) * (rank - len(each)) + each for each in (first, second))
    return tuple(m for n in first for m in (n, 1)), tuple(m for n in second for m in (1, n))


def _single(product: Array) -> Array | Expected:
    """A real product is rounded once, and a complex one is a sum."""
    return accumulated(product, np.abs(product), terms=1) if product.dtype.kind == "c" else product


def _vectors_last(a: Array, b: Array, axis: int) -> tuple[Array, Array]:
    require(a.ndim and b.ndim, "a and b need an axis")
    axis_of(axis, max(a.ndim, b.ndim))
    open_if(not -min(a.ndim, b.ndim) <= axis < 0, "the Array API asks for a negative axis that both tensors have")
    require(a.shape[axis] == b.shape[axis], "the vectors differ in length")
    broadcast(a.shape, b.shape)
    return np.moveaxis(a, axis, -1), np.moveaxis(b, axis, -1)


def _sum_of_stored(left: Array, right: Array, dtype: str) -> Expected:
    """Of their products, along the last axis. Each may be rounded to a 16-bit dtype before it is added."""
    products, is_finite = left * right, np.isfinite(left) & np.isfinite(right)
    fused = multiplied(products.sum(-1), np.abs(products).sum(-1), products.shape[-1])
    stored = widen(round_to(products, dtype)) if finfo(dtype).is_low_precision else products
    # What overflows may meet a true infinity of the other sign.
    overflows = ~(np.abs(stored).sum(-1, where=is_finite) <= accumulator(dtype).max)
    slip = np.abs(stored - products).sum(-1, where=is_finite & np.isfinite(stored))
    is_open = overflows & ~(np.isnan(left) | np.isnan(right)).any(-1)
    return replace(fused, formula_error=slip / finfo(dtype).eps, integer_slack=None if slip.any() else 0, open=is_open)


def vecdot(a: Array, b: Array, axis: int, input_dtype: str) -> Expected:
    a, b = _vectors_last(a, b, axis)
    return _sum_of_stored(a.conj(), b, input_dtype)


def cross(a: Array, b: Array, axis: int, input_dtype: str) -> Array | Expected:
    a, b = _vectors_last(a, b, axis)
    require(a.shape[-1] == 3, "the vectors must have three elements")
    factors = (a[..., NEXT], -a[..., PREVIOUS]), (b[..., PREVIOUS], b[..., NEXT])
    left, right = (np.moveaxis(np.stack(pair, -1), -2, axis - 1) for pair in factors)
    return _sum_of_stored(left, right, input_dtype) if a.dtype.kind in "fc" else (left * right).sum(-1, a.dtype)


def trace(x: Array, offset: int) -> Array | Expected:
    return reduction.sum(shape.diagonal(x, offset, -2, -1), -1, False)


def cdist(a: Array, b: Array, p: float, may_expand: bool, input_dtype: str) -> Expected:
    open_if(math.isnan(p), "p is no number")
    require(p >= 0, "p must not be negative")
    require(min(a.ndim, b.ndim) >= 2 and a.shape[-1] == b.shape[-1], "a and b must be matrices of one width")
    broadcast(a.shape[:-2], b.shape[:-2])
    rows, others, width = a[..., :, None, :], b[..., None, :, :], a.shape[-1]
    gaps = np.abs(rows - others)
    if p == 0:  # a NaN differs from everything, or spreads
        return Expected((gaps != 0).sum(-1).astype(float), also=(np.sign(gaps).sum(-1),))
    if p == math.inf:
        return Expected(gaps.max(-1, initial=0))
    powers = (gaps**p).sum(-1)
    distance = powers ** (1 / p)
    if p == 2 and may_expand:
        return _expanded(distance, ((np.abs(rows) + np.abs(others)) ** 2).sum(-1), width, input_dtype)
    logarithm = np.abs(np.log(distance, where=distance > 0, out=np.zeros(distance.shape))) * (p not in (1, 2))
    info = finfo(input_dtype)
    overflows = (powers > info.max / 2) & np.isfinite(gaps).all(-1)
    underflows = (powers < info.smallest_normal * width) & gaps.any(-1)
    roundings = (width + 2) / (2 * p)
    return Expected(distance, distance, roundings, formula_error=logarithm * distance, open=overflows | underflows)


def pdist(x: Array, p: float, input_dtype: str) -> Expected:
    require(x.ndim == 2, "x must be a matrix")
    first, second = np.triu_indices(len(x), 1)
    pairs = cdist(x[first, None], x[second, None], p, False, input_dtype)
    arrays: dict[str, Any] = {name: it.ravel() for name, it in vars(pairs).items() if isinstance(it, np.ndarray)}
    return replace(pairs, **arrays, also=tuple(other.ravel() for other in pairs.also))


def _expanded(distance: Array, terms: Array, width: int, dtype: str) -> Expected:
    """The square is off by the roundings of its terms, which the root magnifies near 0."""
    info = finfo(dtype)
    in_square = terms * (width / 2 * accumulator(dtype).eps + 3 * info.eps) + width * info.smallest_normal
    error = np.fmin(np.sqrt(in_square), in_square / distance)
    return Expected(distance, formula_error=error / info.eps, open=terms > info.max / 2)
