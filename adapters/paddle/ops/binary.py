from typing import Any

import paddle

from opconform import Unsupported, composed, native

from ..vocabulary import TENSORS_ONLY, function, given, operator


def _tensor(y: Any) -> Any:
    if not paddle.is_tensor(y):
        raise Unsupported("only Paddle's operators take a Python number")
    return y


def _floor_divide(x: Any, y: Any, rounding_mode: str | None = None) -> Any:
    return x // y if rounding_mode is None else paddle.divide(x, _tensor(y), rounding_mode=rounding_mode)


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
    "add": native(
        lambda x, y, alpha=None, x_dtype=None: x + y if alpha is None else paddle.add(x, _tensor(y), alpha=alpha),
        function=lambda x, y, alpha=None, x_dtype=None: paddle.add(x, y, **given(alpha=alpha)),
        method=lambda x, y, alpha=None, x_dtype=None: x.add(y, **given(alpha=alpha)),
        inplace=lambda x, y, alpha=None: x.add_(y, **given(alpha=alpha)),
    ),
    "subtract": native(
        lambda x, y, alpha=None: x - y if alpha is None else paddle.subtract(x, _tensor(y), alpha=alpha),
        function=lambda x, y, alpha=None: paddle.subtract(x, y, **given(alpha=alpha)),
        method=lambda x, y, alpha=None: x.subtract(y, **given(alpha=alpha)),
        inplace=lambda x, y, alpha=None: x.subtract_(y, **given(alpha=alpha)),
    ),
    "multiply": operator(lambda x, y, x_dtype=None: x * y, "multiply"),
    "divide": native(
        lambda x, y, rounding_mode=None: (
            x / y if rounding_mode is None else paddle.divide(x, _tensor(y), rounding_mode=rounding_mode)
        ),
        function=lambda x, y, rounding_mode=None: paddle.divide(x, y, **given(rounding_mode=rounding_mode)),
        method=lambda x, y, rounding_mode=None: x.divide(y, **given(rounding_mode=rounding_mode)),
        inplace=lambda x, y, rounding_mode=None: x.divide_(y, **given(rounding_mode=rounding_mode)),
    ),
    "floor_divide": operator(_floor_divide, "floor_divide"),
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
    "fmax": function("fmax", without=TENSORS_ONLY),
    "fmin": function("fmin", without=TENSORS_ONLY),
    "heaviside": function("heaviside", without=TENSORS_ONLY),
    "ldexp": function("ldexp"),
    "gcd": function("gcd"),
}
