from collections.abc import Callable, Iterable, Iterator

from opconform.cases.case import Case
from opconform.cases.sources import differentiable_cases, valid_cases
from opconform.judge.blame import assign_blame
from opconform.judge.problem import Problem
from opconform.run.backend import Backend
from opconform.run.cell import CaseOver, Cell, Examine

Judge = Callable[[Cell, Case, Backend], Iterable[Problem]]


def test_devices(cell: Cell) -> None:
    """The device agrees with the same framework's CPU, forward and backward, so each finding says whose it is.

    Right kernels differ in their last bits, so both are held against the reference: bit for bit, if the op is exact.
    """
    device = cell.planned.backend
    on_the_side = Cell(cell.planned, cell.options, cell.cpu)  # the CPU's errors and crashes are not the device's

    def blaming(judge: Judge) -> Examine:
        def examine(case: Case) -> Iterator[Problem]:
            if on_device := problems(judge, cell, case, device):
                try:
                    on_cpu = problems(judge, on_the_side, case, cell.cpu())
                except CaseOver:  # the CPU has no such kernel, and so no say
                    yield from on_device
                else:
                    yield from assign_blame(on_device, on_cpu)

        return examine

    cell.verify(valid_cases(cell.scope), blaming(Cell.output_problems))
    if cell.scope.dtype in cell.scope.spec.model.gradient_dtypes and device.description.has_gradients:
        cell.verify(differentiable_cases(cell.scope), blaming(Cell.gradient_problems))


def problems(judge: Judge, cell: Cell, case: Case, backend: Backend) -> list[Problem]:
    try:
        return list(judge(cell, case, backend))
    except CaseOver as over:
        if over.problems:
            return over.problems
        raise
