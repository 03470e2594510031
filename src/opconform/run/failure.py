"""How a failing cell reads in the terminal and in JUnit."""

from opconform.console import harmless
from opconform.results.records import CellResult, Finding
from opconform.symptoms import symptom_words

_BLAME = {"device": "the CPU gets this right: the device is at fault", "framework": "the CPU is wrong too"}


def describe_finding(cell: CellResult, finding: Finding, version: str) -> str:
    label = f"KNOWN ({finding.known})" if finding.known else "FAIL"
    count = f" in {finding.cases} of {cell.cases} cases" if finding.cases > 1 else ""
    headline = (
        f"{label} {cell.op} {cell.dtype} {cell.mode} · {cell.framework} {version} on {cell.device}"
        f" · {symptom_words(finding.symptom)}{count}"
    )
    blame = [_BLAME[finding.blame]] if finding.blame else []
    flaky = ["flaky: it failed, and then passed on the same build"] if finding.flaky else []
    rerun = [f"rerun:  {finding.rerun}"] if finding.rerun else []
    lines = [headline, finding.summary, *finding.details, *blame, *flaky, *rerun]
    if worse := finding.worse_in:
        lines.append(
            f"the baseline has a part of this; it is worse in {', '.join(worse[:3])}{' and others' * bool(worse[3:])}"
        )
    return harmless("\n  ".join(lines))


def describe_failure(cell: CellResult, version: str) -> str:
    described = [describe_finding(cell, finding, version) for finding in cell.new_findings if not finding.in_baseline]
    if cell.has_lost_a_kernel:
        described.append(harmless(f"LOST {cell.op} {cell.dtype} {cell.mode} · {cell.worse}: {cell.note}"))
    refusal = f"UNSUPPORTED {cell.op} {cell.dtype} {cell.mode}, and no waivers apply: {cell.note}"
    return "\n".join(described) or harmless(refusal)
