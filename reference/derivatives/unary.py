"""Functions of each element."""

import math

import numpy as np
from scipy import special

from opconform import Array, Rounded

from ..unary import half_turns, unscaled
from .parts import between, direction, magnitude

TWO_BY_ROOT_PI = 2 / math.sqrt(math.pi)


def same(g: Rounded) -> Rounded:
    return g


def flat(g: Rounded) -> Rounded:
    """Of a step function, at its steps too."""
    return g * 0


def negative(g: Rounded) -> Rounded:
    return -g


def conj(g: Rounded) -> Rounded:
    return g.moved(np.conj)


def imag(g: Rounded) -> Rounded:
    return g * -1j


def abs(g: Rounded, x: Rounded) -> Rounded:
    return g * direction(x)


def sign(g: Rounded, x: Rounded) -> Rounded:
    if not np.iscomplexobj(x.value):
        return flat(g)
    turned = g * conj(direction(x))
    return (turned - conj(turned)) / 2 / x


def angle(g: Rounded, x: Rounded) -> Rounded:
    if not np.iscomplexobj(x.value):
        return flat(g).where(x.value != 0, np.nan)
    return g * -1j / x


def square(g: Rounded, x: Rounded) -> Rounded:
    return g * x * 2


def reciprocal(g: Rounded, x: Rounded) -> Rounded:
    y = 1 / x
    return -g * y * y


def sqrt(g: Rounded, x: Rounded) -> Rounded:
    return _off_the_cut(g, x) / (2 * x.map(np.sqrt))


def rsqrt(g: Rounded, x: Rounded) -> Rounded:
    y = x.map(lambda x: x**-0.5)
    return -0.5 * g * y * y * y


def exp(g: Rounded, x: Rounded) -> Rounded:
    return g * x.map(np.exp)


def exp2(g: Rounded, x: Rounded) -> Rounded:
    return g * x.map(np.exp2) * math.log(2)


def expm1(g: Rounded, x: Rounded) -> Rounded:
    return g * (x.map(np.expm1) + 1)


def log(g: Rounded, x: Rounded) -> Rounded:
    return g / x


def log2(g: Rounded, x: Rounded) -> Rounded:
    return g / math.log(2) / x


def log10(g: Rounded, x: Rounded) -> Rounded:
    return g / math.log(10) / x


def log1p(g: Rounded, x: Rounded) -> Rounded:
    return g / (x + 1)


def sin(g: Rounded, x: Rounded) -> Rounded:
    return g * x.map(np.cos)


def cos(g: Rounded, x: Rounded) -> Rounded:
    return -g * x.map(np.sin)


def tan(g: Rounded, x: Rounded) -> Rounded:
    y = x.map(np.tan)
    return g * (1 + y * y)


def sinh(g: Rounded, x: Rounded) -> Rounded:
    return g * x.map(np.cosh)


def cosh(g: Rounded, x: Rounded) -> Rounded:
    return g * x.map(np.sinh)


def tanh(g: Rounded, x: Rounded) -> Rounded:
    y = x.map(np.tanh)
    return g * (1 - y * y)


def asin(g: Rounded, x: Rounded) -> Rounded:
    return _off_the_cut(g, x) / (1 - x * x).map(np.sqrt)


def acos(g: Rounded, x: Rounded) -> Rounded:
    return -asin(g, x)


def atan(g: Rounded, x: Rounded) -> Rounded:
    root = _root_of_one_plus_square(x)
    return g / root / root


def asinh(g: Rounded, x: Rounded) -> Rounded:
    return _from_a_logarithm(_off_the_cut(g, x) / _root_of_one_plus_square(x), np.arcsinh(x.value))


def acosh(g: Rounded, x: Rounded) -> Rounded:
    """Near 1 it inherits the rounding of the square in x * x - 1."""
    slope = _off_the_cut(g, x) / (x - 1).map(np.sqrt) / (x + 1).map(np.sqrt)
    return _from_a_logarithm(slope, np.arccosh(x.value)).widened(1 / np.abs(1 - 1 / x.value / x.value))


def atanh(g: Rounded, x: Rounded) -> Rounded:
    return g / (1 - x * x)


def erf(g: Rounded, x: Rounded) -> Rounded:
    near = x.where(np.abs(x.value) < 30, 30)  # beyond, the slope is 0 in every dtype
    return g * TWO_BY_ROOT_PI * (-near * near).map(np.exp)


def erfc(g: Rounded, x: Rounded) -> Rounded:
    return -erf(g, x)


def erfinv(g: Rounded, x: Rounded) -> Rounded:
    y = x.map(special.erfinv)
    return g / TWO_BY_ROOT_PI * (y * y).map(np.exp)


def lgamma(g: Rounded, x: Rounded) -> Rounded:
    """Digamma is a difference of terms near its roots."""
    return g * (x.map(lambda x: special.digamma(np.abs(x)) + 1) - 1 + _reflection(x))


def digamma(g: Rounded, x: Rounded) -> Rounded:
    poles = x.map(lambda x: (np.pi / np.sin(np.pi * (x - np.rint(x)))) ** 2)
    reflected = poles - x.map(lambda x: special.polygamma(1, 1 + np.abs(x)))
    return g * reflected.where(x.value < 0, x.map(lambda x: special.polygamma(1, np.abs(x))))


def sinc(g: Rounded, x: Rounded) -> Rounded:
    """(cos(pi x) - sinc(x)) / x, which cancels near 0. Both waves inherit the rounding of pi x."""
    turned, angle = half_turns(x.value), np.pi * np.abs(x.value)
    moved = np.minimum(2 * x.row.eps * angle, 2)
    cosine, sine = (Rounded(wave, x.row, np.abs(wave), moved).widened(2) for wave in (turned.real, turned.imag))
    return g * ((cosine - sine / x / math.pi) / x).where(x.value != 0, 0)


def logit(g: Rounded, x: Rounded, eps: float | None = None) -> Rounded:
    if eps is None:
        return g / (x * (1 - x))
    inside = between(x, eps, 1 - eps)
    return (g * inside / (x * (1 - x))).where(inside.value != 0, 0)


def i0(g: Rounded, x: Rounded) -> Rounded:
    return g * x.map(lambda x: unscaled(special.i1e(x), x))


def frexp(g: Rounded, x: Rounded) -> Rounded:
    return g.scaled(np.ldexp(1.0, -np.frexp(x.value)[1])).widened(2).where(x.value != 0, np.nan)


def _reflection(x: Rounded) -> Rounded:
    """digamma(x) - digamma(-x), for a negative x."""
    return (-1 / x - x.map(lambda x: np.pi / np.tan(np.pi * (x - np.rint(x))))).where(x.value < 0, 0)


def _from_a_logarithm(slope: Rounded, y: Array) -> Rounded:
    """A kernel may divide by the cosh or sinh of its saved result, whose rounding then scales the slope."""
    return slope.widened(np.expm1(slope.row.eps * np.abs(y)) / slope.row.eps)


def _root_of_one_plus_square(x: Rounded) -> Rounded:
    if np.iscomplexobj(x.value):
        return (1 + x * x).map(np.sqrt)
    return magnitude(x).map(lambda x: np.hypot(1, x))


def _off_the_cut(g: Rounded, x: Rounded) -> Rounded:
    """Branch cuts lie along the axes, and the slopes on their two sides differ."""
    return g.where((x.value.real != 0) & (x.value.imag != 0), np.nan) if np.iscomplexobj(x.value) else g
