from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from opconform.cases.case import Case
from opconform.cases.sources import differentiable_cases, valid_cases
from opconform.judge.problem import Problem
from opconform.run.backend import Backend
from opconform.run.cell import CaseOver, Cell, Examine
from opconform.run.plan import GRADIENT_DTYPES

Judge = Callable[[Case, Backend], Iterable[Problem]]


def test_devices(cell: Cell) -> None:
    """The device agrees with the same framework's CPU, forward and backward, so each finding says whose it is.

    Right kernels differ in their last bits, so both are held against the reference; for an exact op that is bit for bit.
    """
    device = cell.planned.backend

    def blaming(judge: Judge) -> Examine:
        def examine(case: Case) -> Iterator[Problem]:
            if on_device := problems(judge, case, device):
                on_cpu = {problem.symptom for problem in problems(judge, case, cell.cpu(), may_be_unjudged=True)}
                yield from (replace(p, blame="framework" if p.symptom in on_cpu else "device") for p in on_device)

        return examine

    cell.verify(valid_cases(cell.scope), blaming(cell.output_problems))
    if cell.scope.spec.model.gradient and cell.scope.dtype in GRADIENT_DTYPES and device.description.has_gradients:
        backward = (replace(case, name=f"{case.name}-backward") for case in differentiable_cases(cell.scope))
        cell.verify(backward, blaming(cell.gradient_problems))


def problems(judge: Judge, case: Case, backend: Backend, may_be_unjudged: bool = False) -> list[Problem]:
    try:
        return list(judge(case, backend))
    except CaseOver as over:
        if over.problems or may_be_unjudged:
            return over.problems
        raise
