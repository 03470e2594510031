from typing import Any

import torch
import torch.nn.functional as F

from opconform import native


def cross_entropy(
    logits: Any,
    target: Any,
    weight: Any,
    ignore_index: int,
    reduction: str,
    smoothing: float,
    probabilities: Any = None,
) -> Any:
    target = target if probabilities is None else probabilities
    return F.cross_entropy(
        logits, target, weight, ignore_index=ignore_index, reduction=reduction, label_smoothing=smoothing
    )


def nll_loss(log_probs: Any, target: Any, weight: Any, ignore_index: int, reduction: str) -> Any:
    return F.nll_loss(log_probs, target, weight, ignore_index=ignore_index, reduction=reduction)


def with_logits(logits: Any, target: Any, weight: Any, pos_weight: Any, reduction: str) -> Any:
    return F.binary_cross_entropy_with_logits(logits, target, weight, reduction=reduction, pos_weight=pos_weight)


OPS = {
    "cross_entropy": native(cross_entropy),
    "nll_loss": native(nll_loss),
    "mse_loss": native(
        lambda x, target, reduction: F.mse_loss(x, target, reduction=reduction),
        layer=lambda x, target, reduction: torch.nn.MSELoss(reduction=reduction)(x, target),
    ),
    "binary_cross_entropy_with_logits": native(with_logits),
    "binary_cross_entropy": native(
        lambda x, target, weight, reduction: F.binary_cross_entropy(x, target, weight, reduction=reduction)
    ),
    "l1_loss": native(lambda x, target, reduction: F.l1_loss(x, target, reduction=reduction)),
    "smooth_l1_loss": native(
        lambda x, target, reduction, beta: F.smooth_l1_loss(x, target, reduction=reduction, beta=beta)
    ),
    "huber_loss": native("torch.nn.functional.huber_loss"),
    "kl_div": native(
        lambda log_probs, target, reduction, log_target: F.kl_div(
            log_probs, target, reduction=reduction, log_target=log_target
        )
    ),
    "ctc_loss": native("torch.nn.functional.ctc_loss"),
}
