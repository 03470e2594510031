"""Builds a huge tensor from its recipe, and reads a sample of one."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from opconform.adapter import Adapter
from opconform.arguments import Args
from opconform.dtypes import Array, Shape
from opconform.recipes import PERIOD, Recipe, Sample, Stretch, around_edges
from opconform.worker.harness import Harness
from opconform.worker.memory_cap import memory_cap

COPIES_AT_ONCE, MOST_PIECES = 4, 64  # so that the pieces take a twelfth of the memory of the whole
LARGEST_BLOCK, LARGEST_BOX = 2**20, 2**14  # elements that are sent to the device, and that are read in vain
_ANY = np.zeros(0)


@dataclass(frozen=True)
class Way:
    """With the adapter's own bindings, or through a whole copy on the host."""

    builds_on_device: bool
    reads_slices: bool

    @property
    def ops(self) -> set[str]:
        return {*["concat", "reshape"] * self.builds_on_device, *["slice"] * self.reads_slices}

    def build(self, harness: Harness, recipe: Recipe) -> Any:
        if not self.builds_on_device or recipe.size <= PERIOD**2:
            return harness.adapter.to_tensor(recipe.built())
        block = min(LARGEST_BLOCK, recipe.size // 256)
        flat = _joined(harness, [piece for each in recipe.stretches for piece in _pieces(harness, each, block)])
        return _call(harness, "reshape", {"x": _ANY, "shape": recipe.shape}, flat) if recipe.shape[1:] else flat

    def shape_of(self, harness: Harness, tensor: Any) -> Shape:
        shape = tensor.shape if hasattr(tensor, "shape") else harness.adapter.to_numpy(tensor).shape
        return tuple(map(int, shape))

    def read(self, harness: Harness, tensor: Any, sample: Sample) -> Array:
        if sample.is_whole:
            return harness.to_numpy(tensor)
        if not self.reads_slices:
            return np.asarray(harness.adapter.to_numpy(tensor)[np.unravel_index(sample.places, sample.shape)])
        places, order = np.unique(sample.places, return_inverse=True)
        parts = []
        for run in _runs(places, sample.shape):
            index = np.unravel_index(run, sample.shape)
            box = tuple((int(along.min()), int(along.max()) + 1, None) for along in index)
            view = _call(harness, "slice", {"x": _ANY, "slices": box}, tensor)
            # Joining copies it. To read a view, Paddle first copies all the memory that it is a view of.
            part = harness.to_numpy(_joined(harness, [view, view]) if self.builds_on_device else view)
            parts.append(part[tuple(along - along.min() for along in index)])
        return np.asarray(np.concatenate(parts)[order].reshape(sample.places.shape))

    def holds(self, harness: Harness, tensor: Any, recipe: Recipe) -> bool:
        if self.shape_of(harness, tensor) != recipe.shape:
            return False
        sample = around_edges(recipe.shape)
        return self.read(harness, tensor, sample).tobytes() == recipe.at(sample.places).tobytes()


WAYS = (Way(True, True), Way(False, True), Way(True, False), Way(False, False))
"""The best first. The last needs no binding."""


def works(way: Way, recipe: Recipe, cap: int, adapter: Adapter) -> bool:
    """The bindings that build and read may have the very fault that is looked for, and no other op is to blame."""
    harness = Harness(adapter)
    try:
        with memory_cap(cap):
            return way.holds(harness, way.build(harness, recipe), recipe)
    except Exception:
        return False


def _pieces(harness: Harness, stretch: Stretch, block: int) -> Iterator[Any]:
    """One block crosses to the device, where its copies are joined into ever longer pieces."""
    block = -(-block // stretch.pattern.size) * stretch.pattern.size
    count, rest = divmod(stretch.length, block)
    piece = harness.to_tensor(replace(stretch, length=block).built()) if count else None
    while count >= MOST_PIECES:
        count, spare = divmod(count, COPIES_AT_ONCE)
        yield from [piece] * spare
        piece = _joined(harness, [piece] * COPIES_AT_ONCE)
    yield from [piece] * count
    if rest:
        yield harness.to_tensor(replace(stretch, length=rest).built())


def _joined(harness: Harness, pieces: list[Any]) -> Any:
    return _call(harness, "concat", {"xs": [_ANY] * len(pieces), "axis": 0}, *pieces)


def _call(harness: Harness, op: str, args: Args, *tensors: Any) -> Any:
    return harness.bound(op, args)(*tensors)[0]


def _runs(places: Array, shape: Shape) -> list[Array]:
    """Of neighbours. None goes on into the next row if that is long, so that the box around each stays small."""
    strides = (math.prod(shape[axis:]) for axis in range(len(shape)))
    row = min((stride for stride in strides if stride > LARGEST_BOX), default=math.prod(shape))
    return np.split(places, np.flatnonzero((np.diff(places) > 1) | (np.diff(places // row) > 0)) + 1)
