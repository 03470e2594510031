from typing import Any

import jax
import jax.numpy as jnp

from opconform import Unsupported, composed, native


def _key(seed: int | None) -> Any:
    if seed is None:
        raise Unsupported("a key has no state to go on from")
    return jax.random.key(seed)


@jax.jit(static_argnums=(1, 2, 3, 4))
def _normal(key: Any, shape: Any, mean: float, std: float, dtype: Any) -> Any:
    return mean + std * jax.random.normal(key, shape, dtype)


@jax.jit(static_argnums=(1, 2, 3, 4, 5, 6))
def _truncated_normal(key: Any, shape: Any, mean: float, std: float, low: float, high: float, dtype: Any) -> Any:
    return mean + std * jax.random.truncated_normal(key, (low - mean) / std, (high - mean) / std, shape, dtype)


@jax.jit(static_argnums=(1, 2, 3))
def _exponential(key: Any, shape: Any, rate: float, dtype: Any) -> Any:
    return jax.random.exponential(key, shape, dtype) / rate


@jax.jit(static_argnums=2)
def _bernoulli(key: Any, x: Any, p: float | None) -> Any:
    return jax.random.bernoulli(key, x if p is None else p, x.shape).astype(x.dtype)


@jax.jit(static_argnums=(2, 3))
def _multinomial(key: Any, weights: Any, count: int, replacement: bool) -> Any:
    rows = weights.reshape(-1, weights.shape[-1]).astype(jnp.promote_types(weights.dtype, jnp.float32))
    choose = jax.vmap(lambda key, row: jax.random.choice(key, row.size, (count,), replacement, row / row.sum()))
    return choose(jax.random.split(key, len(rows)), rows).reshape(*weights.shape[:-1], count)


@jax.jit(static_argnums=(2, 3))
def _dropout(key: Any, x: Any, p: float, training: bool) -> Any:
    if not training or p == 1:
        return jnp.zeros_like(x) if training else x
    return jnp.where(jax.random.bernoulli(key, 1 - p, x.shape), x / (1 - p), 0)


OPS = {
    "uniform": native(lambda shape, low, high, dtype, seed: jax.random.uniform(_key(seed), shape, dtype, low, high)),
    "normal": composed(lambda shape, mean, std, dtype, seed: _normal(_key(seed), shape, mean, std, dtype)),
    "truncated_normal": composed(
        lambda shape, mean, std, low, high, dtype, seed: _truncated_normal(
            _key(seed), shape, mean, std, low, high, dtype
        )
    ),
    "exponential": composed(lambda shape, rate, dtype, seed: _exponential(_key(seed), shape, rate, dtype)),
    "randint": native(lambda shape, low, high, dtype, seed: jax.random.randint(_key(seed), shape, low, high, dtype)),
    "randperm": composed(lambda n, dtype, seed: jax.random.permutation(_key(seed), jnp.arange(n, dtype=dtype))),
    "bernoulli": composed(lambda x, p, seed: _bernoulli(_key(seed), x, p)),
    "multinomial": composed(
        lambda weights, count, replacement, seed: _multinomial(_key(seed), weights, count, replacement)
    ),
    "dropout": composed(lambda x, p, training, seed: _dropout(_key(seed), x, p, training)),
}
