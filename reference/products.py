"""Sums of products."""

import math
from dataclasses import replace

import numpy as np

from opconform import Array, Expected, Invalid, accumulated, require
from opconform.dtypes import accumulator, finfo, round_to, ulp, widen

from .checks import axes_of, broadcast, fits, open_if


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
    product = np.outer(a, b)
    return accumulated(product, np.abs(product), terms=1) if a.dtype.kind == "c" else product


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


def _expanded(distance: Array, terms: Array, width: int, dtype: str) -> Expected:
    """The square is off by the roundings of its terms, which the root magnifies near 0."""
    info = finfo(dtype)
    in_square = terms * (width / 2 * accumulator(dtype).eps + 3 * info.eps) + width * info.smallest_normal
    error = np.fmin(np.sqrt(in_square), in_square / distance)
    return Expected(distance, formula_error=error / info.eps, open=terms > info.max / 2)
