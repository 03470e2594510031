"""The memory layouts of the `layouts` check. Each is a dense array, and the view of it to take on the device."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from opconform.dtypes import Array, Shape

FILLER = 77  # between the elements of a view


@dataclass(frozen=True)
class View:
    """One of: a permutation of the axes, an index of slices, or a shape to broadcast to."""

    permute: tuple[int, ...] | None = None
    index: tuple[slice, ...] | None = None
    broadcast: Shape | None = None


class Layout(NamedTuple):
    applies: Callable[[Array], bool]
    build: Callable[[Array], tuple[Array, View]]


def _stored_as(array: Array, order: tuple[int, ...]) -> tuple[Array, View]:
    return np.ascontiguousarray(array.transpose(order)), View(permute=tuple(map(int, np.argsort(order))))


def _embedded(array: Array, length: int, along_last: slice) -> tuple[Array, View]:
    """Among other values, which a kernel that ignores strides or offsets will read."""
    base = np.full((*array.shape[:-1], length), FILLER).astype(array.dtype)
    base[..., along_last] = array
    return base, View(index=(*[slice(None)] * (array.ndim - 1), along_last))


LAYOUTS = {
    "transposed": Layout(lambda x: x.ndim > 1, lambda x: _stored_as(x, tuple(reversed(range(x.ndim))))),
    "channels-last": Layout(lambda x: x.ndim in (4, 5), lambda x: _stored_as(x, (0, *range(2, x.ndim), 1))),
    "sliced": Layout(lambda x: x.ndim > 0 < x.size, lambda x: _embedded(x, 2 * x.shape[-1], slice(None, None, 2))),
    "offset": Layout(lambda x: x.ndim > 0 < x.size, lambda x: _embedded(x, x.shape[-1] + 1, slice(1, None))),
    "broadcast": Layout(lambda x: x.ndim > 0 < x.size, lambda x: (x[:1].copy(), View(broadcast=x.shape))),
}
