"""What stands of one cell after several runs on one build: a failure goes only when a later run has met it again."""

from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec.structs import replace

from opconform.results.marks import failures, is_found
from opconform.results.records import (
    FAILING,
    JUDGED,
    CellResult,
    Finding,
    Run,
    Trail,
    Verdict,
    level_rank,
    verdict_of,
    worst,
)
from opconform.symptoms import CRASH_OR_HANG


class FiledResult(NamedTuple):
    file: int  # its position among the files that merge
    run: Run
    cell: CellResult

    @property
    def trail(self) -> Trail:
        return self.cell.trail or Trail()

    def is_of_a_lower_level(self, other: "FiledResult") -> bool:
        return level_rank(self.run.level) < level_rank(other.run.level)


@dataclass
class Standing:
    result: FiledResult  # the one whose counts are shown
    findings: list[tuple[Finding, FiledResult]] = field(default_factory=list)  # each with where it comes from
    files: set[int] = field(default_factory=set)  # those that it rests on

    @classmethod
    def of(cls, result: FiledResult) -> "Standing":
        return cls(result, [(finding, result) for finding in result.cell.findings], {result.file})

    @property
    def cell(self) -> CellResult:
        cell, findings = self.result.cell, [finding for finding, _ in self.findings]
        if findings == cell.findings:
            return cell
        verdict = worst(_verdict(finding, origin.run) for finding, origin in self.findings)
        return replace(cell, verdict=verdict, findings=sorted(findings, key=lambda finding: finding.known is not None))

    def then(self, later: FiledResult) -> "Standing":
        """After a further result, of the same seed. That may be of another workload, with other cases."""
        standing, outcomes = self._after(later), self.result.trail.outcomes | later.trail.outcomes
        outcomes |= {name: outcome for name, outcome in self.result.trail.outcomes.items() if outcome in FAILING}
        if outcomes == standing.result.trail.outcomes:
            return standing
        cell = replace(standing.result.cell, trail=replace(standing.result.trail, outcomes=outcomes))
        return Standing(standing.result._replace(cell=cell), standing.findings, self.files | {later.file})

    def _after(self, later: FiledResult) -> "Standing":
        if later.cell.verdict == "not-run":
            # Of two cells that did not run, keep one that says why.
            is_better = self.result.cell.verdict == "not-run" and (later.cell.note or not self.result.cell.note)
            return Standing.of(later) if is_better else self
        if later.run.format == 1:
            return Standing.of(later)
        kept, fresh = [], later.cell.findings
        for finding, origin in self.findings:
            met, passed = _met(finding, origin, later), _passed(finding, origin, later)
            cases = failures(finding).keys()
            if finding.symptom == "wrong-error" and origin.trail.pins != later.trail.pins:
                met |= passed  # another exception is asked for now
            if cases <= met:
                fresh = [replace(f, flaky=True) if finding.flaky and cases & failures(f) else f for f in fresh]
                continue
            known = finding.known if finding.known in later.run.known else None
            kept.append((replace(finding, known=known, carried=True, flaky=finding.flaky or bool(passed)), origin))
        fresh = [finding for finding in fresh if not any(_takes_in(older, finding) for older, _ in kept)]
        findings, files = kept + [(finding, later) for finding in fresh], self.files | {later.file}
        if kept:
            shown = later if fresh and later.cell.cases >= self.result.cell.cases else self.result
            return Standing(shown, findings, files)
        if self._has_refusals_unseen_by(later):
            return self
        return Standing(later, findings, files if fresh != later.cell.findings else {later.file})

    def beside(self, other: "Standing") -> "Standing":
        """With the failures of another seed, whose cases hold other values."""
        shown = {(finding.case, finding.symptom, finding.known) for finding, _ in self.findings}
        further = [
            (replace(finding, carried=True), origin)
            for finding, origin in other.findings
            if (finding.case, finding.symptom, finding.known) not in shown or finding.flaky
        ]
        if not further:
            return self
        result = self.result if self.result.cell.verdict in FAILING else other.result
        return Standing(result, self.findings + further, self.files | other.files)

    def _has_refusals_unseen_by(self, later: FiledResult) -> bool:
        was, now = self.result.cell.verdict, later.cell.verdict
        return (
            later.is_of_a_lower_level(self.result) and was in ("partial", "unsupported") and now in ("pass", "unjudged")
        )


def _met(finding: Finding, origin: FiledResult, later: FiledResult) -> set[str]:
    """The cases in which the later run met this failure again."""
    # An entry that did not cover it then does not stand for it now.
    same_entries = finding.known is None and origin.cell.trail and origin.trail.entries == later.trail.entries
    again = later.cell.new_findings if same_entries else later.cell.findings
    met = set(failures(*again))
    if finding.symptom in CRASH_OR_HANG and any(other.symptom == finding.symptom for other in again):
        met.update(later.trail.skipped.split())  # left out because they would only die too
    return met & failures(finding).keys()


def _passed(finding: Finding, origin: FiledResult, later: FiledResult) -> set[str]:
    """The cases that the later run is sure to have judged without meeting this failure."""
    if later.cell.verdict not in JUDGED - {"error"} or later.cell.is_out_of_time:
        return set()
    trail, cases = later.trail, failures(finding).keys() - _met(finding, origin, later)
    judged = {*trail.passed.split(), *failures(*later.cell.findings)}
    lists_its_passes = later.cell.trail and (later.run.level == "smoke" or trail.outcomes)
    if not (later.is_of_a_lower_level(origin) or lists_its_passes):  # a level has every case of those below it
        judged |= {case for case in cases if not is_found(case)} - {*trail.refused.split(), *trail.skipped.split()}
    return cases & judged


def _takes_in(older: Finding, newer: Finding) -> bool:
    is_alike = (older.symptom, older.known) == (newer.symptom, newer.known)
    return is_alike and failures(newer).keys() <= failures(older).keys()


def _verdict(finding: Finding, run: Run) -> Verdict:
    entry = run.known.get(finding.known) if finding.known else None
    return verdict_of(finding.symptom, entry is not None and entry.kind == "convention")
