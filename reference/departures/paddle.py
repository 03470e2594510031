"""What Paddle computes or differentiates in an op's stead."""

from typing import Any

import numpy as np

from opconform import Array, Expected, Rounded
from opconform.dtypes import Axes, round_to, widen

from .. import (
    activation,
    binary,
    convolution,
    departures,
    normalization,
    optimizer,
    pooling,
    products,
    reduction,
    sorting,
    unary,
)
from ..derivatives import activation as activation_formulas
from ..derivatives import binary as binary_formulas
from ..derivatives import normalization as normalization_formulas
from ..derivatives import optimizer as optimizer_formulas
from ..derivatives import products as product_formulas
from ..derivatives import reduction as reduction_formulas
from ..derivatives import unary as unary_formulas
from ..derivatives import windows as window_formulas
from ..derivatives.parts import Gradients, backward_of, numbered
from ..windows import Padding, Sizes

NORM_EPSILON = 1e-12
EQUALITY_TOLERANCE = 1e-15
LEAST_EXPONENTIAL = {"float32": 2.938265e-39, "float64": 5.55552948e-309}  # of a whole vector, as measured


@backward_of(binary.pow)
def pow_conjugating_the_cotangent(g: Rounded, x: Rounded, y: Rounded) -> Gradients:
    return binary_formulas.pow(g.moved(np.conj), x, y)


@backward_of(binary.divide)
def divide_with_a_positive_slope(g: Rounded, x: Rounded, y: Rounded) -> Gradients:
    return binary_formulas.divide(g, -x, y)


@backward_of(optimizer.addcdiv)
def addcdiv_with_a_positive_slope(g: Rounded, tensor1: Rounded, tensor2: Rounded, value: float) -> tuple[Rounded, ...]:
    return optimizer_formulas.addcdiv(g, -tensor1, tensor2, value)


@backward_of(reduction.prod)
def prod_with_a_conjugate_slope(g: Rounded, x: Rounded, axis: Axes) -> Rounded:
    return reduction_formulas.prod(g, x.moved(np.conj), axis)


@backward_of(products.einsum)
def einsum_conjugating_for_one_operand(g: Rounded, equation: str, operands: list[Rounded]) -> list[Rounded]:
    return product_formulas.einsum(g if operands[1:] else g.moved(np.conj), equation, operands)


@backward_of(unary.log)
def log_with_a_conjugate_slope(g: Rounded, x: Rounded) -> Rounded:
    return unary_formulas.log(g, x.moved(np.conj))


@backward_of(unary.acosh)
def acosh_with_one_root(g: Rounded, x: Rounded) -> Rounded:
    """1 / sqrt(x^2 - 1) is the slope on the right of the imaginary axis, and its opposite on the left."""
    side: Array = np.copysign(1, x.value.real)
    return unary_formulas.acosh(g, x) * side


@backward_of(activation.silu)
def silu_whose_exponential_stops(g: Rounded, x: Rounded) -> Rounded:
    return activation_formulas.silu(g, x) + g.scaled(np.maximum(x.value, 0) * LEAST_EXPONENTIAL[g.row.name])


@backward_of(activation.swiglu)
def swiglu_adding_one_to_its_gate(g: Rounded, gate: Rounded, up: Rounded) -> Gradients:
    """The slope of a saturated gate is (1 + gate) - gate."""
    by_gate, by_up = activation_formulas.swiglu(g, gate, up)
    slope = widen(round_to(1 + gate.value, g.row.name)) - gate.value
    return by_gate.scaled(np.where(gate.value > activation_formulas.SATURATED, slope, 1)), by_up


@backward_of(reduction.vector_norm)
def vector_norm_with_an_epsilon(g: Rounded, x: Rounded, axis: Axes, ord: float) -> Rounded:
    divisor = (np.abs(x.value) ** ord).sum(axis, keepdims=True) ** (1 - 1 / ord)
    share: Array = divisor / (divisor + NORM_EPSILON)
    return reduction_formulas.vector_norm(g, x, axis, ord) * share


@backward_of(normalization.layer_norm)
def layer_norm_without_the_weight(g: Rounded, x: Rounded, normalized_shape: Sizes, eps: float) -> Gradients:
    return normalization_formulas.layer_norm(g, x, normalized_shape, None, eps)


@backward_of(departures.conv_without_dilation)
def conv_without_dilation(
    g: Rounded, x: Rounded, weight: Rounded, stride: Sizes, padding: Padding, groups: int
) -> Gradients:
    return window_formulas.conv(g, x, weight, stride, padding, (1,) * len(stride), groups)


def conv_of_the_bias_alone(x: Array, input_dtype: str, **others: Any) -> Expected:
    return convolution.conv(np.zeros_like(x), input_dtype=input_dtype, **others)


def isin_with_a_tolerance(x: Array, y: Array, invert: bool) -> Array:
    found = np.zeros(x.shape, bool)
    for member in np.unique(y):
        gap = x - member
        found |= (x == member) | (np.maximum(np.abs(gap.real), np.abs(gap.imag)) < EQUALITY_TOLERANCE)
    return np.asarray(found != invert)


def isin_without_infinity(x: Array, y: Array, invert: bool) -> Array:
    return sorting.isin(x, y[y != np.inf], invert)


@backward_of(pooling.adaptive_max_pool2d)
def adaptive_max_pool_writing_before_its_plane(g: Rounded, x: Rounded) -> Rounded:
    """A bin that lies below float32's range keeps the index -1."""
    is_lost = pooling.adaptive_max_pool2d(x.value, g.shape[2:]) < np.finfo(np.float32).min
    before = numbered(x.shape)[:, :, :1, :1] - 1
    strays = g.scattered(np.where(is_lost, before, -1), x.shape)
    return window_formulas.adaptive_max_pool2d(g.where(~is_lost, 0), x) + strays
