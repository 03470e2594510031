"""Functions of each pair of elements."""

from dataclasses import replace

import numpy as np
from scipy import special

from opconform import Array, Rounded
from opconform.rounded import Operand

from .parts import Gradients, direction


def add(g: Rounded) -> Gradients:
    return g, g


def subtract(g: Rounded) -> Gradients:
    return g, -g


def multiply(g: Rounded, x: Rounded, y: Rounded) -> Gradients:
    return g * y, g * x


def divide(g: Rounded, x: Rounded, y: Rounded) -> Gradients:
    return g / y, -g * (x / y / y)


def floor_divide(g: Rounded) -> Gradients:
    return g * 0, g * 0


def remainder(g: Rounded, x: Rounded, y: Rounded) -> Gradients:
    return _modulo(g, x, y, np.floor(x.value / y.value))


def fmod(g: Rounded, x: Rounded, y: Rounded) -> Gradients:
    return _modulo(g, x, y, np.trunc(x.value / y.value))


def _modulo(g: Rounded, x: Rounded, y: Rounded, whole: Array) -> Gradients:
    """A quotient that rounding may take past a whole number may be counted on either side of it."""
    quotient = x / y
    reach = quotient.error + g.row.smallest_normal / np.abs(y.value)  # a subnormal remainder may be flushed
    is_at_a_jump = (np.abs(quotient.value - np.rint(quotient.value)) <= reach) & (np.abs(quotient.value) > 0.5)
    counted = Rounded(whole, g.row, np.abs(whole), doubt=is_at_a_jump * (1 + quotient.error))
    return g, (-g * counted).where(np.abs(quotient.value) > quotient.error, np.nan)


def pow(g: Rounded, x: Rounded, y: Rounded) -> Gradients:
    """The exponent y - 1 is rounded, which the logarithm magnifies; so is any logarithm of a complex base."""
    logarithm, is_complex = np.log(x.value if np.iscomplexobj(x.value) else np.abs(x.value)), np.iscomplexobj(x.value)
    magnified = np.nan_to_num(np.abs(logarithm), posinf=0)
    cost = 2 + 4 * is_complex * np.abs(y.value) * (1 + magnified)
    power, lower = (Rounded.exact(x.value ** (y.value - less), g.row).widened(cost) for less in (0, 1))
    lower = lower.widened(np.expm1((y - 1).error * magnified) / g.row.eps)
    lower = lower.where((x.value.real >= 0) | ((y - 1).error < 1), np.nan)  # or its parity, and so the sign, is lost
    by_exponent = _times_a_slope(g, power, x.map(np.log))
    # Below 0 only whole exponents have a power, and at 0 it is flat for the positive ones.
    return _times_a_slope(g, y, lower), by_exponent.where(x.value != 0, (g * 0).where(y.value.real > 0, np.nan))


def _times_a_slope(g: Rounded, first: Rounded, second: Rounded) -> Rounded:
    """Of two factors. Where the slope itself is out of range, a small cotangent need not bring it back."""
    product = g * first * second
    return replace(product, error=np.where(np.abs(first.value * second.value) > g.row.max, np.inf, product.error))


def maximum(g: Rounded, x: Rounded, y: Rounded) -> Gradients:
    return g * _above(x, y), g * _above(y, x)


def minimum(g: Rounded, x: Rounded, y: Rounded) -> Gradients:
    return maximum(g, y, x)


def fmax(g: Rounded, x: Rounded, y: Rounded) -> Gradients:
    return maximum(g, *(each.where(~np.isnan(each.value), -np.inf) for each in (x, y)))


def fmin(g: Rounded, x: Rounded, y: Rounded) -> Gradients:
    return fmax(g, -x, -y)


def heaviside(g: Rounded, x: Rounded) -> Gradients:
    return g * 0, g.where(x.value == 0, 0)


def ldexp(g: Rounded, y: Array) -> Rounded:
    return g.scaled(np.exp2(y.astype(float))).widened(2)


def atan2(g: Rounded, x: Rounded, y: Rounded) -> Gradients:
    radius = _radius(x, y)
    return g * (y / radius / radius), -g * (x / radius / radius)


def hypot(g: Rounded, x: Rounded, y: Rounded) -> Gradients:
    radius = _radius(x, y)
    return g * (x / radius), g * (y / radius)


def copysign(g: Rounded, x: Rounded, y: Rounded) -> Rounded:
    return g * direction(x) * np.copysign(1, y.value)


def logaddexp(g: Rounded, x: Rounded, y: Rounded) -> Gradients:
    """From the saved result, as exp(x - result); the form with a sigmoid errs less."""
    result = Rounded.exact(np.logaddexp(x.value, y.value), g.row).widened(2)
    shares = (
        Rounded(special.expit(a.value - b.value), g.row, np.ones(()), (a - result).map(np.exp).error)
        for a, b in ((x, y), (y, x))
    )
    return tuple(g * share for share in shares)


def xlogy(g: Rounded, x: Rounded, y: Rounded) -> Gradients:
    return g * y.map(np.log), g * (x / y)


def clip(g: Rounded, x: Rounded, min: Operand | None, max: Operand | None) -> Gradients:
    low, high = (_exact(x, bound, unset) for bound, unset in ((min, -np.inf), (max, np.inf)))
    inside = _above(x, low) * _above(high, x)
    return g * inside, g * _above(low, x), g * _above(x, high)


def lerp(g: Rounded, x: Rounded, y: Rounded, weight: Rounded) -> Gradients:
    return g - g * weight, g * weight, g * y - g * x


def _exact(like: Rounded, bound: Operand | None, unset: float) -> Rounded:
    return bound if isinstance(bound, Rounded) else Rounded.exact(unset if bound is None else bound, like.row)


def _above(x: Rounded, y: Rounded) -> Rounded:
    return Rounded.exact(np.sign(x.value - y.value), x.row).step()


def _radius(x: Rounded, y: Rounded) -> Rounded:
    return Rounded.exact(np.hypot(x.value, y.value), x.row).widened(2)
