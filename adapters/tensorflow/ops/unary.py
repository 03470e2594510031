import math
from typing import Any

import tensorflow as tf

from opconform import composed, native


def trunc(x: Any) -> Any:
    return tf.where(x < 0, tf.math.ceil(x), tf.math.floor(x))


def frexp(x: Any) -> Any:
    """The logarithm may be off by one, which the mantissa then shows. Two halves of a power cannot overflow."""

    def over(exponent: Any) -> Any:
        half = tf.floor(exponent / 2)
        return x * 2**-half * 2 ** (half - exponent)

    is_ordinary = tf.math.is_finite(x) & (x != 0)
    guess = tf.stop_gradient(tf.floor(tf.math.log(tf.where(is_ordinary, tf.abs(x), 0.75)) / math.log(2)) + 1)
    size = tf.where(is_ordinary, tf.abs(over(guess)), 0.75)
    exponent = tf.where(size >= 1, guess + 1, tf.where(size < 0.5, guess - 1, guess))
    return over(exponent), tf.cast(exponent, tf.int32)


def nan_to_num(x: Any, nan: float, posinf: float | None, neginf: float | None) -> Any:
    is_nan, is_inf = tf.math.is_nan(x), tf.math.is_inf(x)
    high = tf.constant(x.dtype.max if posinf is None else posinf, x.dtype)
    low = tf.constant(x.dtype.min if neginf is None else neginf, x.dtype)
    finite = tf.where(is_inf, tf.where(x > 0, high, low), x)
    return tf.where(is_nan, tf.constant(nan, x.dtype), finite)


OPS = {
    "abs": native("tensorflow.math.abs", operator=lambda x: abs(x)),
    "negative": native("tensorflow.math.negative", operator=lambda x: -x),
    "sign": native("tensorflow.math.sign"),
    "reciprocal": native("tensorflow.math.reciprocal"),
    "sqrt": native("tensorflow.math.sqrt"),
    "rsqrt": native("tensorflow.math.rsqrt"),
    "square": native("tensorflow.math.square"),
    "exp": native("tensorflow.math.exp"),
    "exp2": native(lambda x: tf.experimental.numpy.exp2(x)),
    "expm1": native("tensorflow.math.expm1"),
    "log": native("tensorflow.math.log"),
    "log1p": native("tensorflow.math.log1p"),
    "log2": native(lambda x: tf.experimental.numpy.log2(x)),
    "log10": native(lambda x: tf.experimental.numpy.log10(x)),
    "sin": native("tensorflow.math.sin"),
    "cos": native("tensorflow.math.cos"),
    "tan": native("tensorflow.math.tan"),
    "asin": native("tensorflow.math.asin"),
    "acos": native("tensorflow.math.acos"),
    "atan": native("tensorflow.math.atan"),
    "sinh": native("tensorflow.math.sinh"),
    "cosh": native("tensorflow.math.cosh"),
    "tanh": native("tensorflow.math.tanh"),
    "asinh": native("tensorflow.math.asinh"),
    "acosh": native("tensorflow.math.acosh"),
    "atanh": native("tensorflow.math.atanh"),
    "erf": native("tensorflow.math.erf"),
    "erfc": native("tensorflow.math.erfc"),
    "erfinv": native("tensorflow.math.erfinv"),
    "lgamma": native("tensorflow.math.lgamma"),
    "digamma": native("tensorflow.math.digamma"),
    "floor": native("tensorflow.math.floor"),
    "ceil": native("tensorflow.math.ceil"),
    "round": native("tensorflow.math.round"),
    "trunc": composed(trunc),
    "real": native("tensorflow.math.real"),
    "imag": native("tensorflow.math.imag"),
    "conj": native("tensorflow.math.conj"),
    "angle": native("tensorflow.math.angle"),
    "nan_to_num": composed(nan_to_num),
    "positive": native("tensorflow.experimental.numpy.positive"),
    "sinc": native("tensorflow.experimental.numpy.sinc"),
    "logit": composed(lambda x: tf.math.log(x) - tf.math.log1p(-x)),
    "i0": native("tensorflow.math.bessel_i0"),
    "frac": composed(lambda x: x - trunc(x)),
    "frexp": composed(frexp),
}
