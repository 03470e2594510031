from typing import Any

import torch.nn.functional as F

from opconform import Unsupported, native

from ..vocabulary import given


def amounts(padding: Any) -> Any:
    if padding == "same":
        raise Unsupported("torch's pooling has no 'same' padding")
    return padding


def max_pool(pool: Any, x: Any, kernel: Any, stride: Any, padding: Any, dilation: Any, ceil_mode: bool) -> Any:
    return pool(x, kernel, stride, amounts(padding), dilation, ceil_mode)


def max_pool_with_indices(
    pool: Any, x: Any, kernel: Any, stride: Any, padding: Any, dilation: Any, ceil_mode: bool
) -> Any:
    return pool(x, kernel, stride, amounts(padding), dilation, ceil_mode, return_indices=True)[0]


def avg_pool(
    pool: Any, x: Any, kernel: Any, stride: Any, padding: Any, ceil_mode: bool, count_include_pad: bool, **divisor: int
) -> Any:
    return pool(x, kernel, stride, amounts(padding), ceil_mode, count_include_pad, **divisor)


OPS = {
    "max_pool1d": native(
        lambda *args: max_pool(F.max_pool1d, *args),
        with_indices=lambda *args: max_pool_with_indices(F.max_pool1d, *args),
    ),
    "max_pool2d": native(
        lambda *args: max_pool(F.max_pool2d, *args),
        with_indices=lambda *args: max_pool_with_indices(F.max_pool2d, *args),
    ),
    "max_pool3d": native(
        lambda *args: max_pool(F.max_pool3d, *args),
        with_indices=lambda *args: max_pool_with_indices(F.max_pool3d, *args),
    ),
    "avg_pool1d": native(lambda *args: avg_pool(F.avg_pool1d, *args)),
    "avg_pool2d": native(lambda *args, divisor=None: avg_pool(F.avg_pool2d, *args, **given(divisor_override=divisor))),
    "avg_pool3d": native(lambda *args, divisor=None: avg_pool(F.avg_pool3d, *args, **given(divisor_override=divisor))),
    "adaptive_avg_pool1d": native("torch.nn.functional.adaptive_avg_pool1d"),
    "adaptive_avg_pool2d": native("torch.nn.functional.adaptive_avg_pool2d"),
    "adaptive_avg_pool3d": native("torch.nn.functional.adaptive_avg_pool3d"),
    "adaptive_max_pool2d": native("torch.nn.functional.adaptive_max_pool2d"),
}
