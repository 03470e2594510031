"""Keras's cells are layers, which own their weights. The fused raw ops take one weight and one bias."""

from typing import Any

import tensorflow as tf

from opconform import composed

from .products import linear


def lstm_cell(x: Any, h: Any, c: Any, weight_ih: Any, weight_hh: Any, bias_ih: Any, bias_hh: Any) -> Any:
    i, f, g, o = tf.split(linear(x, weight_ih, bias_ih) + linear(h, weight_hh, bias_hh), 4, 1)
    c = tf.sigmoid(f) * c + tf.sigmoid(i) * tf.tanh(g)
    return tf.sigmoid(o) * tf.tanh(c), c


def gru_cell(x: Any, h: Any, weight_ih: Any, weight_hh: Any, bias_ih: Any, bias_hh: Any) -> Any:
    a, b = tf.split(linear(x, weight_ih, bias_ih), 3, 1), tf.split(linear(h, weight_hh, bias_hh), 3, 1)
    r, z = tf.sigmoid(a[0] + b[0]), tf.sigmoid(a[1] + b[1])
    return (1 - z) * tf.tanh(a[2] + r * b[2]) + z * h


OPS = {"lstm_cell": composed(lstm_cell), "gru_cell": composed(gru_cell)}
