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


def binary_cross_entropy(logits: Any, target: Any, weight: Any, pos_weight: Any, reduction: str) -> Any:
    if pos_weight is None:
        losses = tf.nn.sigmoid_cross_entropy_with_logits(target, logits)
    else:
        losses = tf.nn.weighted_cross_entropy_with_logits(target, logits, pos_weight)
    return reduce(losses if weight is None else weight * losses, reduction)


OPS = {
    "cross_entropy": composed(cross_entropy),
    "nll_loss": composed(nll_loss),
    "mse_loss": composed(lambda x, target, reduction: reduce(tf.math.squared_difference(x, target), reduction)),
    "binary_cross_entropy_with_logits": composed(binary_cross_entropy),
}
