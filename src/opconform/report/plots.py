"""The geometry of the plots. Templates draw them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from opconform.report.matrix import Square
from opconform.report.status import Tally, Tone

# The error axis is logarithmic, from a thousandth of the bound to ten times the bound.
_LEAST, _MOST = -3, 1
_OVER_THE_BOUND = ("value", "precision", "gradient")


@dataclass
class ErrorBar:
    dtype: str
    share: float
    tone: Tone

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


def error_bars(square: Square) -> list[ErrorBar]:
    """For each dtype whose error was measured, the most that any cell used of its bound."""
    shares = sorted((cell.worst_share, cell.dtype) for cell in square.cells if cell.worst_share is not None)
    bars = {dtype: ErrorBar(dtype, share, "new" if share > 1 else "pass") for share, dtype in shares}
    # A cell measures only the elements that are within their bound; its findings tell of the rest.
    for cause in reversed(square.causes):
        for _, cell, finding in cause.sightings:
            if cause.kind != "convention" and finding.symptom in _OVER_THE_BOUND and cell.dtype in bars:
                bars[cell.dtype] = ErrorBar(cell.dtype, math.inf, "new" if cause.kind == "new" else "known")
    return [bars[dtype] for dtype in square.dtypes if dtype in bars]


@dataclass
class Point:
    x: float
    y: float | None  # None where nothing was judged: a gap, never a zero
    run: str
    tally: Tally

    @property
    def whole(self) -> bool:
        return bool(self.tally.total) and not self.tally.tones["absent"]


class Trend:
    """A column's score in each run, on axes of 0 to 100."""

    def __init__(self, runs: Sequence[tuple[str, Tally]]) -> None:
        scores = [100 * tally.conforming / tally.judged if tally.judged else None for _, tally in runs]
        measured = [score for score in scores if score is not None] or [100.0]
        self.low = min(math.floor(min(measured)), 99)
        self.high = max(math.ceil(max(measured)), self.low + 1)
        self.step = 100 / len(runs)
        self.points = [
            Point((i + 0.5) * self.step, None if score is None else self._y(score), name, tally)
            for i, ((name, tally), score) in enumerate(zip(runs, scores, strict=True))
        ]

    def _y(self, score: float) -> float:
        return 100 * (self.high - score) / (self.high - self.low)

    @property
    def path(self) -> str:
        stretches = (list(run) for gap, run in groupby(self.points, key=lambda point: point.y is None) if not gap)
        # The `h0` makes a lone point show as a dot.
        return "".join("M" + "L".join(f"{p.x:.1f} {p.y:.1f}" for p in stretch) + "h0" for stretch in stretches)
