"""One cell as its check sees it: a way to call the framework on a case, and to record what was wrong."""

import shlex
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from opconform.cases.case import Case, Scope
from opconform.cases.depths import Depth
from opconform.cases.saved import save, saved_cases
from opconform.errors import UserError
from opconform.judge.answer import Open, Rejection, Result
from opconform.judge.gradients import judge_gradients
from opconform.judge.outputs import Judgement, judge_outputs
from opconform.judge.problem import Problem
from opconform.known.matching import broken_pins
from opconform.results import records
from opconform.run.backend import Backend
from opconform.run.caller import Caller
from opconform.run.deaths import Deaths
from opconform.run.ledger import Ledger
from opconform.run.options import CHECKS, Options
from opconform.run.plan import Planned
from opconform.run.profiles import loosened, loosened_gradients, slack_for
from opconform.worker.protocol import Died, Raised, Returned

Examine = Callable[[Case], Iterable[Problem]]
# How many cases the search tries in the primary dtype, by level and check.
EXAMPLES = {"smoke": {}, "standard": {"values": 10}, "nightly": dict.fromkeys(CHECKS, 10) | {"values": 100}}


@dataclass
class CaseOver(Exception):
    """Ends a case that left nothing to judge."""

    problems: list[Problem]
    outcome: str = "pass"  # if there are no problems


class Cell:
    def __init__(self, planned: Planned, options: Options, cpu: Callable[[], Backend]) -> None:
        self.planned, self.options, self.cpu = planned, options, cpu
        self.scope = Scope(planned.spec, planned.dtype, options.level, options.seed, few_shapes=planned.mode != "eager")
        self._knowledge = planned.backend.knowledge_about(planned.key)
        self._slack = slack_for(planned.backend.allowances, planned.spec.op, planned.dtype)
        self.ledger = Ledger(self._knowledge.rules)
        self._worst = Judgement()
        self._note = ""
        self._deaths = Deaths(self._knowledge.rules, self.ledger, options.level)
        self._caller = Caller(planned, self._deaths, options.case_timeout)
        self._has_replayed = False
        self._started = time.perf_counter()

    def verify(self, cases: Iterable[Case], examine: Examine) -> None:
        """Runs every case, so that one bug never hides the next; first those that earlier searches found."""
        if not self._has_replayed:
            self._has_replayed = True
            self.verify(saved_cases(self.options.saved_cases, self.scope, self.planned.check), examine)
        chosen = (case for case in cases if self.options.case in (None, case.name))
        for case in self._caller.ahead(self._deaths.safest_first(chosen)):
            if self._is_hopeless or self._deaths.would_only_repeat(case):
                self.ledger.counts["not-run"] += 1
            else:
                self.ledger.record(case, *self.outcome_of(case, examine))

    def search(
        self, examine: Examine, vary: Callable[[Case], Iterable[Case]] = lambda case: [case], depth: Depth = "all"
    ) -> None:
        """Looks for a failure that the other cases missed."""
        examples = self._examples
        if not examples or self.ledger.has_new or self._is_hopeless or self.ledger.verdict == "unsupported":
            return
        from opconform.cases.search import search  # Hypothesis is slow to import, and the smoke level needs none

        def fails(case: Case) -> bool:
            if self._deaths.would_only_repeat(case):
                return False
            problems, outcome = self.outcome_of(case, examine)
            if self.ledger.is_new(case, problems):
                failures[case] = problems
            elif not problems and not failures:
                self.ledger.record(case, [], outcome)
            return case in failures

        failures: dict[Case, list[Problem]] = {}
        if found := search(self.scope, examples, depth, vary, fails):
            named = save(self.options.saved_cases, self.scope, self.planned.check, found)
            self.ledger.record(named, failures[found], "pass")

    def call(self, case: Case, backend: Backend | None = None, gradients: bool = False) -> Returned | Raised:
        """The framework's answer, or its refusal of the call itself. Anything else ends the case."""
        reply = self._caller.reply(case, backend or self.planned.backend, gradients)
        if isinstance(reply, Died):
            symptom = "timeout" if reply.timed_out else "crash"
            raise CaseOver([Problem(symptom, f"the worker {reply.how}\n{reply.stderr}")])  # type: ignore[arg-type]
        if isinstance(reply, Returned):
            return reply
        if reply.cause in ("unreadable", "negative-length") and isinstance(case.answer, Rejection):
            raise CaseOver([Problem("missing-error", f"returned a broken tensor, but must raise: {case.answer.why}")])
        if reply.cause == "negative-length":
            raise CaseOver([Problem("shape", "returned a tensor with a negative length")])
        if reply.cause in ("adapter", "unreadable"):
            raise CaseOver([Problem("error", f"the adapter failed: {reply.message}")])
        if broken := list(broken_pins(reply, case, self._knowledge.pins)):
            raise CaseOver(broken)
        dtype_is_at_fault = isinstance(case.answer, Open) or (
            isinstance(case.answer, Rejection) and case.answer.of_dtype
        )
        if reply.cause == "inexpressible" or (reply.cause == "no-kernel" and not dtype_is_at_fault):
            self._note = self._note or " ".join(str(reply).split())[:200]
            self.ledger.lacked_kernel += reply.cause == "no-kernel"
            raise CaseOver([], "unsupported")
        return reply

    def output_problems(self, case: Case, backend: Backend | None = None) -> Iterator[Problem]:
        result, reply = self._returned(case, self.call(case, backend))
        yield from self._judged(judge_outputs(loosened(result, self._slack), reply.outputs), reply)
        yield from (Problem("input-changed", f"the call overwrote {name}") for name in reply.changed)

    def gradient_problems(self, case: Case, backend: Backend | None = None) -> Iterator[Problem]:
        result, reply = self._returned(case, self.call(case, backend, gradients=True))
        expected = loosened_gradients(case.gradients, self._slack)
        yield from self._judged(judge_gradients(result, expected, reply.gradients), reply)

    def result(self) -> records.Cell:
        planned, ledger = self.planned, self.ledger
        lacking = planned.lacking
        # No form or layout may fit the few cases that a cell has: that is no pass, and nothing is left to run.
        is_empty = not ledger.counts.total() and not planned.backend.gave_up and not self.options.case
        with np.errstate(all="ignore"):
            findings = ledger.findings(self._identify)
        return records.Cell(
            framework=planned.backend.name,
            device=planned.backend.device,
            op=planned.spec.op,
            check=planned.check,
            dtype=planned.dtype,
            mode=planned.mode,
            verdict="unsupported" if lacking or is_empty else ledger.verdict,
            cases=ledger.counts.total(),
            counts=dict(+ledger.counts),
            findings=findings,
            worst_ulp=float(f"{self._worst.worst_ulp:.3g}") if self._worst.worst_share else None,
            worst_share=float(f"{self._worst.worst_share:.3g}") or None,
            seconds=round(time.perf_counter() - self._started, 3),
            note=lacking or planned.backend.gave_up or ("no case applies" if is_empty else self._note),
        )

    @property
    def _examples(self) -> int:
        options, planned = self.options, self.planned
        if options.case or planned.mode != "eager" or planned.dtype not in planned.spec.model.dtypes.supported:
            return 0
        usual = EXAMPLES[options.level].get(planned.check, 0) if self.scope.is_primary else 0
        # The nightly level searches every cell if it is told how much; the others, only where they would anyway.
        return options.examples if options.examples is not None and (usual or options.level == "nightly") else usual

    @property
    def _is_hopeless(self) -> bool:
        return bool(self.planned.backend.gave_up) or self._deaths.is_hopeless

    def outcome_of(self, case: Case, examine: Examine) -> tuple[list[Problem], str]:
        problems: list[Problem] = []
        try:
            problems.extend(examine(case))
        except CaseOver as over:
            return problems + over.problems, over.outcome
        except UserError:
            raise
        except Exception as error:
            return [Problem("error", f"opconform failed: {type(error).__name__}: {error}")], "pass"
        return problems, "pass"

    def _returned(self, case: Case, reply: Returned | Raised) -> tuple[Result, Returned]:
        if not isinstance(case.answer, Result) or (isinstance(reply, Raised) and case.answer.may_raise):
            raise CaseOver([], "unspecified")
        if isinstance(reply, Raised):
            raise CaseOver([Problem("unexpected-error", str(reply))])
        return case.answer, reply

    def _judged(self, judgement: Judgement, reply: Returned) -> Iterator[Problem]:
        self._worst.worst_ulp = max(self._worst.worst_ulp, judgement.worst_ulp)
        self._worst.worst_share = max(self._worst.worst_share, judgement.worst_share)
        yield from judgement.problems
        if reply.fallback:
            yield Problem("fallback", f"ran on {reply.fallback}")

    def _identify(self, case: Case) -> tuple[str, str]:
        backend, options = self.planned.backend, self.options.as_given or self.options
        case_id = "/".join((*self.planned.key, case.name))
        words = ["opconform", "repro", case_id, f"--framework={backend.framework}", f"--device={backend.device}"]
        words += [f"--seed={options.seed}"] if options.seed else []
        words += [f"--profile={options.profile}"] if options.profile else []
        words += [f"--specs={folder}" for folder in options.specs]
        words += [f"--found-dir={options.saved_cases}"] if "found-" in case.name else []
        return case_id, shlex.join(words)
