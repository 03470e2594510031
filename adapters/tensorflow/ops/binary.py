import math
from itertools import pairwise
from typing import Any

import tensorflow as tf

from opconform import Unsupported, composed, native


def _floor_divide(x: Any, y: Any, rounding_mode: str | None = None) -> Any:
    if rounding_mode not in (None, "trunc"):
        raise Unsupported("TensorFlow has a function for each way to round, and takes no mode")
    return tf.math.floordiv(x, y) if rounding_mode is None else tf.truncatediv(x, y)


def _clip(x: Any, low: Any, high: Any) -> Any:
    if low is None or high is None:
        raise Unsupported("tf.clip_by_value needs both bounds")
    return tf.clip_by_value(x, low, high)


def copysign(x: Any, y: Any) -> Any:
    """Broadcast first, so that the gradient of x is one sum, and not the difference of two rounded ones."""
    size = tf.broadcast_to(tf.abs(x), tf.broadcast_dynamic_shape(tf.shape(x), tf.shape(y)))
    return tf.where((y < 0) | (1 / y < 0), -size, size)


def ldexp(x: Any, y: Any) -> Any:
    """In three steps, each of whose powers the dtype holds. The smallest is first, so only the result rounds."""
    most = math.frexp(x.dtype.max)[1] - 2
    reached = [tf.clip_by_value(y, -steps * most, steps * most) for steps in (3, 2, 1, 0)]
    for outer, inner in pairwise(reached):
        x = x * 2 ** tf.cast(outer - inner, x.dtype)
    return x


OPS = {
    "add": native("tensorflow.add", operator=lambda x, y: x + y),
    "subtract": native("tensorflow.subtract", operator=lambda x, y: x - y),
    "multiply": native("tensorflow.multiply", operator=lambda x, y: x * y),
    "divide": native("tensorflow.divide", operator=lambda x, y: x / y),
    "floor_divide": native(_floor_divide, operator=lambda x, y: x // y),
    "remainder": native("tensorflow.math.floormod", operator=lambda x, y: x % y),
    "fmod": native("tensorflow.truncatemod"),
    "pow": native("tensorflow.pow", operator=lambda x, y: x**y),
    "maximum": native("tensorflow.maximum"),
    "minimum": native("tensorflow.minimum"),
    "atan2": native("tensorflow.atan2"),
    "hypot": native("tensorflow.experimental.numpy.hypot"),
    "copysign": composed(copysign),
    "logaddexp": native("tensorflow.experimental.numpy.logaddexp"),
    "nextafter": native("tensorflow.math.nextafter"),
    "xlogy": native("tensorflow.math.xlogy"),
    "clip": native(_clip),
    "lerp": composed(lambda x, y, weight: x + weight * (y - x)),
    "promotion": native(lambda x, y, _: x + y, reflected=lambda x, y, _: y + x),
    "fmax": composed(lambda x, y: tf.where((x >= y) | (y != y), x, y)),
    "fmin": composed(lambda x, y: tf.where((x <= y) | (y != y), x, y)),
    "heaviside": native("tensorflow.experimental.numpy.heaviside"),
    "ldexp": composed(ldexp),
    "gcd": native("tensorflow.experimental.numpy.gcd"),
}
