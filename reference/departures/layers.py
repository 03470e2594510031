"""What frameworks compute instead of a layer or a loss."""

from dataclasses import replace
from typing import Any

import numpy as np

from opconform import Array, Expected, Rounded
from opconform.dtypes import accumulator, finfo, round_to, widen

from .. import activation, convolution, ctc, directions, filters, fused, loss
from ..derivatives import activation as gates
from ..derivatives import directions as formulas
from ..derivatives import loss as loss_formulas
from ..derivatives import products as product_formulas
from ..derivatives.parts import Gradients, affine, backward_of
from ..windows import Sizes

TABLE = 1024  # the steps between two elements in TensorFlow's table of cubic weights


def cosine_with_one_floor(x: Array, y: Array, axis: int, eps: float, input_dtype: str) -> Expected:
    """eps is a floor under the product of the norms."""
    right = directions.cosine_similarity(x, y, axis, eps, input_dtype)
    a, b = (np.linalg.vector_norm(each, axis=axis) for each in (x, y))
    scale = np.maximum(a, eps) * np.maximum(b, eps) / np.maximum(a * b, eps)
    return replace(right, value=right.value * scale, magnitude=right.magnitude * scale)


@backward_of(directions.cosine_similarity)
def cosine_differentiated_past_the_floor(g: Rounded, x: Rounded, y: Rounded, axis: int, eps: float) -> Gradients:
    """The norm's gradient is that of the norm itself, whose direction is x over it and not over eps."""

    def floor(norm: Rounded, eps: float) -> Rounded:
        return (eps / norm).where((norm.value > 0) & (norm.value < eps), 1)

    return formulas.cosine_similarity(g, x, y, axis, eps, floor)


@backward_of(directions.normalize)
def normalize_with_eps_in_the_gradient(g: Rounded, x: Rounded, p: int, axis: int, eps: float) -> Rounded:
    def floor(norm: Rounded, eps: float) -> Rounded:
        power = norm.map(lambda norm: norm ** (p - 1))
        return (norm - eps).step() * power / (power + eps)

    gradient = formulas.normalize(g, x, p, axis, eps, floor)
    return replace(gradient, error=gradient.error + (p == 3) * 1e-6 * gradient.size)  # its root's exponent is a float32


@backward_of(activation.swiglu)
def swiglu_scaling_by_the_gate_first(g: Rounded, gate: Rounded, up: Rounded) -> Gradients:
    return _lost_where_it_overflows(g.value * up.value * gate.value, *gates.swiglu(g, gate, up))


@backward_of(activation.geglu)
def geglu_scaling_by_the_gate_first(g: Rounded, gate: Rounded, up: Rounded, approximate: bool) -> Gradients:
    return _lost_where_it_overflows(g.value * up.value * gate.value, *gates.geglu(g, gate, up, approximate))


def _lost_where_it_overflows(product: Array, of_gate: Rounded, of_up: Rounded) -> Gradients:
    """The rule of tanh then doubles it."""
    return replace(of_gate, error=np.where(np.abs(product) > of_gate.row.max / 2, np.inf, of_gate.error)), of_up


def conv_transpose_leaving_gaps_unwritten(
    x: Array, weight: Array, bias: Array | None, input_dtype: str, **window: Any
) -> Expected:
    """Anything may lie where no copy of the kernel falls."""
    copies = convolution.conv_transpose(
        np.ones(x.shape), np.ones(weight.shape), None, input_dtype=input_dtype, **window
    ).value
    right = convolution.conv_transpose(x, weight, bias, input_dtype=input_dtype, **window)
    return replace(right, open=right.open | (copies == 0))


@backward_of(loss.binary_cross_entropy)
def bce_dividing_by_at_least_1e_12(
    g: Rounded, x: Rounded, target: Rounded, weight: Rounded | None, reduction: str
) -> Rounded:
    slope = (x - target) / ((1 - x) * x).map(lambda product: np.maximum(product, 1e-12)).widened(8)
    return loss_formulas.of_each(g, x, reduction) * (slope if weight is None else slope * weight)


def ctc_loss_of_probabilities(
    log_probs: Array,
    targets: Array,
    input_lengths: Array,
    target_lengths: Array,
    blank: int,
    reduction: str,
    input_dtype: str,
    **_: Any,
) -> Expected:
    """None is below the smallest normal number, and a sample with too few frames costs 0."""
    batch = list(ctc.samples(log_probs, targets, input_lengths, target_lengths, blank))
    raised = (each.raised_to(np.log(finfo(input_dtype).smallest_normal)) for each in batch)
    losses = np.array([0 if each.is_too_short else ctc.loss_of(each.forward) for each in raised])
    error = np.array([each.roundings(own) for each, own in zip(batch, losses, strict=True)])
    divisor = target_lengths if reduction == "mean" else 1
    return loss.reduce(losses / divisor, (losses + 1) / divisor, error / divisor, reduction, input_dtype)


@backward_of(ctc.ctc_loss)
def ctc_gradient_of_probabilities(
    g: Rounded,
    log_probs: Rounded,
    targets: Array,
    input_lengths: Array,
    target_lengths: Array,
    blank: int,
    reduction: str,
    zero_infinity: bool,
) -> Rounded:
    least = np.log(g.row.smallest_normal)
    return loss_formulas.ctc_loss(
        g, log_probs, targets, input_lengths, target_lengths, blank, reduction, zero_infinity, least
    )


def ctc_loss_of_flushed_probabilities(log_probs: Array, input_dtype: str, **others: Any) -> Expected:
    is_flushed = log_probs < np.log(accumulator(input_dtype).smallest_normal)
    return ctc.ctc_loss(np.where(is_flushed, -np.inf, log_probs), input_dtype=input_dtype, **others)


def resize_to_one_at_the_edge(x: Array, size: Sizes, align_corners: bool, input_dtype: str) -> Expected:
    """Along an axis with one output, that lies at -0.5."""
    kind, resize = (
        (filters.CUBIC, filters.resize_bicubic) if x.ndim == 4 else (filters.LINEAR, filters.resize_trilinear)
    )
    for axis in (axis for axis, count in enumerate(size, 2) if count == 1):
        sources, distances = kind.taps(np.array([-0.5]), x.shape[axis])
        x = np.moveaxis(np.moveaxis(x, axis, -1)[..., sources[0]] @ kind.weight(distances).T, -1, axis)
    return resize(x, size, align_corners, input_dtype)


def _bicubic_from_a_table(x: Array, size: Sizes, align_corners: bool, input_dtype: str) -> Expected:
    """With half-pixel centres a is -0.5, and the weights inside x are scaled to add up to 1."""
    rows, columns = (_table_weights(n, count, align_corners) for n, count in zip(x.shape[2:], size, strict=True))
    right = filters.resize_bicubic(x, size, align_corners, input_dtype)
    value = rows @ np.where(np.isfinite(x), x / 4, 0) @ columns.T * 4  # or a weight of 0 might meet an overflow
    return replace(right, value=value, open=right.open | np.isnan(right.value))


@backward_of(_bicubic_from_a_table)
def bicubic_from_a_table(g: Rounded, x: Rounded, align_corners: bool) -> Rounded:
    rows, columns = (g.constant(_table_weights(x.shape[axis], g.shape[axis], align_corners)) for axis in (2, 3))
    return rows.mT @ g @ columns


def _table_weights(length: int, count: int, align_corners: bool) -> Array:
    """Coordinates are float32, and are then rounded to a step of the table."""
    steps, is_aligned = np.arange(count, dtype=np.float32), align_corners and count > 1
    scale = np.float32(length - is_aligned) / np.float32(count - is_aligned)
    at = steps * scale if align_corners else (steps + 0.5) * scale - 0.5
    near = np.arange(-3, length + 3)
    weights = filters.cubic(np.abs(np.rint(at * TABLE)[:, None] / TABLE - near), -0.75 if align_corners else -0.5)
    weights = weights @ ((np.clip(near, 0, length - 1) if align_corners else near)[:, None] == np.arange(length))
    return np.asarray(weights / weights.sum(1, keepdims=True))


@backward_of(fused.linear_cross_entropy)
def linear_cross_entropy_of_a_rounded_sum(
    g: Rounded,
    x: Rounded,
    weight: Rounded,
    target: Array,
    bias: Rounded | None,
    ignore_index: int,
    reduction: str,
    label_smoothing: float,
) -> Gradients:
    """The sum of a token's exponentials is rounded, and so is its logarithm, which scales all its probabilities."""

    def stored(values: Array) -> Array:
        return widen(round_to(values, g.row.name))

    logits = affine(x, weight, bias)
    powers = np.exp(stored(logits.value) - stored(logits.value).max(-1, keepdims=True))
    total, kept = powers.sum(-1, keepdims=True), target != ignore_index
    excess = powers * (np.exp(-stored(np.log(stored(total)))) - 1 / total)
    of_token = g.value * kept / (kept.sum() if reduction == "mean" else 1)
    right = loss_formulas.cross_entropy(g, logits, target, None, ignore_index, reduction, label_smoothing)
    return product_formulas.linear(replace(right, value=right.value + of_token[:, None] * excess), x, weight)
