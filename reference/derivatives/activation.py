"""Activation functions."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np
from scipy import special

from opconform import Rounded

from ..activation import SELU_ALPHA, SELU_SCALE, USUAL_THRESHOLD
from ..optimizer import either
from .parts import between, joined, log_softmax_of, softmax_of

SATURATED = 40  # from here on a gate is 0 or 1, or its slope is 0, to float64's precision


def relu(g: Rounded, x: Rounded) -> Rounded:
    return g * x.step()


def relu6(g: Rounded, x: Rounded) -> Rounded:
    return g * between(x, 0, 6)


def hardtanh(g: Rounded, x: Rounded, low: float, high: float) -> Rounded:
    return g * between(x, max(low, -x.row.max), min(high, x.row.max))


def leaky_relu(g: Rounded, x: Rounded, slope: float) -> Rounded:
    return g * x.step() + g * (-x).step() * slope


def prelu(g: Rounded, x: Rounded, weight: Rounded) -> tuple[Rounded, Rounded]:
    shape = () if weight.value.size == 1 else (*weight.shape, *[1] * (x.ndim - 2))
    by_weight = (g * x.where(x.value < 0, 0)).summed_to(shape)
    return g * x.step() + g * (-x).step() * weight.reshape(*shape), by_weight.reshape(*weight.shape)


def elu(g: Rounded, x: Rounded, alpha: float) -> Rounded:
    """From the saved result, as result + alpha."""
    below = x.where(x.value < 0, 0).map(np.expm1) * alpha + alpha
    return g * (x.step() + (-x).step() * below)


def selu(g: Rounded, x: Rounded) -> Rounded:
    return elu(g, x, SELU_ALPHA) * SELU_SCALE


def sigmoid(g: Rounded, x: Rounded) -> Rounded:
    y = x.map(special.expit)
    return g * y * (1 - y)


def log_sigmoid(g: Rounded, x: Rounded) -> Rounded:
    return g * _rise(-x)


def softplus(g: Rounded, x: Rounded, beta: float, threshold: float) -> Rounded:
    scaled = _clamped(x, 20 * SATURATED / abs(beta)) * beta
    slope = _rise(scaled)
    if threshold >= USUAL_THRESHOLD:  # where a kernel need not switch, as its slope is within 2e-9 of 1
        return g * slope
    is_linear = (scaled - threshold).step()
    return g * (is_linear + (1 - is_linear) * slope)


def hardsigmoid(g: Rounded, x: Rounded) -> Rounded:
    return g * between((x + 3) / 6, 0, 1) / 6


def hardswish(g: Rounded, x: Rounded) -> Rounded:
    gate = (_clamped(x, 4) + 3) / 6
    return g * ((gate - 1).step() + between(gate, 0, 1) * (gate + _clamped(x, 4) / 6))


def silu(g: Rounded, x: Rounded) -> Rounded:
    gate = x.map(special.expit)
    return _gated(g, x, gate, gate * (1 - gate))


def gelu(g: Rounded, x: Rounded, approximate: bool) -> Rounded:
    near = _clamped(x, SATURATED)
    if not approximate:
        gate = (_gelu_wave(near, approximate) + 1) / 2
        return _gated(g, x, gate, (near * near / -2).map(np.exp) / math.sqrt(2 * math.pi))
    near, root = _clamped(x, 8), math.sqrt(2 / math.pi)
    wave = _gelu_wave(near, approximate)
    slope = (1 - wave * wave) * root * (1 + 3 * 0.044715 * near * near) / 2
    return _gated(g, near, (wave + 1) / 2, slope.where(np.abs(wave.value) < 1 - g.row.eps / 64, _or_zero(slope)))


def mish(g: Rounded, x: Rounded) -> Rounded:
    gate = x.map(lambda x: np.logaddexp(x, 0)).map(np.tanh)
    return _gated(g, x, gate, (1 - gate * gate) * _rise(x))


def glu(g: Rounded, x: Rounded, axis: int) -> Rounded:
    up, gate = x.moved(lambda x: np.split(x, 2, axis)[0]), x.moved(lambda x: np.split(x, 2, axis)[1])
    return joined([g * gate.map(special.expit), sigmoid(g * up, gate)], axis)


def swiglu(g: Rounded, gate: Rounded, up: Rounded) -> tuple[Rounded, Rounded]:
    return _either_order(partial(silu, x=gate), g, up), g * (gate * gate.map(special.expit))


def geglu(g: Rounded, gate: Rounded, up: Rounded, approximate: bool) -> tuple[Rounded, Rounded]:
    near = _clamped(gate, 8)
    wave = _gelu_wave(near, approximate)
    of_gate = _either_order(partial(gelu, x=gate, approximate=approximate), g, up)
    # Beside a tiny `up`, the cotangent may underflow inside the formula, before the slope of x^3 scales it.
    underflow = gate.constant(0).widened(1).error * (4 + 3 * near.value**2)
    return replace(of_gate, error=of_gate.error + underflow), g * (gate * ((wave + 1) / 2))


def _gelu_wave(x: Rounded, approximate: bool) -> Rounded:
    """It rises from -1 to 1, as the gate does from 0 to 1."""
    if approximate:
        return (math.sqrt(2 / math.pi) * (x + 0.044715 * x * x * x)).map(np.tanh)
    return (x / math.sqrt(2)).map(special.erf)


def _either_order(backward: Callable[[Rounded], Rounded], g: Rounded, up: Rounded) -> Rounded:
    """`up` may scale the cotangent first, or the slope last, and either product may leave the range."""
    return either(backward(g * up), backward(g) * up)


def softmax(g: Rounded, x: Rounded, axis: int) -> Rounded:
    y = softmax_of(x, axis)
    return y * g - y * (g * y).sum(axis)


def log_softmax(g: Rounded, x: Rounded, axis: int) -> Rounded:
    return g - log_softmax_of(x, axis).map(np.exp) * g.sum(axis)


def _gated(g: Rounded, x: Rounded, gate: Rounded, slope: Rounded) -> Rounded:
    """Of x * gate. Once the gate has rounded to 1, its slope is 0 and no longer carries an error."""
    is_saturated = gate.value > 1 - g.row.eps / 64
    return g * (gate + _clamped(x, 20 * SATURATED) * _or_zero(slope).where(is_saturated, slope))


def _or_zero(x: Rounded) -> Rounded:
    """With an error as large as itself, so that 0 is right too."""
    return Rounded(x.value, x.row, np.abs(x.value), np.abs(x.value))


def _rise(x: Rounded) -> Rounded:
    """The sigmoid, as kernels take it from a saved softplus: exp(x - softplus), or 1 - exp(-softplus)."""
    near = _clamped(x, SATURATED)
    softplus = near.map(lambda x: np.logaddexp(x, 0))
    error = np.minimum((near - softplus).map(np.exp).error, 8 * x.row.eps) + (1 - (-softplus).map(np.exp)).error
    return Rounded(special.expit(x.value), x.row, np.ones(()) + 0 * x.size, error)


def _clamped(x: Rounded, limit: float) -> Rounded:
    """Where a larger magnitude changes nothing, but would overflow in this formula."""
    return x.where(np.abs(x.value) <= limit, Rounded.exact(np.sign(x.value) * limit, x.row))
