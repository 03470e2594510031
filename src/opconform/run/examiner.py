"""Makes a case's calls on one backend, and says what was wrong with the replies."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import filterfalse, islice

from opconform.cases.case import Case
from opconform.cases.derived.change import VAST
from opconform.cases.narrow import narrow_dtypes_in
from opconform.errors import UserError
from opconform.judge.acceptance import MUST_RAISE
from opconform.judge.answer import Open, Rejection, Result
from opconform.judge.outputs import Judgement
from opconform.judge.problem import Problem
from opconform.known.matching import broken_pins
from opconform.modes import CASE_SECONDS
from opconform.run.backend import Backend
from opconform.run.cell import Cell
from opconform.run.check import CaseOver, Check
from opconform.run.controls import Controls, Doubt
from opconform.run.crashes import CrashPolicy
from opconform.run.quarantine import CLOSING_CALLS, LateCrash, Suspect, is_hazardous
from opconform.worker.protocol import LACKING, Died, Raised, Reply, Returned

BATCH_CASES, BATCH_ELEMENTS = 48, 50_000
SLOW_SHARE = 0.03  # of the usual time, for a call that may take hours


@dataclass
class Examined:
    """What came of one case."""

    judgement: Judgement = field(default_factory=Judgement)
    outcome: str = "pass"  # if there are no problems
    note: str = ""  # why it was not judged
    replies: list[Reply] = field(default_factory=list)

    @property
    def problems(self) -> list[Problem]:
        return self.judgement.problems

    @property
    def reached_the_judge(self) -> bool:
        """Even if its values then left every element open."""
        return self.outcome == "pass" or self.judgement.is_all_open


class Examiner:
    def __init__(self, cell: Cell, backend: Backend, crashes: CrashPolicy, case_timeout: float | None) -> None:
        """`backend` is the cell's own, or the same framework's CPU."""
        self._cell, self._backend, self._crashes, self._case_timeout = cell, backend, crashes, case_timeout
        self._pins = cell.knowledge.pins
        self._controls = Controls(cell, backend, case_timeout)
        self._slow: set[str] = set()  # the arguments for which a huge number was waited out
        self._late_crashes: list[LateCrash] = []
        self._last_hazard: tuple[Check, Case] | None = None
        self._answered: dict[Case, tuple[Suspect, list[Reply]]] = {}

    def ahead(self, check: Check, cases: Iterable[Case]) -> Iterator[Case]:
        """The cases, with the worker asked about several at once, as long as no crash is in sight."""
        for batch in _batches(cases):
            if self._crashes.are_out_of_sight and not self._backend.gave_up and (due := [*filter(self._is_due, batch)]):
                suspects = [self._suspect(check, case) for case in due]
                replies = iter(self._send(suspects, is_hazardous(due[0]), self._seconds(due[0])))
                self._answered = {each.case: (each, list(islice(replies, len(each.requests)))) for each in suspects}
            yield from batch

    def examine(self, check: Check, case: Case) -> Examined:
        if not self._is_due(case):
            return Examined(outcome="unspecified")
        replies = self._replies(check, case)
        try:
            judgement = check.judge(self._cell, case, [self._judgeable(case, reply) for reply in replies])
            if isinstance(case.answer, Rejection) and not judgement.problems:
                self.confirm_rejection(case)
        except CaseOver as over:
            return Examined(Judgement(_with_frames(over.problems, replies)), over.outcome, over.note, replies)
        except UserError:
            raise
        except Exception as error:
            return Examined(Judgement([Problem("error", f"opconform failed: {type(error).__name__}: {error}")]))
        judgement.problems = _with_frames(judgement.problems, replies)
        places = [reply.fallback for reply in replies if isinstance(reply, Returned) and reply.fallback]
        if "fallback" in check.symptoms:
            judgement.problems += [Problem("fallback", f"ran on {place}") for place in places[:1]]
        return Examined(judgement, "unspecified" if judgement.is_all_open else "pass", replies=replies)

    def confirm_rejection(self, case: Case) -> None:
        """Ends the case, unless the error shows that the backend noticed what is wrong with the call."""
        if doubt := self._controls.doubt_of_rejection(case, self._crashes.may_crash(case)):
            raise _unjudged(doubt)

    def doubt_of_kernel(self, case: Case) -> Examined | None:
        """Why a zero-size case that was right is no evidence, if it is none."""
        doubt = self._controls.doubt_of_kernel(case)
        return Examined(outcome=doubt.outcome, note=_unjudged(doubt).note) if doubt else None

    def late_crashes(self) -> list[LateCrash]:
        """What the cell's calls did to later ones. Some more valid calls show what the last of them did."""
        if self._last_hazard and self._backend.quarantine.may_be_damaged:
            check, case = self._last_hazard
            if not self._crashes.may_crash(valid := case.origin or case):
                suspect = self._suspect(check, valid)
                suspect = replace(suspect, requests=[*suspect.requests] * CLOSING_CALLS)
                self._confirmed(suspect, self._send([suspect], True, self._seconds(valid)))
        return self._late_crashes

    def _is_due(self, case: Case) -> bool:
        return not (_may_be_slow(case) and _changed(case) in self._slow)

    def _replies(self, check: Check, case: Case) -> list[Reply]:
        """Up to the first that ends the worker."""
        suspect, replies = self._answered.pop(case) if case in self._answered else (self._suspect(check, case), [])
        is_guarded = is_hazardous(case)
        replies = replies or self._send([suspect], is_guarded, self._seconds(case), self._crashes.may_crash(case))
        if _was_slow(case, replies[-1]):
            return replies
        if is_guarded:
            self._last_hazard = check, case
            replies = self._confirmed(suspect, replies) if self._crashes.needs_confirming(case) else replies
        self._crashes.note(case, replies[-1])
        return replies

    def _send(self, suspects: list[Suspect], guarded: bool, seconds: float, may_corrupt: bool = False) -> list[Reply]:
        if guarded:
            return self._backend.quarantine.call_each(suspects, seconds, may_corrupt)
        return self._backend.call_each([each for one in suspects for each in one.requests], seconds, may_corrupt)

    def _confirmed(self, suspect: Suspect, replies: list[Reply]) -> list[Reply]:
        replies, late = self._backend.quarantine.confirm(suspect, replies, self._seconds(suspect.case))
        if late:
            self._late_crashes.append(late)
            if late.culprit and late.culprit.cell == self._cell.key:
                self._crashes.note(late.culprit.case, late.crash)
        return replies

    def _suspect(self, check: Check, case: Case) -> Suspect:
        key, requests = self._cell.key, check.requests(self._cell, case)
        if not case.origin:
            return Suspect(key, case, requests)
        warm_up = None if self._crashes.may_crash(case.origin) else check.requests(self._cell, case.origin)[0]
        return Suspect(key, case, [replace(request, is_capped=True) for request in requests], warm_up)

    def _judgeable(self, case: Case, reply: Reply) -> Returned | Raised:
        """The framework's answer, or its refusal of the call itself. Anything else ends the case."""
        if _was_slow(case, reply):
            self._slow.add(_changed(case))
            raise CaseOver(outcome="unspecified")
        if isinstance(reply, Died):
            message = f"the worker {reply.how}\n{reply.stderr}"
            raise CaseOver([Problem(reply.symptom, message)])
        if isinstance(reply, Returned):
            return reply
        if reply.cause == "fell-back":
            raise _unjudged(Doubt("inconclusive", f"the call ran eagerly: {reply.message}"))
        if lacked := next(filterfalse(self._backend.description.has_dtype, narrow_dtypes_in(case)), None):
            raise _unjudged(Doubt("unsupported", f"no {lacked}"))
        if reply.cause in ("unreadable", "negative-length") and isinstance(case.answer, Rejection):
            raise CaseOver([Problem("missing-error", f"returned a broken tensor{MUST_RAISE}{case.answer.why}")])
        if reply.cause == "negative-length":
            raise CaseOver([Problem("shape", "returned a tensor with a negative length")])
        if case.label.source == "derived" and _may_be_refused(case, reply):
            return reply
        if reply.cause in ("adapter", "unreadable"):
            raise CaseOver([Problem("error", f"the adapter failed: {reply.message}")])
        if case.label.source != "derived" and (broken := list(broken_pins(reply, case, self._pins))):
            raise CaseOver(broken)
        if isinstance(case.answer, Open):
            return reply
        if reply.cause == "slip" or (reply.cause == "not-found" and self._controls.is_found_elsewhere(case, reply)):
            raise CaseOver([Problem("unexpected-error", str(reply))])
        if case.is_optional and (not case.origin or self._controls.doubt_of_rejection(case, may_be_corrupt=False)):
            raise CaseOver(outcome="unspecified")
        if reply.cause in LACKING and not _rejects_by_lack(case, reply):
            raise _unjudged(Doubt("unsupported", str(reply)))
        return reply

    def _seconds(self, case: Case) -> float:
        usual = CASE_SECONDS[self._cell.mode] * self._cell.check.patience
        seconds = self._case_timeout or usual * self._crashes.share_of_time(case)
        return seconds * SLOW_SHARE if _may_be_slow(case) else seconds


def _with_frames(problems: list[Problem], replies: list[Reply]) -> list[Problem]:
    frames = next((reply.frames for reply in replies if isinstance(reply, Raised)), ())
    return [replace(p, frames=frames) if p.symptom in ("unexpected-error", "error") else p for p in problems]


def _may_be_slow(case: Case) -> bool:
    """A right kernel may count up to a huge number, unless that makes the call invalid."""
    change = case.label.broken
    return bool(change and change.how in VAST and not isinstance(case.answer, Rejection))


def _changed(case: Case) -> str:
    return case.label.broken.argument if case.label.broken else ""


def _was_slow(case: Case, reply: Reply) -> bool:
    return isinstance(reply, Died) and reply.timed_out and _may_be_slow(case)


def _handling(case: Case) -> tuple[bool, bool]:
    """A batch goes to one worker, and has one time limit."""
    return is_hazardous(case), _may_be_slow(case)


def _may_be_refused(case: Case, reply: Raised) -> bool:
    """In any way, even by a conversion: an open call may give a view that is too large to read back."""
    answer = case.answer
    return isinstance(answer, Open) or (
        isinstance(answer, Result) and answer.may_refuse and reply.cause != "unreadable"
    )


def _rejects_by_lack(case: Case, reply: Raised) -> bool:
    """Frameworks also say "not implemented" of a rank or a list that is wrong. The control tells which was meant."""
    answer, is_derived = case.answer, case.label.source == "derived"
    return reply.cause == "no-kernel" and isinstance(answer, Rejection) and (answer.of_dtype or is_derived)


def _unjudged(doubt: Doubt) -> CaseOver:
    prose = (line for line in doubt.note.splitlines() if not line.startswith("  "))  # the rest quotes source
    return CaseOver([], doubt.outcome, " ".join(" ".join(prose).split())[:200])


def _batches(cases: Iterable[Case]) -> Iterator[list[Case]]:
    batch: list[Case] = []
    elements = 0
    for case in cases:
        is_full = len(batch) == BATCH_CASES or elements + case.size > BATCH_ELEMENTS
        if batch and (is_full or _handling(case) != _handling(batch[0])):
            yield batch
            batch, elements = [], 0
        batch.append(case)
        elements += case.size
    if batch:
        yield batch
