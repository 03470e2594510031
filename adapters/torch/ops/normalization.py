from typing import Any

import torch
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


def exported_batch_norm(x: Any, mean: Any, variance: Any, weight: Any, bias: Any, eps: float) -> Any:
    """The Core ATen ops, which an exported model calls."""
    if mean is None:
        return torch._native_batch_norm_legit(x, weight, bias, True, 0.0, eps)[0]
    return torch._native_batch_norm_legit_no_training(x, weight, bias, mean, variance, 0.0, eps)[0]


OPS = {
    "layer_norm": native(
        lambda x, shape, weight, bias, eps, parameter_dtype=None: F.layer_norm(x, shape, weight, bias, eps)
    ),
    "rms_norm": native(lambda x, shape, weight, eps, parameter_dtype=None: F.rms_norm(x, shape, weight, eps)),
    "batch_norm": native(batch_norm, exported=exported_batch_norm),
    "group_norm": native(
        lambda x, groups, weight, bias, eps, parameter_dtype=None: F.group_norm(x, groups, weight, bias, eps)
    ),
    "instance_norm": native(lambda x, weight, bias, eps: F.instance_norm(x, weight=weight, bias=bias, eps=eps)),
    "normalize": native("torch.nn.functional.normalize"),
    "cosine_similarity": native("torch.nn.functional.cosine_similarity"),
}
