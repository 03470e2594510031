from typing import Any

import torch.nn.functional as F

from opconform import Unsupported, native


def amounts(padding: Any) -> Any:
    if padding == "same":
        raise Unsupported("torch's pooling has no 'same' padding")
    return padding


def max_pool(x: Any, kernel: Any, stride: Any, padding: Any, dilation: Any, ceil_mode: bool) -> Any:
    pool = (F.max_pool1d, F.max_pool2d, F.max_pool3d)[len(kernel) - 1]
    return pool(x, kernel, stride, amounts(padding), dilation, ceil_mode)


def max_pool_with_indices(x: Any, kernel: Any, stride: Any, padding: Any, dilation: Any, ceil_mode: bool) -> Any:
    pool = (F.max_pool1d, F.max_pool2d, F.max_pool3d)[len(kernel) - 1]
    return pool(x, kernel, stride, amounts(padding), dilation, ceil_mode, return_indices=True)[0]


def avg_pool(x: Any, kernel: Any, stride: Any, padding: Any, ceil_mode: bool, count_include_pad: bool) -> Any:
    pool = (F.avg_pool1d, F.avg_pool2d, F.avg_pool3d)[len(kernel) - 1]
    return pool(x, kernel, stride, amounts(padding), ceil_mode, count_include_pad)


OPS = {
    "max_pool1d": native(max_pool, with_indices=max_pool_with_indices),
    "max_pool2d": native(max_pool, with_indices=max_pool_with_indices),
    "max_pool3d": native(max_pool, with_indices=max_pool_with_indices),
    "avg_pool1d": native(avg_pool),
    "avg_pool2d": native(avg_pool),
    "avg_pool3d": native(avg_pool),
    "adaptive_avg_pool2d": native("torch.nn.functional.adaptive_avg_pool2d"),
}
