from typing import Any

from jax import lax

from opconform import native


def add_bias(y: Any, bias: Any) -> Any:
    return y if bias is None else y + bias.reshape(y.shape[1], *[1] * (y.ndim - 2))


def conv(x: Any, weight: Any, bias: Any, stride: Any, padding: Any, dilation: Any, groups: int) -> Any:
    pads = padding if isinstance(padding, str) else [(side, side) for side in padding]
    y = lax.conv_general_dilated(x, weight, stride, pads, rhs_dilation=dilation, feature_group_count=groups)
    return add_bias(y, bias)


OPS = {
    "conv1d": native(conv),
    "conv2d": native(conv),
}
