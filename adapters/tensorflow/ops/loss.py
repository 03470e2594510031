from typing import Any

import tensorflow as tf

from opconform import Unsupported, composed

from .layout import channels_last


def reduce(losses: Any, reduction: str) -> Any:
    return losses if reduction == "none" else tf.reduce_sum(losses) if reduction == "sum" else tf.reduce_mean(losses)


def reduce_kept(losses: Any, kept: Any, weights: Any, reduction: str) -> Any:
    total = reduce(tf.where(kept, losses, 0), reduction)
    return total / tf.reduce_mean(tf.where(kept, weights, 0)) if reduction == "mean" else total


def cross_entropy(
    logits: Any,
    target: Any,
    weight: Any,
    ignore_index: int,
    reduction: str,
    smoothing: float,
    probabilities: Any = None,
) -> Any:
    if probabilities is not None:
        if weight is not None or smoothing:
            raise Unsupported("softmax_cross_entropy_with_logits takes no weights and no smoothing")
        return reduce(tf.nn.softmax_cross_entropy_with_logits(probabilities, logits, 1), reduction)
    weight = tf.ones(logits.shape[1], logits.dtype) if weight is None else weight
    kept, logits = target != ignore_index, channels_last(logits)
    labels = tf.where(kept, target, 0)
    weights = tf.gather(weight, labels)
    losses = weights * tf.nn.sparse_softmax_cross_entropy_with_logits(labels, logits)
    if smoothing:
        losses = (1 - smoothing) * losses - smoothing * tf.reduce_mean(weight * tf.nn.log_softmax(logits), -1)
    return reduce_kept(losses, kept, weights, reduction)


def nll_loss(log_probs: Any, target: Any, weight: Any, ignore_index: int, reduction: str) -> Any:
    weight = tf.ones(log_probs.shape[1], log_probs.dtype) if weight is None else weight
    kept = target != ignore_index
    labels = tf.where(kept, target, 0)
    weights = tf.gather(weight, labels)
    picked = tf.gather(channels_last(log_probs), labels, batch_dims=labels.shape.rank)
    return reduce_kept(-weights * picked, kept, weights, reduction)


def with_logits(logits: Any, target: Any, weight: Any, pos_weight: Any, reduction: str) -> Any:
    if pos_weight is None:
        losses = tf.nn.sigmoid_cross_entropy_with_logits(target, logits)
    else:
        losses = tf.nn.weighted_cross_entropy_with_logits(target, logits, pos_weight)
    return reduce(losses if weight is None else weight * losses, reduction)


def binary_cross_entropy(x: Any, target: Any, weight: Any, reduction: str) -> Any:
    """Keras's own clips x, and not the logarithms."""
    losses = -target * tf.maximum(tf.math.log(x), -100) - (1 - target) * tf.maximum(tf.math.log1p(-x), -100)
    return reduce(losses if weight is None else weight * losses, reduction)


def l1_loss(x: Any, target: Any, reduction: str) -> Any:
    return reduce(abs(x - target), reduction)


def smooth_l1_loss(x: Any, target: Any, reduction: str, beta: float) -> Any:
    if not beta:
        return l1_loss(x, target, reduction)
    distance = abs(x - target)
    return reduce(tf.where(distance < beta, tf.square(x - target) / (2 * beta), distance - beta / 2), reduction)


def huber_loss(x: Any, target: Any, reduction: str, delta: float) -> Any:
    """Keras takes the mean over the last axis, so that has one element."""
    return reduce(tf.keras.losses.huber(target[..., None], x[..., None], delta), reduction)


def kl_div(log_probs: Any, target: Any, reduction: str, log_target: bool) -> Any:
    losses = tf.exp(target) * (target - log_probs) if log_target else tf.math.xlogy(target, target) - target * log_probs
    return tf.reduce_sum(losses) / losses.shape[0] if reduction == "batchmean" else reduce(losses, reduction)


def ctc_loss(
    log_probs: Any, targets: Any, frames: Any, labels: Any, blank: int, reduction: str, zero_infinity: bool
) -> Any:
    """Sparse targets select the kernel, which takes int32. Dense ones select a slow composition."""
    sparse = tf.RaggedTensor.from_tensor(tf.cast(targets, tf.int32), tf.cast(labels, tf.int64)).to_sparse()
    losses = tf.nn.ctc_loss(sparse, log_probs, None, tf.cast(frames, tf.int32), blank_index=blank)
    losses = tf.where(tf.math.is_inf(losses), tf.zeros_like(losses), losses) if zero_infinity else losses
    return reduce(losses / tf.cast(tf.maximum(labels, 1), losses.dtype) if reduction == "mean" else losses, reduction)


OPS = {
    "cross_entropy": composed(cross_entropy),
    "nll_loss": composed(nll_loss),
    "mse_loss": composed(lambda x, target, reduction: reduce(tf.math.squared_difference(x, target), reduction)),
    "binary_cross_entropy_with_logits": composed(with_logits),
    "binary_cross_entropy": composed(binary_cross_entropy),
    "l1_loss": composed(l1_loss),
    "smooth_l1_loss": composed(smooth_l1_loss),
    "huber_loss": composed(huber_loss),
    "kl_div": composed(kl_div),
    "ctc_loss": composed(ctc_loss),
}
