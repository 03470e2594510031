from typing import Any

import jax
import jax.numpy as jnp

from opconform import composed


def reduce(losses: Any, reduction: str) -> Any:
    return losses if reduction == "none" else losses.sum() if reduction == "sum" else losses.mean()


def classified(log_probs: Any, target: Any, weight: Any, ignore_index: int, reduction: str, smoothing: float) -> Any:
    weight = jnp.ones(log_probs.shape[1], log_probs.dtype) if weight is None else weight
    kept, of_class = target != ignore_index, -jnp.moveaxis(log_probs, 1, -1) * weight
    labels = jnp.where(kept, target, 0)
    losses = jnp.take_along_axis(of_class, labels[..., None], -1)[..., 0]
    if smoothing:
        losses = (1 - smoothing) * losses + smoothing * of_class.mean(-1)
    total = reduce(jnp.where(kept, losses, 0), reduction)
    return total / jnp.where(kept, weight[labels], 0).mean() if reduction == "mean" else total


@jax.jit(static_argnums=(3, 4, 5))
def cross_entropy(logits: Any, target: Any, weight: Any, ignore_index: int, reduction: str, smoothing: float) -> Any:
    return classified(jax.nn.log_softmax(logits, 1), target, weight, ignore_index, reduction, smoothing)


@jax.jit(static_argnums=(3, 4))
def nll_loss(log_probs: Any, target: Any, weight: Any, ignore_index: int, reduction: str) -> Any:
    return classified(log_probs, target, weight, ignore_index, reduction, 0)


@jax.jit(static_argnums=2)
def mse_loss(x: Any, target: Any, reduction: str) -> Any:
    return reduce(jnp.square(x - target), reduction)


@jax.jit(static_argnums=4)
def binary_cross_entropy(logits: Any, target: Any, weight: Any, pos_weight: Any, reduction: str) -> Any:
    positive = target if pos_weight is None else pos_weight * target
    losses = -positive * jax.nn.log_sigmoid(logits) - (1 - target) * jax.nn.log_sigmoid(-logits)
    return reduce(losses if weight is None else weight * losses, reduction)


OPS = {
    "cross_entropy": composed(cross_entropy),
    "nll_loss": composed(nll_loss),
    "mse_loss": composed(mse_loss),
    "binary_cross_entropy_with_logits": composed(binary_cross_entropy),
}
