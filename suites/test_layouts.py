from collections.abc import Iterable

from opconform.cases.case import Case
from opconform.cases.sources import laid_out_as_in_networks
from opconform.cases.variants import laid_out
from opconform.run.cell import Cell
from opconform.run.check import Check


class Layouts(Check):
    """Transposed, channels-last, sliced, offset and broadcast inputs give right outputs too."""

    position = 7
    judges_draws = True
    is_compiled_nightly = False

    def applies(self, cell: Cell) -> bool:
        has_tensors = any(kind.kind.startswith("tensor") for kind in cell.spec.model.args.values())
        return not cell.is_unbound and cell.backend.description.has_layouts and has_tensors

    def cases(self, cell: Cell) -> Iterable[Case]:
        yield from super().cases(cell)
        yield from laid_out_as_in_networks(cell.scope)

    def variants(self, cell: Cell, case: Case) -> Iterable[Case]:
        return laid_out(cell.scope, case)
