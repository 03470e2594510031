"""How a failing cell reads in the terminal and in JUnit."""

from opconform.results.records import Cell, Finding

_HEADLINES = {
    "value": "wrong value",
    "precision": "too imprecise",
    "zero-sign": "wrong sign of zero",
    "gradient": "wrong gradient",
    "shape": "wrong shape",
    "dtype": "wrong dtype",
    "missing-error": "invalid call accepted",
    "unexpected-error": "valid call refused",
    "wrong-error": "wrong exception",
    "input-changed": "input changed",
    "fallback": "ran on another device",
    "error": "fault in opconform or the adapter",
}
_BLAME = {"device": "the CPU gets this right: the device is at fault", "framework": "the CPU is wrong too"}


def describe_finding(cell: Cell, finding: Finding, version: str) -> str:
    label = f"KNOWN ({finding.known})" if finding.known else "FAIL"
    count = f" in {finding.cases} of {cell.cases} cases" if finding.cases > 1 else ""
    headline = (
        f"{label} {cell.op} {cell.dtype} {cell.mode} · {cell.framework} {version} on {cell.device}"
        f" · {_HEADLINES.get(finding.symptom, finding.symptom)}{count}"
    )
    blame = [_BLAME[finding.blame]] if finding.blame else []
    return "\n  ".join([headline, finding.summary, *finding.details, *blame, f"rerun:  {finding.rerun}"])


def describe_failure(cell: Cell, version: str) -> str:
    described = [describe_finding(cell, finding, version) for finding in cell.new_findings]
    return "\n".join(described) or f"UNSUPPORTED {cell.op} {cell.dtype} {cell.mode}, and no waivers apply: {cell.note}"
