"""Paddle's cells are layers, which own their weights and are composed of these same ops."""

from typing import Any

import paddle
import paddle.nn.functional as F

from opconform import composed


def linear(x: Any, weight: Any, bias: Any) -> Any:
    product = paddle.matmul(x, weight, transpose_y=True)
    return product if bias is None else product + bias


def lstm_cell(x: Any, h: Any, c: Any, weight_ih: Any, weight_hh: Any, bias_ih: Any, bias_hh: Any) -> Any:
    i, f, g, o = paddle.split(linear(x, weight_ih, bias_ih) + linear(h, weight_hh, bias_hh), 4, 1)
    c = F.sigmoid(f) * c + F.sigmoid(i) * paddle.tanh(g)
    return F.sigmoid(o) * paddle.tanh(c), c


def gru_cell(x: Any, h: Any, weight_ih: Any, weight_hh: Any, bias_ih: Any, bias_hh: Any) -> Any:
    a, b = paddle.split(linear(x, weight_ih, bias_ih), 3, 1), paddle.split(linear(h, weight_hh, bias_hh), 3, 1)
    r, z = F.sigmoid(a[0] + b[0]), F.sigmoid(a[1] + b[1])
    return (1 - z) * paddle.tanh(a[2] + r * b[2]) + z * h


OPS = {"lstm_cell": composed(lstm_cell), "gru_cell": composed(gru_cell)}
