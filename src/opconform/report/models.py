"""The dashboard's answer for each model: which columns run it right."""

from opconform.report.workloads import TONES, ModelVerdict, model_verdict
from opconform.results.column import Column


def models(columns: list[Column]) -> dict[str, list[ModelVerdict | None]]:
    """By workload, its verdict in each column; None where the column did not run it."""
    names = sorted({name for column in columns for name in column.run.workloads})
    return {name: [model_verdict(column, name) if column.cells else None for column in columns] for name in names}


def model_answer(verdict: ModelVerdict | None) -> tuple[str, str]:
    """A tone, and a few words. A model runs right only if every one of its calls was shown to."""
    if verdict is None:
        return "absent", "not run"
    if verdict.fate == "right":
        return "pass", "runs right"
    if verdict.fate in ("not judged", "not covered"):
        right = verdict.counts["right"]
        return ("partial", f"{verdict.percent(right)} right, the rest untested") if right else ("unjudged", "untested")
    return TONES[verdict.fate], f"{verdict.percent(verdict.counts[verdict.fate])} {verdict.fate}"
