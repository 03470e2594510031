from typing import Any

import paddle
import paddle.nn.functional as F

from opconform import native


def layer_norm(x: Any, normalized_shape: Any, weight: Any, bias: Any, eps: float, parameter_dtype: Any = None) -> Any:
    """Paddle keeps the parameters flat. One of another shape goes on as it is, for Paddle to judge."""
    weight, bias = (
        each.flatten() if each is not None and list(each.shape) == list(normalized_shape) else each
        for each in (weight, bias)
    )
    return F.layer_norm(x, normalized_shape, weight, bias, eps)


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
    """Paddle wants running statistics to update in training too. Its momentum is the share that is kept."""
    if momentum is not None:
        return F.batch_norm(x, mean, variance, weight, bias, True, 1 - momentum, eps), mean, variance
    training = mean is None
    if training:
        dtype = x.dtype if parameter_dtype is None else parameter_dtype
        mean, variance = paddle.zeros(x.shape[1:2], dtype), paddle.ones(x.shape[1:2], dtype)
    return F.batch_norm(x, mean, variance, weight, bias, training, epsilon=eps)


OPS = {
    "layer_norm": native(layer_norm),
    "rms_norm": native(lambda x, normalized_shape, weight, eps: F.rms_norm(x, normalized_shape, weight, eps)[0]),
    "batch_norm": native(batch_norm),
    "group_norm": native(lambda x, groups, weight, bias, eps: F.group_norm(x, groups, eps, weight, bias)),
    "instance_norm": native(lambda x, weight, bias, eps: F.instance_norm(x, weight=weight, bias=bias, eps=eps)),
    "normalize": native("paddle.nn.functional.normalize"),
    "cosine_similarity": native("paddle.nn.functional.cosine_similarity"),
}
