"""Notes how each case of a cell came out, so that a later result can be held against this one."""

from collections import defaultdict
from collections.abc import Iterable

from opconform.cases.label import Label
from opconform.known.model import Knowledge
from opconform.results.marks import is_found, mark, short_hash
from opconform.results.records import Trail

_WORDS = {"reason", "source", "ticket", "expires", "also"}  # of an entry; each of `also` is a rule of its own


class Outcomes:
    def __init__(self) -> None:
        self._marks: dict[str, set[str]] = defaultdict(set)  # by outcome
        self._wrong: dict[str, list[str]] = defaultdict(list)  # fingerprints, by the case's name
        self._traced: dict[str, str] = {}  # the outcome of each case that comes from a workload

    def note(self, label: Label, outcome: str, fingerprints: Iterable[str]) -> None:
        if label.source != "searched":  # many cases of a search share one name
            self._marks[outcome].add(mark(label.name))
        if label.source == "traced":
            self._traced[label.name] = outcome
        for fingerprint in fingerprints:
            self._wrong[label.name].append(fingerprint)

    def discount(self, outcome: str) -> None:
        self._marks[outcome] |= self._marks.pop("pass", set())
        self._traced = {name: outcome if was == "pass" else was for name, was in self._traced.items()}

    def failing(self, case_names: Iterable[str]) -> str:
        """The hash is of all that was wrong in a case, however known entries divide it."""
        return _field(f"{mark(name)}:{short_hash(str(self._wrong[name]))}" for name in case_names)

    def trail(self, level: str, knowledge: Knowledge) -> Trail:
        marks = self._marks
        passed = marks["pass"] | marks["unspecified"]
        # Where all are refused, the verdict says so.
        is_judged = bool(marks["pass"] or self._wrong)
        return Trail(
            passed=_field(each for each in passed if level == "smoke" or self._traced or is_found(each)),
            refused=_field(marks["unsupported"] if is_judged else ()),
            skipped=_field(marks["not-run"] | marks["inconclusive"] if is_judged else ()),
            entries=entries_hash(knowledge) if self._wrong else "",
            pins=pins_hash(knowledge),
            outcomes=self._traced,
        )


def entries_hash(knowledge: Knowledge) -> str:
    """Of what decides which failures they cover, so that rewording an entry changes nothing."""
    rules = [
        (rule.name, rule.entry.kind, rule.inherited, rule.match.model_dump(exclude=_WORDS)) for rule in knowledge.rules
    ]
    return short_hash(str(rules), 6) if rules else ""


def pins_hash(knowledge: Knowledge) -> str:
    return short_hash(str(knowledge.pins), 6) if knowledge.pins else ""


def _field(marks: Iterable[str]) -> str:
    return " ".join(sorted(marks))
