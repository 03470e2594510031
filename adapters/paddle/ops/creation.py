from typing import Any

import paddle

from opconform import Unsupported, composed, native


def _linspace(start: Any, stop: Any, num: int, endpoint: bool, dtype: Any) -> Any:
    if not endpoint:
        raise Unsupported("paddle.linspace always has its end")
    return paddle.linspace(start, stop, num, dtype)


def _eye(rows: int, columns: int | None, k: int, dtype: Any) -> Any:
    if k:
        raise Unsupported("paddle.eye has only the main diagonal")
    return paddle.eye(rows, columns, dtype)


def along(x: Any, parameter: Any, axis: int | None) -> Any:
    trailing = [] if axis is None else list(range(1, x.ndim - axis % x.ndim))
    return parameter.unsqueeze(trailing) if trailing else parameter


def _quantize(x: Any, scale: Any, zero_point: Any, axis: int | None) -> Any:
    steps, levels = paddle.round(x / along(x, scale, axis)), paddle.iinfo(zero_point.dtype)
    shifted = steps + along(x, zero_point.astype(x.dtype), axis)
    return paddle.clip(shifted, levels.min, levels.max).astype(zero_point.dtype)


def _dequantize(x: Any, scale: Any, zero_point: Any, axis: int | None) -> Any:
    return (x.astype(scale.dtype) - along(x, zero_point.astype(scale.dtype), axis)) * along(x, scale, axis)


OPS = {
    "astype": native("paddle.cast", method=".astype"),
    "full": native("paddle.full"),
    "zeros": native("paddle.zeros"),
    "ones": native("paddle.ones"),
    "empty": native("paddle.empty"),
    "full_like": native(lambda x, value, dtype=None: paddle.full_like(x, value, dtype)),
    "zeros_like": native(lambda x, dtype=None: paddle.zeros_like(x, dtype)),
    "ones_like": native(lambda x, dtype=None: paddle.ones_like(x, dtype)),
    "empty_like": native(lambda x, dtype=None: paddle.empty_like(x, dtype)),
    "asarray": native(
        lambda x, dtype, copy=None, numbers=None: paddle.asarray(numbers if x is None else x, dtype=dtype, copy=copy)
    ),
    "arange": native("paddle.arange"),
    "linspace": native(_linspace),
    "eye": native(_eye),
    "quantize_linear": composed(_quantize),
    "dequantize_linear": composed(_dequantize),
}
