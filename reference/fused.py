"""Layers of language models that kernels fuse."""

from dataclasses import replace

import numpy as np
from scipy import special

from opconform import Array, Expected, require
from opconform.dtypes import accumulator, finfo

from . import loss, normalization, products
from .checks import broadcast, open_if, require_integers


def add_rms_norm(x: Array, residual: Array, weight: Array, eps: float, input_dtype: str) -> tuple[Expected, Array]:
    require(x.ndim, "x needs an axis")
    broadcast(x.shape, residual.shape)
    open_if(x.shape != residual.shape, "some kernels broadcast the residual")
    open_if(not 0 <= eps < 1, "eps is no small positive number")
    total = x + residual
    norm = normalization.rms_norm(total, x.shape[-1:], weight, eps, input_dtype)
    overflows = (np.isfinite(total) & (np.abs(total) > finfo(input_dtype).max)).any(-1, keepdims=True)
    # Rounding the sum moves an element by half an eps, and the root by as much.
    return replace(norm, formula_error=norm.formula_error + np.abs(norm.value), open=norm.open | overflows), total


def grouped_matmul(a: Array, b: Array, offsets: Array) -> Expected:
    open_if((a.ndim, b.ndim) in ((2, 2), (3, 2), (3, 3)), "torch has other grouped products for these ranks")
    require(a.ndim == 2 and b.ndim == 3, "a must be a matrix, and b a matrix for each group")
    require(a.shape[1] == b.shape[1], "the inner axes differ")
    require_integers(offsets, 1, "the offsets")
    require(len(offsets) == len(b), "each group needs an offset")
    open_if(not len(b), "there are no groups")
    open_if(np.any(np.diff([0, *offsets, len(a)]) < 0), "kernels trust that the offsets rise, and stay within the rows")
    value, magnitude = np.zeros((2, len(a), b.shape[2]))
    for rows, matrix in zip(groups(offsets), b, strict=True):
        value[rows], magnitude[rows] = a[rows] @ matrix, np.abs(a[rows]) @ np.abs(matrix)
    return replace(products.multiplied(value, magnitude, a.shape[1]), open=np.arange(len(a))[:, None] >= offsets[-1])


def groups(offsets: Array) -> list[slice]:
    """The rows of each."""
    return list(map(slice, [0, *offsets[:-1]], offsets))


def linear_cross_entropy(
    x: Array,
    weight: Array,
    target: Array,
    bias: Array | None,
    ignore_index: int,
    reduction: str,
    label_smoothing: float,
    input_dtype: str,
) -> Expected:
    open_if(x.ndim != 2, "some frameworks take one token with no batch axis, or several batch axes")
    logits, facts, wide = products.linear(x, weight, bias, input_dtype), finfo(input_dtype), accumulator(input_dtype)
    losses = loss.cross_entropy(logits.value, target, None, ignore_index, reduction, label_smoothing, input_dtype)

    # How far each logit may be off, and then how far that moves the loss of its token.
    stored = np.abs(logits.value) + logits.formula_error
    slip = logits.roundings * logits.magnitude * wide.eps * (1 + facts.is_double) + stored * facts.eps
    if all(each is None or np.array_equal(each, np.rint(each)) for each in (x, weight, bias)):
        slip = np.where((logits.magnitude <= 2.0**wide.digits) & (stored <= 2.0**facts.digits), 0, slip)
    kept = target != ignore_index
    of_sum = special.logsumexp(logits.value + slip, -1) - special.logsumexp(logits.value, -1)
    of_sum = np.maximum(of_sum, (special.softmax(logits.value, -1) * slip).sum(-1))
    of_label = slip[np.arange(len(x)), np.where(kept, target, 0)]
    moved = np.where(kept, of_sum + (1 - label_smoothing) * of_label + label_smoothing * slip.mean(-1), 0)
    is_wild = ~np.all(logits.magnitude < facts.max, -1) & ~(kept & np.isnan(logits.value).any(-1))
    if reduction != "none":
        moved, is_wild = moved.sum() / (kept.sum() if reduction == "mean" else 1), is_wild.any()
    return replace(losses, formula_error=losses.formula_error + moved / facts.eps, open=losses.open | is_wild)
