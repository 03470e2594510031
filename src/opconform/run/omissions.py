"""What a run was asked for and has no cell for, in sentences for the user."""

from collections.abc import Iterator

from opconform.run.cell import Cell
from opconform.spec.catalog import Spec

NAMED = 12  # ops in one sentence; a narrow --dtype leaves out most of the catalogue


def omissions(specs: list[Spec], cells: list[Cell]) -> Iterator[str]:
    planned = {cell.subject.op for cell in cells}
    without_cells = [spec for spec in specs if spec.op not in planned]
    if without_cells and cells:
        # The user's own specs come last in the catalogue, and matter most.
        names = [spec.op for spec in without_cells[-NAMED:]]
        more = f" and {len(without_cells) - NAMED} more" if without_cells[NAMED:] else ""
        yield f"no cell for {', '.join(names)}{more}: none has a binding and these checks and dtypes at this level"
