"""Sums of products."""

import math
from dataclasses import replace

import numpy as np

from opconform import Array, Expected, accumulated, require
from opconform.dtypes import HALF, accumulator, finfo, round_to, ulp, widen


def matmul(a: Array, b: Array) -> Array | Expected:
    product = np.asarray(a @ b)
    if a.dtype.kind not in "fc":
        return product
    magnitude = np.abs(a) @ np.abs(b)
    return accumulated(product, magnitude, terms=a.shape[-1])


def _stored(product: Array, dtype: str) -> list[Array]:
    """What a 16-bit product may be before anything is added to it: either of its neighbours in the dtype."""
    if dtype not in HALF:
        return []
    spacing = ulp(product, dtype)
    return [widen(round_to(way(product / spacing) * spacing, dtype)) for way in (np.floor, np.ceil)]


def linear(x: Array, weight: Array, bias: Array | None, input_dtype: str) -> Expected:
    product, magnitude = x @ weight.T, np.abs(x) @ np.abs(weight.T)
    if bias is None:
        return accumulated(product, magnitude, terms=x.shape[-1])
    require(bias.shape == weight.shape[:1], "there must be one bias for each row of the weight")
    fused = accumulated(product + bias, magnitude + np.abs(bias), terms=x.shape[-1] + 1)
    return replace(fused, formula_error=np.abs(product), also=tuple(p + bias for p in _stored(product, input_dtype)))


def addmm(c: Array, a: Array, b: Array, beta: float, alpha: float, input_dtype: str) -> Expected:
    require(a.ndim == b.ndim == 2, "a and b must be matrices")
    product = alpha * (a @ b)
    added = np.broadcast_to(beta * c if beta else np.zeros_like(c), product.shape)
    magnitude = abs(alpha) * (np.abs(a) @ np.abs(b)) + np.abs(added)
    fused = accumulated(product + added, magnitude, terms=a.shape[-1] + 3)
    unfused = tuple(alpha * p + widen(round_to(added, input_dtype)) for p in _stored(a @ b, input_dtype))
    return replace(fused, formula_error=2 * np.abs(product) + np.abs(added), also=unfused)


def einsum(equation: str, operands: list[Array]) -> Array | Expected:
    total = np.array(np.einsum(equation, *operands))
    if total.dtype.kind not in "fc":
        return total
    magnitude = np.einsum(equation, *map(np.abs, operands))
    ones = (np.broadcast_to(1, operand.shape) for operand in operands)
    at_once = accumulated(total, magnitude, terms=np.einsum(equation, *ones))
    if len(operands) < 3:
        return at_once
    # Whether an infinity meets a sum or its terms depends on the order, and makes an infinity or a NaN.
    meets_nan = np.isnan(np.einsum(equation, *(np.where(np.isnan(operand), np.nan, 1) for operand in operands)))
    return replace(at_once, integer_slack=None, formula_error=magnitude, open=~np.isfinite(magnitude) & ~meets_nan)


def tensordot(a: Array, b: Array, axes: int | tuple[tuple[int, ...], tuple[int, ...]]) -> Array | Expected:
    total = np.tensordot(a, b, axes)
    if a.dtype.kind not in "fc":
        return total
    paired = b.shape[:axes] if isinstance(axes, int) else [b.shape[axis] for axis in axes[1]]
    return accumulated(total, np.tensordot(np.abs(a), np.abs(b), axes), terms=math.prod(paired))


def outer(a: Array, b: Array) -> Array | Expected:
    product = np.outer(a, b)
    return accumulated(product, np.abs(product), terms=1) if a.dtype.kind == "c" else product


def cdist(a: Array, b: Array, p: float, may_expand: bool, input_dtype: str) -> Expected:
    require(p >= 0, "p must not be negative")
    require(min(a.ndim, b.ndim) >= 2 and a.shape[-1] == b.shape[-1], "a and b must be matrices of one width")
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


def _expanded(distance: Array, terms: Array, width: int, dtype: str) -> Expected:
    """The square is off by the roundings of its terms, which the root magnifies near 0."""
    info = finfo(dtype)
    in_square = terms * (width / 2 * accumulator(dtype).eps + 3 * info.eps) + width * info.smallest_normal
    error = np.fmin(np.sqrt(in_square), in_square / distance)
    return Expected(distance, formula_error=error / info.eps, open=terms > info.max / 2)
