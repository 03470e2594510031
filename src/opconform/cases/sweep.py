"""The sweep: every edge that an op's arguments admit, with no effort for each op.

The primary dtype gets every shape. The others share a few, packed with many kinds of data, since a new shape
costs a compiler a hundred times more than new values do. Shapes and attributes are the same for every seed.
"""

import math
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

import numpy as np

from opconform.arguments import Args, leaves, substitute
from opconform.cases import traits
from opconform.cases.case import Case, Scope, seeded
from opconform.cases.filling import draw_arguments, fill_out
from opconform.cases.planned_draw import Coverage, Knobs, Plan, PlannedDraw
from opconform.cases.plans import Plans
from opconform.draw import Tensor, Unfit
from opconform.dtypes import FLOAT, widen
from opconform.expected import Invalid, Unspecified
from opconform.judge.answer import call_reference, outputs_of

SHARES = (*[0.9] * 6, 0.3, 0.3, 0.1, 0.01, 0, 0)  # of its input that each attempt at a plan must select
ATTEMPTS = len(SHARES)
LARGEST_TAME_NUMBER = 1e4  # beside a larger attribute, differences say nothing sure of a gradient
COMBINATIONS = 160  # draws, of which only those that show something new are kept

Drawn = tuple[Plan, Args]


class Sweep:
    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        self._largest_number = math.inf
        self._elementwise = scope.spec.model.elementwise
        self._knobs = Knobs()
        self._plans = Plans(scope, self._knobs)
        for attempt in range(ATTEMPTS):
            with suppress(Unfit):
                self._attempt(Plan("small", "one"), attempt, None)

    def values(self) -> Iterator[Case]:
        scope, whole, along = self._scope, self._scope.has_every_shape, self._plans.along
        mixes = 24 if whole else 16 if not scope.few_shapes else 4
        mix = Plan("attributes", "all", along(-1, 1055) if self._elementwise else along(-1, 19, rank=3))
        coverage = Coverage(pairs=whole)
        yield from self._cases(self._completed(self._drawn(self._plans.for_values(), mix, mixes, coverage)))
        if whole and scope.level == "nightly":  # last, so that the nightly level has every case of the standard one
            yield from self._cases(self._mixed(mix, range(mixes + 1, 2 * mixes + 1), coverage))

    def gradients(self) -> Iterator[Case]:
        whole, self._largest_number = self._scope.has_every_shape, LARGEST_TAME_NUMBER
        mixes = 12 if whole else 0 if self._scope.few_shapes else 3
        drawn = self._drawn(self._plans.for_gradients(), Plan("attributes", "tame"), mixes, Coverage(pairs=whole))
        return self._cases((replace(plan, depth="tame"), args) for plan, args in self._completed(drawn))

    def sample(self) -> Iterator[Case]:
        """A few shapes, for the checks that vary how a call is made."""
        mixes = 4 if self._scope.has_every_shape else 0
        drawn = self._drawn(self._plans.for_sample(), Plan("attributes", "few"), mixes, Coverage(pairs=True))
        return self._cases((replace(plan, depth="few"), args) for plan, args in drawn)

    def to_break(self) -> Iterator[Case]:
        return self._cases((plan, args) for plan in self._plans.to_break() if (args := self._draw(plan, None)))

    def assorted(self) -> Iterator[Case]:
        drawn = (call for number in range(24) for call in self._any(number))
        return self._cases((replace(plan, depth="one"), args) for plan, args in drawn)

    def _drawn(self, plans: list[Plan], mix: Plan, most_mixes: int, coverage: Coverage) -> Iterator[Drawn]:
        first_by_name = {plan.name: plan for plan in reversed(plans)}
        for name in dict.fromkeys(plan.name for plan in plans):
            plan = first_by_name[name]
            if args := self._draw(plan, coverage if plan.covers else None):
                yield plan, args
        yield from self._mixed(mix, range(1, most_mixes + 1), coverage)

    def _mixed(self, mix: Plan, numbers: range, coverage: Coverage) -> Iterator[Drawn]:
        """Mixes of attributes, for as long as they cover anything new."""
        for number in numbers:
            plan = replace(mix, name=f"{mix.name}-{number}")
            if not (args := self._draw(plan, coverage, only_if_new=True)):
                return
            yield plan, args

    def _completed(self, drawn: Iterator[Drawn]) -> Iterator[Drawn]:
        """Then the attributes that no call has had yet, since what a generator returns need not be what it picked."""
        scope, seen = self._scope, Counter[str]()
        in_pairs = scope.is_primary or scope.dtype in FLOAT

        def goals(args: Args) -> set[str]:
            if any(0 in tensor.shape for _, tensor in leaves(args, Tensor)) or not self._share_selected(args):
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
        """Every attribute at random, and the ranks and the named variants in turn."""
        named = [label for label, (options, _) in self._knobs.variants.items() if isinstance(options[-1], str)]
        counts = [len(self._knobs.variants[label][0]) for label in named]
        pins = {label: (number + number // counts[at] * (at + 1)) % counts[at] for at, label in enumerate(named)}
        plan = Plan(
            f"combination-{number}", "few", self._plans.along(-1, 11, rank=(3, 3, 4, 2, 3, 1)[number % 6]), pins=pins
        )
        with suppress(Unfit):
            yield plan, self._attempt(plan, 0, None)[0]

    def _draw(self, plan: Plan, coverage: Coverage | None, only_if_new: bool = False) -> Args | None:
        for attempt in range(ATTEMPTS):
            with suppress(Unfit):
                args, draw = self._attempt(plan, attempt, coverage)
                reaches_pins = len(draw.unused_pins) < len(plan.pins) or not plan.pins
                least = SHARES[attempt] if plan.shape and not only_if_new else min(SHARES[attempt], 0.001)
                if self._share_selected(args) < least:
                    continue
                if reaches_pins and ((coverage and coverage.add(draw.choices)) or not only_if_new):
                    return args
        return None

    def _share_selected(self, args: Args) -> float:
        """A slice that is empty, or nearly so, would waste the shape or the attributes that the call is about."""
        model = self._scope.spec.model
        given = next((math.prod(tensor.shape) for _, tensor in leaves(args, Tensor)), 0)
        if not (model.accuracy.kind == "copied" and model.generator and given):
            return 1
        ones = {name: widen(np.ones(x.shape, x.dtype or self._scope.dtype)) for name, x in leaves(args, Tensor)}
        try:
            outputs = outputs_of(call_reference(self._scope.spec, substitute(args, ones), self._scope.dtype))
        except (Invalid, Unspecified):
            return 0
        return sum(output.value.size for output in outputs) / given

    def _attempt(self, plan: Plan, attempt: int, coverage: Coverage | None) -> tuple[Args, PlannedDraw]:
        scope = self._scope
        rng = seeded(scope.spec.op, scope.dtype, re.sub(r"-(again|turn-\d)$", "", plan.name), attempt)
        draw = PlannedDraw(plan, scope.dtype, rng, 2 if self._elementwise else 3, self._knobs, coverage)
        args = draw_arguments(scope.spec, draw)
        if any(abs(number) > self._largest_number for _, number in leaves(args, float)):
            raise Unfit
        return args, draw

    def _cases(self, drawn: Iterator[Drawn]) -> Iterator[Case]:
        for plan, args in drawn:
            yield from fill_out(self._scope, plan.name, args, plan.depth)
