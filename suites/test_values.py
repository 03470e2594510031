from collections.abc import Iterable, Mapping
from itertools import chain
from typing import ClassVar

from opconform.cases.case import Case, Level
from opconform.cases.casts import cast_cases
from opconform.cases.series import series_cases
from opconform.cases.sources import valid_cases
from opconform.run.cell import Cell, Subject
from opconform.run.check import Check, declared_dtypes


class Values(Check):
    """Each output has the right shape, dtype and values, and the inputs are left untouched."""

    position = 1
    judges_draws = True
    has_series = True
    examples: ClassVar[Mapping[Level, int]] = {"standard": 10, "nightly": 100}

    def dtypes(self, subject: Subject, level: Level) -> Iterable[str]:
        """A call that the spec leaves open must still not crash."""
        return {*super().dtypes(subject, level), *declared_dtypes(subject, level, lambda case: not case.raises)}

    def applies(self, cell: Cell) -> bool:
        """An op with no binding shows here as unsupported. A kernel library claims only its own."""
        return not (cell.is_unbound and cell.backend.description.is_kernel_library)

    def cases_of_call(self, cell: Cell, call: Case) -> Iterable[Case]:
        return [call]

    def cases(self, cell: Cell) -> Iterable[Case]:
        if cell.mode == "dynamic":
            return series_cases(cell.scope, takes=cell.binding.takes)
        return chain(cell.afforded(valid_cases(cell.scope)), cast_cases(cell.scope, cell.backend.description.has_dtype))
