"""How much damage an entry would hide in a cell. It is measured, since keys can be spelled in endless ways."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import product

from opconform.cases.case import Case, seeded
from opconform.cases.label import Label
from opconform.errors import UserError
from opconform.judge.problem import Problem
from opconform.known.matching import divide, is_about_case
from opconform.known.model import Rule
from opconform.run.cell import Cell
from opconform.run.damage import DAMAGES, CheckedCase, Damage
from opconform.symptoms import CRASH_OR_HANG, WRONG_OUTPUTS, Symptom

BLANKET = 0.9  # of a cell's cases; leaving out a rank or a case does not make an entry narrow
FEW = 10  # cases, which one narrow entry may well cover
ALIKE = 3  # invalid calls that break the same rule
SAMPLE = 24  # of the cases of a cell that an entry is about, for its shares
_FOUND = Label("saved", "found-0a1b2c3d")
_OF_REJECTIONS: set[Symptom] = {"missing-error", "wrong-error"}


@dataclass(frozen=True)
class CellCases:
    """Those that an entry is measured on. They are made once, for all the entries of the cell."""

    cell: Cell

    @cached_property
    def calls(self) -> list[CheckedCase]:
        cell = self.cell
        try:
            parts = cell.check.parts(cell)
            return [CheckedCase(cell, part, case) for part in parts for case in part.audited_cases(cell)]
        except Exception:  # a generator or a reference; a run of the cell reports that, and no entry covers it
            return []

    @cached_property
    def whole(self) -> "CellCases":
        """The smoke level has too few cases to tell a narrow entry from a broad one."""
        return CellCases(replace(self.cell, level="standard")) if self.cell.level == "smoke" else self

    @cached_property
    def in_primary_dtype(self) -> "CellCases":
        return (
            CellCases(replace(self.cell, dtype=self.cell.spec.model.dtypes.primary)) if self.cell.is_of_an_op else self
        )

    @cached_property
    def telling_calls(self) -> list[CheckedCase]:
        """Enough, and enough unlike each other, that a narrow entry cannot cover them all."""
        whole = self.whole
        calls = whole._assorted
        are_variants = any(call.case.form or call.case.layouts for call in calls[:1])
        bases = list(self.cell.check.base_cases(whole.cell)) if are_variants else calls
        if len(bases) < FEW and whole.in_primary_dtype.cell.dtype != self.cell.dtype:
            calls = calls + whole.in_primary_dtype._assorted
        if len(calls) <= ALIKE:  # the search would bring others, under names of its own
            calls = calls + [replace(call, case=replace(call.case, label=_FOUND)) for call in calls]
        return calls

    @property
    def _assorted(self) -> list[CheckedCase]:
        """One way to break a call may make up most of a cell."""
        by_kind: dict[str, list[CheckedCase]] = {}
        for call in self.calls:
            by_kind.setdefault(call.case.label.flaw, []).append(call)
        return [call for alike in by_kind.values() for call in alike[:: math.ceil(len(alike) / ALIKE)]]


@dataclass
class HiddenDamage:
    """Cases, by damage. One that is damaged in several ways, or in several tensors, may be hidden in part."""

    damaged: dict[Damage, float] = field(default_factory=lambda: defaultdict(float))
    hidden: dict[Damage, float] = field(default_factory=lambda: defaultdict(float))

    def add(self, damage: Damage, cases: float, share: float) -> None:
        self.damaged[damage] += cases
        self.hidden[damage] += cases * share


def measure(rules: list[Rule], cases: CellCases, tally: HiddenDamage) -> None:
    """Counts in `tally` what the rules of one entry hide of the damage that suits their symptoms."""
    for symptom in _symptoms(rules, cases):
        calls = [call for call in cases.whole.calls if call.admits(symptom)]
        near = [call for call in calls if _is_near(rules, call)]
        sample = [near[index] for index in seeded(len(near)).permutation(len(near))[:SAMPLE]]
        damages = [damage for damage in DAMAGES if damage.symptom == symptom]
        for damage in damages:
            tally.add(damage, len(calls) - len(near), 0)
        for call, damage in product(sample, damages):
            if hidden := list(_hides(rules, call, damage)):
                tally.add(damage, len(near) / len(sample), sum(hidden) / len(hidden))


def blankets(rules: list[Rule], cases: CellCases) -> list[str]:
    """The entries that would cover whatever went wrong in the cell, by one of their symptoms."""
    return [name for name, own in by_entry(map(_unlimited, rules)).items() if _is_blanket(own, cases)]


def by_entry(rules: Iterable[Rule]) -> dict[str, list[Rule]]:
    entries: dict[str, list[Rule]] = {}
    for rule in rules:
        entries.setdefault(rule.name, []).append(rule)
    return entries


def _is_blanket(rules: list[Rule], cases: CellCases) -> bool:
    symptoms, cell = _symptoms(rules, cases), cases.cell
    if cell.is_of_an_op and cell.dtype not in cell.spec.model.dtypes.supported:  # each call needs the same check
        symptoms -= _OF_REJECTIONS
    plain = (damage for damage in DAMAGES if damage.is_plain and damage.symptom in symptoms)
    return any(
        _may_be_broad(rules, cases, damage) and _hides_most(rules, cases.telling_calls, damage) for damage in plain
    )


def _may_be_broad(rules: list[Rule], cases: CellCases, damage: Damage) -> bool:
    """Most entries hide nothing in the few cases of the smoke level, which saves making the others."""
    has_smoke_level = any(cases.cell.check.dtypes(cases.cell.subject, "smoke"))
    if cases.whole is cases or not has_smoke_level:
        return True
    calls = cases.calls or cases.in_primary_dtype.calls
    verdicts = {_hides_all(rules, call, damage) for call in calls if call.admits(damage.symptom)}
    return True in verdicts or False not in verdicts


def _hides_most(rules: list[Rule], calls: list[CheckedCase], damage: Damage) -> bool:
    calls = [call for call in calls if call.admits(damage.symptom)]
    verdicts: Counter[bool | None] = Counter()
    for call in sorted(calls, key=lambda call: call.case.size):  # a narrow entry soon shows, on the cheapest
        verdicts[_hides_all(rules, call, damage)] += 1
        if len(calls) - verdicts[None] - verdicts[False] < BLANKET * (len(calls) - verdicts[None]):
            return False
    return verdicts[True] > 0


def _hides_all(rules: list[Rule], call: CheckedCase, damage: Damage) -> bool | None:
    """None if the call cannot be so damaged."""
    if not _is_near(rules, call):
        return False
    hidden = _hides(rules, call, damage)
    first = next(hidden, None)
    return first and all(hidden)


def _hides(rules: list[Rule], call: CheckedCase, damage: Damage) -> Iterator[bool]:
    for problems in filter(None, damage.trials(call)):
        yield all(_is_covered(replace(problem, blame="framework"), call.case, rules) for problem in problems)


def _is_covered(problem: Problem, case: Case, rules: list[Rule]) -> bool:
    try:
        return all(rule for rule, _ in divide(problem, case, rules))
    except UserError:  # a `computes` function that fails would stop the run, which hides nothing
        return False


def _is_near(rules: list[Rule], call: CheckedCase) -> bool:
    return any(is_about_case(rule.match, call.case) for rule in rules)


def _symptoms(rules: list[Rule], cases: CellCases) -> set[Symptom]:
    """Those of the rules that the cell's check can see."""
    given = {symptom for rule in rules for symptom in rule.match.symptom}
    symptoms: set[Symptom] = {"value" if symptom in WRONG_OUTPUTS else symptom for symptom in given}
    seen = {symptom for part in cases.cell.check.parts(cases.cell) for symptom in part.symptoms}
    return symptoms & {*seen, *CRASH_OR_HANG}


def _unlimited(rule: Rule) -> Rule:
    """An entry for `precision` must be kept narrow by its keys, and not just by what that symptom means."""
    if "precision" not in rule.match.symptom:
        return rule
    return replace(rule, match=rule.match.model_copy(update={"symptom": (*rule.match.symptom, "value")}))
