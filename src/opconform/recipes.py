"""Tensors that are too large to send or to hold: how to build one, and which of its elements to look at."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

import numpy as np

from opconform.dtypes import Array, Shape

PERIOD = 61
"""Of the patterns. No power of two is a multiple of it, so an index that wraps finds another value."""


@dataclass(frozen=True, eq=False)
class Stretch:
    """A pattern, repeated and cut off at `length`."""

    pattern: Array
    length: int

    def after(self, skipped: int) -> "Stretch":
        return Stretch(np.roll(self.pattern, -(skipped % self.pattern.size)), self.length - skipped)

    def built(self) -> Array:
        return np.tile(self.pattern, -(-self.length // self.pattern.size))[: self.length]


@dataclass(frozen=True, eq=False, repr=False)
class Recipe:
    """A tensor as stretches that follow each other in row-major order."""

    stretches: tuple[Stretch, ...]
    shape: Shape

    @classmethod
    def repeating(cls, pattern: Array, *shape: int) -> "Recipe":
        return cls((Stretch(pattern, math.prod(shape)),), shape)

    def __repr__(self) -> str:
        return f"{self.dtype}{list(self.shape)}"

    @property
    def dtype(self) -> np.dtype[np.generic]:
        return self.stretches[0].pattern.dtype

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    @property
    def nbytes(self) -> int:
        return self.size * self.dtype.itemsize

    @property
    def stand_in(self) -> Array:
        """Has its shape and dtype, and takes no memory."""
        return np.broadcast_to(np.zeros((), self.dtype), self.shape)

    def at(self, places: Array) -> Array:
        """The elements at these flat indices."""
        values = np.zeros(places.shape, self.dtype)
        for start, stretch in self._from_starts():
            inside = (places >= start) & (places < start + stretch.length)
            values[inside] = stretch.pattern[(places[inside] - start) % stretch.pattern.size]
        return values

    def marked(self, places: Iterable[int], values: Iterable[object]) -> "Recipe":
        """With other values at a few flat indices."""
        marks, stretches = dict(zip(map(int, places), values, strict=True)), []
        for start, rest in self._from_starts():
            for place in sorted(place for place in marks if 0 <= place - start < rest.length):
                stretches += [replace(rest, length=place - start), Stretch(np.array([marks[place]], self.dtype), 1)]
                start, rest = place + 1, rest.after(place + 1 - start)
            stretches.append(rest)
        return Recipe(tuple(stretch for stretch in stretches if stretch.length), self.shape)

    def built(self) -> Array:
        parts = [stretch.built() for stretch in self.stretches]
        return (np.concatenate(parts) if parts[1:] else parts[0]).reshape(self.shape)

    def _from_starts(self) -> Iterator[tuple[int, Stretch]]:
        start = 0
        for stretch in self.stretches:
            yield start, stretch
            start += stretch.length


@dataclass(frozen=True, eq=False)
class Sample:
    """Some elements of a tensor of this shape. They are judged as a small tensor, in the shape of `places`."""

    shape: Shape
    places: Array  # flat indices

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    @property
    def is_whole(self) -> bool:
        return self.places.shape == self.shape

    def index_of(self, index: Shape) -> Shape:
        """In the whole tensor, from the index in the sample."""
        return tuple(map(int, np.unravel_index(self.places[index], self.shape)))


def edges(size: int) -> list[int]:
    """The flat indices around which to look: both ends, and the last powers of two, where offsets in bytes wrap too."""
    top = (size - 1).bit_length()
    return [0, *(2**power for power in range(max(top - 5, 0), top)), size]


def windows(centres: Iterable[int], length: int, reach: int) -> Array:
    """The indices along an axis that lie within `reach` of a centre, in order."""
    near = np.unique(np.add.outer(list(centres), np.arange(-reach, reach)))
    return near[(near >= 0) & (near < length)]


def around_edges(shape: Shape, reach: int = 64) -> Sample:
    size = math.prod(shape)
    places = np.arange(size).reshape(shape) if size <= 16 * reach else windows(edges(size), size, reach)
    return Sample(shape, places)
