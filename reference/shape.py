"""Ops that rearrange elements."""

import math

from numpy.lib.array_utils import normalize_axis_index

from opconform import Array, require


def _inferred(sizes: tuple[int, ...], total: int) -> tuple[int, ...]:
    """With a -1 replaced so that the product is `total`."""
    require(isinstance(sizes, tuple), "the sizes must be a sequence")
    require(all(size >= -1 for size in sizes), "no size may be below -1")
    require(sizes.count(-1) <= 1, "only one size may be -1")
    given = math.prod(size for size in sizes if size != -1)
    if -1 not in sizes:
        require(given == total, f"the sizes multiply to {given}, not to {total}")
        return sizes
    require(given > 0 and total % given == 0, f"no one size times {given} gives {total}")
    return tuple(total // given if size == -1 else size for size in sizes)


def reshape(x: Array, shape: tuple[int, ...]) -> Array:
    return x.reshape(_inferred(shape, x.size))


def unflatten(x: Array, axis: int, sizes: tuple[int, ...]) -> Array:
    require(sizes != (), "there must be at least one size")
    axis = normalize_axis_index(axis, x.ndim)
    return x.reshape((*x.shape[:axis], *_inferred(sizes, x.shape[axis]), *x.shape[axis + 1 :]))
