"""What surrounds a call of the `memory` check: the buffers in which its tensors lie, and the calls before and after."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from opconform.arguments import Args
from opconform.dtypes import Array, Shape

MARGIN = 256  # elements on each side of a tensor: more than a vector or a tile's row, and aligned in any dtype
PLACEMENTS = ("guarded", "misaligned", "half-aligned")  # beside the `LAYOUTS`; these are contiguous


@dataclass(frozen=True)
class Placement:
    """Where a tensor lies in a larger buffer: it is a part of that, which is then reshaped or has its axes reversed."""

    buffer: Shape
    index: tuple[slice, ...]
    filler: np.generic  # what the rest of the buffer holds
    shape: Shape | None = None
    is_transposed: bool = False

    def part_of(self, buffer: Array) -> Array:
        """A view of it."""
        part = buffer[self.index]
        return part.T if self.is_transposed else part if self.shape is None else part.reshape(self.shape)

    def around(self, values: Array) -> Array:
        buffer = np.full(self.buffer, self.filler, values.dtype)
        self.part_of(buffer)[...] = values
        return buffer


def place(array: Array, layout: str, filler: np.generic, can_reshape: bool) -> Placement | None:
    """None if the array cannot have that layout."""
    if layout in PLACEMENTS:
        shift = {"guarded": 0, "misaligned": 1, "half-aligned": max(16 // array.itemsize, 1)}[layout]
        if can_reshape:
            start = MARGIN + shift
            return Placement((start + array.size + MARGIN,), (slice(start, start + array.size),), filler, array.shape)
        return _among_rows(array.shape, filler, shift) if array.ndim else None
    if layout == "transposed":
        rows = _among_rows(array.shape[::-1], filler) if array.ndim > 1 else None
        return rows and Placement(rows.buffer, rows.index, filler, is_transposed=True)
    if not array.ndim:
        return None
    *outer, length = array.shape
    start, step = {"sliced": (2, 2), "offset": (3, 1)}[layout]
    along_last = slice(start, start + step * length, step)
    if not outer:
        return Placement((along_last.stop + MARGIN,), (along_last,), filler)
    rows = _among_rows((*outer, along_last.stop + 2), filler)
    return Placement(rows.buffer, (*rows.index, *[slice(None)] * (len(outer) - 1), along_last), filler)


def _among_rows(shape: Shape, filler: np.generic, shift: int = 0) -> Placement:
    """With whole slices of the first axis on both sides, which takes no reshaping."""
    margin = -(-MARGIN // int(np.prod(shape[1:])))
    start = margin + shift
    return Placement((start + shape[0] + margin, *shape[1:]), (slice(start, start + shape[0]),), filler)


@dataclass(frozen=True)
class Scene:
    """Tensors go by their names among the arguments, and the `out` tensor by `out`."""

    placed: Mapping[str, Placement] = field(default_factory=dict)
    same: Mapping[str, str] = field(default_factory=dict)  # arguments that are given the tensor of another
    turns_same: bool = False  # whether they get a view of it instead, with the last two axes swapped
    # Other calls, which get the very tensors of this one where the values are the same.
    before: tuple[Args, ...] = ()
    after: tuple[Args, ...] = ()
    refills: bool = False  # whether the call before gets them where the values differ too; they are then overwritten
    overwrites_earlier: bool = False  # whether the results of the call before are overwritten
    overwrites_inputs: bool = False  # whether the inputs are overwritten afterwards


def unlike(array: Array) -> Array:
    """Differs from it in every element."""
    return np.asarray(~array if array.dtype == bool else np.where(array == 6, 1, 6).astype(array.dtype))


def is_same(first: Array, second: Array) -> bool:
    return (first.shape, first.dtype, first.tobytes()) == (second.shape, second.dtype, second.tobytes())


def last_two_swapped(rank: int) -> tuple[int, ...]:
    return (*range(rank - 2), rank - 1, rank - 2)
