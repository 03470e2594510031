"""Whether two new findings look like one fault, by what the result file says of each."""

import re
from typing import NamedTuple

from opconform.results.column import Column
from opconform.results.records import CellResult, Finding, Pattern
from opconform.symptoms import CRASH_OR_HANG, WRONG_ELEMENTS

RAISED = ("unexpected-error", "wrong-error", "error")
_DTYPE = r"\b(?:torch\.|c10::)?(?:b?float|u?int|complex|bool|half|double|long|short|char|byte|[fsuc](?=\d))\w*"
_PARTICULARS = re.compile(rf"0x[0-9a-f]+|(?<!\w)/\S+|{_DTYPE}|\b(?:nan|inf|true|false|none)\b|\d[\d.e]*", re.IGNORECASE)
_FRAME = re.compile(r'\s*File "(?:.*/)?(.*)", line (\d+)')
# Kinds of input that lead a kernel down one path.
_KINDS = {"negative-zero": "zero", "subnormal": "tiny", "limit": "huge", "wide-integer": "huge"}
_OF_RANGE = {"tiny", "huge", "inf"}
_TELLING_ULPS = 100  # two kernels hardly have the same largest error by chance, if it is this large
_RARE_CALLS = ("shape=zero-size", "shape=rank-0")
_OF_VARIANTS = ("steps=", "layout=", "form=", "indices=")


class Sighting(NamedTuple):
    column: Column
    cell: CellResult
    finding: Finding


class Looks:
    """The traits of one sighting."""

    def __init__(self, sighting: Sighting, aten: list[str]) -> None:
        _, self.cell, self.finding = self.sighting = sighting
        self.aten = aten  # the ops that are suspected
        self.pattern = pattern = self.finding.pattern or Pattern(inputs=self.finding.tags)
        symptom = self.finding.symptom
        self.kind = "elements" if symptom in WRONG_ELEMENTS and symptom != "zero-sign" else symptom
        tags = [tag for tag in pattern.inputs if tag not in ("negative", "zero") or pattern.share < 0.5]
        self.inputs = {_KINDS.get(tag, tag) for tag in tags} - {"negative"}
        self.calls = {trait for trait in pattern.calls if trait in _RARE_CALLS}
        self.variants = {trait for trait in pattern.calls if trait.startswith(_OF_VARIANTS)}
        # A few elements lie at the end by chance, and the sweep puts special values there on purpose.
        self.has_tail = bool(pattern.tail) and pattern.wrong >= 8 and not self.inputs
        self.is_slight = symptom == "precision" or pattern.max_ulp is not None
        self.is_derivative = self.cell.check in ("gradients", "jvp", "hessian") or symptom == "gradient"
        self.reach = self.finding.cases / max(self.cell.cases, 1)

    @property
    def outcome(self) -> str:
        """What the wrong elements are."""
        pattern = self.pattern
        if got := next((tag for tag in ("nan", "inf", "zero", "limit") if tag in pattern.got), ""):
            return got
        return f"times {pattern.factor:.2g}" if pattern.factor else pattern.fits and f"in {pattern.fits}"

    @property
    def is_pervasive(self) -> bool:
        """Whether the op is wrong on ordinary calls, and in most of their elements."""
        is_wide = self.kind != "elements" or self.pattern.share >= 0.4
        return self.reach >= 0.4 and is_wide and not (self.inputs or self.has_tail or self.calls)

    @property
    def words(self) -> str:
        """Its message, without what differs from call to call."""
        text = self.finding.summary.rpartition("must raise: ")[2]
        text = re.sub(rf"(?<![a-z]){re.escape(self.cell.op)}(?![a-z])", " ", _PARTICULARS.sub(" ", text))
        return " ".join(list(dict.fromkeys(re.findall("[A-Za-z][A-Za-z_]*", text)))[:16])

    @property
    def site(self) -> str:
        """The line that raised."""
        frames = (_FRAME.match(line) for line in reversed(self.finding.details))
        return next((f"{frame[1]}:{frame[2]}" for frame in frames if frame), "")

    @property
    def signature(self) -> tuple[object, ...] | None:
        """What it shares with the same fault in any other op; None if nothing would tell that from another fault."""
        if self.kind in RAISED:  # a bare `AssertionError` says nothing, and its line must
            return (self.words,) if " " in self.words else (self.words, self.site or self.cell.op)
        if self.kind == "fallback":
            return tuple(self.aten) or None
        if self.kind == "missing-error":
            return (self.words, *self.calls & {"shape=zero-size"}) if "must raise: " in self.finding.summary else None
        if self.kind == "dtype":
            return self.is_derivative, self.finding.summary.partition(" has dtype ")[2] or self.finding.summary
        outcome = self.finding.summary if self.kind in CRASH_OR_HANG else self.outcome
        if self.cell.check == "layouts" and self.kind != "zero-sign":
            return "strides", *sorted(self.variants)
        if self.kind == "elements" and self.has_tail:
            return "tail", outcome
        if self.calls or self.variants:
            return *sorted(self.calls or self.variants), outcome
        if self.kind != "elements":
            return None
        if self.inputs:  # a lost NaN may turn into anything
            signature = self.is_derivative, *sorted(self.inputs), outcome
            if outcome in ("zero", "limit") or "nan" in self.inputs:
                return signature
            # Any careless formula overflows, so only like ops that spoil like results are taken to share one.
            op = self.sighting.column.run.ops.get(self.cell.op)
            return (*signature, op and op.family, *self.pattern.expected) if outcome in ("nan", "inf") else None
        if self.pattern.fits:
            return self.cell.dtype, outcome
        return (self.cell.dtype, self.pattern.max_ulp) if (self.pattern.max_ulp or 0) >= _TELLING_ULPS else None

    def explains(self, other: "Looks") -> bool:
        """Whether `other`, of an op that runs the same kernel, is what this fault would cause."""
        if self.kind != other.kind:
            return _is_side_effect(self, other)
        if self.kind in RAISED:
            return self.words == other.words or (bool(self.site) and self.site == other.site)
        if self.kind == "missing-error":
            return self.words == other.words
        if self.is_derivative and not other.is_derivative:
            return False
        if self.kind == "elements":
            return _explains_elements(self, other)
        is_alike = self.kind not in CRASH_OR_HANG or self.finding.summary == other.finding.summary
        return is_alike and (self.calls <= other.calls or self.kind == "dtype")


def _is_side_effect(lead: Looks, other: Looks) -> bool:
    """Wrong values also turn up as the signs of zeros, and a result is judged too finely if its dtype is too wide."""
    if lead.kind == "elements" and other.kind == "zero-sign":
        is_in_tail = lead.has_tail and lead.pattern.tail in other.pattern.blocks and lead.outcome == "zero"
        return is_in_tail or (lead.is_pervasive and not lead.is_slight)
    is_own_fault = (other.is_pervasive and not other.is_slight) or other.has_tail or "nan" in other.inputs
    return (lead.kind, other.kind) == ("dtype", "elements") and lead.cell.op == other.cell.op and not is_own_fault


def _explains_elements(lead: Looks, other: Looks) -> bool:
    is_same_check = lead.cell.check == other.cell.check
    if lead.variants and is_same_check and other.variants and not lead.variants & other.variants:
        return False
    if lead.is_pervasive:  # a slight error becomes a gross one only in a derivative, or at the end of the range
        is_lost = bool(other.inputs & {"nan", "inf"}) or other.outcome in ("nan", "zero") or other.has_tail
        return other.is_slight or not (lead.is_slight and is_lost)
    if lead.has_tail:
        is_alike = other.outcome in (lead.outcome, "") or not lead.outcome
        if other.inputs and lead.pattern.tail not in other.pattern.blocks:
            return False
        # Few wrong elements, or those of a batch or a derivative, show no tail.
        is_too_faint = not other.inputs and not other.is_pervasive and not other.calls
        return is_alike and (
            other.has_tail or lead.pattern.tail in other.pattern.blocks or is_too_faint or _share_cases(lead, other)
        )
    if other.has_tail and other.finding.cases > 2 and not _share_cases(lead, other):
        return False
    if lead.inputs:
        return bool(lead.inputs & other.inputs) or (not other.inputs and not is_same_check and not other.is_pervasive)
    if lead.calls:
        return lead.calls <= other.calls
    is_vague = is_same_check and not (lead.outcome or lead.is_slight)
    if is_vague and other.inputs and other.inputs <= _OF_RANGE:  # a formula of too small a range fails in many ways
        return True
    if other.inputs or other.calls:
        return _share_cases(lead, other) and (lead.outcome == other.outcome or not other.outcome)
    if lead.outcome and other.outcome and lead.outcome != other.outcome and not (lead.is_slight or other.is_slight):
        return False
    return is_same_check or not other.is_pervasive


def _share_cases(lead: Looks, other: Looks) -> bool:
    """Whether most of the other's cases are, by name, the lead's too. In one cell they would be so only by chance."""
    ours, theirs = ({word.partition(":")[0] for word in looks.finding.marks.split()} for looks in (lead, other))
    return lead.cell is not other.cell and 2 * len(ours & theirs) > len(theirs)
