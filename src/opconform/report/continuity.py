"""Which of a cell's findings are the same failures as in an earlier run, and which have come or gone."""

from collections.abc import Callable

from opconform.results.marks import failures
from opconform.results.records import CellResult, Finding, Run
from opconform.symptoms import CRASH_OR_HANG


def draws_the_same_cases(old: Run, new: Run) -> bool:
    return (old.seed, old.spec_hash, old.level) == (new.seed, new.spec_hash, new.level)


def predecessors(old: list[Finding], new: list[Finding], same_cases: bool) -> list[int | None]:
    """For each new finding of a cell, the position of the old finding that it continues, if any."""
    signs: list[Callable[[Finding, Finding], bool]] = [
        lambda was, now: was.case == now.case,
        lambda was, now: was.known is not None and was.known == now.known,
        # The smallest case may change with the cases drawn, or because it was mended while others still fail.
        lambda was, now: (
            (not same_cases or now.cases < was.cases)
            and (was.known is None or now.known is None)
            and (set(was.tags) == set(now.tags) or bool(set(was.tags) & set(now.tags)))
        ),
    ]
    found: list[int | None] = [None] * len(new)
    for sign in signs:
        for i, now in enumerate(new):
            if found[i] is None:
                free = (j for j, was in enumerate(old) if j not in found and was.symptom == now.symptom)
                found[i] = next((j for j in free if sign(old[j], now)), None)
    return found


def appeared_and_gone(old: CellResult, new: CellResult, before: Run, after: Run) -> tuple[list[Finding], list[Finding]]:
    same_cases = draws_the_same_cases(before, after)
    are_marked = same_cases and all(finding.marks for finding in (*old.findings, *new.findings))
    continued = predecessors(old.findings, new.findings, same_cases)

    def has_appeared(finding: Finding, was: Finding | None) -> bool:
        if are_marked and not _otherwise_in(old, finding):  # known entries divide the same failures anew
            return False
        if was is None or finding.known:
            return was is None
        if are_marked:
            return bool(_otherwise_in(old, finding) - failures(*old.new_findings).keys())
        has_spread = same_cases and finding.cases > was.cases
        return has_spread or (was.known is not None and _is_another_failure(was, finding, same_cases, after))

    pairs = zip(new.findings, continued, strict=True)
    appeared = [finding for finding, at in pairs if has_appeared(finding, None if at is None else old.findings[at])]
    left = (finding for at, finding in enumerate(old.findings) if at not in continued)
    return appeared, [finding for finding in left if not are_marked or _otherwise_in(new, finding)]


def _otherwise_in(cell: CellResult, finding: Finding) -> set[str]:
    """The finding's cases, but for those that went wrong alike in this cell, or were left out as known crashes."""
    there = failures(*cell.findings)
    dies_there = finding.symptom in CRASH_OR_HANG and any(other.symptom == finding.symptom for other in cell.findings)
    skipped = cell.trail.skipped.split() if dies_there and cell.trail else []
    return {case for case, how in failures(finding).items() if there.get(case) != how and case not in skipped}


def _is_another_failure(known: Finding, uncovered: Finding, same_cases: bool, after: Run) -> bool:
    """Or else the known finding itself, whose entry is gone."""
    if not same_cases:
        return after.waivers and known.known in after.known
    sign = "fingerprint" if known.fingerprint and uncovered.fingerprint else "summary"
    return known.case != uncovered.case or getattr(known, sign) != getattr(uncovered, sign)
