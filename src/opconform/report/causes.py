"""Groups the findings of many cells by what causes them."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from opconform.report.likeness import Looks, Sighting
from opconform.report.suspects import Suspects
from opconform.report.titles import title
from opconform.results.column import Column
from opconform.results.records import CellResult, Known
from opconform.symptoms import gravity, symptom_words


@dataclass
class Cause:
    """One known entry, or the new findings that look like one fault."""

    sightings: list[Sighting]  # the plainest comes first
    aten: list[str] = field(default_factory=list)  # the ATen op at fault, or those of which one is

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

    @property
    def title(self) -> str:
        """What its findings have in common, in a line."""
        return title(self.sightings, self.aten)

    @property
    def cells(self) -> int:
        return len({id(sighting.cell) for sighting in self.sightings})

    @property
    def in_baseline(self) -> bool:
        """Whether the run's baseline had all of it."""
        return all(sighting.finding.in_baseline for sighting in self.sightings)

    def seen_in(self, field: Literal["op", "check", "dtype", "mode"]) -> list[str]:
        return list(dict.fromkeys(getattr(sighting.cell, field) for sighting in self.sightings))


def causes(column_cells: Iterable[tuple[Column, Iterable[CellResult]]]) -> list[Cause]:
    """Gravest first, and of those the widest. No cause spans two frameworks."""
    known: dict[tuple[str, str], list[Sighting]] = defaultdict(list)
    new: dict[str, list[Looks]] = defaultdict(list)
    for column, cells in column_cells:
        suspects = None
        for cell in cells:
            for finding in cell.findings:
                sighting = Sighting(column, cell, finding)
                if finding.known:
                    known[column.run.framework, finding.known].append(sighting)
                else:
                    suspects = suspects or Suspects(column)
                    new[column.run.framework].append(Looks(sighting, suspects.of(cell, finding)))
    found = [Cause(sorted(sightings, key=_plainness)) for sightings in known.values()]
    found += [_cause(group) for looks in new.values() for group in _across_ops(_by_kernel(looks))]
    return sorted(found, key=_urgency)


def _by_kernel(findings: list[Looks]) -> list[list[Looks]]:
    """Each finding joins the first, of its own op or ATen op, that explains it. Chains of likeness join nothing."""
    groups: list[list[Looks]] = []
    near: dict[tuple[str, str], list[list[Looks]]] = defaultdict(list)
    for looks in sorted(findings, key=_generality):
        kernels = [("op", looks.cell.op), *(("aten", name) for name in looks.aten)]
        fitting = [group for kernel in kernels for group in near[kernel] if _takes(group, looks)]
        group = max(fitting, key=lambda group: _closeness(group, looks), default=[])
        if not group:
            groups.append(group)
        group.append(looks)
        for kernel in kernels[: 2 if len(looks.aten) == 1 and group[0] is looks else 1]:
            if not any(other is group for other in near[kernel]):
                near[kernel].append(group)
    return groups


def _takes(group: list[Looks], looks: Looks) -> bool:
    """A fault that the plain calls of a dtype do not have is not what fails in that dtype's other checks."""
    lead = group[0]
    if not looks.finding.pattern and any(each.cell is looks.cell for each in group):
        return False  # the run told them apart, and its file does not say by what
    in_dtype = next((each for each in group if each.cell.dtype == looks.cell.dtype), None)
    if looks.kind == "elements" and not in_dtype and lead.cell.check != looks.cell.check:
        plain = looks.sighting.column.cells.get((lead.cell.op, lead.cell.check, looks.cell.dtype, lead.cell.mode))
        if plain and plain.verdict == "pass":
            return False
    return lead.explains(looks) or (in_dtype is not None and in_dtype.is_pervasive and in_dtype.explains(looks))


def _closeness(group: list[Looks], looks: Looks) -> tuple[bool, ...]:
    lead = group[0]
    return (
        lead.signature is not None and lead.signature == looks.signature,
        any(each.cell.dtype == looks.cell.dtype for each in group),
        lead.inputs == looks.inputs,
        lead.outcome == looks.outcome,
        lead.is_derivative == looks.is_derivative,
    )


def _across_ops(groups: list[list[Looks]]) -> Iterable[list[Looks]]:
    joined: dict[object, list[Looks]] = defaultdict(list)
    for number, group in enumerate(groups):
        signature = group[0].signature
        joined[number if signature is None else (group[0].kind, signature)] += group
    return joined.values()


def _cause(group: list[Looks]) -> Cause:
    lead = group[0]
    # The most general finding leads, since the others may be its echoes in rare cases.
    others = sorted((looks.sighting for looks in group[1:]), key=_plainness)
    is_shared = [name for name in lead.aten if 2 * sum(name in looks.aten for looks in group) > len(group)]
    return Cause([lead.sighting, *others], is_shared)


def _generality(looks: Looks) -> tuple[object, ...]:
    """Plain calls before the checks that build on them, and ordinary inputs before special ones."""
    cell = looks.cell
    check = {"values": 0, "errors": 0, "gradients": 2, "jvp": 3, "hessian": 4}.get(cell.check, 1)
    is_special = bool(looks.inputs or looks.calls) or looks.kind == "zero-sign"
    usual = (
        cell.mode != "eager",
        check,
        len(looks.finding.aten) > 1,
        looks.kind != "dtype",
        is_special,
        cell.dtype != "float32",
    )
    return *usual, -looks.finding.cases, looks.finding.case, looks.sighting.column.key


def _plainness(sighting: Sighting) -> tuple[int, bool, bool, bool, int, str]:
    _, cell, finding = sighting
    unusual = (cell.mode != "eager", cell.check != "values", cell.dtype != "float32")
    return gravity(finding.symptom), *unusual, sum(map(len, finding.details)), finding.case


def _urgency(cause: Cause) -> tuple[object, ...]:
    column, cell, finding = cause.lead
    return gravity(finding.symptom), 0 if cause.known else -cause.cells, column.key, cell.op
