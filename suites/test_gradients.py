from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from opconform.cases.case import Case, Level, Scope
from opconform.cases.derivative_shapes import has_full_sweep
from opconform.cases.derivatives import (
    each_alone,
    each_frozen,
    first_with_each_set_of_inputs,
    gradient_cases,
    is_differentiable,
    with_further_seeds,
)
from opconform.cases.series import series_cases
from opconform.cases.variants import gets_strided_gradients, with_strided_gradients
from opconform.run.cell import Cell, Subject
from opconform.spec.catalog import Spec
from opconform.worker.harness import Harness

from .derivatives import DerivativeCheck, Differentiate


class Backward(Differentiate):
    def passes(self, harness: Harness) -> Iterable[Sequence[Any]]:
        seeds = zip(self.asked.outputs, self.asked.seeds, strict=True)
        cotangents = {index: harness.to_tensor(g, self.layouts.get(f"cotangent {index}")) for index, g in seeds}
        function = self.function(harness, self.asked.wrt)
        if self.mode != "graph":  # an adapter may differentiate a graph as such, and not by calling it
            function = self.fitting(function)
        return harness.adapter.gradients(function, self.inputs(harness), self.positions, cotangents)


class Gradients(DerivativeCheck):
    """The vector-Jacobian product is right and has no bias, and a second backward pass adds to the first."""

    position = 3
    judges_draws = True
    has_series = True
    calls = "the backward pass"
    routine = Backward

    def dtypes(self, subject: Subject, level: Level) -> Iterable[str]:
        assert isinstance(subject, Spec)
        valid = set(super().dtypes(subject, level)) & set(subject.model.gradient_dtypes)
        return {dtype for dtype in valid if level != "smoke" or has_full_sweep(Scope(subject, dtype))}

    def suits(self, subject: Subject, mode: str) -> bool:
        """Of a random op it takes two calls with one seed, which a compiler may turn into two generators."""
        return super().suits(subject, mode) and (
            mode == "eager" or not (isinstance(subject, Spec) and subject.model.is_random)
        )

    def cases(self, cell: Cell) -> Iterator[Case]:
        if cell.mode == "dynamic":
            yield from series_cases(cell.scope, "gradients", is_differentiable, cell.binding.takes)
            return
        for case in (cases := cell.afforded(gradient_cases(cell.scope))):
            yield case
            yield from with_further_seeds(case)
        if cell.backend.description.has_layouts and cell.scope.has_every_shape:
            for case in filter(gets_strided_gradients, cases):
                yield from with_strided_gradients(case)
        if cell.scope.has_every_shape:
            for case in first_with_each_set_of_inputs(cases):
                yield from (*each_alone(case), *each_frozen(case))

    def variants(self, cell: Cell, case: Case) -> Iterable[Case]:
        return (case, *each_alone(case), *each_frozen(case)) if is_differentiable(case) else ()
