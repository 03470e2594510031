from typing import Any

import paddle

from opconform import Unsupported

from ..vocabulary import function, operator

_TENSORS_ONLY = ("y-as-scalar",)


def _fmod(x: Any, y: Any) -> Any:
    if paddle.is_floating_point(x):
        return paddle.copysign(x.abs() % y.abs(), x)
    rest = x % y
    return paddle.where((rest != 0) & ((x < 0) != (y < 0)), rest - y, rest)


def _xlogy(x: Any, y: Any) -> Any:
    return x * paddle.log(paddle.where((x == 0) & ((y <= 0) | paddle.isinf(y)), paddle.ones_like(y), y))


def _clip(x: Any, low: Any, high: Any) -> Any:
    if getattr(low, "ndim", 0) or getattr(high, "ndim", 0):
        raise Unsupported("paddle.clip takes bounds of rank 0 alone")
    return paddle.clip(x, low, high)


OPS = {
    "add": operator(lambda x, y: x + y, "add"),
    "multiply": operator(lambda x, y: x * y, "multiply"),
    "divide": operator(lambda x, y: x / y, "divide"),
    "floor_divide": operator(lambda x, y: x // y, "floor_divide"),
    "maximum": function("maximum", without=_TENSORS_ONLY),
}
