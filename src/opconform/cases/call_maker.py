"""Attempts a sketch until its arguments make a call that is worth running."""

import math
from contextlib import suppress
from dataclasses import replace

import numpy as np

from opconform.arguments import Args, leaves, substitute
from opconform.cases.attribute_tally import AttributeTally
from opconform.cases.case import Scope, seeded
from opconform.cases.filling import draw_arguments
from opconform.cases.sketch import ShapeSpace, Sketch
from opconform.cases.sweep_draw import SweepDraw
from opconform.draw import Tensor, Unfit
from opconform.dtypes import widen
from opconform.expected import Invalid, Unspecified
from opconform.judge.answer import call_reference, outputs_of

SHARES = (*[0.9] * 6, 0.3, 0.3, 0.1, 0.01, 0, 0)  # of its input that each attempt at a sketch must select

SweptCall = tuple[Sketch, Args]


def is_zero_size(args: Args) -> bool:
    return any(0 in tensor.shape for _, tensor in leaves(args, Tensor))


def _is_new(tally: AttributeTally, draw: SweepDraw, args: Args) -> bool:
    return tally.try_out(draw.picks) or (tally.is_thorough and not is_zero_size(args) and bool(tally.goals(args)))


class CallMaker:
    def __init__(self, scope: Scope, largest_number: float = math.inf, keyword: str = "") -> None:
        """Its calls give that `keyword`, and leave the others at their defaults."""
        self.scope, self._keyword = scope, keyword
        self._largest_number = largest_number
        self.space = ShapeSpace(scope, keyword)
        self._learn_space()

    def draw(self, sketch: Sketch, tally: AttributeTally | None = None) -> Args | None:
        if sketch.args:
            return sketch.args
        must_be_new = sketch.attributes == "untested-or-none"
        for attempt, share in enumerate(SHARES if sketch.is_retried else [0]):
            with suppress(Unfit):
                args, draw = self._attempt(sketch, attempt, tally)
                if not sketch.is_retried:
                    return args
                reaches_pins = len(draw.unused_pins) < len(sketch.pins) or not sketch.pins
                if self.share_selected(args) < (share if sketch.shape and not must_be_new else min(share, 0.001)):
                    continue
                if reaches_pins and ((tally and _is_new(tally, draw, args)) or not must_be_new):
                    return args
        return None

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

    def _learn_space(self) -> None:
        usual = Sketch("small", "one")
        for attempt in range(len(SHARES)):
            with suppress(Unfit):
                self._attempt(usual, attempt, noting_in=self.space)
        for variant in self.space.structures:
            with suppress(Unfit):
                if is_zero_size(self._attempt(replace(usual, pins=variant.pin), 0)[0]):
                    self.space.emptying.add(variant.name)

    def _attempt(
        self, sketch: Sketch, attempt: int, tally: AttributeTally | None = None, noting_in: ShapeSpace | None = None
    ) -> tuple[Args, SweepDraw]:
        spec, dtype = self.scope.spec, self.scope.dtype
        rng = seeded(spec.op, dtype, sketch.repeats or sketch.name, attempt)
        draw = SweepDraw(
            sketch, dtype, rng, 2 if spec.model.elementwise else 3, noting_in or ShapeSpace(self.scope), tally
        )
        args = draw_arguments(spec, draw, self._keyword)
        if any(abs(number) > self._largest_number for _, number in leaves(args, float)):
            raise Unfit
        return args, draw
