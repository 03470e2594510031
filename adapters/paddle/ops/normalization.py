from typing import Any

import paddle.nn.functional as F

from opconform import native


def layer_norm(x: Any, normalized_shape: Any, weight: Any, bias: Any, eps: float) -> Any:
    """Paddle keeps the parameters flat."""
    weight, bias = (None if each is None else each.flatten() for each in (weight, bias))
    return F.layer_norm(x, normalized_shape, weight, bias, eps)


OPS = {
    "layer_norm": native(layer_norm),
}
