"""How a run came out, in the sentences that open its summary."""

from collections.abc import Iterator

from opconform.report.causes import Cause
from opconform.report.matrix import Matrix, in_order
from opconform.report.notes import Note
from opconform.report.status import Tally
from opconform.report.text import count, some
from opconform.results.records import CellResult


def new_causes(matrix: Matrix) -> list[Cause]:
    """Those that a baseline had come last."""
    return sorted((cause for cause in matrix.causes if not cause.known), key=lambda cause: cause.in_baseline)


def verdict(matrix: Matrix) -> Iterator[Note]:
    cells = [cell for column in matrix.columns for cell in column.cells.values()]
    causes = new_causes(matrix)
    fresh = [cause for cause in causes if not cause.in_baseline]
    lost = [cell for cell in cells if cell.has_lost_a_kernel]
    refused = [cell for cell in _without_waivers(matrix) if cell.worse is None]
    tally = Tally(cells)
    absent, judged, lacking = tally.tones["absent"], tally.judged, tally.tones["unsupported"]
    beyond = " that the baseline does not have" if any(cell.worse is not None for cell in cells) else ""
    if fresh:
        yield Note(f"FAILED: {_census(fresh)}{beyond}", "new")
    if lost:
        ops = some(sorted({cell.op for cell in lost}), 6)
        yield Note(f"FAILED: {count(len(lost), 'cell')} lost a kernel that the baseline has: {ops}", "new")
    if refused:
        yield Note(f"FAILED: {count(len(refused), 'cell')} with unsupported cases, and no waivers apply", "new")
    unaffordable = sum(cell.verdict == "not-run" and cell.is_out_of_time for cell in cells)
    if absent > unaffordable:
        yield Note(f"INCOMPLETE: {absent:,} of {count(len(cells), 'cell')} not run", "absent")
    elif not (fresh or lost or refused):
        passed = "nothing is worse than in the baseline" if beyond else "no new finding"
        rest = f"; {lacking:,} unsupported" if lacking else ""
        rest += f"; {unaffordable:,} left out by --budget" if unaffordable else ""
        if judged:
            yield Note(f"PASSED: {passed}, in {count(judged, 'judged cell')}{rest}", "pass")
        else:
            yield Note("NO VERDICT: no case was judged", "absent")
    if old := [cause for cause in causes if cause.in_baseline]:
        yield Note(f"Still failing, as in the baseline: {_census(old)}", "known")


def places(cause: Cause, with_columns: bool) -> str:
    """As in `add, exp · float32, float16 · values · 4 cells`."""
    parts = [some(list(dict.fromkeys(each.column.title for each in cause.sightings)), 2)] if with_columns else []
    parts += [some(cause.seen_in("op"), 5), some(in_order(cause.seen_in("dtype")), 2)]
    parts += [some(in_order(cause.seen_in("check")), 2)]
    parts += [", ".join(modes)] if (modes := in_order(cause.seen_in("mode"))) != ["eager"] else []
    return " · ".join([*parts, count(cause.cells, "cell")])


def _census(causes: list[Cause]) -> str:
    findings = [each for cause in causes for each in cause.sightings if cause.in_baseline == each.finding.in_baseline]
    cells = len({id(each.cell) for each in findings})
    return f"{count(len(causes), 'cause')} in {count(cells, 'cell')}"


def _without_waivers(matrix: Matrix) -> Iterator[CellResult]:
    for column in matrix.columns:
        if not column.run.waivers:
            yield from (cell for cell in column.cells.values() if cell.has_refusals)
