"""The ways in which a case can go wrong, as result files and known entries name them and as people read them."""

from typing import Literal

Symptom = Literal[
    "crash", "timeout", "overrun", "value", "input-changed", "result-changed", "gradient", "shape", "dtype",
    "precision", "zero-sign", "fallback", "unexpected-error", "wrong-error", "missing-error", "error",
]  # fmt: skip
# Gravest first: a wrong answer given in silence is worse than a refusal.
LABELS: dict[Symptom, str] = {
    "crash": "crash",
    "timeout": "hang",
    "overrun": "write outside a tensor",
    "value": "wrong value",
    "input-changed": "input changed",
    "result-changed": "result changed later",
    "gradient": "wrong gradient",
    "shape": "wrong shape",
    "dtype": "wrong dtype",
    "precision": "lost precision",
    "zero-sign": "wrong sign of zero",
    "fallback": "ran on another device",
    "unexpected-error": "valid call refused",
    "wrong-error": "wrong kind of error",
    "missing-error": "invalid call accepted",
    "error": "fault in opconform or the adapter",
}
CRASH_OR_HANG: tuple[Symptom, ...] = ("crash", "timeout")  # both end the worker
WRONG_OUTPUTS: tuple[Symptom, ...] = ("value", "precision", "zero-sign")  # in a known entry, `value` takes in all three
WRONG_ELEMENTS: tuple[Symptom, ...] = (*WRONG_OUTPUTS, "gradient")

# A result file of a later release may hold a symptom that is not listed here.
_KNOWN: dict[str, tuple[int, str]] = {symptom: (rank, label) for rank, (symptom, label) in enumerate(LABELS.items())}


def symptom_words(symptom: str) -> str:
    return _KNOWN[symptom][1] if symptom in _KNOWN else symptom


def gravity(symptom: str) -> int:
    """0 for the gravest."""
    return _KNOWN[symptom][0] if symptom in _KNOWN else len(_KNOWN)
