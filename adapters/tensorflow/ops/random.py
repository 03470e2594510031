from typing import Any

import tensorflow as tf

from opconform import Unsupported, composed, native


def _seed(seed: int | None) -> None:
    if seed is not None:
        tf.random.set_seed(seed)


def _pair(seed: int | None) -> Any:
    if seed is None:
        raise Unsupported("a stateless op has no state to go on from")
    return tf.constant([0, seed], tf.int64)


def uniform(shape: Any, low: float, high: float, dtype: Any, seed: int | None) -> Any:
    _seed(seed)
    return tf.random.uniform(shape, low, high, dtype)


def stateless_uniform(shape: Any, low: float, high: float, dtype: Any, seed: int | None) -> Any:
    return tf.random.stateless_uniform(shape, _pair(seed), low, high, dtype)


def normal(shape: Any, mean: float, std: float, dtype: Any, seed: int | None) -> Any:
    _seed(seed)
    return tf.random.normal(shape, mean, std, dtype)


def truncated_normal(shape: Any, mean: float, std: float, low: float, high: float, dtype: Any, seed: int | None) -> Any:
    if (low, high) != (mean - 2 * std, mean + 2 * std):
        raise Unsupported("tf.random.truncated_normal cuts at two deviations")
    _seed(seed)
    return tf.random.truncated_normal(shape, mean, std, dtype)


def exponential(shape: Any, rate: float, dtype: Any, seed: int | None) -> Any:
    _seed(seed)
    return tf.cast(-tf.math.log1p(-tf.random.uniform(shape, dtype=_wide(dtype))) / rate, dtype)


def randperm(n: int, dtype: Any, seed: int | None) -> Any:
    _seed(seed)
    return tf.random.shuffle(tf.range(n, dtype=dtype))


def _wide(dtype: Any) -> Any:
    """In which a composed op draws."""
    return tf.float64 if dtype == tf.float64 else tf.float32


def bernoulli(x: Any, p: float | None, seed: int | None) -> Any:
    _seed(seed)
    drawn = tf.random.uniform(x.shape, dtype=_wide(x.dtype))
    return tf.cast(drawn < (tf.cast(x, drawn.dtype) if p is None else p), x.dtype)


def multinomial(weights: Any, num_samples: int, replacement: bool, seed: int | None) -> Any:
    if not replacement and num_samples > 1:
        raise Unsupported("tf.random.categorical draws with replacement")
    _seed(seed)
    logits = tf.math.log(tf.cast(tf.reshape(weights, (-1, weights.shape[-1])), _wide(weights.dtype)))
    return tf.reshape(tf.random.categorical(logits, num_samples), (*weights.shape[:-1], num_samples))


def dropout(x: Any, p: float, training: bool, seed: int | None) -> Any:
    """As Keras's layer does, it calls nothing unless it is training."""
    _seed(seed)
    return tf.nn.dropout(x, p) if training else tf.identity(x)


OPS = {
    "uniform": native(uniform, stateless=stateless_uniform),
    "normal": native(
        normal,
        stateless=lambda shape, mean, std, dtype, seed: tf.random.stateless_normal(
            shape, _pair(seed), mean, std, dtype
        ),
    ),
    "truncated_normal": native(truncated_normal),
    "exponential": composed(exponential),
    "randint": native(uniform, stateless=stateless_uniform),
    "randperm": composed(randperm),
    "bernoulli": composed(bernoulli),
    "multinomial": composed(multinomial),
    "dropout": native(dropout),
}
