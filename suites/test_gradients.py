from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from opconform.adapter import Function, Unsupported
from opconform.arguments import tensors
from opconform.cases.case import Case, Level
from opconform.cases.sources import differentiable_cases, is_differentiable
from opconform.cases.variants import gets_strided_gradients, with_strided_gradients
from opconform.dtypes import Array
from opconform.judge.gradients import judge_gradients
from opconform.judge.outputs import Judgement
from opconform.judge.slack import loosened_gradients
from opconform.judge.target import Target
from opconform.run.cell import Cell, Subject
from opconform.run.check import Check, Replies, result_of, returned
from opconform.spec.catalog import Spec
from opconform.worker.harness import Harness
from opconform.worker.protocol import Returned
from opconform.worker.request import Request, Scripted


class Gradients(Check):
    """The vector-Jacobian product is right for a random cotangent, and a second backward pass adds to the first."""

    position = 3
    symptoms = frozenset({"gradient", "shape", "dtype", "unexpected-error", "fallback"})
    search_data = "gradients"
    calls = "the backward pass"

    def dtypes(self, subject: Subject, level: Level) -> Iterable[str]:
        assert isinstance(subject, Spec)
        return set(super().dtypes(subject, level)) & set(subject.model.gradient_dtypes)

    def lacking(self, cell: Cell) -> str | None:
        return None if cell.backend.description.has_gradients else "no gradients"

    def cases(self, cell: Cell) -> Iterator[Case]:
        yield from (cases := differentiable_cases(cell.scope))
        if cell.backend.description.has_layouts and cell.scope.has_every_shape:
            for case in filter(gets_strided_gradients, cases):
                yield from with_strided_gradients(case)

    def variants(self, cell: Cell, case: Case) -> Iterable[Case]:
        return filter(is_differentiable, [case])

    def requests(self, cell: Cell, case: Case) -> Sequence[Request]:
        cotangents = {index: g for index, g in enumerate(case.gradients.cotangents) if g is not None}
        (forward,) = super().requests(cell, case)
        return [Backward(**vars(forward), wrt=tuple(case.gradients.targets), cotangents=cotangents)]

    def judge(self, cell: Cell, case: Case, replies: Replies) -> Judgement:
        (reply,) = returned(case, replies)
        return judge_gradients(result_of(case), loosened_gradients(case.gradients, cell.slack), reply.gradients)

    def targets(self, case: Case) -> dict[str, Target]:
        return {f"grad {name}": target for name, target in case.gradients.targets.items()}

    def replies_with(self, cell: Cell, case: Case, tensors: Sequence[Array | None]) -> Replies:
        return [Returned([], gradients=[list(tensors)])]


@dataclass(frozen=True, kw_only=True)
class Backward(Request):
    """Asks for the gradients after each backward pass, and not for the outputs."""

    wrt: tuple[str, ...]
    cotangents: dict[int, Array]  # by output

    def run(self, harness: Harness) -> Returned:
        adapter, inputs = harness.adapter, self.inputs(harness)
        cotangents = {i: harness.to_tensor(g, self.layouts.get(f"cotangent {i}")) for i, g in self.cotangents.items()}
        function = self.function(harness, self.wrt)
        if self.mode != "graph":  # an adapter may differentiate a graph as such, and not by calling it
            function = self._fitting(function)
        wrt = [list(tensors(self.args)).index(name) for name in self.wrt]
        passes, fallback = [], None
        for gradients in adapter.gradients(function, inputs, wrt, cotangents):
            present = [gradient for gradient in gradients if gradient is not None]
            adapter.synchronize(present)
            passes.append([None if gradient is None else harness.to_numpy(gradient) for gradient in gradients])
            fallback = fallback or adapter.fallback(present)
        return Returned([], gradients=passes, fallback=fallback)

    @property
    def scripted(self) -> Scripted:
        return Scripted(self.wrt, self.cotangents)

    def _fitting(self, function: Function) -> Function:
        """An output of the wrong shape is the values check's finding; its gradient would be a meaningless second."""

        def checked(*inputs: Any) -> Sequence[Any]:
            outputs = function(*inputs)
            if any(i >= len(outputs) or tuple(outputs[i].shape) != g.shape for i, g in self.cotangents.items()):
                raise Unsupported("the forward pass gives another shape than the cotangent's")
            return outputs

        return checked
