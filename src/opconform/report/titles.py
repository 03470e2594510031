"""Says in a line what the findings of a cause have in common."""

from opconform.report.likeness import Looks, Sighting
from opconform.symptoms import WRONG_ELEMENTS, symptom_words

_CALLS = {
    "shape=zero-size": "on empty tensors",
    "shape=rank-0": "at rank 0",
    "shape=long": "on long tensors",
    "shape=broadcast": "on inputs of different shapes",
}
_GOT = {"nan": "NaN", "inf": "infinite", "zero": "zero", "limit": "at the limit"}


def title(sightings: list[Sighting], aten: list[str]) -> str:
    all_looks = [Looks(sighting, aten) for sighting in sightings]
    lead = all_looks[0]
    finding = lead.finding
    words = [symptom_words(finding.symptom)]
    if aten:
        words.append("in " + " or ".join(f"aten::{name}" for name in aten[:3]) + " or others" * bool(aten[3:]))
    # One or two cases share much by chance, so a trait must hold wherever the same check found the fault.
    peers = [looks for looks in all_looks if (looks.cell.check, looks.kind) == (lead.cell.check, lead.kind)]
    calls = [trait for trait in lead.pattern.calls if all(trait in looks.pattern.calls for looks in peers)]
    if lead.inputs or lead.calls:  # which the sweep has only in some shapes
        calls = [trait for trait in calls if trait not in ("shape=long", "shape=broadcast")]
    if sum(looks.finding.cases for looks in peers) > 2 or lead.calls or lead.variants:
        words += [_call(trait) for trait in calls[:3]]
    if lead.cell.check == "layouts" and not any(trait.startswith("layout=") for trait in calls):
        words.append("on inputs that are not contiguous")
    if finding.symptom == "fallback" and aten:
        return " ".join(words)
    if finding.symptom not in WRONG_ELEMENTS or (finding.pattern and finding.pattern.messages):
        return f"{' '.join(words)}: {finding.summary.rpartition('must raise: ')[2]}"
    return " ".join([*words, *_where(lead)]) + _what(lead)


def _call(trait: str) -> str:
    key, _, value = trait.partition("=")
    if key.startswith("args."):
        return f"with {trait.removeprefix('args.')}"
    return _CALLS.get(trait) or (f"with {value} indices" if key == "indices" else f"in the {key} '{value}'")


def _where(looks: Looks) -> list[str]:
    pattern = looks.pattern
    words = [f"after the last whole block of {pattern.tail}"] if looks.has_tail else []
    if looks.inputs:
        tag = next(tag for tag in sorted(pattern.inputs, key=lambda tag: tag == "zero") if tag != "negative")
        words.append(f"where an input is {_GOT.get(tag, tag)}")
    return words


def _what(looks: Looks) -> str:
    pattern = looks.pattern
    if looks.outcome in _GOT and looks.finding.symptom != "zero-sign":
        return f": the result is {_GOT[looks.outcome]}"
    if pattern.factor:
        return f": {pattern.factor:g} times the right value"
    if pattern.fits:
        return f": as if rounded to {pattern.fits}"
    return f": off by up to {pattern.max_ulp:,} ulp" if pattern.max_ulp else " on ordinary inputs" * looks.is_pervasive
