from typing import Any

import paddle.nn.functional as F

from opconform import native


def transposed(
    function: Any, x: Any, weight: Any, bias: Any, stride: Any, padding: Any, more: Any, dilation: Any, groups: int
) -> Any:
    """In one and three dimensions the groups come before the dilation."""
    return function(x, weight, bias, stride, padding, more, groups, dilation)


OPS = {
    "conv1d": native("paddle.nn.functional.conv1d"),
    "conv2d": native("paddle.nn.functional.conv2d"),
    "conv3d": native("paddle.nn.functional.conv3d"),
    "conv_transpose1d": native(lambda *args: transposed(F.conv1d_transpose, *args)),
    "conv_transpose2d": native("paddle.nn.functional.conv2d_transpose"),
    "conv_transpose3d": native(lambda *args: transposed(F.conv3d_transpose, *args)),
}
