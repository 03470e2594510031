from typing import Any

import paddle.nn.functional as F

from opconform import Unsupported, native


def max_pool(x: Any, kernel: Any, stride: Any, padding: Any, dilation: Any, ceil_mode: bool) -> Any:
    if max(dilation) > 1:
        raise Unsupported("Paddle's pooling has no dilation")
    return (F.max_pool1d, F.max_pool2d, F.max_pool3d)[len(kernel) - 1](x, kernel, stride, padding, ceil_mode=ceil_mode)


def avg_pool(x: Any, kernel: Any, stride: Any, padding: Any, ceil_mode: bool, count_include_pad: bool) -> Any:
    pool = (F.avg_pool1d, F.avg_pool2d, F.avg_pool3d)[len(kernel) - 1]
    return pool(x, kernel, stride, padding, ceil_mode=ceil_mode, exclusive=not count_include_pad)


OPS = {
    "max_pool1d": native(max_pool),
    "max_pool2d": native(max_pool),
    "max_pool3d": native(max_pool),
    "avg_pool1d": native(avg_pool),
    "avg_pool2d": native(avg_pool),
    "avg_pool3d": native(avg_pool),
    "adaptive_avg_pool2d": native("paddle.nn.functional.adaptive_avg_pool2d"),
}
