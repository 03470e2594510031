"""What someone who ports a model needs to know of an op: what each framework supports, and does on open calls."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from opconform.report.matrix import OpRow, Square, in_order
from opconform.report.status import Tone
from opconform.results.column import Column
from opconform.results.records import JUDGED, OpenCall

_LEAST_CALLS, _MOST_CALLS = 2, 5  # for each reason


@dataclass
class Asked:
    """One open call, and what each column did on it."""

    call: str
    answers: list[tuple[Column, OpenCall]] = field(default_factory=list)

    @property
    def alike(self) -> list[tuple[list[Column], OpenCall]]:
        """The columns that gave the same answer, together."""
        groups: dict[tuple[str, str], tuple[list[Column], OpenCall]] = {}
        for column, call in self.answers:
            groups.setdefault((call.outcome, call.answer), ([], call))[0].append(column)
        return list(groups.values())

    @property
    def pattern(self) -> tuple[tuple[object, ...], ...]:
        """Who returns, who raises, and who agrees with whom."""
        results = [call.answer for _, call in self.answers if call.outcome == "returns"]
        return tuple(
            (column.key, results.index(call.answer) if call.outcome == "returns" else call.outcome)
            for column, call in self.answers
        )


def open_calls(row: OpRow) -> dict[str, list[Asked]]:
    """By the spec's reason. A call that would only repeat the lesson of earlier ones is left out."""
    cells = [(square.column, cell) for square in row.squares for cell in square.cells if cell.open_calls]
    dtypes = ["float32", *in_order(cell.dtype for _, cell in cells)]
    reasons: dict[str, str] = {}
    asked: dict[str, dict[str, Asked]] = defaultdict(dict)
    for column, cell in sorted(cells, key=lambda it: (it[1].check != "values", dtypes.index(it[1].dtype))):
        for call in cell.open_calls:
            why = reasons.setdefault(re.sub(r"\d+", "", call.why), call.why)
            answers = asked[why].setdefault(call.call, Asked(call.call)).answers
            if all(other is not column for other, _ in answers):
                answers.append((column, call))
    return {why: _telling(list(calls.values())) for why, calls in asked.items()}


def support(square: Square) -> Iterator[tuple[Tone, str, str]]:
    """Lines on which dtypes and calls a column has, each with a tone and a heading."""
    eager = [cell for cell in square.cells if cell.mode == "eager"]
    values = [cell for cell in eager if cell.check == "values"]
    working = in_order(cell.dtype for cell in values if cell.verdict in JUDGED)
    lacking = in_order(cell.dtype for cell in values if cell.verdict == "unsupported")
    refused = (cell.dtype for cell in eager if (cell.check, cell.verdict) == ("gradients", "unsupported"))
    if working:
        yield "pass", "Runs in", ", ".join(working)
    if lacking:
        yield "unsupported", "Not in", ", ".join(lacking)
    if forward_only := [dtype for dtype in in_order(refused) if dtype in working]:
        yield "partial", "No gradient in", ", ".join(forward_only)
    partly = defaultdict(list)
    for cell in (cell for cell in square.refusals if cell in values):
        partly[cell.refused].append(cell)
    for shared, cells in partly.items():
        dtypes = ", ".join(in_order(cell.dtype for cell in cells))
        why = dict.fromkeys(filter(None, [shared, *(cell.note.removeprefix("Unsupported: ") for cell in cells)]))
        yield "partial", "Partly supported", f"some calls in {dtypes} are refused: {' · '.join([*why][:3])}"


def _telling(calls: list[Asked]) -> list[Asked]:
    chosen: list[Asked] = []
    for asked in calls:
        if len(chosen) < _LEAST_CALLS or all(asked.pattern != earlier.pattern for earlier in chosen):
            chosen.append(asked)
    return chosen[:_MOST_CALLS]
