from typing import Any

import paddle

from opconform import Unsupported, composed, native

from ..vocabulary import TENSORS_ONLY, function, operator


def _fmod(x: Any, y: Any) -> Any:
    if not paddle.is_floating_point(x):
        raise Unsupported("Paddle has no truncating remainder of integers")
    sign = paddle.copysign(paddle.ones_like(x), x)
    return sign * ((sign * x) % y.abs())


def _xlogy(x: Any, y: Any) -> Any:
    # Not x == 0, which Paddle tests with a tolerance.
    return x * paddle.log(paddle.where((x.abs() <= 0) & ((y <= 0) | paddle.isinf(y)), paddle.ones_like(y), y))


def _clip(x: Any, low: Any, high: Any) -> Any:
    if getattr(low, "ndim", 0) or getattr(high, "ndim", 0):
        raise Unsupported("paddle.clip takes bounds of rank 0 alone")
    return paddle.clip(x, low, high)


OPS = {
    "add": operator(lambda x, y: x + y, "add"),
    "subtract": operator(lambda x, y: x - y, "subtract"),
    "multiply": operator(lambda x, y: x * y, "multiply"),
    "divide": operator(lambda x, y: x / y, "divide"),
    "floor_divide": operator(lambda x, y: x // y, "floor_divide"),
    "remainder": operator(lambda x, y: x % y, "remainder"),
    "fmod": composed(_fmod),
    "pow": native("paddle.pow", method=".pow", operator=lambda x, y: x**y),
    "maximum": function("maximum", without=TENSORS_ONLY),
    "minimum": function("minimum", without=TENSORS_ONLY),
    "atan2": function("atan2", without=TENSORS_ONLY),
    "hypot": function("hypot", without=TENSORS_ONLY),
    "copysign": function("copysign"),
    "logaddexp": function("logaddexp", without=TENSORS_ONLY),
    "nextafter": function("nextafter", without=TENSORS_ONLY),
    "xlogy": composed(_xlogy),
    "clip": native(_clip),
    "lerp": function("lerp"),
    "promotion": native(lambda x, y, _: x + y, reflected=lambda x, y, _: y + x),
}
