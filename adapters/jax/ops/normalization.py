import math
from typing import Any

import jax
import jax.numpy as jnp

from opconform import composed


def affine(y: Any, weight: Any, bias: Any) -> Any:
    y = y if weight is None else y * weight
    return y if bias is None else y + bias


def per_channel(x: Any, *parameters: Any) -> list[Any]:
    return [None if each is None else each.reshape(len(each), *[1] * (x.ndim - 2)) for each in parameters]


@jax.jit(static_argnums=(1, 4))
def layer_norm(x: Any, normalized_shape: Any, weight: Any, bias: Any, eps: float) -> Any:
    """The default algorithm is documented to cancel."""
    axes = tuple(range(-len(normalized_shape), 0))
    return affine(jax.nn.standardize(x, axes, epsilon=eps, algorithm="stable"), weight, bias)


@jax.jit(static_argnums=(1, 3))
def rms_norm(x: Any, normalized_shape: Any, weight: Any, eps: float) -> Any:
    axes = tuple(range(-len(normalized_shape), 0))
    return affine(jax.nn.standardize(x, axes, mean=0, epsilon=eps, algorithm="stable"), weight, None)


@jax.jit(static_argnums=5)
def normalize_batch(x: Any, mean: Any, variance: Any, weight: Any, bias: Any, eps: float) -> Any:
    mean, variance, weight, bias = per_channel(x, mean, variance, weight, bias)
    return affine(jax.nn.standardize(x, (0, *range(2, x.ndim)), mean, variance, eps, algorithm="stable"), weight, bias)


def batch_norm(x: Any, mean: Any, variance: Any, weight: Any, bias: Any, eps: float, momentum: Any = None) -> Any:
    if momentum is None:
        return normalize_batch(x, mean, variance, weight, bias, eps)
    axes = (0, *range(2, x.ndim))
    own = ((mean, x.mean(axes)), (variance, x.var(axes, ddof=1)))
    return normalize_batch(x, None, None, weight, bias, eps), *((1 - momentum) * a + momentum * b for a, b in own)


@jax.jit(static_argnums=(1, 4))
def group_norm(x: Any, groups: int, weight: Any, bias: Any, eps: float) -> Any:
    grouped = x.reshape(len(x), groups, math.prod(x.shape[1:]) // groups)
    y = jax.nn.standardize(grouped, epsilon=eps, algorithm="stable")
    return affine(y.reshape(x.shape), *per_channel(x, weight, bias))


@jax.jit(static_argnums=3)
def instance_norm(x: Any, weight: Any, bias: Any, eps: float) -> Any:
    y = jax.nn.standardize(x, tuple(range(2, x.ndim)), epsilon=eps, algorithm="stable")
    return affine(y, *per_channel(x, weight, bias))


@jax.jit(static_argnums=(1, 2, 3))
def normalize(x: Any, p: int, axis: int, eps: float) -> Any:
    return x / jnp.maximum(jnp.linalg.vector_norm(x, ord=p, axis=axis, keepdims=True), eps)


@jax.jit(static_argnums=(2, 3))
def cosine_similarity(x: Any, y: Any, axis: int, eps: float) -> Any:
    return (normalize(x, 2, axis, eps) * normalize(y, 2, axis, eps)).sum(axis)


OPS = {
    "layer_norm": composed(layer_norm),
    "rms_norm": composed(rms_norm),
    "batch_norm": composed(batch_norm),
    "group_norm": composed(group_norm),
    "instance_norm": composed(instance_norm),
    "normalize": composed(normalize),
    "cosine_similarity": composed(cosine_similarity),
}
