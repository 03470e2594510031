from typing import Any

import paddle
import paddle.nn.functional as F

from opconform import Unsupported, native


def cross_entropy(
    logits: Any,
    target: Any,
    weight: Any,
    ignore_index: int,
    reduction: str,
    smoothing: float,
    probabilities: Any = None,
) -> Any:
    """Paddle puts the classes last."""
    logits = paddle.moveaxis(logits, 1, -1)
    if probabilities is None:
        return F.cross_entropy(logits, target, weight, ignore_index, reduction, label_smoothing=smoothing)
    if weight is not None:
        raise Unsupported("beside soft labels, Paddle weighs each sample and not each class")
    soft = paddle.moveaxis(probabilities, 1, -1)
    return F.cross_entropy(logits, soft, None, ignore_index, reduction, soft_label=True, label_smoothing=smoothing)


def with_logits(logits: Any, target: Any, weight: Any, pos_weight: Any, reduction: str) -> Any:
    return F.binary_cross_entropy_with_logits(logits, target, weight, reduction, pos_weight)


def ctc_loss(
    log_probs: Any, targets: Any, frames: Any, labels: Any, blank: int, reduction: str, zero_infinity: bool
) -> Any:
    return F.ctc_loss(log_probs, targets, frames, labels, blank, reduction, zero_infinity=zero_infinity)


OPS = {
    "cross_entropy": native(cross_entropy),
    "nll_loss": native("paddle.nn.functional.nll_loss"),
    "mse_loss": native(
        "paddle.nn.functional.mse_loss",
        layer=lambda x, target, reduction: paddle.nn.MSELoss(reduction)(x, target),
    ),
    "binary_cross_entropy_with_logits": native(with_logits),
    "binary_cross_entropy": native("paddle.nn.functional.binary_cross_entropy"),
    "l1_loss": native("paddle.nn.functional.l1_loss"),
    "smooth_l1_loss": native(
        lambda x, target, reduction, beta: F.smooth_l1_loss(x, target, reduction, beta, is_huber=False)
    ),
    "huber_loss": native("paddle.nn.functional.smooth_l1_loss"),
    "kl_div": native("paddle.nn.functional.kl_div"),
    "ctc_loss": native(ctc_loss),
}
