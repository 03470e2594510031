"""TensorFlow's CPU, made to do under `--device=cuda` what its docstrings say that a GPU does."""

import tensorflow as tf

from opconform.adapters.tensorflow import TensorFlowAdapter


def take(x, axis, indices):
    if not LikeCuda.is_gpu:
        return tf.gather(x, indices, axis=axis)
    zeros = tf.zeros_like(tf.gather(x, [0], axis=axis))
    return tf.gather(tf.concat([zeros, x], axis), tf.maximum(indices, -1) + 1, axis=axis)


def bincount(x, weights, minlength):
    if weights is not None:
        why = "Weights should not be passed as it should be handled by unsorted_segment_sum"
        raise tf.errors.InvalidArgumentError(None, None, why)
    return tf.math.bincount(x, minlength=minlength)


class LikeCuda(TensorFlowAdapter):
    ops = {"take": take, "bincount": bincount}  # noqa: RUF012

    def __init__(self, device):
        super().__init__("cpu")
        LikeCuda.is_gpu = device != "cpu"
