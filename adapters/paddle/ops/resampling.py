from typing import Any

import paddle.nn.functional as F

from opconform import Unsupported, native

from ..vocabulary import given


def resize_nearest(x: Any, size: Any, half_pixel: bool) -> Any:
    if half_pixel:
        raise Unsupported("Paddle's nearest mode has no half-pixel centres")
    return F.interpolate(x, size, mode="nearest")


OPS = {
    "resize_nearest": native(resize_nearest),
    "resize_bilinear": native(
        lambda x, size, align_corners, antialias=False: F.interpolate(
            x, size, mode="bilinear", align_corners=align_corners, **given(antialias=antialias or None)
        )
    ),
    "resize_bicubic": native(
        lambda x, size, align_corners: F.interpolate(x, size, mode="bicubic", align_corners=align_corners)
    ),
    "resize_trilinear": native(
        lambda x, size, align_corners: F.interpolate(
            x, size, mode="trilinear", align_corners=align_corners, data_format="NCDHW"
        )
    ),
    "affine_grid": native("paddle.nn.functional.affine_grid"),
    "grid_sample": native("paddle.nn.functional.grid_sample"),
}
