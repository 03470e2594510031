"""The geometry of the plots. Templates draw them."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from opconform.report.matrix import Square, in_order
from opconform.report.nights import Gap, Night
from opconform.report.status import Tally, Tone
from opconform.report.text import count
from opconform.results.column import ColumnKey
from opconform.results.records import CellResult
from opconform.symptoms import WRONG_ELEMENTS

# The error axis is logarithmic, from a thousandth of the bound to ten times the bound.
_LEAST, _MOST = -3, 1
# Derivatives have bounds of their own, and the devices check holds both kinds. Every other check measures outputs.
_PLOTS = {
    "gradients": "gradients",
    "jvp": "forward derivatives",
    "hessian": "second derivatives",
    "devices": "values and gradients beside the CPU",
}


@dataclass
class ErrorBar:
    dtype: str
    share: float
    tone: Tone
    ulp: float | None = None
    size: int | None = None  # of the case

    @property
    def length(self) -> float:
        """In percent of the axis, on which the bound stands at 75."""
        decades = math.log10(self.share) if self.share > 0 else _LEAST
        return min(max((decades - _LEAST) / (_MOST - _LEAST), 0), 1) * 100

    @property
    def label(self) -> str:
        if self.share > 1:
            return "over"
        if self.share < 0.001:
            return "<0.1%" if self.share else "exact"
        return f"{float(f'{self.share * 100:.2g}'):g}%"

    @property
    def facts(self) -> str:
        ulp = "" if self.ulp is None else f"{self.ulp:.3g} ulp"
        return " · ".join(filter(None, [ulp, "" if self.size is None else count(self.size, "element")]))


def error_plots(square: Square) -> dict[str, list[ErrorBar]]:
    """For values and for each kind of derivative, the most that any cell of a dtype used of its bound."""
    bars: dict[str, dict[str, list[ErrorBar]]] = defaultdict(lambda: defaultdict(list))
    for cell in square.cells:
        if own := _bars(square, cell):
            bars[_PLOTS.get(cell.check, "values")][cell.dtype] += own
    return {
        plot: [max(bars[plot][dtype], key=lambda bar: (bar.share, bar.tone == "new")) for dtype in in_order(bars[plot])]
        for plot in ("values", *_PLOTS.values())
        if plot in bars
    }


def _bars(square: Square, cell: CellResult) -> list[ErrorBar]:
    """A cell measures only the elements that are within their bound; its findings tell of the rest."""
    bars = []
    if (share := cell.worst_share) is not None:
        ulp, size = (cell.closest.ulp, cell.closest.size) if cell.closest else (cell.worst_ulp, None)
        bars.append(ErrorBar(cell.dtype, share, "new" if share > 1 else "pass", ulp, size))
    for finding in cell.findings:
        entry = square.column.run.known.get(finding.known or "")
        is_over = finding.symptom in WRONG_ELEMENTS and finding.symptom != "zero-sign"
        if is_over and (bars or finding.ulp) and not (entry and entry.kind == "convention"):
            bars.append(ErrorBar(cell.dtype, math.inf, "known" if finding.known else "new", finding.ulp, finding.size))
    return bars


@dataclass
class Point:
    x: float
    y: float | None  # None where nothing was judged: a gap, never a zero
    night: Night | None  # None for days with no run
    label: str
    tally: Tally

    @property
    def whole(self) -> bool:
        return bool(self.tally.total) and not self.tally.tones["absent"]


class Trend:
    """A column's score in each run, on axes of 0 to 100."""

    def __init__(self, line: Sequence[Night | Gap], key: ColumnKey) -> None:
        nights = [each if isinstance(each, Night) else None for each in line]
        tallies = [night.tallies.get(key, Tally()) if night else Tally() for night in nights]
        scores = [100 * tally.conforming / tally.judged if tally.judged else None for tally in tallies]
        measured = [score for score in scores if score is not None] or [100.0]
        self.low = min(math.floor(min(measured)), 99)
        self.high = max(math.ceil(max(measured)), self.low + 1)
        self.step = 100 / len(line)
        self.points = [
            Point((i + 0.5) * self.step, self._y(score), night, night.name if night else str(line[i]), tally)
            for i, (night, tally, score) in enumerate(zip(nights, tallies, scores, strict=True))
        ]

    def _y(self, score: float | None) -> float | None:
        return None if score is None else 100 * (self.high - score) / (self.high - self.low)

    @property
    def dates(self) -> list[str]:
        """Of the first and the last run, for the axis."""
        return [point.night.day for point in (self.points[0], self.points[-1]) if point.night]

    @property
    def path(self) -> str:
        stretches = (list(run) for gap, run in groupby(self.points, key=lambda point: point.y is None) if not gap)
        # The `h0` makes a lone point show as a dot.
        return "".join("M" + "L".join(f"{p.x:.1f} {p.y:.1f}" for p in stretch) + "h0" for stretch in stretches)
