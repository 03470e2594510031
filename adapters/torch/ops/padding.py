from typing import Any

import torch
import torch.nn.functional as F

from opconform import Unsupported, composed, native

_MODES = {"constant": "constant", "reflect": "reflect", "edge": "replicate", "wrap": "circular"}


def pad(x: Any, pads: Any, mode: str, value: Any) -> Any:
    """torch lists the last axis first, and only the constant mode takes a pair for the batch and channel axes."""
    if mode != "constant" and (len(pads) > x.ndim or any(map(any, pads[:2]))):
        raise Unsupported("torch's modes that copy from x take pads for its spatial axes alone")
    if mode != "constant" and len(pads) == x.ndim and x.ndim not in (3, 4, 5):
        raise Unsupported("torch's modes that copy from x take one to three spatial axes")
    flat = type(pads)(side for pair in reversed(pads if mode == "constant" else pads[2:]) for side in pair)
    return F.pad(x, flat, _MODES[mode], value if mode == "constant" else None)


def reassigned_layer(x: Any, padding: Any) -> Any:
    layer = torch.nn.ZeroPad2d(0)
    layer.padding = padding
    return layer(x)


OPS = {
    "pad": native(pad),
    "zeropad2d": native(
        "torch.nn.functional.pad",
        layer=lambda x, padding: torch.nn.ZeroPad2d(padding)(x),
        layer_by_keyword=lambda x, padding: torch.nn.ZeroPad2d(padding)(input=x),
        reassigned_layer=reassigned_layer,
        without=["padding-as-tensor"],
    ),
    "tt_pad": composed(lambda x, scale: (F.pad(x, (0, 0, 0, -x.shape[0] % scale)), torch.full((1,), x.shape[0]))),
}
