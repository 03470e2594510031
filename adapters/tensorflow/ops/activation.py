from typing import Any

import tensorflow as tf

from opconform import Unsupported, composed, native


def prelu(x: Any, weight: Any) -> Any:
    return tf.where(x < 0, x * tf.reshape(weight, [*weight.shape, *[1] * (x.shape.rank - 2)]), x)


def softplus(x: Any, beta: float, threshold: float) -> Any:
    if (beta, threshold) != (1, 20):
        raise Unsupported("softplus has no beta or threshold")
    return tf.nn.softplus(x)


def hardtanh(x: Any, low: float, high: float) -> Any:
    if (low, high) != (-1, 1):
        raise Unsupported("hard_tanh has fixed bounds")
    return tf.keras.activations.hard_tanh(x)


OPS = {
    "relu": native("tensorflow.nn.relu"),
    "relu6": native("tensorflow.nn.relu6"),
    "prelu": composed(prelu),
    "leaky_relu": native("tensorflow.nn.leaky_relu"),
    "elu": native(lambda x, alpha: tf.nn.elu(x) if alpha == 1 else tf.keras.activations.elu(x, alpha)),
    "selu": native("tensorflow.nn.selu"),
    "gelu": native("tensorflow.nn.gelu"),
    "silu": native("tensorflow.nn.silu"),
    "glu": native(lambda x, axis: tf.keras.activations.glu(x, axis)),
    "swiglu": composed(lambda gate, up: tf.nn.silu(gate) * up),
    "geglu": composed(lambda gate, up, approximate: tf.nn.gelu(gate, approximate) * up),
    "mish": native(lambda x: tf.keras.activations.mish(x)),
    "sigmoid": native("tensorflow.math.sigmoid"),
    "log_sigmoid": native("tensorflow.math.log_sigmoid"),
    "softplus": native(softplus),
    "hardtanh": native(hardtanh),
    "hardsigmoid": native(lambda x: tf.keras.activations.hard_sigmoid(x)),
    "hardswish": native(lambda x: tf.keras.activations.hard_silu(x)),
    "softmax": native("tensorflow.nn.softmax"),
    "log_softmax": native("tensorflow.nn.log_softmax"),
}
