from typing import Any

import tensorflow as tf

from opconform import native


def layer_norm(x: Any, normalized_shape: Any, weight: Any, bias: Any, eps: float) -> Any:
    axes = list(range(-len(normalized_shape), 0))
    return tf.keras.ops.layer_normalization(x, weight, bias, axes, eps)


OPS = {
    "layer_norm": native(layer_norm),
}
