from typing import Any

import torch.nn.functional as F

from opconform import native


def batch_norm(x: Any, mean: Any, variance: Any, weight: Any, bias: Any, eps: float, momentum: Any = None) -> Any:
    if momentum is None:
        return F.batch_norm(x, mean, variance, weight, bias, mean is None, eps=eps)
    return F.batch_norm(x, mean, variance, weight, bias, True, momentum, eps), mean, variance


OPS = {
    "layer_norm": native("torch.nn.functional.layer_norm"),
    "rms_norm": native("torch.nn.functional.rms_norm"),
    "batch_norm": native(batch_norm),
    "group_norm": native("torch.nn.functional.group_norm"),
}
