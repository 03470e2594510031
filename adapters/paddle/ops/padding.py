from typing import Any

import paddle
import paddle.nn.functional as F

from opconform import Unsupported, composed, native

from ..vocabulary import known_lengths

_MODES = {"constant": "constant", "reflect": "reflect", "edge": "replicate", "wrap": "circular"}


def pad(x: Any, pads: Any, mode: str, value: Any) -> Any:
    """The constant mode lists every axis from the first; the others list the spatial axes from the last."""
    if mode != "constant" and any(map(any, pads[:2])):
        raise Unsupported("Paddle's modes that copy from x take pads for its spatial axes alone")
    if mode != "constant" and len(pads) == x.ndim and x.ndim not in (3, 4, 5):
        raise Unsupported("Paddle's modes that copy from x take one to three spatial axes")
    flat = type(pads)(side for pair in (pads if mode == "constant" else reversed(pads[2:])) for side in pair)
    return F.pad(x, flat, _MODES[mode], value if mode == "constant" else 0.0)


def reassigned_layer(x: Any, padding: Any) -> Any:
    layer = paddle.nn.ZeroPad2D(0)
    layer.padding = padding
    return layer(x)


def tt_pad(x: Any, scale: int) -> Any:
    rows, columns = known_lengths(x.shape)
    return paddle.concat([x, paddle.zeros([-rows % scale, columns], x.dtype)]), paddle.full([1], rows, "int64")


OPS = {
    "pad": native(pad),
    "zeropad2d": native(
        "paddle.nn.functional.zeropad2d",
        layer=lambda x, padding: paddle.nn.ZeroPad2D(padding)(x),
        layer_by_keyword=lambda x, padding: paddle.nn.ZeroPad2D(padding)(input=x),
        reassigned_layer=reassigned_layer,
    ),
    "tt_pad": composed(tt_pad),
}
