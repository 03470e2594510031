"""Where two columns give different answers to one call. A missing kernel is no answer."""

from collections import defaultdict
from itertools import combinations

from opconform.report.matrix import OpRow
from opconform.results.column import Column
from opconform.results.marks import failures
from opconform.results.records import JUDGED, CellKey, CellResult
from opconform.symptoms import WRONG_ELEMENTS

_NO_ANSWER = ("error", "fallback")  # these findings say nothing of what the call gave


def disagreements(row: OpRow) -> dict[tuple[int, CellKey], set[int]]:
    """By the position of a column and the key of its cell, the positions of the columns that it disagrees with."""
    by_key: dict[CellKey, list[tuple[int, _Answers]]] = defaultdict(list)
    telling = {cell.key for square in row.squares for cell in square.cells if _may_differ(cell)}
    for position, square in enumerate(row.squares):
        for cell in (cell for cell in square.cells if cell.key in telling):
            by_key[cell.key].append((position, _Answers(square.column, cell)))
    found = defaultdict(set)
    for key, answers in by_key.items():
        for (first, ours), (second, theirs) in combinations(answers, 2):
            if (ours.may_differ and ours.differ_from(theirs)) or (theirs.may_differ and theirs.differ_from(ours)):
                found[first, key].add(second)
                found[second, key].add(first)
    return found


def _may_differ(cell: CellResult) -> bool:
    return bool(cell.findings or cell.open_calls) or cell.verdict == "fail"


class _Answers:
    """What a cell tells of its answers. A case that was judged and has no finding got the reference's."""

    def __init__(self, column: Column, cell: CellResult) -> None:
        self._cell, self._run, self.may_differ = cell, column.run, _may_differ(cell)
        self._wrong: dict[str, set[tuple[str, str]]] = defaultdict(set)  # by mark: symptoms, and hashes of values
        for finding in (finding for finding in cell.findings if finding.symptom not in _NO_ANSWER):
            for case, how in failures(finding).items():
                self._wrong[case].add((finding.symptom, how if finding.symptom in WRONG_ELEMENTS else ""))
        self._open = {
            call.call: call.answer if call.outcome == "returns" else call.outcome
            for call in cell.open_calls
            if call.outcome != "unsupported"
        }

    def differ_from(self, other: "_Answers") -> bool:
        if any(other._open.get(call, answer) != answer for call, answer in self._open.items()):
            return True
        if self._cell.verdict == "fail" and not self._cell.findings:  # a file of someone's own making
            return other._cell.verdict == "pass"
        has_same_data = self._run.seed == other._run.seed
        return any(
            not _are_alike(ways, other._wrong[case], has_same_data) if case in other._wrong else other._passed(case)
            for case, ways in self._wrong.items()
        )

    def _passed(self, case: str) -> bool:
        cell, trail = self._cell, self._cell.trail
        if cell.verdict not in JUDGED - {"error"}:
            return False
        if trail and self._run.level == "smoke":
            return case in trail.passed.split()
        return not trail or case not in (*trail.refused.split(), *trail.skipped.split())


def _are_alike(ours: set[tuple[str, str]], theirs: set[tuple[str, str]], has_same_data: bool) -> bool:
    """Known entries divide the same wrong elements in their own ways, so among those only the hash tells."""

    def told(ways: set[tuple[str, str]]) -> set[str]:
        return {(how if has_same_data else "") if symptom in WRONG_ELEMENTS else symptom for symptom, how in ways}

    return told(ours) == told(theirs)
