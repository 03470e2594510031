from typing import Any

import paddle.nn.functional as F

from opconform import Unsupported, native


def max_pool(pool: Any, x: Any, kernel: Any, stride: Any, padding: Any, dilation: Any, ceil_mode: bool) -> Any:
    if tuple(dilation) not in ((1,) * len(kernel), (1,) * len(stride)):
        raise Unsupported("Paddle's pooling has no dilation")
    return pool(x, kernel, stride, padding, ceil_mode=ceil_mode)


def avg_pool(
    pool: Any,
    x: Any,
    kernel: Any,
    stride: Any,
    padding: Any,
    ceil_mode: bool,
    count_include_pad: bool,
    **divisor: int | None,
) -> Any:
    return pool(x, kernel, stride, padding, ceil_mode=ceil_mode, exclusive=not count_include_pad, **divisor)


OPS = {
    "max_pool1d": native(lambda *args: max_pool(F.max_pool1d, *args)),
    "max_pool2d": native(lambda *args: max_pool(F.max_pool2d, *args)),
    "max_pool3d": native(lambda *args: max_pool(F.max_pool3d, *args)),
    "avg_pool1d": native(lambda *args: avg_pool(F.avg_pool1d, *args)),
    "avg_pool2d": native(lambda *args, divisor=None: avg_pool(F.avg_pool2d, *args, divisor_override=divisor)),
    "avg_pool3d": native(lambda *args, divisor=None: avg_pool(F.avg_pool3d, *args, divisor_override=divisor)),
    "adaptive_avg_pool1d": native("paddle.nn.functional.adaptive_avg_pool1d"),
    "adaptive_avg_pool2d": native("paddle.nn.functional.adaptive_avg_pool2d"),
    "adaptive_avg_pool3d": native("paddle.nn.functional.adaptive_avg_pool3d"),
    "adaptive_max_pool2d": native("paddle.nn.functional.adaptive_max_pool2d"),
}
