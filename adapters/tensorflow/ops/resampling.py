from typing import Any

import tensorflow as tf

from opconform import composed, native

from .layout import channels_first, channels_last


def resize_nearest(x: Any, size: Any, half_pixel: bool) -> Any:
    resize = tf.image.resize if half_pixel else tf.compat.v1.image.resize
    return channels_first(resize(channels_last(x), size, "nearest"))


def resize_bilinear(x: Any, size: Any, align_corners: bool, antialias: bool = False) -> Any:
    if align_corners:
        return channels_first(tf.compat.v1.image.resize(channels_last(x), size, align_corners=True))
    return channels_first(tf.image.resize(channels_last(x), size, antialias=antialias))


def grid_sample(x: Any, grid: Any, mode: str, padding_mode: str, align_corners: bool) -> Any:
    if padding_mode == "reflection":
        grid = tf.where(abs(grid) > 1, 1 - abs((grid + 1) % 4 - 2), grid)
    row, column = ((grid[..., 1 - axis] * (n - align_corners) + (n - 1)) / 2 for axis, n in enumerate(x.shape[2:]))

    def read(row: Any, column: Any) -> Any:
        at = tf.cast(tf.stack([row, column], -1), tf.int32)
        inside = tf.clip_by_value(at, 0, [x.shape[2] - 1, x.shape[3] - 1])
        found = tf.gather_nd(channels_last(x), inside, batch_dims=1)
        return tf.where(tf.reduce_all(at == inside, -1, True), found, 0) if padding_mode == "zeros" else found

    if mode == "nearest":
        return channels_first(read(tf.round(row), tf.round(column)))
    top, left = tf.floor(row), tf.floor(column)
    down, right = (row - top)[..., None], (column - left)[..., None]
    upper, lower = (read(at, left) * (1 - right) + read(at, left + 1) * right for at in (top, top + 1))
    return channels_first(upper * (1 - down) + lower * down)


OPS = {
    "resize_nearest": native(resize_nearest),
    "resize_bilinear": native(resize_bilinear),
    "grid_sample": composed(grid_sample),
}
