"""The kinds whose arguments are tensors."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, Literal

import numpy as np

from opconform.arguments import Args
from opconform.draw import LARGEST_SIZE, LONGEST, Tensor
from opconform.dtypes import Shape
from opconform.spec.kinds.base import Breaks, Kind, PartialCall, Ranks, shape_of
from opconform.spec.literals import DTypeName, DTypeNames, TensorLiteral


class _OfTensors(Kind):
    @property
    def takes_tensors(self) -> bool:
        return True


class TensorKind(_OfTensors):
    kind: Literal["tensor"]
    rank: Ranks = (0, 6)
    shape: tuple[str | int, ...] | None = None
    """Named lengths, which tensors share; `...` stands for any number of axes."""
    like: str | None = None
    """Has the shape of this argument."""
    broadcasts_with: str | None = None
    most: int = LONGEST
    """The longest that an axis may be, for ops whose cost or output grows faster than their input."""
    dtype: DTypeName | None = None
    domain: tuple[float, float] | None = None
    """The op is defined only here."""
    typical: tuple[float, float] | None = None
    """Where ordinary values lie."""
    optional: bool = False
    holds: Literal["indices", "coordinates", "labels", "offsets", "lengths"] | None = None
    """Its values name places or counts, so it gets values past both ends of their range."""

    def draw(self, name: str, call: PartialCall) -> Tensor | None:
        if self.optional and not call.draw.flag(name):
            return None
        return self._tensor(self._draw_shape(name, call))

    def parse(self, written: Any, dtype: str) -> Any:
        if written is None:
            return None
        literal = TensorLiteral.model_validate(written)
        array = literal.array(self.dtype or dtype)
        return replace(self._tensor(literal.shape or ()), dtype=literal.dtype or self.dtype) if array is None else array

    def breaks(self, value: Any, args: Args) -> Breaks:
        if value is None:
            return
        if self.like or self.broadcasts_with or self.shape:
            for which, axis in [("last", -1), ("first", 0)][: value.ndim]:
                longer = list(value.shape)
                longer[axis] += 2
                yield f"{which}-axis-mismatched", np.ones(longer, value.dtype)
        if "rank" in self.model_fields_set and self.rank[0] > 0 and value.size:
            yield "rank-too-low", np.ones(value.shape[value.ndim - self.rank[0] + 1 :], value.dtype)

    def _tensor(self, shape: Shape) -> Tensor:
        return Tensor(shape, self.dtype, self.domain, self.typical)

    def _draw_shape(self, name: str, call: PartialCall) -> Shape:
        if self.like:
            return shape_of(call.args[self.like])
        if self.broadcasts_with:
            other = call.args[self.broadcasts_with]
            theirs, ours = BROADCASTS[call.draw.variant(name, list(BROADCASTS), in_every_dtype=1)](other.shape)
            call.args[self.broadcasts_with] = replace(other, shape=theirs)
            return ours
        if self.shape is None:
            return call.main_shape(self.rank, self.most)
        return self._draw_named(self.shape, call)

    def _draw_named(self, pattern: tuple[str | int, ...], call: PartialCall) -> Shape:
        lengths = call.lengths
        if "..." in pattern and not call.has_main_shape:
            named, start = len(pattern) - 1, pattern.index("...")
            main = call.main_shape((max(named, self.rank[0]), self.rank[1]), self.most)
            stop = len(main) - (named - start)
            parts = [*((n,) for n in main[:start]), main[start:stop], *((n,) for n in main[stop:])]
            lengths |= {label: part for label, part in zip(pattern, parts, strict=True) if isinstance(label, str)}
        for label in pattern:
            if isinstance(label, str) and label not in lengths:
                most = self.most if "most" in self.model_fields_set else LARGEST_SIZE
                lengths[label] = (call.draw.size(label, most=most),)
        return tuple(n for label in pattern for n in (lengths[label] if isinstance(label, str) else (label,)))


def _ones_at(shape: Shape, axis: int) -> Shape:
    return tuple(1 if index == axis % len(shape) else length for index, length in enumerate(shape))


BROADCASTS: dict[str, Callable[[Shape], tuple[Shape, Shape]]] = {
    "same-shape": lambda shape: (shape, shape),
    "rank-0": lambda shape: (shape, ()),
    "lower-rank": lambda shape: (shape, shape[1:]),
    "last-axis-1": lambda shape: (shape, _ones_at(shape, -1)),
    "mutual": lambda shape: (_ones_at(shape, -1), _ones_at(shape, 0)),
    "higher-rank": lambda shape: ((), shape),
    "against-zero-size": lambda shape: (_ones_at(shape, 0), (0, *shape[1:])),
    "middle-axis-1": lambda shape: (shape, _ones_at(shape, -2)),
}


class TensorsKind(_OfTensors):
    """A list of tensors of one shape."""

    kind: Literal["tensors"]
    rank: Ranks = (0, 5)

    def draw(self, name: str, call: PartialCall) -> list[Tensor]:
        return [Tensor(call.main_shape(self.rank, LONGEST))] * call.draw.pick(name, (2, 1, 3))

    def parse(self, written: Any, dtype: str) -> Any:
        return [TensorKind(kind="tensor").parse(item, dtype) for item in written]

    def breaks(self, value: Any, args: Args) -> Breaks:
        yield "shapes-mismatched", [*value, np.ones([length + 1 for length in value[0].shape], value[0].dtype)]
        yield "ranks-mismatched", [*value, np.ones((*value[0].shape, 2), value[0].dtype)]


class IndicesKind(_OfTensors):
    """Positions along one axis of a tensor, with repeats."""

    kind: Literal["indices"]
    into: str
    along: str | int = 0
    """An axis argument, or a fixed axis."""
    layout: Literal["vector", "aligned", "any"] = "vector"
    """One axis; the shape of `into` but for that axis; or a shape of its own."""
    negative: bool = False
    unique: bool = False
    dtypes: DTypeNames = ("int32", "int64")

    def draw(self, name: str, call: PartialCall) -> Any:
        draw, target = call.draw, shape_of(call.args[self.into])
        axis = self._axis(call.args)
        length = target[axis]
        # A long axis gets many indices, so that they reach all of it.
        count = max(draw.size(f"{name}-count"), length // 2 if length > 64 else 0)
        count = min(count, length) if self.unique or not length else count
        shape = list(target) if self.layout == "aligned" else [1]
        at = axis if self.layout == "aligned" else 0
        shape[at] = length if self.unique else count
        if self.unique:
            values = np.take(np.argsort(draw.rng.random(shape), axis=at), np.arange(count), axis=at)
        else:
            values = draw.rng.integers(0, max(length, 1), shape)
            values.flat[:1], values.flat[-1:] = max(length - 1, 0), 0
        if self.layout == "any" and draw.flag(f"{name}-matrix"):
            values = np.stack([values, values[::-1]])
        if self.negative and draw.flag(f"{name}-negative"):
            values = values - length * draw.rng.integers(0, 2, values.shape)
        return values.astype(draw.pick(f"{name}-dtype", self.dtypes[::-1]))

    def parse(self, written: Any, dtype: str) -> Any:
        if written is None:
            return None
        literal = TensorLiteral.model_validate(written)
        array = literal.array("int64")
        return np.zeros(literal.shape or (), literal.dtype or "int64") if array is None else array

    def breaks(self, value: Any, args: Args) -> Breaks:
        if value is not None and value.size:
            length = shape_of(args[self.into])[self._axis(args)]
            yield "past-the-end", np.full_like(value, length)
            yield "before-the-start", np.full_like(value, -length - 1)
            yield "of-float-dtype", value.astype(np.float32)

    def _axis(self, args: Args) -> int:
        return int(args[self.along] if isinstance(self.along, str) else self.along)
