"""Attempts a plan until its arguments make a call that is worth running."""

import math
from collections.abc import Iterator
from contextlib import suppress

import numpy as np

from opconform.arguments import Args, leaves, substitute
from opconform.cases.case import Scope, seeded
from opconform.cases.filling import draw_arguments
from opconform.cases.planned_draw import Coverage, Knobs, Plan, PlannedDraw
from opconform.cases.plans import Plans
from opconform.draw import Tensor, Unfit
from opconform.dtypes import widen
from opconform.expected import Invalid, Unspecified
from opconform.judge.answer import call_reference, outputs_of

SHARES = (*[0.9] * 6, 0.3, 0.3, 0.1, 0.01, 0, 0)  # of its input that each attempt at a plan must select

Drawn = tuple[Plan, Args]


class Drawer:
    def __init__(self, scope: Scope, largest_number: float = math.inf) -> None:
        self.scope = scope
        self._largest_number = largest_number
        self._knobs = Knobs()
        self.plans = Plans(scope, self._knobs)
        for attempt in range(len(SHARES)):  # to learn the knobs
            with suppress(Unfit):
                self._attempt(Plan("small", "one"), attempt, None)

    def draw(self, plan: Plan, coverage: Coverage | None = None, only_if_new: bool = False) -> Args | None:
        for attempt, share in enumerate(SHARES):
            with suppress(Unfit):
                args, draw = self._attempt(plan, attempt, coverage)
                reaches_pins = len(draw.unused_pins) < len(plan.pins) or not plan.pins
                if self.share_selected(args) < (share if plan.shape and not only_if_new else min(share, 0.001)):
                    continue
                if reaches_pins and ((coverage and coverage.add(draw.choices)) or not only_if_new):
                    return args
        return None

    def at_random(self, count: int) -> Iterator[Drawn]:
        """Every attribute at random, and the ranks and the named variants in turn."""
        for number in range(count):
            named = [(label, len(of)) for label, (of, _) in self._knobs.variants.items() if isinstance(of[-1], str)]
            pins = {label: (number + number // n * (at + 1)) % n for at, (label, n) in enumerate(named)}
            shape = self.plans.along(-1, 11, rank=(3, 3, 4, 2, 3, 1)[number % 6])
            plan = Plan(f"combination-{number}", "few", shape, pins=pins)
            with suppress(Unfit):
                yield plan, self._attempt(plan, 0, None)[0]

    def share_selected(self, args: Args) -> float:
        """A slice that is empty, or nearly so, would waste the shape or the attributes that the call is about."""
        spec, dtype = self.scope.spec, self.scope.dtype
        if not (spec.model.accuracy.kind == "copied" and spec.model.generator):
            return 1
        if not (given := next((math.prod(tensor.shape) for _, tensor in leaves(args, Tensor)), 0)):
            return 1
        ones = {name: widen(np.ones(x.shape, x.dtype or dtype)) for name, x in leaves(args, Tensor)}
        try:
            outputs = outputs_of(call_reference(spec, substitute(args, ones), dtype))
        except (Invalid, Unspecified):
            return 0
        return sum(output.value.size for output in outputs) / given

    def _attempt(self, plan: Plan, attempt: int, coverage: Coverage | None) -> tuple[Args, PlannedDraw]:
        spec, dtype = self.scope.spec, self.scope.dtype
        rng = seeded(spec.op, dtype, plan.repeats or plan.name, attempt)
        draw = PlannedDraw(plan, dtype, rng, 2 if spec.model.elementwise else 3, self._knobs, coverage)
        args = draw_arguments(spec, draw)
        if any(abs(number) > self._largest_number for _, number in leaves(args, float)):
            raise Unfit
        return args, draw
