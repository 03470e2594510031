"""What a cell does about crashes and hangs, each of which costs seconds and a new worker."""

from collections import Counter
from collections.abc import Iterable, Iterator

from opconform.cases.case import Case, Level
from opconform.judge.problem import Problem
from opconform.known.matching import divide
from opconform.known.model import Rule
from opconform.symptoms import CRASH_OR_HANG, Symptom
from opconform.worker.protocol import Died, Raised, Reply

KNOWN_HANG_SHARE = 0.02  # of the usual time, for a case that a known entry expects to hang
# Crashes, after which no more cases of an entry, or of a flaw, are run.
REPEATS = {"smoke": 1, "standard": 1, "nightly": 3, "huge": 1}
KNOWN_CRASHES, NEW_CRASHES = 3, 6  # before a cell that has given no answer at all is left
MOST_NEW_CRASHES = 20  # after which a cell, which is red already, makes no more hazardous calls


def is_known(symptom: Symptom, case: Case, rules: list[Rule], on_the_cpu: bool = True) -> bool:
    """Whether an entry expects the case to end so. What is known only of the CPU spares a device no case."""
    return bool(_expecting(symptom, case, rules, on_the_cpu))


def ends_the_worker(case: Case, rules: list[Rule], on_the_cpu: bool = True) -> bool:
    """Whether an entry expects the case to crash or to hang."""
    return any(is_known(symptom, case, rules, on_the_cpu) for symptom in CRASH_OR_HANG)


def _expecting(symptom: Symptom, case: Case, rules: list[Rule], on_the_cpu: bool) -> str:
    """The entry's name, if there is one."""
    rule, _ = next(divide(Problem(symptom, blame="framework" if on_the_cpu else None), case, rules))
    return rule.name if rule else ""


class CrashPolicy:
    """A hang counts as a crash here: both end the worker."""

    def __init__(self, rules: list[Rule], level: Level, on_the_cpu: bool = False) -> None:
        self._repeats, self._on_the_cpu = REPEATS[level], on_the_cpu
        self._rules = [rule for rule in rules if set(CRASH_OR_HANG) & set(rule.match.symptom)]
        self._by_flaw: Counter[str] = Counter()  # new crashes of changed calls
        self._by_entry: Counter[str] = Counter()  # foreseen ones
        self._count = self._answers = 0

    def note(self, case: Case, reply: Reply) -> None:
        if isinstance(reply, Died):
            self._count += 1
            if entry := self._expecting(reply.symptom, case):
                self._by_entry[entry] += 1
            elif case.label.broken:
                self._by_flaw[case.label.flaw] += 1
        elif not isinstance(reply, Raised) or reply.cause in ("call", "slip"):
            self._answers += 1

    def is_hopeless(self, has_new_finding: bool) -> bool:
        return not self._answers and self._count >= (NEW_CRASHES if has_new_finding else KNOWN_CRASHES)

    @property
    def are_out_of_sight(self) -> bool:
        """Whether none has happened, and none is expected."""
        return not self._count and not self._rules

    def would_only_repeat(self, case: Case) -> bool:
        is_spent = self._by_flaw[case.label.flaw] >= self._repeats or self._by_flaw.total() >= MOST_NEW_CRASHES
        if is_spent and case.label.broken:
            return True
        return bool(self._by_entry) and any(
            self._by_entry[self._expecting(symptom, case)] >= self._repeats for symptom in CRASH_OR_HANG
        )

    def needs_confirming(self, case: Case) -> bool:
        """A crash that is known needs no second one."""
        return not ends_the_worker(case, self._rules)

    def may_crash(self, case: Case) -> bool:
        """Even where the entry would not excuse a device, the crash must not take a sound case with it."""
        return is_known("crash", case, self._rules)

    def safest_first(self, cases: Iterable[Case]) -> Iterator[Case]:
        """Those that may corrupt the worker come last, so that one restart does for them all."""
        last = []
        for case in cases:
            if self.may_crash(case):
                last.append(case)
            else:
                yield case
        yield from last

    def share_of_time(self, case: Case) -> float:
        return KNOWN_HANG_SHARE if is_known("timeout", case, self._rules, self._on_the_cpu) else 1

    def _expecting(self, symptom: Symptom, case: Case) -> str:
        return _expecting(symptom, case, self._rules, self._on_the_cpu)
