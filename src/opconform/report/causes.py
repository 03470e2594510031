"""Groups the findings of many cells by what causes them."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from opconform.results.reader import Column
from opconform.results.records import CellResult, Finding, Known
from opconform.symptoms import gravity, symptom_words


class Sighting(NamedTuple):
    column: Column
    cell: CellResult
    finding: Finding


@dataclass
class Cause:
    """One known entry, or the new findings of one op that share a symptom and input tags."""

    sightings: list[Sighting]  # the plainest of the gravest comes first

    @property
    def lead(self) -> Sighting:
        return self.sightings[0]

    @property
    def known(self) -> Known | None:
        name = self.lead.finding.known
        return None if name is None else self.lead.column.run.known.get(name, Known("bug", "", ""))

    @property
    def kind(self) -> Literal["new", "bug", "convention"]:
        return self.known.kind if self.known else "new"

    @property
    def symptom(self) -> str:
        return symptom_words(self.lead.finding.symptom)

    def seen_in(self, field: Literal["op", "check", "dtype", "mode"]) -> list[str]:
        return list(dict.fromkeys(getattr(sighting.cell, field) for sighting in self.sightings))


def causes(column_cells: Iterable[tuple[Column, Iterable[CellResult]]]) -> list[Cause]:
    """Gravest first."""
    groups: dict[object, list[Sighting]] = defaultdict(list)
    for column, cells in column_cells:
        for cell in cells:
            looks = [(cell.op, finding.symptom, frozenset(finding.tags)) for finding in cell.findings]
            for position, (finding, look) in enumerate(zip(cell.findings, looks, strict=True)):
                # Findings of one cell have different causes, however alike they look.
                new = (look, looks[:position].count(look))
                groups[column.run.framework, finding.known or new].append(Sighting(column, cell, finding))
    found = [Cause(sorted(sightings, key=_plainness)) for sightings in groups.values()]
    return sorted(found, key=lambda c: (gravity(c.lead.finding.symptom), c.lead.column.key, c.lead.cell.op))


def _plainness(sighting: Sighting) -> tuple[int, bool, bool, bool, int, str]:
    _, cell, finding = sighting
    unusual = (cell.mode != "eager", cell.check != "values", cell.dtype != "float32")
    return gravity(finding.symptom), *unusual, sum(map(len, finding.details)), finding.case
