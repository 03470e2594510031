from typing import Any

import torch.nn.functional as F

from opconform import Unsupported, native


def conv(x: Any, weight: Any, bias: Any, stride: Any, padding: Any, dilation: Any, groups: int) -> Any:
    if padding == "same" and max(stride) > 1:
        raise Unsupported("torch has no strided 'same' padding")
    return (F.conv1d, F.conv2d, F.conv3d)[len(stride) - 1](x, weight, bias, stride, padding, dilation, groups)


def conv_transpose2d(
    x: Any, weight: Any, bias: Any, stride: Any, padding: Any, output_padding: Any, dilation: Any, groups: int
) -> Any:
    return F.conv_transpose2d(x, weight, bias, stride, padding, output_padding, groups, dilation)


OPS = {
    "conv1d": native(conv),
    "conv2d": native(conv),
    "conv3d": native(conv),
    "conv_transpose2d": native(conv_transpose2d),
}
