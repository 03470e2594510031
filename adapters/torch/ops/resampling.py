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
    "grid_sample": native("torch.nn.functional.grid_sample"),
}
