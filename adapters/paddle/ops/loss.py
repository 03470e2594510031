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


def binary_cross_entropy(logits: Any, target: Any, weight: Any, pos_weight: Any, reduction: str) -> Any:
    return F.binary_cross_entropy_with_logits(logits, target, weight, reduction, pos_weight)


OPS = {
    "cross_entropy": native(cross_entropy),
    "nll_loss": native("paddle.nn.functional.nll_loss"),
    "mse_loss": native(
        "paddle.nn.functional.mse_loss",
        layer=lambda x, target, reduction: paddle.nn.MSELoss(reduction)(x, target),
    ),
    "binary_cross_entropy_with_logits": native(binary_cross_entropy),
}
