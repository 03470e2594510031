from collections.abc import Mapping, Sequence
from typing import ClassVar

from opconform.cases.case import Level
from opconform.run.cell import Cell
from opconform.run.check import Check, checks


class Devices(Check):
    """The device is right forward and backward, in one cell, and each finding says whether the CPU is wrong too.

    Right kernels differ in their last bits, so both are held against the reference: bit for bit, if the op is exact.
    """

    position = 9
    judges_draws = True
    has_series = True
    examples: ClassVar[Mapping[Level, int]] = {}

    def applies(self, cell: Cell) -> bool:
        return not cell.is_unbound and cell.backend.has_cpu_twin

    def parts(self, cell: Cell) -> Sequence[Check]:
        gradients = checks()["gradients"]
        is_differentiated = cell.dtype in cell.spec.model.gradient_dtypes and not gradients.lacking(cell)
        is_differentiated = is_differentiated and gradients.suits(cell.subject, cell.mode)
        return [checks()["values"], *[gradients] * is_differentiated]
