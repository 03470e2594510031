"""Functions of each element."""

import math
from collections.abc import Callable
from dataclasses import replace

import numpy as np
from scipy import special

from opconform import Array, Expected
from opconform.dtypes import accumulator, finfo, round_to, widen

from .checks import open_if

BESIDE_POLE = 2.0**-12  # differences taken closer than this may straddle the pole


def _of(function: Callable[[Array], Array]) -> Callable[[Array], Expected]:
    def reference(x: Array) -> Expected:
        # A complex value with an infinite or NaN part has no agreed result.
        return Expected(function(x), open=np.iscomplexobj(x) & ~np.isfinite(x))

    return reference


def _logarithm(function: Callable[[Array], Array]) -> Callable[[Array], Expected]:
    def reference(x: Array) -> Expected:
        # The real part is log(|x|), which near the unit circle keeps the whole rounding error of |x|.
        return replace(_of(function)(x), formula_error=2.0 * np.iscomplexobj(x))

    return reference


def _rounded_if_complex(function: Callable[[Array], Array], x: Array) -> Expected:
    """For an op that is exact on reals, and takes a few roundings on complex numbers."""
    expected = _of(function)(x)
    return replace(expected, formula_error=4 * np.abs(expected.value)) if np.iscomplexobj(x) else expected


def _has_no_opposite(x: Array) -> Array | bool:
    return x.dtype.kind == "i" and x == np.iinfo(x.dtype).min


def _beside_gamma_pole(x: Array) -> Array:
    return np.asarray((x < -0.5) & (np.abs(x - np.rint(x)) < BESIDE_POLE))


reciprocal, sqrt = _of(np.reciprocal), _of(np.sqrt)
exp, exp2 = _of(np.exp), _of(np.exp2)
log, log2, log10 = _logarithm(np.log), _logarithm(np.log2), _logarithm(np.log10)
sin, cos = _of(np.sin), _of(np.cos)
asin, acos, atan = _of(np.arcsin), _of(np.arccos), _of(np.arctan)
sinh, cosh, tanh = _of(np.sinh), _of(np.cosh), _of(np.tanh)
asinh, acosh, atanh = _of(np.arcsinh), _of(np.arccosh), _of(np.arctanh)
erf = _of(special.erf)


def abs(x: Array) -> Expected:
    size = np.abs(x)
    return Expected(size, formula_error=2 * size) if np.iscomplexobj(x) else Expected(size, open=_has_no_opposite(x))


def negative(x: Array) -> Expected:
    return Expected(np.negative(x), open=_has_no_opposite(x))


def positive(x: Array) -> Array:
    return x


def sign(x: Array) -> Expected:
    return _rounded_if_complex(np.sign, x)


def square(x: Array) -> Expected:
    return _rounded_if_complex(np.square, x)


def rsqrt(x: Array) -> Array:
    return np.asarray(1 / np.sqrt(x))


def expm1(x: Array) -> Expected:
    # NumPy's complex expm1 overflows before its result does, where the 1 is long lost anyway.
    return _of(lambda x: np.where(x.real > 700, np.exp(x), np.expm1(x)))(x)


def log1p(x: Array) -> Expected:
    if not np.iscomplexobj(x):
        return Expected(np.log1p(x))
    # NumPy's own adds 1 first, and so loses a small x.
    shifted = np.array(x)
    shifted.real += 1
    small = np.log1p(x.real * (2 + x.real) + x.imag**2) / 2 + 1j * np.angle(shifted)
    return Expected(np.where(np.abs(x) < 0.5, small, np.log(shifted)), open=~np.isfinite(x))


def tan(x: Array) -> Expected:
    expected = _of(np.tan)(x)
    return replace(expected, singular=np.abs(expected.value) > 1 / BESIDE_POLE)


def erfc(x: Array) -> Expected:
    value = np.vectorize(math.erfc, otypes=[float])(x)  # SciPy's is 1 - erf(x) below 1, and 10 ulp off there
    return Expected(value, magnitude=value, roundings=np.clip(x, 0, 28) ** 2 / 2)  # it is 0 from 28 on


def erfinv(x: Array) -> Array:
    return np.asarray(np.copysign(special.erfinv(x), x))  # SciPy drops the sign of a zero


def lgamma(x: Array) -> Expected:
    value = np.where(np.isinf(x), np.inf, special.gammaln(x))
    value = np.where(np.abs(x) < 1e-300, -np.log(np.abs(x)), value)  # SciPy's 1 / x overflows
    reflected = np.where((x < 0) & np.isfinite(value), np.abs(special.gammaln(1 - x)), 0)
    return Expected(value, magnitude=1 + reflected, roundings=8, singular=_beside_gamma_pole(x))


def digamma(x: Array) -> Expected:
    # SciPy multiplies by pi before it takes the nearest integer away, and so is inexact beside the poles.
    cotangent = np.pi / np.tan(np.pi * (x - np.rint(x)))
    reflected = special.digamma(1 - x)
    value = np.where(x < 0, reflected - cotangent, special.digamma(x))
    is_pole = (x < 0) & (x == np.rint(x))
    terms = np.where((x < 0) & ~is_pole, np.abs(reflected), 0)
    return Expected(np.where(is_pole, np.nan, value), magnitude=1 + terms, roundings=8, singular=_beside_gamma_pole(x))


def half_turns(x: Array) -> Array:
    """exp(i pi x). Taking the nearest integer away first keeps it exact for a large x."""
    whole = np.rint(x)
    return np.asarray((1 - 2 * (whole % 2)) * np.exp(1j * np.pi * (x - whole)))


def sinc(x: Array, input_dtype: str) -> Expected:
    value = np.where(np.abs(x) < 1e-9, 1, half_turns(x).imag / np.pi / x)
    # Rounding pi x moves the sine by up to eps times that product, but never by more than 2.
    moved = np.minimum(1, 2 / np.pi / np.abs(x) / finfo(input_dtype).eps)
    return Expected(value, formula_error=moved, also=(np.where(np.isinf(x), 0, value),))


def logit(x: Array, input_dtype: str, eps: float | None = None) -> Expected:
    def of(p: Array) -> Array:
        return np.asarray(special.logit(p))

    if eps is None:
        return Expected(of(x), formula_error=2.0)
    open_if(not 0 < eps <= 0.5, "frameworks differ on an eps that is not positive, or whose limits cross")
    limits = np.array([eps, 1 - eps])
    value = np.where(x > 1 - eps, -of(limits[0]), of(np.maximum(x, eps)))
    # The limits may be rounded, but not to 0 or 1, which they are there to keep out.
    rounded = (
        of(np.clip(x, *widen(round_to(limits, dtype)))) for dtype in (input_dtype, accumulator(input_dtype).name)
    )
    return Expected(value, formula_error=2.0, also=tuple(np.where(np.isinf(it), value, it) for it in rounded))


def unscaled(scaled: Array, x: Array) -> Array:
    """Times exp(|x|), which alone overflows before a Bessel function does."""
    root = np.exp(np.abs(x) / 2)
    return np.asarray(scaled * root * root)


def i0(x: Array) -> Array:
    return np.where(np.isinf(x), np.inf, unscaled(special.i0e(x), x))


def frac(x: Array) -> Expected:
    return Expected(x - np.trunc(x), also=(np.modf(x)[0],))


def frexp(x: Array) -> tuple[Array, Expected]:
    mantissa, exponent = np.frexp(x)
    return mantissa, Expected(exponent, open=~np.isfinite(x))


def floor(x: Array) -> Array:
    return np.asarray(np.floor(x))


def ceil(x: Array) -> Array:
    return np.asarray(np.ceil(x))


def round(x: Array) -> Array:
    return x if x.dtype.kind in "iu" else np.asarray(np.rint(x))


def trunc(x: Array) -> Array:
    return np.asarray(np.trunc(x))


def real(x: Array) -> Array:
    return x.real


def imag(x: Array) -> Array:
    return x.imag


def conj(x: Array) -> Array:
    return np.asarray(np.conj(x))


def angle(x: Array) -> Expected:
    value = np.angle(x)
    # A real -0 lies on the negative axis by its sign, and not by its value.
    return Expected(value, also=() if np.iscomplexobj(x) else (np.where(x == 0, 0.0, value),))


def nan_to_num(x: Array, nan: float, posinf: float | None, neginf: float | None, input_dtype: str) -> Array:
    largest = finfo(input_dtype).max
    high, low = largest if posinf is None else posinf, -largest if neginf is None else neginf
    return np.asarray(np.nan_to_num(x, nan=nan, posinf=high, neginf=low))
