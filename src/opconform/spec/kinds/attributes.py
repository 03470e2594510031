"""The kinds whose arguments are plain values."""

import math
from typing import Any, Literal

from pydantic import Field

from opconform import dtypes
from opconform.arguments import Args
from opconform.draw import LONGEST, Unfit
from opconform.dtypes import DType, Shape
from opconform.edges import edge_scalars
from opconform.spec.kinds.base import Breaks, Kind, PartialCall, Ranks, shape_of
from opconform.spec.literals import DTypeNames, Plain, to_array


class ValueKind(Kind):
    """Any plain value, drawn by the spec's generator."""

    kind: Literal["value"]


class AxisKind(Kind):
    kind: Literal["axis"]
    of: str
    new: bool = False
    """A position at which to insert an axis, so there is one more."""

    def draw(self, name: str, call: PartialCall) -> Any:
        return call.draw.axis(name, self._rank(call.args))

    def breaks(self, value: Any, args: Args) -> Breaks:
        if rank := self._rank(args):
            yield from (("too-large", rank), ("too-negative", -rank - 1))

    def _rank(self, args: Args) -> int:
        return len(shape_of(args[self.of])) + self.new


class AxesKind(AxisKind):
    """One axis or a tuple of them; if optional, None for all."""

    kind: Literal["axes"]  # type: ignore[assignment]
    optional: bool = False

    def draw(self, name: str, call: PartialCall) -> Any:
        return call.draw.axes(name, self._rank(call.args), self.optional)

    def breaks(self, value: Any, args: Args) -> Breaks:
        yield from super().breaks(value, args)
        if rank := self._rank(args):
            yield "repeated", (0, -rank)


class ChoiceKind(Kind):
    kind: Literal["choice"]
    among: tuple[Plain, ...] = Field(min_length=1)

    def draw(self, name: str, call: PartialCall) -> Any:
        return call.draw.pick(name, self.among)


class FlagKind(Kind):
    kind: Literal["flag"]

    def draw(self, name: str, call: PartialCall) -> bool:
        return call.draw.flag(name)


class DTypeKind(Kind):
    kind: Literal["dtype"]
    among: DTypeNames = ()
    """If empty, the case's dtype."""
    also: DTypeNames = ()
    """Further narrow dtypes, which get the cases of a cast and no other shapes."""

    @property
    def has_default(self) -> bool:
        return True

    def draw(self, name: str, call: PartialCall) -> DType:
        return DType(call.draw.pick(name, self.among) if self.among else call.draw.dtype)

    def parse(self, written: Any, dtype: str) -> DType | None:
        return None if self.keyword and written is None else DType(dtypes.canonical(written or dtype))


class IntegerKind(Kind):
    """An integer or, with a count, a tuple of them."""

    kind: Literal["integer"]
    range: tuple[int, int]
    count: int | None = None

    def draw(self, name: str, call: PartialCall) -> int | tuple[int, ...]:
        if self.count is None:
            return call.draw.integer(name, *self.range)
        return tuple(call.draw.integer(f"{name}-{index}", *self.range) for index in range(self.count))


class ScalarKind(Kind):
    """A Python number that the case's dtype holds exactly."""

    kind: Literal["scalar"]
    optional: bool = False

    def draw(self, name: str, call: PartialCall) -> Any:
        if self.optional and not call.draw.flag(f"{name}-given"):
            return None
        options = edge_scalars(call.draw.dtype)
        return call.draw.variant(name, options, in_every_dtype=len(options))

    def parse(self, written: Any, dtype: str) -> Any:
        return None if written is None else to_array(written, dtype).item()


class SeedKind(Kind):
    """The seed of a random op. One that is left out, as None, is filled in like a tensor's values."""

    kind: Literal["seed"]

    @property
    def has_default(self) -> bool:
        return True

    def draw(self, name: str, call: PartialCall) -> int | None:
        return call.draw.variant(name, (None, 0, 0x2545_F491_4F6C_DD1D))


class PadsKind(Kind):
    """A (before, after) pair for each axis of a tensor."""

    kind: Literal["pads"]
    of: str

    def draw(self, name: str, call: PartialCall) -> tuple[tuple[int, int], ...]:
        rank = len(shape_of(call.args[self.of]))
        pairs = [(1, 2), (0, 0), (3, 0), (0, 1)] if rank < 5 else [(1, 0), (0, 0), (0, 1)]
        return tuple(call.draw.pick(f"{name}-{axis}", pairs) for axis in range(rank))


class FactorsKind(Kind):
    """Lengths whose product is that of one axis of a tensor or, without `along`, its size. One may be -1."""

    kind: Literal["factors"]
    of: str
    along: str | None = None

    def draw(self, name: str, call: PartialCall) -> Shape:
        draw, rest = call.draw, self._total(call.args)
        count = draw.pick(f"{name}-count", (2, 1, 3))
        if len(shape_of(call.args[self.of])) + count > 8:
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

    def draw(self, name: str, call: PartialCall) -> Shape:
        return call.main_shape(self.rank, LONGEST)

    def breaks(self, value: Any, args: Args) -> Breaks:
        yield "negative-length", (*value, -2)
