from typing import Any

import jax
import jax.numpy as jnp
from jax.scipy.special import xlogy

from opconform import Unsupported, composed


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
def with_logits(logits: Any, target: Any, weight: Any, pos_weight: Any, reduction: str) -> Any:
    positive = target if pos_weight is None else pos_weight * target
    losses = -positive * jax.nn.log_sigmoid(logits) - (1 - target) * jax.nn.log_sigmoid(-logits)
    return reduce(losses if weight is None else weight * losses, reduction)


@jax.jit(static_argnums=3)
def binary_cross_entropy(x: Any, target: Any, weight: Any, reduction: str) -> Any:
    losses = -target * jnp.maximum(jnp.log(x), -100) - (1 - target) * jnp.maximum(jnp.log1p(-x), -100)
    return reduce(losses if weight is None else weight * losses, reduction)


@jax.jit(static_argnums=2)
def l1_loss(x: Any, target: Any, reduction: str) -> Any:
    return reduce(abs(x - target), reduction)


@jax.jit(static_argnums=(2, 3))
def smooth_l1_loss(x: Any, target: Any, reduction: str, beta: float) -> Any:
    if not beta:
        return l1_loss(x, target, reduction)
    distance = abs(x - target)
    return reduce(jnp.where(distance < beta, (x - target) ** 2 / (2 * beta), distance - beta / 2), reduction)


@jax.jit(static_argnums=(2, 3))
def huber_loss(x: Any, target: Any, reduction: str, delta: float) -> Any:
    distance = abs(x - target)
    return reduce(jnp.where(distance < delta, (x - target) ** 2 / 2, delta * (distance - delta / 2)), reduction)


@jax.jit(static_argnums=(2, 3))
def kl_div(log_probs: Any, target: Any, reduction: str, log_target: bool) -> Any:
    losses = jnp.exp(target) * (target - log_probs) if log_target else xlogy(target, target) - target * log_probs
    return losses.sum() / len(losses) if reduction == "batchmean" else reduce(losses, reduction)


def log_of_sum(logs: Any) -> Any:
    """States that no path reaches are left out, or their gradient would be NaN."""
    return jax.nn.logsumexp(logs, 0, where=logs != -jnp.inf)


def spelling(log_probs: Any, labels: Any, frames: Any, count: Any, blank: int) -> Any:
    """The log-probability of one sample's labels. The states are these, with a blank around each."""
    states = jnp.full(2 * len(labels) + 1, blank, labels.dtype).at[1::2].set(labels)
    may_skip = states != jnp.pad(states, (2, 0), mode="edge")[:-2]

    def step(reached: Any, frame: Any) -> Any:
        (at, scores), shifted = frame, jnp.pad(reached, (2, 0), constant_values=-jnp.inf)
        ways = jnp.stack([reached, shifted[1:-1], jnp.where(may_skip, shifted[:-2], -jnp.inf)])
        return jnp.where(at < frames, log_of_sum(ways) + scores[states], reached), None

    start = jnp.full(len(states), -jnp.inf, log_probs.dtype).at[0].set(0)
    reached, _ = jax.lax.scan(step, start, (jnp.arange(len(log_probs)), jax.nn.log_softmax(log_probs)))
    is_last = (jnp.arange(len(states)) + 1) // 2 == count
    return log_of_sum(jnp.where(is_last, reached, -jnp.inf))


@jax.jit(static_argnums=(4, 5, 6))
def ctc_loss(
    log_probs: Any, targets: Any, frames: Any, labels: Any, blank: int, reduction: str, zero_infinity: bool
) -> Any:
    if log_probs.dtype.itemsize < 4:
        raise Unsupported("composed of JAX's ops, the recursion would run in 16 bits")
    losses = -jax.vmap(spelling, (1, 0, 0, 0, None))(log_probs, targets, frames, labels, blank)
    losses = jnp.where(losses == jnp.inf, 0, losses) if zero_infinity else losses
    return reduce(losses / jnp.maximum(labels, 1) if reduction == "mean" else losses, reduction)


OPS = {
    "cross_entropy": composed(cross_entropy),
    "nll_loss": composed(nll_loss),
    "mse_loss": composed(mse_loss),
    "binary_cross_entropy_with_logits": composed(with_logits),
    "binary_cross_entropy": composed(binary_cross_entropy),
    "l1_loss": composed(l1_loss),
    "smooth_l1_loss": composed(smooth_l1_loss),
    "huber_loss": composed(huber_loss),
    "kl_div": composed(kl_div),
    "ctc_loss": composed(ctc_loss),
}
