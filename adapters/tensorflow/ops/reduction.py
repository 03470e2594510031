from typing import Any

import tensorflow as tf

from opconform import Unsupported, native


def position(find: Any, x: Any, axis: int | None, keepdims: bool) -> Any:
    if axis is None or keepdims:
        raise Unsupported("tf.argmax and tf.argmin take one axis, and drop it")
    return find(x, axis)


def var(x: Any, axis: Any, keepdims: bool, correction: float) -> Any:
    if correction:
        raise Unsupported("tf.math.reduce_variance has no correction")
    return tf.math.reduce_variance(x, axis, keepdims)


def std(x: Any, axis: Any, keepdims: bool, correction: float) -> Any:
    if correction:
        raise Unsupported("tf.math.reduce_std has no correction")
    return tf.math.reduce_std(x, axis, keepdims)


def vector_norm(x: Any, axis: Any, keepdims: bool, ord: float) -> Any:
    if isinstance(axis, tuple) or ord <= 0:
        raise Unsupported("tf.norm takes a vector along one axis or all, and a positive order")
    return tf.norm(x, ord, axis, keepdims)


OPS = {
    "sum": native("tensorflow.reduce_sum"),
    "mean": native("tensorflow.reduce_mean"),
    "prod": native("tensorflow.reduce_prod"),
    "max": native("tensorflow.reduce_max"),
    "min": native("tensorflow.reduce_min"),
    "argmax": native(lambda x, axis, keepdims: position(tf.argmax, x, axis, keepdims)),
    "argmin": native(lambda x, axis, keepdims: position(tf.argmin, x, axis, keepdims)),
    "any": native("tensorflow.reduce_any"),
    "all": native("tensorflow.reduce_all"),
    "count_nonzero": native("tensorflow.math.count_nonzero"),
    "var": native(var),
    "std": native(std),
    "logsumexp": native("tensorflow.reduce_logsumexp"),
    "vector_norm": native(vector_norm),
    "cumulative_sum": native("tensorflow.cumsum"),
    "cumulative_prod": native("tensorflow.math.cumprod"),
    "logcumsumexp": native("tensorflow.math.cumulative_logsumexp"),
}
