"""TensorFlow's CPU kernels want the channels last."""

from typing import Any

import tensorflow as tf


def channels_last(x: Any) -> Any:
    return tf.transpose(x, [0, *range(2, x.shape.rank), 1])


def channels_first(x: Any) -> Any:
    return tf.transpose(x, [0, x.shape.rank - 1, *range(1, x.shape.rank - 1)])


def explicit_padding(padding: Any, rank: int) -> Any:
    """For the APIs that take a pair for each axis. `rank` counts the spatial axes."""
    if isinstance(padding, str):
        return padding.upper()
    return "VALID" if tuple(padding) == (0,) * rank else [[0, 0], *([side, side] for side in padding), [0, 0]]
