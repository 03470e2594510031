from typing import Any

import torch.nn.functional as F

from opconform import Unsupported, native


def conv(function: Any, x: Any, weight: Any, bias: Any, stride: Any, padding: Any, dilation: Any, groups: int) -> Any:
    if padding == "same" and max(stride, default=1) > 1:
        raise Unsupported("torch has no strided 'same' padding")
    return function(x, weight, bias, stride, padding, dilation, groups)


def transposed(
    function: Any, x: Any, weight: Any, bias: Any, stride: Any, padding: Any, more: Any, dilation: Any, groups: int
) -> Any:
    return function(x, weight, bias, stride, padding, more, groups, dilation)


OPS = {
    "conv1d": native(lambda *args: conv(F.conv1d, *args)),
    "conv2d": native(lambda *args: conv(F.conv2d, *args)),
    "conv3d": native(lambda *args: conv(F.conv3d, *args)),
    "conv_transpose1d": native(lambda *args: transposed(F.conv_transpose1d, *args)),
    "conv_transpose2d": native(lambda *args: transposed(F.conv_transpose2d, *args)),
    "conv_transpose3d": native(lambda *args: transposed(F.conv_transpose3d, *args)),
}
