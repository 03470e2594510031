"""The shapes at which kernels go wrong, as plans that fit what an op's arguments admit."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations, product

from opconform.cases.case import Scope
from opconform.cases.depths import Depth
from opconform.cases.planned_draw import Knobs, Plan, small_shape
from opconform.draw import LONGEST
from opconform.dtypes import FLOAT, Shape

LONG = 4127  # past the usual block sizes, and with a tail of 31 for any vector width
LENGTHS = (1, 2, 8, 16, 17, 33, 64, 129, 256, 1024, 1025, 4096, 32_771)


class Plans:
    def __init__(self, scope: Scope, knobs: Knobs) -> None:
        self._scope, self._knobs = scope, knobs
        self._elementwise = scope.spec.model.elementwise

    def for_values(self) -> list[Plan]:
        scope = self._scope
        plans = [*self._shared(), *self._variants(scope.has_every_shape)]
        if scope.has_every_shape:
            plans += [*self._ranks(), *self._zero_sizes(), *self._lengths(), *self._sizes(), *self._axes()]
            plans += self._again([*self._ranks(0)])
            plans += self._larger_variants(every=self._elementwise)
            plans += self._each_choice([*self._zero_sizes()][:1] + [*self._long(1055)][:1])
            plans += [*self._variant_pairs(), *self._extreme_variants()]
        elif scope.few_shapes:
            plans = [plan for plan in plans if plan.depth == "all" or (plan.depth == "long" and plan.focus != 0)]
            plans += [*self._ranks(0), *self._zero_sizes(), *self._tall()][:4] if scope.is_primary else []
        elif self._elementwise:
            plans += self._larger_variants(every=False)
        elif not self._knobs.ranks or (scope.dtype in FLOAT and scope.spec.model.accuracy.kind == "accumulated"):
            plans += self._large()
        return plans

    def for_gradients(self) -> list[Plan]:
        plans = [Plan("small", "tame", covers=True)]
        if self._scope.has_every_shape:
            plans += [*self._ranks(0), *self._ranks(1), *self._variants(False)][:3]
            plans += [*self._structures(True), *self._ranks(5)]
            empty, long = [*self._zero_sizes()], [*self._long(1055)][:1]
            plans += [*empty[:2], *long, *self._again(long), *self._lanes()]
            plans += [*self._each_choice([*empty[:1], *self._ranks(5)]), *self._variant_pairs()]
            plans += [] if self._knobs.has_axis else self._tall(1055)
            plans += [] if long else self._wide_batch()
            plans += [] if self._knobs.ranks and long else self._large()
        return plans

    def for_sample(self) -> list[Plan]:
        plans = [Plan("small", "few", covers=True)]
        if self._scope.has_every_shape:
            plans += [*self._ranks(4), *self._large(), *self._long(1055), *self._zero_sizes()][:4]
            plans += [*self._structures(False), *self._lanes(), *self._again([*self._ranks(4), *self._long(1055)][:2])]
            plans += [] if self._knobs.ranks else self._again([*self._large()])
            plans += [] if self._elementwise else self._ranks(5)
        return plans

    def to_break(self) -> list[Plan]:
        """Zero-size calls too, since kernels tend to return early from them, before their checks."""
        empty = [*self._zero_sizes()]
        more = [*empty, *self._ranks(0), *self._again(empty), *self._each_choice(empty[:1])]
        return [Plan("small", "one"), *(more if self._scope.has_every_shape else ())]

    def _shared(self) -> Iterator[Plan]:
        yield Plan("small", "all", covers=True)
        yield from list(self._zero_sizes())[:1]
        yield from self._long(LONG)
        yield from self._tall()
        yield from self._lanes()
        if self._knobs.ranks and self._knobs.most > LONG:
            length = min(self._knobs.most, LONGEST if self._scope.is_primary else 65_536 + 17)
            shape = self.along(-1, length, others=1)
            yield Plan(f"length-{length}", "longest", shape, -1)
            # A formula may be wrong in one narrow range. The 16-bit types get every value instead.
            if self._is_pointwise and self._scope.dtype in ("float32", "float64"):
                yield Plan("dense", "dense", shape)

    def _long(self, length: int) -> Iterator[Plan]:
        if self._knobs.ranks:
            length = min(length, self._knobs.most)
            yield Plan(f"length-{length}", "long", self.along(-1, length), -1, covers=True)
        for label, (_, most) in self._knobs.sizes.items():
            if most > 4000 or (self._scope.is_primary and not self._knobs.ranks and most > 1000):
                yield Plan(f"{label}-{min(most, length)}", "long", pins={label: length}, covers=True)

    def _tall(self, length: int = LONG) -> Iterator[Plan]:
        """Kernels walk an outer axis with other code than the innermost."""
        if self._knobs.ranks and self._knobs.ranks[1] > 1 and not self._elementwise:
            length = min(length, self._knobs.most)
            yield Plan(f"rows-{length}", "long", self.along(0, length, rank=2), 0, covers=True)

    def _lanes(self) -> Iterator[Plan]:
        """Many short lanes, so that a reduction has a long output."""
        if self._knobs.has_axis and self._knobs.ranks and self._knobs.ranks[1] > 1 and not self._is_copy:
            length = min(1055, self._knobs.most)
            yield Plan(f"lanes-{length}", "few", self.along(0, length, rank=2), -1)

    def _large(self) -> Iterator[Plan]:
        """Several axes at once past the size of a tile."""
        labels, side = self._knobs.sizes, self._side
        shape = self.along(-1, 2 * side - 1, rank=2)
        shape = (*shape[:-2], side + 1, shape[-1]) if shape and len(shape) > 1 else shape
        pins = {label: (side | 1) - 2 * (index % 3) for index, label in enumerate(labels)}
        yield Plan("large", "few", shape, pins=pins, covers=True)

    def _aligned(self) -> Iterator[Plan]:
        """Whole tiles, and equal lengths, take a fast path."""
        side = 1 << self._side.bit_length() - 1
        shape = self.along(-1, side, rank=2)
        shape = (*shape[:-2], side, side) if shape and len(shape) > 1 else shape
        yield Plan("aligned", "few", shape, pins=dict.fromkeys(self._knobs.sizes, side))

    def _ranks(self, only: int | None = None) -> Iterator[Plan]:
        if ranks := self._knobs.ranks:
            for rank in range(ranks[0], ranks[1] + 1):
                if only in (None, rank):
                    yield Plan(f"rank-{rank}", "few", small_shape(rank))

    def _zero_sizes(self) -> Iterator[Plan]:
        if shape := self.along(-1, 5, rank=3):
            for axis in range(len(shape)):
                empty = self.along(axis, 0, rank=3)
                other = -1 if axis == 0 else 0
                yield Plan(f"zero-size-{axis}", "one", empty, other if len(shape) > 1 else 0)
                if self._knobs.has_axis and len(shape) > 1:
                    yield Plan(f"zero-size-{axis}-along-it", "one", empty, axis)
            yield Plan("zero-size-last", "one", self.along(-1, 0))
        for label, (least, _) in self._knobs.sizes.items():
            if least == 0:
                yield Plan(f"zero-size-{label}", "one", pins={label: 0})

    def _lengths(self) -> Iterator[Plan]:
        yield from self._large()
        yield from self._aligned()
        if not self._knobs.ranks:
            yield from (replace(plan, name="large-edges", depth="edges") for plan in self._large())
            return
        yield Plan("all-axes-1", "few", self.along(-1, 1, rank=3, others=1))
        for length in LENGTHS:
            if length < self._knobs.most:
                depth: Depth = "longest" if length > LONG else "few"
                yield Plan(f"length-{length}", depth, self.along(-1, length), -1)
        if self._knobs.ranks[1] > 2 and not self._elementwise:
            yield Plan("middle-259", "few", self.along(-2, 259, rank=3), -2)
        if self._knobs.ranks[1] > 1 and self._knobs.most == LONGEST and not self._elementwise:
            # More rows than the second axis of a GPU's grid holds.
            yield Plan("rows-65553", "longest", self.along(0, 65_553, rank=2, others=2), 0)
        if 259 <= self._knobs.most < 65_536 and (shape := self.along(-1, 259, rank=2, others=1)) and shape[1:]:
            yield Plan("259-by-259", "one", (*shape[:-2], 259, 259), -1)  # as many elements, where no axis may be long

    def _axes(self) -> Iterator[Plan]:
        if self._knobs.ranks and self._knobs.ranks[1] > 2:
            yield Plan("middle-1", "few", self.along(-2, 1, rank=3), -2)
        if self._knobs.has_axis:
            for plan in self._ranks(4):
                yield from (replace(plan, name=f"{plan.name}-axis-{axis}", focus=axis) for axis in (1, 2))
        if self._knobs.has_axis and self._knobs.ranks and self._knobs.ranks[1] > 1:
            yield Plan("beside-an-axis-of-1", "few", self.along(-1, 1, rank=2), 0)
            length = min(65_553, self._knobs.most)
            yield Plan(f"lanes-{length}", "longest", self.along(0, length, rank=2, others=2), -1)
        if self._knobs.has_axes and self._knobs.ranks:
            yield Plan("every-axis", "long", self.along(-1, 1375, rank=2), every_axis=True)
            yield Plan("zero-size-every-axis", "one", self.along(0, 0, rank=2), every_axis=True)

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
        again = [replace(plan, name=f"{plan.name}-again", repeats=plan.name, again=1) for plan in plans]
        return again if self._scope.spec.model.generator or self._knobs.has_axes else []

    def _each_choice(self, plans: list[Plan]) -> Iterator[Plan]:
        """With three options of each attribute in turn, since one of them, such as a mean, may hide a fault."""
        if any(kind.kind == "choice" for kind in self._scope.spec.model.args.values()):
            for plan, turn in product(plans, range(3)):
                yield replace(plan, name=f"{plan.name}-turn-{turn}", repeats=plan.name, again=turn, covers=False)

    def _variant_pairs(self) -> Iterator[Plan]:
        plans = [plan for plan in self._structures(True) if "zero-size" not in plan.name and not self._elementwise]
        for first, second in combinations(plans, 2):
            if first.pins.keys() != second.pins.keys():
                yield Plan(f"{first.name}-{second.name}", "one", pins=first.pins | second.pins)

    def _extreme_variants(self) -> Iterator[Plan]:
        """A batch of empty or single elements; and of the largest, where no one axis can make a tensor long."""
        sizes = {label: most for label, (_, most) in self._knobs.sizes.items()}
        plans = list(self._structures(False)) if sizes else []
        for plan, length in product(plans[:1], (0, 1)):
            yield Plan(f"{plan.name}-lengths-{length}", "few", pins=dict.fromkeys(sizes, length) | plan.pins)
        for plan in plans[1::2] if not self._knobs.ranks and max(sizes.values(), default=0) <= 259 else ():
            yield Plan(f"{plan.name}-largest", "longest", pins=sizes | plan.pins)

    def _wide_batch(self) -> Iterator[Plan]:
        """Many elements, while the other lengths keep the values moderate."""
        for plan, (label, (_, most)) in product([*self._structures(False)][:1], [*self._knobs.sizes.items()][-1:]):
            yield Plan(f"{plan.name}-{label}-{most}", "few", pins={label: most} | plan.pins)

    def _larger_variants(self, every: bool) -> Iterator[Plan]:
        """A broadcast or a batch has a vector loop of its own, which a small shape never enters."""
        sizes = {label: self._side // 2 + index for index, label in enumerate(self._knobs.sizes)}
        depth: Depth = "edges" if self._is_pointwise else "few"
        for plan in self._structures(True):
            if (every or 1 in plan.pins.values()) and "zero-size" not in plan.name:
                yield Plan(f"{plan.name}-larger", depth, self.along(-1, 67, rank=3), pins=sizes | plan.pins)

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

    def along(self, axis: int, length: int, rank: int = 1, others: int = 3) -> Shape | None:
        """A shape as near to `rank` as the op allows, with one axis of this length."""
        if not self._knobs.ranks:
            return None
        low, high = self._knobs.ranks
        shape = [min(n, others) for n in small_shape(min(max(rank, low), high))]
        if shape:
            shape[axis] = length
        return tuple(shape)
