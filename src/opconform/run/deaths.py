"""What a cell does about crashes and hangs, each of which costs seconds and a new worker."""

from collections.abc import Iterable

from opconform.cases.case import Case, Level
from opconform.judge.problem import Problem, Symptom
from opconform.known.model import Rule
from opconform.run.ledger import Ledger
from opconform.worker.protocol import Died, Raised, Reply

KNOWN_HANG_SHARE = 0.02  # of the usual time, for a case that a known entry expects to hang
REPEATS = {"smoke": 1, "standard": 1, "nightly": 3}  # deaths, after which no case is run that is known to cause one
KNOWN_DEATHS, NEW_DEATHS = 3, 6  # before a cell that has given no answer at all is left


class Deaths:
    def __init__(self, rules: list[Rule], ledger: Ledger, level: Level) -> None:
        self._repeats = REPEATS[level]
        self._known_symptoms = {symptom for rule in rules for symptom in rule.match.symptom}
        self._ledger = ledger
        self._count = self._foreseen = self._answers = 0

    def note(self, case: Case, reply: Reply) -> None:
        if isinstance(reply, Died):
            self._count += 1
            self._foreseen += self._is_doomed(case)
        elif not isinstance(reply, Raised) or reply.cause == "call":
            self._answers += 1

    @property
    def is_hopeless(self) -> bool:
        return not self._answers and self._count >= (NEW_DEATHS if self._ledger.has_new else KNOWN_DEATHS)

    @property
    def are_out_of_sight(self) -> bool:
        """Whether none has happened, and none is expected."""
        return not self._count and not self._known_symptoms & {"crash", "timeout"}

    def would_only_repeat(self, case: Case) -> bool:
        return self._foreseen >= self._repeats and self._is_doomed(case)

    def may_crash(self, case: Case) -> bool:
        return self._is_known("crash", case)

    def safest_first(self, cases: Iterable[Case]) -> Iterable[Case]:
        """Those that may corrupt the worker come last, so that one restart does for them all."""
        return sorted(cases, key=self.may_crash) if "crash" in self._known_symptoms else cases

    def share_of_time(self, case: Case) -> float:
        return KNOWN_HANG_SHARE if self._is_known("timeout", case) else 1

    def _is_doomed(self, case: Case) -> bool:
        return self.may_crash(case) or self._is_known("timeout", case)

    def _is_known(self, symptom: Symptom, case: Case) -> bool:
        return symptom in self._known_symptoms and not self._ledger.is_new(case, [Problem(symptom)])
