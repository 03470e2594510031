from typing import Any

import tensorflow as tf

from opconform import Unsupported, native


def _clip(x: Any, low: Any, high: Any) -> Any:
    if low is None or high is None:
        raise Unsupported("tf.clip_by_value needs both bounds")
    return tf.clip_by_value(x, low, high)


OPS = {
    "add": native("tensorflow.add", operator=lambda x, y: x + y),
    "multiply": native("tensorflow.multiply", operator=lambda x, y: x * y),
    "divide": native("tensorflow.divide", operator=lambda x, y: x / y),
    "floor_divide": native("tensorflow.math.floordiv", operator=lambda x, y: x // y),
    "maximum": native("tensorflow.maximum"),
}
