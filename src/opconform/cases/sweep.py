"""The sweep: every edge that an op's arguments admit, with no effort for each op.

The primary dtype gets every shape. The others share a few, packed with many kinds of data, since a new shape
costs a compiler a hundred times more than new values do. Shapes and attributes are the same for every seed.
"""

import math
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial

from opconform.arguments import Args, leaves
from opconform.cases import traits
from opconform.cases.case import Case, Scope, seeded
from opconform.cases.filling import Depth, draw_arguments, fill_out, make_case
from opconform.cases.planned import Coverage, Knobs, Plan, PlannedDraw, small_shape
from opconform.draw import LONGEST, Tensor, Unfit
from opconform.dtypes import FLOAT, Shape
from opconform.judge.answer import Result

LONG = 4127  # past the usual block sizes, and with a tail of 31 for any vector width
LENGTHS = (1, 2, 8, 16, 17, 33, 64, 129, 256, 1024, 1025, 4096, 32_771)
SHARES = (*[0.9] * 6, 0.3, 0.3, 0.1, 0.01, 0, 0)  # of its input that each attempt at a plan must select
ATTEMPTS = len(SHARES)
COMBINATIONS = 160  # draws, of which only those that show something new are kept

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
            plans += [*self._ranks(), *self._zero_sizes(), *self._lengths(), *self._sizes(), *self._axes()]
            plans += self._again([*self._ranks(0)])
            plans += self._larger_variants(every=self._elementwise)
        elif scope.few_shapes:
            plans = [plan for plan in plans if plan.depth == "all" or (plan.depth == "long" and plan.focus != 0)]
            plans += [*self._ranks(0), *self._zero_sizes(), *self._tall()][:4] if scope.is_primary else []
        elif self._elementwise:
            plans += self._larger_variants(every=False)
        elif not self._knobs.ranks or (scope.dtype in FLOAT and scope.spec.model.accuracy.kind == "accumulated"):
            plans += self._large()
        mixes = (48 if scope.level == "nightly" else 24) if whole else 16 if not scope.few_shapes else 4
        mix = Plan("attributes", "all", self._along(-1, 1055) if self._elementwise else self._along(-1, 19, rank=3))
        return self._cases(self._completed(self._drawn(plans, mix, mixes, pairs=whole)))

    def gradients(self) -> Iterator[Case]:
        plans = [Plan("small", "tame", covers=True)]
        whole = self._scope.is_primary and not self._scope.few_shapes
        if whole:
            plans += [*self._ranks(0), *self._ranks(1), *self._variants(False)][:3]
            plans += [*self._structures(True), *self._ranks(5)]
            plans += [*self._zero_sizes()][:2] + [*self._long(1055)][:1]
            plans += [*self._again([*self._long(1055)][:1]), *self._lanes()]
        mixes = 12 if whole else 0 if self._scope.few_shapes else 3
        drawn = self._drawn(plans, Plan("attributes", "tame"), mixes, pairs=whole)
        drawn = self._completed(drawn)
        return self._cases((replace(plan, depth="tame"), args) for plan, args in drawn)

    def sample(self) -> Iterator[Case]:
        """A few shapes, for the checks that vary how a call is made."""
        plans = [Plan("small", "few", covers=True)]
        whole = self._scope.is_primary and not self._scope.few_shapes
        if whole:
            plans += [*self._ranks(4), *self._large(), *self._long(1055), *self._zero_sizes()][:4]
            plans += [*self._structures(False), *self._lanes(), *self._again([*self._ranks(4), *self._long(1055)][:2])]
            plans += [] if self._elementwise else self._ranks(5)
        drawn = self._drawn(plans, Plan("attributes", "few"), 4 if whole else 0, pairs=True)
        return self._cases((replace(plan, depth="few"), args) for plan, args in drawn)

    def to_break(self) -> Iterator[Case]:
        """Zero-size calls too, since kernels tend to return early from them, before their checks."""
        plans = [Plan("small", "one")]
        if self._scope.is_primary and not self._scope.few_shapes:
            plans += [*self._zero_sizes(), *self._ranks(0)]
        return self._cases((plan, args) for plan in plans if (args := self._draw(plan, None)))

    def assorted(self) -> Iterator[Case]:
        drawn = (call for number in range(24) for call in self._any(number))
        return self._cases((replace(plan, depth="one"), args) for plan, args in drawn)

    def _shared(self) -> Iterator[Plan]:
        yield Plan("small", "all", covers=True)
        yield from list(self._zero_sizes())[:1]
        yield from self._long(LONG)
        yield from self._tall()
        yield from self._lanes()
        if self._knobs.ranks and self._knobs.most > LONG:
            length = min(self._knobs.most, LONGEST if self._scope.is_primary else 65_536 + 17)
            shape = self._along(-1, length, others=1)
            yield Plan(f"length-{length}", "longest", shape, -1)
            # A formula may be wrong in one narrow range. The 16-bit types get every value instead.
            if self._is_pointwise and self._scope.dtype in ("float32", "float64"):
                yield Plan("dense", "dense", shape)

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

    def _lanes(self) -> Iterator[Plan]:
        """Many short lanes, so that a reduction has a long output."""
        if self._knobs.has_axis and self._knobs.ranks and self._knobs.ranks[1] > 1 and not self._is_copy:
            length = min(1055, self._knobs.most)
            yield Plan(f"lanes-{length}", "few", self._along(0, length, rank=2), -1)

    def _large(self) -> Iterator[Plan]:
        """Several axes at once past the size of a tile."""
        labels, side = self._knobs.sizes, self._side
        shape = self._along(-1, 2 * side - 1, rank=2)
        shape = (*shape[:-2], side + 1, shape[-1]) if shape and len(shape) > 1 else shape
        pins = {label: (side | 1) - 2 * (index % 3) for index, label in enumerate(labels)}
        yield Plan("large", "few", shape, pins=pins, covers=True)

    def _aligned(self) -> Iterator[Plan]:
        """Whole tiles, and equal lengths, take a fast path."""
        side = 1 << self._side.bit_length() - 1
        shape = self._along(-1, side, rank=2)
        shape = (*shape[:-2], side, side) if shape and len(shape) > 1 else shape
        yield Plan("aligned", "few", shape, pins=dict.fromkeys(self._knobs.sizes, side))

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
        yield from self._aligned()
        if not self._knobs.ranks:
            return
        yield Plan("all-axes-1", "few", self._along(-1, 1, rank=3, others=1))
        for length in LENGTHS:
            if length < self._knobs.most:
                depth: Depth = "longest" if length > LONG else "few"
                yield Plan(f"length-{length}", depth, self._along(-1, length), -1)
        if self._knobs.ranks[1] > 2 and not self._elementwise:
            yield Plan("middle-259", "few", self._along(-2, 259, rank=3), -2)
        if self._knobs.ranks[1] > 1 and self._knobs.most == LONGEST and not self._elementwise:
            # More rows than the second axis of a GPU's grid holds.
            yield Plan("rows-65553", "longest", self._along(0, 65_553, rank=2, others=2), 0)
        if 259 <= self._knobs.most < 65_536 and (shape := self._along(-1, 259, rank=2, others=1)) and shape[1:]:
            yield Plan("259-by-259", "one", (*shape[:-2], 259, 259), -1)  # as many elements, where no axis may be long

    def _axes(self) -> Iterator[Plan]:
        if self._knobs.ranks and self._knobs.ranks[1] > 2:
            yield Plan("middle-1", "few", self._along(-2, 1, rank=3), -2)
        if self._knobs.has_axis:
            for plan in self._ranks(4):
                yield from (replace(plan, name=f"{plan.name}-axis-{axis}", focus=axis) for axis in (1, 2))
        if self._knobs.has_axis and self._knobs.ranks and self._knobs.ranks[1] > 1:
            length = min(65_553, self._knobs.most)
            yield Plan(f"lanes-{length}", "longest", self._along(0, length, rank=2, others=2), -1)
        if self._knobs.has_axes and self._knobs.ranks:
            yield Plan("every-axis", "long", self._along(-1, 1375, rank=2), every_axis=True)
            yield Plan("zero-size-every-axis", "one", self._along(0, 0, rank=2), every_axis=True)

    def _sizes(self) -> Iterator[Plan]:
        for label, (least, most) in self._knobs.sizes.items():
            for length in sorted({max(least, 1), min(17, most), min(256, most), most}):
                yield Plan(f"{label}-{length}", "longest" if length > LONG else "few", pins={label: length})
        labels = list(self._knobs.sizes)
        for pair in zip(labels, labels[1:] + labels[:1], strict=True) if labels[1:] else ():
            # Two long axes at once, for an output past 65,536 elements.
            yield Plan(f"{'-by-'.join(sorted(pair))}-259", "one", pins=dict.fromkeys(pair, 259))
        if len(labels) > 3:
            yield Plan("huge", "one", pins=dict.fromkeys(labels, int(2_500_000 ** (1 / len(labels))) | 1))

    def _variants(self, every: bool) -> Iterator[Plan]:
        for label, (options, shared) in self._knobs.variants.items():
            for index, option in list(enumerate(options))[1 : None if every else shared + 1]:
                yield Plan(f"{label}={option}".replace("(", "").replace(")", ""), "few", pins={label: index})

    def _structures(self, every: bool) -> Iterator[Plan]:
        """The variants that are named by a word, such as a way to broadcast; if not `every`, two of each argument."""
        for label, (options, _) in self._knobs.variants.items():
            for index, option in list(enumerate(options))[1 : None if every else 3]:
                if isinstance(option, str):
                    yield Plan(f"{label}={option}", "few", pins={label: index})

    def _again(self, plans: list[Plan]) -> list[Plan]:
        """With other attributes, since a framework may have no way to express the first."""
        again = [replace(plan, name=f"{plan.name}-again", again=True) for plan in plans]
        return again if self._scope.spec.model.generator else []

    def _larger_variants(self, every: bool) -> Iterator[Plan]:
        """A broadcast or a batch has a vector loop of its own, which a small shape never enters."""
        sizes = {label: self._side // 2 + index for index, label in enumerate(self._knobs.sizes)}
        depth: Depth = "edges" if self._is_pointwise else "few"
        for plan in self._structures(True):
            if (every or 1 in plan.pins.values()) and "zero-size" not in plan.name:
                yield Plan(f"{plan.name}-larger", depth, self._along(-1, 67, rank=3), pins=sizes | plan.pins)

    @property
    def _is_copy(self) -> bool:
        return self._scope.spec.model.accuracy.kind == "copied"

    @property
    def _is_pointwise(self) -> bool:
        return self._elementwise and not self._is_copy

    @property
    def _side(self) -> int:
        """The length that all the axes can have at once."""
        axes = len(self._knobs.sizes) + 2 * (self._knobs.ranks is not None)
        return max(6, int(300_000 ** (1 / max(3, axes))))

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

    def _completed(self, drawn: Iterator[Drawn]) -> Iterator[Drawn]:
        """Then the attributes that no call has had yet, since what a generator returns need not be what it picked."""
        scope, seen = self._scope, Counter[str]()
        in_pairs = scope.is_primary or scope.dtype in FLOAT

        def goals(args: Args) -> set[str]:
            if any(0 in tensor.shape for _, tensor in leaves(args, Tensor)):
                return set()
            return {*traits.words(scope.spec.model, args), *(traits.pairs(scope.spec.model, args) if in_pairs else ())}

        for plan, args in drawn:
            seen.update(goals(args))
            yield plan, args
        if not seen or scope.few_shapes:
            return
        calls = [
            call
            for number in range(COMBINATIONS // (1 if scope.is_primary else 4 if in_pairs else 8))
            for call in self._any(number)
        ]
        wanted = [(goals(args), plan, args) for plan, args in calls]
        # A framework may have no way to express one of a generator's calls, so each pair gets several.
        times = 3 if scope.is_primary and scope.spec.model.generator else 1

        def merit(call: tuple[set[str], Plan, Args]) -> int:
            return sum(seen[goal] < times for goal in call[0])

        while (best := max(wanted, key=merit, default=None)) and merit(best):
            seen.update(best[0])
            wanted = [call for call in wanted if call is not best]
            yield best[1:]

    def _any(self, number: int) -> Iterator[Drawn]:
        """Every choice at random, the rank too."""
        named = {label: options for label, (options, _) in self._knobs.variants.items() if isinstance(options[0], str)}
        rng = cache(partial(seeded, self._scope.spec.op, number))  # seeding costs as much as the rest of a draw
        pins = {label: int(rng().integers(len(options))) for label, options in named.items()}
        plan = Plan(f"combination-{number}", "few", self._along(-1, 5, rank=(3, 3, 4, 2, 3, 1)[number % 6]), pins=pins)
        with suppress(Unfit):
            yield plan, self._attempt(plan, 0, None)[0]

    def _draw(self, plan: Plan, coverage: Coverage | None, only_if_new: bool = False) -> Args | None:
        for attempt in range(ATTEMPTS):
            with suppress(Unfit):
                args, draw = self._attempt(plan, attempt, coverage)
                reaches_pins = len(draw.unused_pins) < len(plan.pins) or not plan.pins
                if not only_if_new and self._share_selected(plan, args) < SHARES[attempt]:
                    continue
                if reaches_pins and ((coverage and coverage.add(draw.choices)) or not only_if_new):
                    return args
        return None

    def _share_selected(self, plan: Plan, args: Args) -> float:
        """A slice that is empty, or nearly so, would waste the shape that the plan is about."""
        if not (self._is_copy and self._scope.spec.model.generator and plan.shape and 0 not in plan.shape):
            return 1
        answer = make_case(self._scope, plan.name, args, "ones", seeded(plan.name)).answer
        size = sum(target.expected.value.size for target in answer.targets) if isinstance(answer, Result) else 0
        return size / math.prod(plan.shape)

    def _attempt(self, plan: Plan, attempt: int, coverage: Coverage | None) -> tuple[Args, PlannedDraw]:
        scope = self._scope
        rng = seeded(scope.spec.op, scope.dtype, plan.name.removesuffix("-again"), attempt)
        draw = PlannedDraw(plan, scope.dtype, rng, 2 if self._elementwise else 3, self._knobs, coverage)
        return draw_arguments(scope.spec, draw), draw

    def _cases(self, drawn: Iterator[Drawn]) -> Iterator[Case]:
        for plan, args in drawn:
            yield from fill_out(self._scope, plan.name, args, plan.depth)
