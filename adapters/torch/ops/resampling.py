import torch.nn.functional as F

from opconform import native

OPS = {
    "resize_nearest": native(
        lambda x, size, half_pixel: F.interpolate(x, size, mode="nearest-exact" if half_pixel else "nearest")
    ),
    "resize_bilinear": native(
        lambda x, size, align_corners, antialias=False: F.interpolate(
            x, size, mode="bilinear", align_corners=align_corners, antialias=antialias
        )
    ),
    "resize_bicubic": native(
        lambda x, size, align_corners: F.interpolate(x, size, mode="bicubic", align_corners=align_corners)
    ),
    "resize_trilinear": native(
        lambda x, size, align_corners: F.interpolate(x, size, mode="trilinear", align_corners=align_corners)
    ),
    "affine_grid": native("torch.nn.functional.affine_grid"),
    "grid_sample": native("torch.nn.functional.grid_sample"),
}
