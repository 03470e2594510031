"""The coverage that the programs of a run reached."""

from collections.abc import Iterator

from opconform.report.notes import Note
from opconform.report.text import count
from opconform.results.column import Column
from opconform.results.records import JUDGED, CellResult


def programs_covered(column: Column) -> Iterator[Note]:
    """A line for each group and mode."""
    groups: dict[tuple[str, str], list[CellResult]] = {}
    for cell in column.cells.values():
        if cell.coverage:
            groups.setdefault((cell.op, cell.mode), []).append(cell)
    for (group, mode), cells in groups.items():
        covered = [cell.coverage for cell in cells if cell.coverage]
        goals, reached, unfit, calls = (
            sum(getattr(each, name) for each in covered) for name in ("goals", "reached", "unfit", "calls")
        )
        judged = sum(number for cell in cells for outcome, number in cell.counts.items() if outcome in JUDGED)
        line = f"{group}, {mode}: {reached:,} of {count(goals, 'goal')} reached by {count(judged, 'program')}"
        line += f" in {count(calls, 'compilation')}" * (mode != "eager")
        rest = [f"{unfit:,} with no valid program"] * bool(unfit)
        rest += [f"{goals - reached - unfit:,} not judged"] * (goals > reached + unfit)
        yield Note(line + f" ({', '.join(rest)})" * bool(rest))
