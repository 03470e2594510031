from typing import Any

import torch.nn.functional as F

from opconform import Unsupported, native


def conv(x: Any, weight: Any, bias: Any, stride: Any, padding: Any, dilation: Any, groups: int) -> Any:
    if padding == "same" and max(stride) > 1:
        raise Unsupported("torch has no strided 'same' padding")
    return (F.conv1d, F.conv2d, F.conv3d)[len(stride) - 1](x, weight, bias, stride, padding, dilation, groups)


OPS = {
    "conv1d": native(conv),
    "conv2d": native(conv),
}
