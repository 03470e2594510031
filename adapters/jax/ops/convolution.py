from typing import Any

import jax
from jax import lax

from opconform import Unsupported, native


@jax.jit
def add_bias(y: Any, bias: Any) -> Any:
    return y + lax.broadcast_in_dim(bias, y.shape, (1,))


def conv(x: Any, weight: Any, bias: Any, stride: Any, padding: Any, dilation: Any, groups: int) -> Any:
    pads = padding if isinstance(padding, str) else [(side, side) for side in padding]
    y = lax.conv_general_dilated(x, weight, stride, pads, rhs_dilation=dilation, feature_group_count=groups)
    return y if bias is None else add_bias(y, bias)


def conv_transpose(
    x: Any, weight: Any, bias: Any, stride: Any, padding: Any, output_padding: Any, dilation: Any, groups: int
) -> Any:
    """JAX's padding is that of the equivalent forward convolution."""
    if groups != 1:
        raise Unsupported("lax.conv_transpose has no groups")
    sides = [(size - 1) * gap - crop for size, gap, crop in zip(weight.shape[2:], dilation, padding, strict=True)]
    pads = [(side, side + more) for side, more in zip(sides, output_padding, strict=True)]
    axes = "DHW"[-len(stride) :]
    y = lax.conv_transpose(x, weight, stride, pads, dilation, (f"NC{axes}", f"OI{axes}", f"NC{axes}"), True)
    return y if bias is None else add_bias(y, bias)


OPS = {
    "conv1d": native(conv),
    "conv2d": native(conv),
    "conv3d": native(conv),
    "conv_transpose1d": native(conv_transpose),
    "conv_transpose2d": native(conv_transpose),
    "conv_transpose3d": native(conv_transpose),
}
