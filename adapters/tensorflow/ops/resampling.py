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


def resize_bicubic(x: Any, size: Any, align_corners: bool) -> Any:
    if align_corners:
        return channels_first(tf.compat.v1.image.resize(channels_last(x), size, "bicubic", align_corners=True))
    return channels_first(tf.image.resize(channels_last(x), size, "bicubic"))


def resize_trilinear(x: Any, size: Any, align_corners: bool) -> Any:
    """Each slice is resized as an image, and then the depth, with the slices flattened."""
    batch, channels, depth, height, width = x.shape
    slices = resize_bilinear(tf.reshape(x, [batch, channels * depth, height, width]), size[1:], align_corners)
    area = size[1] * size[2]
    flat = resize_bilinear(tf.reshape(slices, [batch, channels, depth, area]), [size[0], area], align_corners)
    return tf.reshape(flat, [batch, channels, *size])


def affine_grid(theta: Any, size: Any, align_corners: bool) -> Any:
    ends = [tf.constant((n - 1) / (n - align_corners), theta.dtype) for n in size[2:]]
    axes = (tf.linspace(-end, end, n) for end, n in zip(ends, size[2:], strict=True))
    points = tf.stack([*tf.meshgrid(*axes, indexing="ij")[::-1], tf.ones(size[2:], theta.dtype)], -1)
    grid = tf.matmul(tf.reshape(points, [1, -1, len(size) - 1]), theta, transpose_b=True)
    return tf.reshape(grid, [size[0], *size[2:], len(size) - 2])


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
    "resize_bicubic": native(resize_bicubic),
    "resize_trilinear": composed(resize_trilinear),
    "affine_grid": composed(affine_grid),
    "grid_sample": composed(grid_sample),
}
