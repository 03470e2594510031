"""Reading an image between its elements."""

import itertools
from collections.abc import Callable
from fractions import Fraction

import numpy as np

from opconform import Array, Expected, Unspecified, dtypes, require, require_buildable

from .checks import open_if, require_count, require_rank
from .windows import Sizes


def resize_nearest(x: Array, size: Sizes, half_pixel: bool) -> Expected:
    check_resize(x, size)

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
    check_resize(x, size)
    axes = (np.clip(coordinates(n, count, align_corners), 0, n - 1) for n, count in zip(x.shape[2:], size, strict=True))
    rows, columns = np.meshgrid(*axes, indexing="ij")
    slip = dtypes.accumulator(input_dtype).eps * 2 * (rows + columns + 1)
    return _bilinear(_reader(x, "edge"), rows[None], columns[None], slip, input_dtype)


def coordinates(length: int, count: int, align_corners: bool) -> Array:
    """The coordinate that each of `count` outputs reads, along an axis of this length."""
    at: Array = np.arange(count)
    return at * (length - 1) / max(count - 1, 1) if align_corners else (at + 0.5) * length / count - 0.5


def grid_sample(x: Array, grid: Array, mode: str, padding_mode: str, align_corners: bool, input_dtype: str) -> Expected:
    require(x.ndim == grid.ndim == 4 and grid.shape[::3] == (len(x), 2), "grid must be (batch, rows, columns, 2)")
    open_if(0 in x.shape[2:], "an empty image is all padding in some frameworks, and refused by others")
    open_if(not np.all(np.abs(grid) < 2**24), "a coordinate so far out has no one place")
    require(mode in ("bilinear", "nearest") and padding_mode in ("zeros", "border", "reflection"), "unknown mode")

    def sources(at: Array, length: int) -> Array:
        if padding_mode == "reflection":
            at = 1 - np.abs((at + 1) % 4 - 2)
        at = (at + 1) / 2 * (length - 1) if align_corners else ((at + 1) * length - 1) / 2
        return np.asarray(at if padding_mode == "zeros" else np.clip(at, 0, length - 1))

    rows, columns = sources(grid[..., 1], x.shape[2]), sources(grid[..., 0], x.shape[3])
    slips = dtypes.finfo(input_dtype).eps * (np.abs(grid) + 1) * x.shape[:1:-1]
    read = _reader(x, "zeros" if padding_mode == "zeros" else "edge")
    if mode == "bilinear":
        return _bilinear(read, rows, columns, slips.sum(-1)[:, None], input_dtype)
    value, *also = (
        read(np.rint(rows + down * slips[..., 1]), np.rint(columns + right * slips[..., 0]))
        for down, right in itertools.product((0, -1, 1), repeat=2)
    )
    return Expected(value, also=tuple(also), open=slips.max(-1)[:, None] > 1)


def affine_grid(theta: Array, size: Sizes, align_corners: bool) -> Expected:
    rank = len(size) - 2
    require(rank in (2, 3), "size is that of a batch of images or volumes")
    require(theta.shape[1:] == (rank, rank + 1), "theta needs a row and a column for each axis, and a column of shifts")
    require(min(size[2:]) >= 0, "no size may be negative")
    open_if(0 in size, "some frameworks return an empty grid, and others refuse")
    open_if(size[0] != len(theta) or size[1] < 0, "some frameworks read only the spatial lengths of size")
    open_if(align_corners and 1 in size[2:], "a lone element cannot lie at both -1 and 1")
    require_buildable((len(theta), *size[2:], rank))
    rows = np.expand_dims(theta, tuple(range(1, rank + 1)))
    value = (rows * centres(size[2:], align_corners)[..., None, :]).sum(-1)
    terms = np.abs(rows)
    return Expected(value, terms.sum(-1), rank + 6, 2 * terms[..., :-1].sum(-1), open=np.isinf(rows).any(-1))


def centres(lengths: Sizes, align_corners: bool) -> Array:
    """For each element its coordinates from -1 to 1, the last axis first, and then a 1."""
    axes = ((2 * np.arange(n) + 1 - n) / (n - align_corners) for n in lengths)
    return np.stack([*np.meshgrid(*axes, indexing="ij")[::-1], np.ones(lengths)], -1)


def check_resize(x: Array, size: Sizes, rank: int = 2) -> None:
    require_rank(x, rank + 2)
    require_count(size, rank, "size")
    require(min(size) >= 0, "no size may be negative")
    open_if(0 in size, "some frameworks resize to nothing, and others refuse")
    require_buildable((*x.shape[:2], *size))
    if 0 in x.shape[2:]:
        require(0 in x.shape[:2], "an empty image has no elements to read")
        raise Unspecified("no images, of no elements")


def _reader(x: Array, outside: str) -> Callable[[Array, Array], Array]:
    """From whole coordinates of shape (..., batch, rows, columns) to the elements there, in every channel."""
    border = int(outside == "zeros")
    batch, channels, height, width = x.shape
    image = np.zeros((batch, height + 2 * border, width + 2 * border, channels))
    image[:, border : border + height, border : border + width] = x.transpose(0, 2, 3, 1)

    def read(rows: Array, columns: Array) -> Array:
        at = (np.clip(each + border, 0, image.shape[axis] - 1).astype(int) for axis, each in ((1, rows), (2, columns)))
        return np.asarray(np.moveaxis(image[np.arange(batch)[:, None, None], *at], -1, -3))

    return read


def _around(rows: Array, columns: Array, steps: tuple[int, ...]) -> tuple[Array, Array]:
    """The coordinates moved by each pair of steps, along a new first axis."""
    down, right = np.array(list(itertools.product(steps, repeat=2))).T[..., None, None, None]
    return rows + down, columns + right


def _bilinear(read: Callable[[Array, Array], Array], rows: Array, columns: Array, slip: Array, dtype: str) -> Expected:
    """`slip` is how far the coordinates may be off, so that near a whole one a third neighbour counts."""
    row, column = _around(np.floor(rows), np.floor(columns), (0, 1))
    weights, corners = ((1 - np.abs(rows - row)) * (1 - np.abs(columns - column)))[:, :, None], read(row, column)
    value = np.where(weights > 0, weights * corners, 0).sum(0)
    is_sure_nan = (np.isnan(corners) & (weights > slip)).any(0)
    near = read(*_around(np.rint(rows), np.rint(columns), (-1, 0, 1)))
    low, high = near.min(0), near.max(0)
    size = np.maximum(-low, high)
    is_wild = ~(size < dtypes.finfo(dtype).max / 2) | (slip > 0.5)
    # What a slip costs is counted in the accumulator's eps, since it holds for a result in any dtype.
    slips = slip / dtypes.accumulator(dtype).eps
    roundings = 3 + slips * np.nan_to_num((high - low) / size)
    return Expected(value, size, roundings, formula_error=size, open=is_wild & ~is_sure_nan)
