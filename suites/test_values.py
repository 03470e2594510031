from opconform.cases.sources import valid_cases
from opconform.run.cell import Cell


def test_values(cell: Cell) -> None:
    """Each output has the right shape, dtype and values, and the inputs are left untouched."""
    cell.verify(valid_cases(cell.scope), cell.output_problems)
    cell.search(cell.output_problems)
