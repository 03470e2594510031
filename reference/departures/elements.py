"""What frameworks compute in place of a function of each element."""

import numpy as np
from scipy import special

from opconform import Array, Expected, Rounded

from .. import activation, binary, logic, unary
from ..derivatives.parts import Gradients, backward_of, between


@backward_of(binary.ldexp)
def ldexp_with_an_integer_power(g: Rounded, y: Array) -> Rounded:
    return g * np.where(y < 0, 0, np.power(y.dtype.type(2), np.maximum(y, 0)))


@backward_of(binary.atan2)
def atan2_flushing_a_square(g: Rounded, x: Rounded, y: Rounded) -> Gradients:
    """The square of the smaller input is lost where it is subnormal."""
    squares = [np.where(each.value**2 < g.row.smallest_normal, 0, each.value**2) for each in (x, y)]
    is_one_lost = (squares[0] == 0) != (squares[1] == 0)
    kept = np.where(is_one_lost, np.maximum(np.abs(x.value), np.abs(y.value)), np.hypot(x.value, y.value))
    radius = Rounded.exact(kept, g.row).widened(1)
    return g * (y / radius / radius), -g * (x / radius / radius)


@backward_of(activation.hardsigmoid)
def hardsigmoid_with_a_float32_sixth(g: Rounded, x: Rounded) -> Rounded:
    return g * between((x + 3) / 6, 0, 1) * float(np.float32(1 / 6))


@backward_of(unary.digamma)
def digamma_with_a_rounded_angle(g: Rounded, x: Rounded) -> Rounded:
    dtype = np.dtype(x.row.name).type
    angle = (dtype(np.pi) * x.value.astype(dtype)).astype(float)
    return g * (x.constant((np.pi / np.sin(angle)) ** 2) - x.map(lambda x: special.polygamma(1, 1 + np.abs(x))))


def isclose_within_a_further_1e_15(
    x: Array, y: Array, rtol: float, atol: float, equal_nan: bool, input_dtype: str
) -> Expected:
    return logic.isclose(x, y, rtol, atol + 1e-15, equal_nan, input_dtype)


def isclose_only_if_equal(x: Array, y: Array, **_: object) -> Array:
    return np.asarray(x == y)


@backward_of(unary.frexp)
def frexp_through_exp2(g: Rounded, x: Rounded) -> Rounded:
    return g * _slope_of_the_mantissa(x)


@backward_of(binary.ldexp)
def ldexp_through_the_mantissa(g: Rounded, x: Rounded, y: Array) -> Rounded:
    return g * g.constant(np.exp2(np.frexp(x.value)[1] + y)) * _slope_of_the_mantissa(x)


def _slope_of_the_mantissa(x: Rounded) -> Rounded:
    """exp2 is an exponential of the rounded product with log 2, so it errs by an ulp for each unit of its argument."""
    _, exponent = np.frexp(x.value)
    return x.constant(np.exp2(-exponent * 1.0)).widened(np.abs(exponent))
