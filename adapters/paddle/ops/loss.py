from typing import Any

import paddle
import paddle.nn.functional as F

from opconform import native


def cross_entropy(logits: Any, target: Any, weight: Any, ignore_index: int, reduction: str, smoothing: float) -> Any:
    """Paddle puts the classes last."""
    logits = paddle.moveaxis(logits, 1, -1)
    return F.cross_entropy(logits, target, weight, ignore_index, reduction, label_smoothing=smoothing)


OPS = {
    "cross_entropy": native(cross_entropy),
    "mse_loss": native(
        "paddle.nn.functional.mse_loss",
        layer=lambda x, target, reduction: paddle.nn.MSELoss(reduction)(x, target),
    ),
}
