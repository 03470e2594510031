"""The sweep: every edge that an op's arguments admit, with no effort for each op.

The primary dtype gets every shape. The others share a few, packed with many kinds of data, since a new shape
costs a compiler a hundred times more than new values do. Shapes and attributes are the same for every seed.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from opconform.arguments import Args
from opconform.cases.case import Case, Scope, seeded
from opconform.cases.filling import Depth, draw_arguments, fill_out
from opconform.cases.planned import Coverage, Knobs, Plan, PlannedDraw, small_shape
from opconform.draw import LONGEST, Unfit
from opconform.dtypes import Shape

LONG = 4127  # past the usual block sizes, and with a tail of 31 for any vector width
LENGTHS = (1, 2, 8, 16, 17, 33, 64, 129, 256, 1024, 1025, 32_771)
ATTEMPTS = 12

Drawn = tuple[Plan, Args]


class Sweep:
    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        self._elementwise = scope.spec.model.elementwise
        self._knobs = Knobs()
        for attempt in range(ATTEMPTS):
            with suppress(Unfit):
                self._attempt(Plan("small", "one"), attempt, None)

    def values(self) -> Iterator[Case]:
        scope, whole = self._scope, self._scope.is_primary and not self._scope.few_shapes
        plans = [*self._shared(), *self._variants(whole)]
        if whole:
            plans += [*self._ranks(), *self._zero_sizes(), *self._lengths(), *self._sizes()]
        elif scope.few_shapes:
            plans = [plan for plan in plans if plan.depth == "all" or (plan.depth == "long" and plan.focus != 0)]
            plans += [*self._ranks(0), *self._zero_sizes(), *self._tall()][:4] if scope.is_primary else []
        mixes = (48 if scope.level == "nightly" else 24) if whole else 16 if not scope.few_shapes else 4
        mix = Plan("attributes", "all", self._along(-1, 1055) if self._elementwise else self._along(-1, 19, rank=3))
        return self._cases(self._drawn(plans, mix, mixes, pairs=whole))

    def gradients(self) -> Iterator[Case]:
        plans = [Plan("small", "tame", covers=True)]
        whole = self._scope.is_primary and not self._scope.few_shapes
        if whole:
            plans += [*self._ranks(0), *self._ranks(1), *self._variants(False)][:3]
            plans += [plan for plan in self._variants(True) if "mutual" in plan.name]
            plans += [*self._zero_sizes()][:2] + [*self._long(1055)][:1]
        drawn = self._drawn(plans, Plan("attributes", "tame"), 6 if whole else 0, pairs=True)
        return self._cases((replace(plan, depth="tame"), args) for plan, args in drawn)

    def sample(self) -> Iterator[Case]:
        """A few shapes, for the checks that vary how a call is made."""
        plans = [Plan("small", "few", covers=True)]
        whole = self._scope.is_primary and not self._scope.few_shapes
        if whole:
            plans += [*self._ranks(4), *self._large(), *self._long(1055), *self._zero_sizes()][:4]
        drawn = self._drawn(plans, Plan("attributes", "few"), 4 if whole else 0, pairs=True)
        return self._cases((replace(plan, depth="few"), args) for plan, args in drawn)

    def to_break(self) -> Iterator[Case]:
        """Zero-size calls too, since kernels tend to return early from them, before their checks."""
        plans = [Plan("small", "one")]
        if self._scope.is_primary and not self._scope.few_shapes:
            plans += [*self._zero_sizes(), *self._ranks(0)]
        return self._cases((plan, args) for plan in plans if (args := self._draw(plan, None)))

    def _shared(self) -> Iterator[Plan]:
        yield Plan("small", "all", covers=True)
        yield from list(self._zero_sizes())[:1]
        yield from self._long(LONG)
        yield from self._tall()
        if self._knobs.ranks and self._knobs.most > LONG:
            length = min(self._knobs.most, LONGEST if self._scope.is_primary else 65_536 + 17)
            yield Plan(f"length-{length}", "longest", self._along(-1, length, others=1), -1)

    def _long(self, length: int) -> Iterator[Plan]:
        if self._knobs.ranks:
            length = min(length, self._knobs.most)
            yield Plan(f"length-{length}", "long", self._along(-1, length), -1, covers=True)
        for label, (_, most) in self._knobs.sizes.items():
            if most > 4000 or (self._scope.is_primary and not self._knobs.ranks and most > 1000):
                yield Plan(f"{label}-{min(most, length)}", "long", pins={label: length}, covers=True)

    def _tall(self) -> Iterator[Plan]:
        """Kernels walk an outer axis with other code than the innermost."""
        if self._knobs.ranks and self._knobs.ranks[1] > 1 and not self._elementwise:
            length = min(LONG, self._knobs.most)
            yield Plan(f"rows-{length}", "long", self._along(0, length, rank=2), 0, covers=True)

    def _large(self) -> Iterator[Plan]:
        """Several axes at once past the size of a tile."""
        labels, has_shape = self._knobs.sizes, self._knobs.ranks is not None
        side = max(6, int(300_000 ** (1 / max(3, len(labels) + 2 * has_shape))))
        shape = self._along(-1, 2 * side - 1, rank=2)
        shape = (*shape[:-2], side + 1, shape[-1]) if shape and len(shape) > 1 else shape
        yield Plan("large", "few", shape, pins={label: side - index for index, label in enumerate(labels)}, covers=True)

    def _ranks(self, only: int | None = None) -> Iterator[Plan]:
        if ranks := self._knobs.ranks:
            for rank in range(ranks[0], ranks[1] + 1):
                if only in (None, rank):
                    yield Plan(f"rank-{rank}", "few", small_shape(rank))

    def _zero_sizes(self) -> Iterator[Plan]:
        if shape := self._along(-1, 5, rank=3):
            for axis in range(len(shape)):
                empty = self._along(axis, 0, rank=3)
                other = -1 if axis == 0 else 0
                yield Plan(f"zero-size-{axis}", "one", empty, other if len(shape) > 1 else 0)
                if self._knobs.has_axis and len(shape) > 1:
                    yield Plan(f"zero-size-{axis}-along-it", "one", empty, axis)
            yield Plan("zero-size-last", "one", self._along(-1, 0))
        for label, (least, _) in self._knobs.sizes.items():
            if least == 0:
                yield Plan(f"zero-size-{label}", "one", pins={label: 0})

    def _lengths(self) -> Iterator[Plan]:
        yield from self._large()
        if not self._knobs.ranks:
            return
        yield Plan("all-axes-1", "few", self._along(-1, 1, rank=3, others=1))
        for length in LENGTHS:
            if length < self._knobs.most:
                depth: Depth = "longest" if length > LONG else "few"
                yield Plan(f"length-{length}", depth, self._along(-1, length), -1)
        if self._knobs.ranks[1] > 2 and not self._elementwise:
            yield Plan("middle-259", "few", self._along(-2, 259, rank=3), -2)

    def _sizes(self) -> Iterator[Plan]:
        for label, (least, most) in self._knobs.sizes.items():
            for length in sorted({max(least, 1), min(17, most), most}):
                yield Plan(f"{label}-{length}", "longest" if length > LONG else "few", pins={label: length})

    def _variants(self, every: bool) -> Iterator[Plan]:
        for label, (options, shared) in self._knobs.variants.items():
            for index, option in list(enumerate(options))[1 : None if every else shared + 1]:
                yield Plan(f"{label}={option}".replace("(", "").replace(")", ""), "few", pins={label: index})

    def _along(self, axis: int, length: int, rank: int = 1, others: int = 3) -> Shape | None:
        """A shape as near to `rank` as the op allows, with one axis of this length."""
        if not self._knobs.ranks:
            return None
        low, high = self._knobs.ranks
        shape = [min(n, others) for n in small_shape(min(max(rank, low), high))]
        if shape:
            shape[axis] = length
        return tuple(shape)

    def _drawn(self, plans: list[Plan], mix: Plan, most_mixes: int, pairs: bool) -> Iterator[Drawn]:
        """The plans, and then mixes of attributes for as long as they cover anything new."""
        coverage = Coverage(pairs)
        first_by_name = {plan.name: plan for plan in reversed(plans)}
        for name in dict.fromkeys(plan.name for plan in plans):
            plan = first_by_name[name]
            if args := self._draw(plan, coverage if plan.covers else None):
                yield plan, args
        for number in range(1, most_mixes + 1):
            plan = replace(mix, name=f"{mix.name}-{number}")
            if not (args := self._draw(plan, coverage, only_if_new=True)):
                return
            yield plan, args

    def _draw(self, plan: Plan, coverage: Coverage | None, only_if_new: bool = False) -> Args | None:
        for attempt in range(ATTEMPTS):
            with suppress(Unfit):
                args, draw = self._attempt(plan, attempt, coverage)
                reaches_pins = len(draw.unused_pins) < len(plan.pins) or not plan.pins
                if reaches_pins and ((coverage and coverage.add(draw.choices)) or not only_if_new):
                    return args
        return None

    def _attempt(self, plan: Plan, attempt: int, coverage: Coverage | None) -> tuple[Args, PlannedDraw]:
        scope = self._scope
        rng = seeded(scope.spec.op, scope.dtype, plan.name, attempt)
        draw = PlannedDraw(plan, scope.dtype, rng, 2 if self._elementwise else 3, self._knobs, coverage)
        return draw_arguments(scope.spec, draw), draw

    def _cases(self, drawn: Iterator[Drawn]) -> Iterator[Case]:
        for plan, args in drawn:
            yield from fill_out(self._scope, plan.name, args, plan.depth)
