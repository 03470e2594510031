"""Reading an image between its elements."""

import itertools
from collections.abc import Callable
from fractions import Fraction

import numpy as np

from opconform import Array, Expected, require

Sizes = tuple[int, ...]
_EPS = {"float16": 2.0**-10, "bfloat16": 2.0**-7, "float32": 2.0**-23, "float64": 2.0**-52}
_LARGEST = {"float16": 65504.0, "float64": 1.7e308}


def resize_nearest(x: Array, size: Sizes, half_pixel: bool) -> Expected:
    require(x.ndim == 4 and min(size) > 0, "x needs four axes, and the sizes must be positive")

    def sources(length: int, count: int) -> list[Array]:
        twice = (2 * np.arange(count) + half_pixel) * length
        scale = Fraction(length, count)
        if (scale.numerator * scale.denominator).bit_count() == 1:
            return [twice // (2 * count)]
        reach = twice >> 22  # what float32 can lose of the product
        return [np.clip((twice + nudge) // (2 * count), 0, length - 1) for nudge in (0, -1 - reach, reach)]

    choices = itertools.product(*map(sources, x.shape[2:], size))
    value, *also = (x[:, :, rows[:, None], columns] for rows, columns in choices)
    return Expected(value, also=tuple(also))


def resize_bilinear(x: Array, size: Sizes, align_corners: bool, input_dtype: str) -> Expected:
    require(x.ndim == 4 and min(size) > 0, "x needs four axes, and the sizes must be positive")

    def sources(length: int, count: int) -> Array:
        at: Array = np.arange(count)
        at = at * (length - 1) / max(count - 1, 1) if align_corners else (at + 0.5) * length / count - 0.5
        return np.asarray(np.clip(at, 0, length - 1))

    rows, columns = np.meshgrid(*map(sources, x.shape[2:], size), indexing="ij")
    slip = min(_EPS[input_dtype], 2.0**-23) * 2 * (rows + columns + 1)
    return _bilinear(_reader(x, "edge"), rows[None], columns[None], slip, input_dtype)


def grid_sample(x: Array, grid: Array, mode: str, padding_mode: str, align_corners: bool, input_dtype: str) -> Expected:
    require(x.ndim == grid.ndim == 4 and grid.shape[::3] == (len(x), 2), "grid must be (batch, rows, columns, 2)")
    require(mode in ("bilinear", "nearest") and padding_mode in ("zeros", "border", "reflection"), "unknown mode")

    def sources(at: Array, length: int) -> Array:
        if padding_mode == "reflection":
            at = 1 - np.abs((at + 1) % 4 - 2)
        at = (at + 1) / 2 * (length - 1) if align_corners else ((at + 1) * length - 1) / 2
        return np.asarray(at if padding_mode == "zeros" else np.clip(at, 0, length - 1))

    rows, columns = sources(grid[..., 1], x.shape[2]), sources(grid[..., 0], x.shape[3])
    slips = _EPS[input_dtype] * (np.abs(grid) + 1) * x.shape[:1:-1]
    read = _reader(x, "zeros" if padding_mode == "zeros" else "edge")
    if mode == "bilinear":
        return _bilinear(read, rows, columns, slips.sum(-1)[:, None], input_dtype)
    value, *also = (
        read(np.rint(rows + down * slips[..., 1]), np.rint(columns + right * slips[..., 0]))
        for down, right in itertools.product((0, -1, 1), repeat=2)
    )
    return Expected(value, also=tuple(also), open=slips.max(-1)[:, None] > 1)


def _reader(x: Array, outside: str) -> Callable[[Array, Array], Array]:
    """From whole coordinates of shape (batch, rows, columns) to the elements there, in every channel."""
    border = int(outside == "zeros")
    image = np.pad(np.moveaxis(x, 1, -1), [(0, 0), (border, border), (border, border), (0, 0)])

    def read(rows: Array, columns: Array) -> Array:
        at = (np.clip(each + border, 0, image.shape[axis] - 1).astype(int) for axis, each in ((1, rows), (2, columns)))
        return np.asarray(np.moveaxis(image[np.arange(len(x))[:, None, None], *at], -1, 1))

    return read


def _bilinear(read: Callable[[Array, Array], Array], rows: Array, columns: Array, slip: Array, dtype: str) -> Expected:
    """`slip` is how far the coordinates may be off, so that near a whole one a third neighbour counts."""
    top, left = np.floor(rows), np.floor(columns)
    value, is_sure_nan = np.zeros(()), np.zeros((), bool)
    for row, column in itertools.product((top, top + 1), (left, left + 1)):
        weight, corner = ((1 - np.abs(rows - row)) * (1 - np.abs(columns - column)))[:, None], read(row, column)
        value = value + np.where(weight > 0, weight * corner, 0)
        is_sure_nan = is_sure_nan | (np.isnan(corner) & (weight > slip))
    near = np.stack([read(np.rint(rows) + i, np.rint(columns) + j) for i in (-1, 0, 1) for j in (-1, 0, 1)])
    size = np.abs(near).max(0)
    is_wild = ~(size < _LARGEST.get(dtype, 3.3e38) / 2) | (slip > 0.5)
    shift = slip * np.ptp(near, axis=0) / _EPS[dtype]
    return Expected(value, size, 3, formula_error=size + shift, open=is_wild & ~is_sure_nan)
