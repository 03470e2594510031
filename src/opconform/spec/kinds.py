"""The argument kinds. Each draws valid values, and breaks each of its constraints in turn.

A kind only proposes a broken call. The reference decides whether it is invalid, unspecified or fine after all.
"""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Literal

import numpy as np
from pydantic import BeforeValidator, Field

from opconform import dtypes
from opconform.arguments import Args
from opconform.draw import LONGEST, Draw, Tensor, Unfit
from opconform.dtypes import DType, Shape
from opconform.edges import edge_scalars
from opconform.spec.literals import DTypeName, DTypeNames, Plain, TensorLiteral, plain, to_array
from opconform.yamlfile import Model

Breaks = Iterator[tuple[str, Any]]
Ranks = Annotated[
    tuple[int, int],
    BeforeValidator(
        lambda rank: (rank, rank) if isinstance(rank, int) else rank, json_schema_input_type=int | list[int]
    ),
]


@dataclass
class Drawing:
    """The arguments drawn so far, and the lengths that their shapes have named."""

    draw: Draw
    args: Args = field(default_factory=dict)
    lengths: dict[str, Shape] = field(default_factory=dict)
    has_main_shape: bool = False

    def main_shape(self, ranks: tuple[int, int], most: int) -> Shape:
        self.has_main_shape = True
        return self.draw.shape(ranks, most)


def shape_of(value: Any) -> Shape:
    """Of a tensor, or of the first in a list."""
    return tuple((value[0] if isinstance(value, list) else value).shape)


class Kind(Model):
    default: Plain = None
    """What a declared case that leaves the argument out passes."""
    forms: tuple[Literal["list", "tuple", "tensor", "scalar"], ...] = ()
    """The ways in which a caller may pass it."""
    invalid: dict[str, Plain] = Field(default={})
    """Named values that make a call invalid."""

    @property
    def has_default(self) -> bool:
        return "default" in self.model_fields_set or getattr(self, "optional", False)

    def draw(self, name: str, drawing: Drawing) -> Any:
        raise ValueError(f"'{name}' must come from the spec's generator")

    def parse(self, written: Any, dtype: str) -> Any:
        """The argument that a declared case means."""
        return plain(written)

    def breaks(self, value: Any, args: Args) -> Breaks:
        yield from ()


class ValueKind(Kind):
    """Any plain value, drawn by the spec's generator."""

    kind: Literal["value"]


class TensorKind(Kind):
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

    def draw(self, name: str, drawing: Drawing) -> Tensor | None:
        if self.optional and not drawing.draw.flag(name):
            return None
        return self._tensor(self._draw_shape(name, drawing))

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

    def _draw_shape(self, name: str, drawing: Drawing) -> Shape:
        if self.like:
            return shape_of(drawing.args[self.like])
        if self.broadcasts_with:
            other = drawing.args[self.broadcasts_with]
            theirs, ours = BROADCASTS[drawing.draw.variant(name, list(BROADCASTS), in_every_dtype=1)](other.shape)
            drawing.args[self.broadcasts_with] = replace(other, shape=theirs)
            return ours
        if self.shape is None:
            return drawing.main_shape(self.rank, self.most)
        return self._draw_named(self.shape, drawing)

    def _draw_named(self, pattern: tuple[str | int, ...], drawing: Drawing) -> Shape:
        lengths = drawing.lengths
        if "..." in pattern and not drawing.has_main_shape:
            named, start = len(pattern) - 1, pattern.index("...")
            main = drawing.main_shape((max(named, self.rank[0]), self.rank[1]), self.most)
            stop = len(main) - (named - start)
            parts = [*((n,) for n in main[:start]), main[start:stop], *((n,) for n in main[stop:])]
            lengths |= {label: part for label, part in zip(pattern, parts, strict=True) if isinstance(label, str)}
        for label in pattern:
            if isinstance(label, str) and label not in lengths:
                lengths[label] = (
                    drawing.draw.size(label, most=self.most if "most" in self.model_fields_set else 1031),
                )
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


class TensorsKind(Kind):
    """A list of tensors of one shape."""

    kind: Literal["tensors"]
    rank: Ranks = (0, 5)

    def draw(self, name: str, drawing: Drawing) -> list[Tensor]:
        return [Tensor(drawing.main_shape(self.rank, LONGEST))] * drawing.draw.pick(name, (2, 1, 3))

    def parse(self, written: Any, dtype: str) -> Any:
        return [TensorKind(kind="tensor").parse(item, dtype) for item in written]

    def breaks(self, value: Any, args: Args) -> Breaks:
        yield "shapes-mismatched", [*value, np.ones([length + 1 for length in value[0].shape], value[0].dtype)]
        yield "ranks-mismatched", [*value, np.ones((*value[0].shape, 2), value[0].dtype)]


class IndicesKind(Kind):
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

    def draw(self, name: str, drawing: Drawing) -> Any:
        draw, target = drawing.draw, shape_of(drawing.args[self.into])
        axis = self._axis(drawing.args)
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
        literal = TensorLiteral.model_validate(written)
        array = literal.array("int64")
        return np.zeros(literal.shape or (), literal.dtype or "int64") if array is None else array

    def breaks(self, value: Any, args: Args) -> Breaks:
        if value.size:
            length = shape_of(args[self.into])[self._axis(args)]
            yield "past-the-end", np.full_like(value, length)
            yield "before-the-start", np.full_like(value, -length - 1)
            yield "of-float-dtype", value.astype(np.float32)

    def _axis(self, args: Args) -> int:
        return int(args[self.along] if isinstance(self.along, str) else self.along)


class AxisKind(Kind):
    kind: Literal["axis"]
    of: str
    new: bool = False
    """A position at which to insert an axis, so there is one more."""

    def draw(self, name: str, drawing: Drawing) -> Any:
        return drawing.draw.axis(name, self._rank(drawing.args))

    def breaks(self, value: Any, args: Args) -> Breaks:
        if rank := self._rank(args):
            yield from (("too-large", rank), ("too-negative", -rank - 1))

    def _rank(self, args: Args) -> int:
        return len(shape_of(args[self.of])) + self.new


class AxesKind(AxisKind):
    """One axis or a tuple of them; if optional, None for all."""

    kind: Literal["axes"]  # type: ignore[assignment]
    optional: bool = False

    def draw(self, name: str, drawing: Drawing) -> Any:
        return drawing.draw.axes(name, self._rank(drawing.args), self.optional)

    def breaks(self, value: Any, args: Args) -> Breaks:
        yield from super().breaks(value, args)
        if rank := self._rank(args):
            yield "repeated", (0, -rank)


class ChoiceKind(Kind):
    kind: Literal["choice"]
    among: tuple[Plain, ...] = Field(min_length=1)

    def draw(self, name: str, drawing: Drawing) -> Any:
        return drawing.draw.pick(name, self.among)


class FlagKind(Kind):
    kind: Literal["flag"]

    def draw(self, name: str, drawing: Drawing) -> bool:
        return drawing.draw.flag(name)


class DTypeKind(Kind):
    kind: Literal["dtype"]
    among: DTypeNames = ()
    """If empty, the case's dtype."""

    @property
    def has_default(self) -> bool:
        return True

    def draw(self, name: str, drawing: Drawing) -> DType:
        return DType(drawing.draw.pick(name, self.among) if self.among else drawing.draw.dtype)

    def parse(self, written: Any, dtype: str) -> DType:
        return DType(dtypes.canonical(written or dtype))


class IntegerKind(Kind):
    """An integer or, with a count, a tuple of them."""

    kind: Literal["integer"]
    range: tuple[int, int]
    count: int | None = None

    def draw(self, name: str, drawing: Drawing) -> int | tuple[int, ...]:
        if self.count is None:
            return drawing.draw.integer(name, *self.range)
        return tuple(drawing.draw.integer(f"{name}-{index}", *self.range) for index in range(self.count))


class ScalarKind(Kind):
    """A Python number that the case's dtype holds exactly."""

    kind: Literal["scalar"]
    optional: bool = False

    def draw(self, name: str, drawing: Drawing) -> Any:
        if self.optional and not drawing.draw.flag(f"{name}-given"):
            return None
        options = edge_scalars(drawing.draw.dtype)
        return drawing.draw.variant(name, options, in_every_dtype=len(options))

    def parse(self, written: Any, dtype: str) -> Any:
        return None if written is None else to_array(written, dtype).item()


class PadsKind(Kind):
    """A (before, after) pair for each axis of a tensor."""

    kind: Literal["pads"]
    of: str

    def draw(self, name: str, drawing: Drawing) -> tuple[tuple[int, int], ...]:
        rank = len(shape_of(drawing.args[self.of]))
        pairs = [(1, 2), (0, 0), (3, 0), (0, 1)] if rank < 5 else [(1, 0), (0, 0), (0, 1)]
        return tuple(drawing.draw.pick(f"{name}-{axis}", pairs) for axis in range(rank))


class FactorsKind(Kind):
    """Lengths whose product is that of one axis of a tensor or, without `along`, its size. One may be -1."""

    kind: Literal["factors"]
    of: str
    along: str | None = None

    def draw(self, name: str, drawing: Drawing) -> Shape:
        draw, rest = drawing.draw, self._total(drawing.args)
        count = draw.pick(f"{name}-count", (2, 1, 3))
        if len(shape_of(drawing.args[self.of])) + count > 8:
            raise Unfit
        factors = []
        for _ in range(count - 1):
            factors.append(int(draw.rng.choice([n for n in range(1, 12) if rest % n == 0][-3:])))
            rest //= factors[-1]
        factors.insert(int(draw.rng.integers(count)), rest)
        inferred = factors.index(0) if rest == 0 else int(draw.rng.integers(count))
        if draw.flag(f"{name}-inferred"):
            factors[inferred] = -1
        return tuple(factors)

    def breaks(self, value: Any, args: Args) -> Breaks:
        total = self._total(args)
        yield "wrong-product", (total + 1, 2)
        yield "do-not-divide", (-1, total + 1)
        yield "two-inferred", (-1, -1)
        yield "below-minus-one", (-2, max(total // 2, 1))
        yield "zero-for-a-length", (0, 1)
        yield "inferred-beside-zero", (-1, 0)

    def _total(self, args: Args) -> int:
        shape = shape_of(args[self.of])
        return int(shape[args[self.along]]) if self.along else math.prod(shape)


class ShapeKind(Kind):
    """The shape of a tensor that the op creates."""

    kind: Literal["shape"]
    rank: Ranks = (0, 6)

    def draw(self, name: str, drawing: Drawing) -> Shape:
        return drawing.main_shape(self.rank, LONGEST)

    def breaks(self, value: Any, args: Args) -> Breaks:
        yield "negative-length", (*value, -2)


AnyKind = Annotated[
    TensorKind | TensorsKind | IndicesKind | AxisKind | AxesKind | ChoiceKind | FlagKind | DTypeKind
    | IntegerKind | ScalarKind | PadsKind | FactorsKind | ShapeKind | ValueKind,
    Field(discriminator="kind"),
]  # fmt: skip
