"""Which of a report folder's results a resumed run may take over."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from opconform.known.model import Knowledge
from opconform.results import records
from opconform.results.column import Column, merge
from opconform.results.conditions import differences
from opconform.run.cell import Cell
from opconform.run.trail import entries_hash, pins_hash


def reusable(planned: Iterable[Cell], run: records.Run, files: list[Column]) -> Iterator[records.CellResult]:
    """Of the planned cells of one column. Each is as all comparable files leave it, so that no failure is lost."""
    column = run.framework, run.device
    files = [file for file in files if file.key[:2] == column and not differences(file.run, run)]
    if not files:
        return
    (merged,) = merge(files)
    alike = [file for file in files if (file.run.level, file.run.examples) == (run.level, run.examples)]
    cells = (cell for file in alike for cell in file.cells.values())
    done = {cell.key for cell in cells if cell.verdict != "not-run" and not cell.is_out_of_time}
    by_path = {file.sources[0].path: file for file in files}
    for cell in planned:
        if cell.key in done and _has_every_case(merged.cells[cell.key], cell):
            knowledge, result = cell.knowledge, merged.cells[cell.key]
            basis = (by_path[source.path].cells[cell.key] for source in merged.sources if cell.key in source.cells)
            if all(_would_be_judged_alike(each, knowledge) for each in basis):
                yield replace(result, blankets=[name for name in result.blankets if name in knowledge.entries])


def _has_every_case(result: records.CellResult, cell: Cell) -> bool:
    """An earlier run may have had other workloads."""
    if cell.check.name != records.WORKLOAD_CHECK or cell.lacking:
        return True
    ran = result.trail.outcomes if result.trail else {}
    return all(case.name in ran for part in cell.check.parts(cell) for case in part.cases(cell))


def _would_be_judged_alike(cell: records.CellResult, knowledge: Knowledge) -> bool:
    trail = cell.trail or records.Trail()
    return trail.pins == pins_hash(knowledge) and (not cell.findings or trail.entries == entries_hash(knowledge))
