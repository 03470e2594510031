"""How a cell is shown, and the counts over many cells."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from opconform.results.records import FAILING, CellResult, Verdict

Tone = Literal["new", "known", "absent", "differs", "partial", "pass", "unjudged", "unsupported"]


@dataclass(frozen=True, eq=False)
class Status:
    """A verdict, and for a failing one whether known entries cover all of its findings."""

    verdict: Verdict | Literal["inapplicable"]
    tone: Tone
    symbol: str
    label: str


_FAILING: dict[Verdict, str] = {"error": "?", "crash": "‼", "timeout": "◷", "fail": "✗", "fallback": "↓"}
_NEW = {verdict: Status(verdict, "new", symbol, verdict) for verdict, symbol in _FAILING.items()}
_COVERED: dict[Verdict, str] = {"error": "¿", "crash": "†", "timeout": "∞", "fail": "⊗", "fallback": "⇣"}
_KNOWN = {verdict: Status(verdict, "known", symbol, f"{verdict} (known)") for verdict, symbol in _COVERED.items()}
_FLAKY = {verdict: Status(verdict, "new", "↯", f"{verdict} (flaky)") for verdict in _FAILING}
NOT_RUN = Status("not-run", "absent", "○", "not run")
DIFFERS = Status("differs", "differs", "≈", "differs")
PARTIAL = Status("partial", "partial", "◐", "partly supported")
PASS = Status("pass", "pass", "✓", "pass")
UNJUDGED = Status("unjudged", "unjudged", "·", "not judged")
UNSUPPORTED = Status("unsupported", "unsupported", "–", "unsupported")
INAPPLICABLE = Status("inapplicable", "unjudged", "∅", "does not apply")  # said where there is no cell

# Several cells show as the first status that any of them has. So a gap in a run never hides behind a pass.
_OTHERS = (NOT_RUN, DIFFERS, PARTIAL, PASS, UNSUPPORTED, UNJUDGED)
STATUSES = (*_NEW.values(), *_FLAKY.values(), *_KNOWN.values(), *_OTHERS, INAPPLICABLE)
_CONFORMING = (DIFFERS, PARTIAL, PASS)
_BY_VERDICT = {status.verdict: status for status in (*_NEW.values(), *_OTHERS)}

TONES: dict[Tone, str] = {
    "pass": "pass",
    "partial": "partly supported",
    "differs": "differ by convention",
    "known": "fail by a known bug",
    "new": "fail by a new finding",
    "unsupported": "unsupported",
    "unjudged": "not judged",
    "absent": "not run",
}


def status_of(cell: CellResult) -> Status:
    if cell.verdict in FAILING and cell.findings and not cell.new_findings:
        return _KNOWN[cell.verdict]
    if cell.verdict in FAILING and any(finding.flaky for finding in cell.new_findings):
        return _FLAKY[cell.verdict]
    return _BY_VERDICT[cell.verdict]


class Tally:
    def __init__(self, cells: Iterable[CellResult] = (), *, if_none: Status = NOT_RUN) -> None:
        cells = list(cells)
        self._if_none = if_none
        self._has_no_kernel = {cell.verdict for cell in cells if cell.check == "values"} == {"unsupported"}
        self.total = len(cells)
        self.cases = sum(cell.cases for cell in cells)
        self.unspecified = sum(cell.counts.get("unspecified", 0) for cell in cells)
        self.statuses = Counter(map(status_of, cells))
        self.tones: Counter[Tone] = Counter()
        for status, count in self.statuses.items():
            self.tones[status.tone] += count

    @property
    def status(self) -> Status:
        """Where the plain call has no kernel, a form or layout that happens to work does not make the op pass."""
        telling = (status for status in self._present if not (self._has_no_kernel and status in _CONFORMING))
        return next(telling, self._if_none)

    @property
    def rest(self) -> list[tuple[Status, int]]:
        """How many cells have each status but the one that is shown."""
        return [(status, self.statuses[status]) for status in self._present if status is not self.status]

    @property
    def fraction(self) -> str:
        """What follows the label: `3/20` of trouble, and `8 (6 unsupported)` where 8/14 would read as failures."""
        return self._fraction([f"{number:,} {status.label}" for status, number in self.rest], _CONFORMING)

    @property
    def short_fraction(self) -> str:
        """With symbols for words, as in `8 (6–)`, and only where the rest could be taken for failures."""
        return self._fraction([f"{number}{status.symbol}" for status, number in self.rest], (PASS,))

    @property
    def words(self) -> str:
        """All of it, as in `3 fail, 15 pass, 2 unsupported`."""
        parts = [(self.status, self.statuses[self.status]), *self.rest]
        return ", ".join(f"{number:,} {status.label}" for status, number in parts) if self.total else self.status.label

    def _fraction(self, rest: list[str], explained: tuple[Status, ...]) -> str:
        alike = self.statuses[self.status]
        if rest and self.status in (*explained, UNSUPPORTED):
            return f"{alike} ({', '.join(rest)})"
        return f"{alike}/{self.total}" if self.total else ""

    @property
    def _present(self) -> list[Status]:
        return [status for status in STATUSES if status in self.statuses]

    @property
    def conforming(self) -> int:
        return self.tones["pass"] + self.tones["partial"] + self.tones["differs"]

    @property
    def judged(self) -> int:
        return self.conforming + self.tones["known"] + self.tones["new"]

    @property
    def percent(self) -> str:
        """Rounded down, so that 100% means every cell; never a number where nothing was judged."""
        if not self.judged:
            return self.status.label
        return f"{self.conforming * 1000 // self.judged / 10:g}%"

    @property
    def score(self) -> str:
        return f"{self.percent} ({self.conforming:,} of {self.judged:,})" if self.judged else self.percent
