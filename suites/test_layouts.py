from collections.abc import Iterator

from opconform.cases.case import Case
from opconform.cases.sources import sample_cases
from opconform.cases.variants import laid_out
from opconform.run.cell import Cell


def test_layouts(cell: Cell) -> None:
    """Transposed, channels-last, sliced, offset and broadcast inputs give right outputs too."""

    def layouts(case: Case) -> Iterator[Case]:
        return laid_out(cell.scope, case)

    cell.verify((variant for case in sample_cases(cell.scope) for variant in layouts(case)), cell.output_problems)
    cell.search(cell.output_problems, vary=layouts)
