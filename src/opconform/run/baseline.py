"""Holds each cell of a run against an earlier report folder, and says how it is worse."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from opconform.errors import UserError
from opconform.results.column import SUPERSEDED, Column, merge
from opconform.results.elements import SOME_VALUE, unpack
from opconform.results.marks import failures, is_found, mark
from opconform.results.reader import read_files
from opconform.results.records import (
    JUDGED,
    NEW_FAILURE,
    OUT_OF_TIME,
    CellResult,
    Failure,
    Finding,
    Run,
    Trail,
    level_rank,
)
from opconform.run.options import Options
from opconform.symptoms import WRONG_ELEMENTS


@dataclass(frozen=True)
class Baseline:
    columns: dict[tuple[str, str], Column]  # by framework and device
    options: Options

    @classmethod
    def read(cls, options: Options, backends: Iterable[tuple[str, str]]) -> "Baseline | None":
        """Before the run writes anything, since the folder may be its own."""
        if not (folder := options.baseline):
            return None
        if not folder.exists():
            raise UserError(f"--baseline={folder}: no such folder; make it with a run that has --report-dir={folder}")
        try:
            files = _accepted(read_files(folder), folder, options.report_dir)
        except UserError as error:
            raise UserError(f"--baseline: {error}") from None
        held = {column.key[:2]: column for column in merge(files)}
        if not held:
            raise UserError(f"--baseline={folder}: no result files (*.jsonl) in this folder")
        if not (columns := {key: held[key] for key in backends if key in held}):
            titles = ", ".join(column.title for column in held.values())
            raise UserError(f"--baseline={folder}: it has no results of what this run tests, only of {titles}")
        return cls(columns, options)

    def runs(self, backend: tuple[str, str]) -> list[str]:
        return [source.run.run_id for source in self.columns[backend].sources] if backend in self.columns else []

    def cautions(self, backends: Iterable[tuple[str, str]]) -> Iterable[str]:
        """Where it says less than the user may think."""
        for framework, device in backends:
            if not (column := self.columns.get((framework, device))):
                yield f"the baseline has no results of {framework} on {device}, so all its failures count"
                continue
            if column.run.seed != self.options.seed:
                yield f"the baseline has seed {column.run.seed}, so failures are compared by case and symptom alone"
            if level_rank(column.run.level) < level_rank(self.options.level):
                yield f"the baseline is of the {column.run.level} level, so failures in the other cases count"
            if hidden := [file for file in column.left_out if file.why != SUPERSEDED]:
                yield f"the baseline leaves out {hidden[-1].path.name}: {hidden[-1].why}"
            if not column.end or column.end.status != "complete" or column.end.note == OUT_OF_TIME:
                yield f"the baseline's run of {column.title} did not finish, so failures in its other cells count"

    def held_against(self, cell: CellResult) -> CellResult:
        column = self.columns.get((cell.framework, cell.device))
        before = column.cells.get(cell.key) if column else None
        is_same_data = column is not None and column.run.seed == self.options.seed
        findings = [_marked(finding, before, is_same_data) for finding in without_baseline(cell).findings]
        worse = _lost_kernel(before, column.run, cell) if column and before else ""
        if not self.options.waivers and cell.has_refusals and not (before and before.has_refusals):
            worse = worse or "unsupported, which it is not in the baseline"
        if any(not finding.known and not finding.in_baseline for finding in findings):
            worse = worse or NEW_FAILURE
        return replace(cell, findings=findings, worse=worse)


def without_baseline(cell: CellResult) -> CellResult:
    return replace(
        cell, worse=None, findings=[replace(finding, in_baseline=False, worse_in=[]) for finding in cell.findings]
    )


def _accepted(files: list[Column], folder: Path, report_dir: Path) -> list[Column]:
    """A run does not join the baseline that it was held against: or a red run would be green at the second try."""
    home = folder if folder.is_dir() else folder.parent
    if home.resolve() != report_dir.resolve():
        return files
    here = {file.run.run_id for file in files}
    return [file for file in files if here.isdisjoint(file.run.baseline or ())]


def _marked(finding: Finding, before: CellResult | None, is_same_data: bool) -> Finding:
    if finding.known or not before:
        return finding
    if not any(failures(*before.findings).values()):  # a file of format 1 names only a finding's smallest case
        return replace(finding, in_baseline=any(_is_the_same(old, finding) for old in before.findings))
    if is_same_data:
        worse = _worse_cases(finding, before)
    else:
        alike = (old for old in before.findings if _kind(old) == _kind(finding))
        worse = failures(finding).keys() - failures(*alike).keys()
    names = dict.fromkeys(failure.case for failure in finding.failures if mark(failure.case) in worse)
    return replace(finding, in_baseline=not worse, worse_in=list(names) if len(worse) < finding.cases else [])


def _worse_cases(finding: Finding, before: CellResult) -> set[str]:
    """Their marks. A case that is not wrong exactly as before must show, failure by failure, that it is no worse."""
    hashes = failures(*before.findings)
    changed = {case for case, whole in failures(finding).items() if hashes.get(case) != whole}
    now, then = _by_mark([finding]), _by_mark(before.findings)
    return {
        case
        for case in changed
        if not (now[case] and all(any(_is_within(new, old) for old in then[case]) for new in now[case]))
    }


def _by_mark(findings: list[Finding]) -> dict[str, list[Failure]]:
    found = defaultdict(list)
    for failure in (failure for finding in findings for failure in finding.failures):
        found[mark(failure.case)].append(failure)
    return found


def _kind(finding: Finding) -> str:
    return "value" if finding.symptom in WRONG_ELEMENTS else finding.symptom


def _is_the_same(old: Finding, new: Finding) -> bool:
    is_alike = (old.case, old.symptom) == (new.case, new.symptom) and old.fingerprint in ("", new.fingerprint)
    return is_alike and new.cases <= old.cases


def _is_within(new: Failure, old: Failure) -> bool:
    """Whether each wrong element was wrong before: with the same value, or in a tensor that was twice as far off."""
    if new.fingerprint == old.fingerprint:
        return True
    now, then = unpack(new.elements), unpack(old.elements)
    if new.tensor != old.tensor or not now or len(now) != len(then):
        return False
    pairs = [(code, was) for code, was in zip(now, then, strict=True) if code]
    if not all(was for _, was in pairs):
        return False
    if new.ulps is not None and old.ulps is not None and 2 * new.ulps <= old.ulps:
        return True
    # With as many wrong elements and another fingerprint, a value has changed, even if it is none of those kept.
    is_fewer = len(pairs) < len(then) - then.count(0)
    is_no_further = old.ulps is None or (new.ulps is not None and new.ulps <= old.ulps)
    return is_fewer and is_no_further and all(code == was or SOME_VALUE in (code, was) for code, was in pairs)


def _lost_kernel(before: CellResult, run: Run, cell: CellResult) -> str:
    if before.verdict not in JUDGED:
        return ""
    if cell.verdict == "unsupported":
        return "unsupported, and the baseline has a kernel"
    was, now = before.trail or Trail(), cell.trail or Trail()
    if not before.trail and before.has_refusals:  # which cases those were is not recorded
        return ""
    lost = {case for case in now.refused.split() if not is_found(case)} - {*was.refused.split(), *was.skipped.split()}
    if run.level == "smoke" and before.trail:  # the only level that lists all its cases
        lost &= {*was.passed.split(), *failures(*before.findings)}
    return f"{len(lost):,} of its cases are now unsupported, and are not in the baseline" if lost else ""
