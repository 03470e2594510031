from typing import Any

import torch.nn.functional as F

from opconform import native


def batch_norm(
    x: Any,
    mean: Any,
    variance: Any,
    weight: Any,
    bias: Any,
    eps: float,
    parameter_dtype: Any = None,
    momentum: Any = None,
) -> Any:
    if momentum is None:
        return F.batch_norm(x, mean, variance, weight, bias, mean is None, eps=eps)
    return F.batch_norm(x, mean, variance, weight, bias, True, momentum, eps), mean, variance


OPS = {
    "layer_norm": native(
        lambda x, shape, weight, bias, eps, parameter_dtype=None: F.layer_norm(x, shape, weight, bias, eps)
    ),
    "rms_norm": native(lambda x, shape, weight, eps, parameter_dtype=None: F.rms_norm(x, shape, weight, eps)),
    "batch_norm": native(batch_norm),
    "group_norm": native(
        lambda x, groups, weight, bias, eps, parameter_dtype=None: F.group_norm(x, groups, weight, bias, eps)
    ),
    "instance_norm": native(lambda x, weight, bias, eps: F.instance_norm(x, weight=weight, bias=bias, eps=eps)),
    "normalize": native("torch.nn.functional.normalize"),
    "cosine_similarity": native("torch.nn.functional.cosine_similarity"),
}
