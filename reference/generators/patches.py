"""Arguments for the ops that move pixels into channels, and back."""

from typing import Any

from opconform import Draw, Tensor, Unfit

from ..patches import window_counts


def pixel_shuffle(draw: Draw) -> dict[str, Any]:
    batch, channels, height, width = draw.shape((4, 4), most=1031)
    factor = draw.pick("factor", (2, 3, 1))
    return {"x": Tensor((batch, channels * factor**2, height, width)), "factor": factor}


def pixel_unshuffle(draw: Draw) -> dict[str, Any]:
    batch, channels, height, width = draw.shape((4, 4), most=1031)
    factor = draw.pick("factor", (2, 3, 1))
    return {"x": Tensor((batch, channels, height * factor, width * factor)), "factor": factor}


def unfold(draw: Draw) -> dict[str, Any]:
    batch, channels, height, width = draw.shape((4, 4), most=1031)
    if 0 in (channels, height, width):  # as for a convolution, only the batch may be empty
        raise Unfit
    window = {
        "kernel": draw.pick("kernel", ((2, 3), (3, 2), (1, 1))),
        "dilation": draw.pick("dilation", ((1, 1), (2, 1), (1, 2))),
        "padding": draw.pick("padding", ((0, 0), (1, 2), (2, 0))),
        "stride": draw.pick("stride", ((1, 1), (2, 1), (2, 3))),
    }
    if min(window_counts((height, width), **window)) < 1:
        raise Unfit
    return {"x": Tensor((batch, channels, height, width)), **window}


def fold(draw: Draw) -> dict[str, Any]:
    window = unfold(draw)
    batch, channels, height, width = window.pop("x").shape
    (rows, columns), (down, across) = window["kernel"], window_counts((height, width), **window)
    return {"x": Tensor((batch, channels * rows * columns, down * across)), "size": (height, width), **window}
