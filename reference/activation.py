"""Activation functions."""

from dataclasses import replace

import numpy as np
from scipy import special

from opconform import Array, Expected, Unspecified, require
from opconform.dtypes import finfo

from .checks import axis_of, broadcast, open_if

SELU_SCALE, SELU_ALPHA = 1.0507009873554805, 1.6732632423543772
USUAL_THRESHOLD = 20
UNDERFLOW = 750  # exp(-750) is 0 in every dtype


def relu(x: Array) -> Array:
    return np.asarray(np.maximum(x, 0))


def relu6(x: Array) -> Array:
    return np.asarray(np.clip(x, 0, 6))


def hardtanh(x: Array, low: float, high: float) -> Array:
    if low > high:
        raise Unspecified("the bounds are crossed")
    return np.asarray(np.clip(x, low, high))


def leaky_relu(x: Array, slope: float) -> Array:
    return np.where(x < 0, slope * x, x)


def prelu(x: Array, weight: Array) -> Expected:
    open_if(weight.ndim > 1, "some frameworks broadcast a weight of several axes")
    require(weight.size == 1 or weight.shape == x.shape[1:2], "weight needs one element, or one for each channel")
    slope = weight.reshape(() if weight.size == 1 else (len(weight), *[1] * (x.ndim - 2)))
    return Expected(np.where(x < 0, slope * x, x), open=(x >= 0) & ~np.isfinite(slope))


def elu(x: Array, alpha: float) -> Expected:
    return Expected(np.where(x < 0, alpha * np.expm1(x), x), magnitude=abs(alpha) * (x < 0), roundings=1)


def selu(x: Array) -> Expected:
    unscaled = elu(x, SELU_ALPHA)
    return Expected(SELU_SCALE * unscaled.value, SELU_SCALE * unscaled.magnitude, unscaled.roundings)


def sigmoid(x: Array) -> Array:
    return np.asarray(np.exp(np.minimum(x, 0)) / (1 + np.exp(-np.abs(x))))


def log_sigmoid(x: Array) -> Array:
    return np.asarray(-np.logaddexp(-x, 0))


def softplus(x: Array, beta: float, threshold: float) -> Expected:
    linear = np.minimum(x, 0) if beta < 0 else np.maximum(x, 0)
    smooth = linear + np.log1p(np.exp(-np.abs(beta * x))) / beta
    value = np.where(beta * x > threshold, x, smooth)
    return Expected(value, also=(smooth,) if threshold >= USUAL_THRESHOLD else ())


def hardsigmoid(x: Array) -> Expected:
    return Expected(np.clip(x + 3, 0, 6) / 6, formula_error=1.0 * (np.abs(x) <= 3))


def _gated(x: Array, gate: Array, gate_error: Array | float = 0.0) -> Expected:
    """`x * gate`, where the gate is off by up to `gate_error` eps, and may underflow before the product does."""
    size = np.where(np.isfinite(x), np.abs(x), 0)
    return Expected(
        np.where(x == -np.inf, -0.0, x * gate),
        roundings=np.minimum(size, UNDERFLOW),  # of terms with no magnitude: so many smallest normals
        formula_error=gate_error * size,
        also=(x * gate,),  # NaN at -inf
    )


def gelu(x: Array, approximate: bool) -> Expected:
    gate = sigmoid(2 * np.sqrt(2 / np.pi) * (x + 0.044715 * x**3)) if approximate else special.ndtr(x)
    return _gated(x, gate, 4.0)


def silu(x: Array) -> Expected:
    return _gated(x, sigmoid(x))


def mish(x: Array) -> Expected:
    return _gated(x, np.tanh(np.logaddexp(x, 0)))


def hardswish(x: Array) -> Expected:
    gate = hardsigmoid(x)
    return _gated(x, gate.value, gate.formula_error)


def glu(x: Array, axis: int, input_dtype: str) -> Expected:
    require(x.shape[axis_of(axis, x.ndim)] % 2 == 0, "the axis must have two halves")
    up, gate = np.split(x, 2, axis)
    return _times(sigmoid(gate), up, gate, input_dtype)


def swiglu(gate: Array, up: Array, input_dtype: str) -> Expected:
    return _times(gate * sigmoid(gate), up, gate, input_dtype)


def geglu(gate: Array, up: Array, approximate: bool, input_dtype: str) -> Expected:
    factor = gelu(gate, approximate)
    product = _times(factor.value, up, gate, input_dtype)
    # Where 1 + erf has cancelled to 0, an infinite `up` gives NaN.
    is_open = product.open | (np.isinf(up) & (gate < 0))
    return replace(product, formula_error=product.formula_error + factor.formula_error * np.abs(up), open=is_open)


def _times(factor: Array, up: Array, gate: Array, dtype: str) -> Expected:
    """`factor` is an activation of `gate`. Four of its steps may be rounded to the dtype, and may underflow in it."""
    broadcast(gate.shape, up.shape)
    open_if(gate.shape != up.shape, "some frameworks broadcast the two factors")
    facts, value = finfo(dtype), factor * up
    is_lost = np.minimum(np.abs(factor), sigmoid(gate)) < 2 * facts.smallest_normal
    lost = np.abs(value) + facts.smallest_subnormal * np.abs(up)
    return Expected(
        value,
        np.abs(value),
        16 + np.clip(-gate, 0, UNDERFLOW),  # the exponential magnifies the rounding of its argument
        formula_error=2 * np.abs(value) + np.where(is_lost, lost / facts.eps, 0),
        open=(gate == -np.inf) | (is_lost & np.isinf(up)),
    )


def _shifted(x: Array, axis: int) -> Array:
    if x.ndim == 0:
        raise Unspecified("a tensor of rank 0 has no axis")
    require(-x.ndim <= axis < x.ndim, "the axis is out of range")
    return np.asarray(x - np.max(x, axis, keepdims=True, initial=-np.inf))


def _beside_infinity(x: Array, axis: int) -> Array:
    """Elements that an infinity outweighs: the plain formula gives them no share, and the shifted one NaN."""
    return np.asarray((np.max(x, axis, keepdims=True, initial=-np.inf) == np.inf) & (x < np.inf))


def softmax(x: Array, axis: int) -> Expected:
    shifted = _shifted(x, axis)
    value = np.exp(shifted) / np.sum(np.exp(shifted), axis, keepdims=True)
    roundings = x.shape[axis] / 2 + 8 + np.fmin(-shifted, UNDERFLOW)
    return Expected(value, value, roundings, also=(np.where(_beside_infinity(x, axis), 0, value),))


def log_softmax(x: Array, axis: int) -> Expected:
    shifted = _shifted(x, axis)
    value = shifted - np.log(np.sum(np.exp(shifted), axis, keepdims=True))
    # The sum's relative error is absolute in its logarithm; two subtractions add theirs.
    magnitude = (x.shape[axis] / 2 + 8) / 2 + np.abs(value)
    return Expected(value, magnitude, 2, also=(np.where(_beside_infinity(x, axis), -np.inf, value),))
