"""Makes the calls that may damage memory, in a worker of their own, and finds out which one a crash is due to."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from opconform.cases.case import Case
from opconform.judge.answer import Rejection, Result
from opconform.modes import CASE_SECONDS
from opconform.results.records import CellKey
from opconform.selection import join_case_id
from opconform.worker.protocol import Died, Reply, Returned, is_fatal
from opconform.worker.request import Request

if TYPE_CHECKING:
    from opconform.run.backend import Backend

CLOSING_CALLS = 8  # valid ones, which show what the call before them did
MOST_SUSPECTS = 1024  # the latest calls before a crash; each halving costs a new worker


def is_hazardous(case: Case) -> bool:
    """Whether it was made by changing a valid call, and so may lead a kernel outside its tensors."""
    return bool(case.label.broken)


@dataclass(frozen=True)
class Suspect:
    cell: CellKey
    case: Case
    requests: Sequence[Request]
    warm_up: Request | None = None  # a valid call like them, which may load libraries that no cap leaves room for

    @property
    def id(self) -> str:
        return join_case_id(self.cell, self.case.name)


@dataclass(frozen=True)
class LateCrash:
    """A crash in a call that is sound by itself."""

    victim: Suspect
    crash: Died
    culprit: Suspect | None  # the one earlier call after which it crashes again
    has_likely_cause: bool  # whether an invalid call was accepted before it, which is a finding already


class Quarantine:
    def __init__(self, backend: "Backend", case_timeout: float | None) -> None:
        self.backend, self._case_timeout = backend, case_timeout
        self._warm: set[tuple[str, str]] = set()  # the ops and modes that the present worker has run
        self._fatal: set[tuple[str, str]] = set()  # those whose warm-up ends it
        self._survived: list[Suspect] = []  # by the present worker
        self._accepted_invalid: list[Case] = []  # by it too
        self._before_crash: tuple[list[Suspect], list[Case]] = [], []

    def call_each(self, suspects: Sequence[Suspect], seconds: float, may_corrupt: bool = False) -> list[Reply]:
        """As `Backend.call_each`, for the requests of them all."""
        if self.backend.restarts_before(may_corrupt):
            self._restart()
        self._warm_up(suspects, may_corrupt)
        replies = self.backend.call_each(_requests(suspects), seconds, may_corrupt)
        owners = (suspect for suspect in suspects for _ in suspect.requests)
        for suspect, reply in zip(owners, replies, strict=False):
            if is_fatal(reply):
                self._before_crash = self._survived[-MOST_SUSPECTS:], self._accepted_invalid
                self._forget()
            else:
                self._survived += [] if self._survived and self._survived[-1] is suspect else [suspect]
                if isinstance(reply, Returned) and isinstance(suspect.case.answer, Rejection):
                    self._accepted_invalid.append(suspect.case)
        del self._survived[:-MOST_SUSPECTS]
        return replies

    @property
    def may_be_damaged(self) -> bool:
        """Whether its worker has made calls, and is to make more."""
        return bool(self._survived) and not self.backend.restarts_before(may_corrupt=False)

    def confirm(self, victim: Suspect, replies: list[Reply], seconds: float) -> tuple[list[Reply], LateCrash | None]:
        """After the latest crash: the victim's replies in a fresh worker and, if it survives there, what did it."""
        (earlier, accepted_invalid), crash = self._before_crash, replies[-1]
        earlier = [suspect for suspect in earlier if suspect is not victim]
        if not earlier or not isinstance(crash, Died):
            return replies, None
        alone = self._in_fresh_worker([victim], seconds)
        if isinstance(alone[-1], Died):
            return alone, None
        culprit = self._culprit(earlier, victim, seconds)
        has_likely_cause = culprit.case in accepted_invalid if culprit else bool(accepted_invalid)
        # A read outside a tensor crashes only in some states of the heap, which a harmless call may bring about.
        may_read_outside = isinstance(alone[-1], Returned) and not isinstance(victim.case.answer, Result)
        if may_read_outside and not has_likely_cause and not self._kills_a_valid_call(culprit, victim, seconds):
            return replies, None
        return alone, LateCrash(victim, crash, culprit, has_likely_cause)

    def _kills_a_valid_call(self, culprit: Suspect | None, victim: Suspect, seconds: float) -> bool:
        if not (culprit and victim.warm_up):
            return False
        valid = replace(victim, requests=[victim.warm_up] * CLOSING_CALLS)
        return isinstance(self._in_fresh_worker([culprit, valid], seconds)[-1], Died)

    def _culprit(self, earlier: list[Suspect], victim: Suspect, seconds: float) -> Suspect | None:
        def crashes(before: list[Suspect]) -> bool:
            return isinstance(self._in_fresh_worker([*before, victim], seconds)[-1], Died)

        if crashes(earlier[-1:]):  # most often it is the call just before
            return earlier[-1]
        if not earlier[1:] or not crashes(earlier):
            return None
        while earlier[1:]:
            half = len(earlier) // 2
            earlier = earlier[half:] if crashes(earlier[half:]) else earlier[:half]
        return earlier[0] if crashes(earlier) else None

    def _in_fresh_worker(self, suspects: list[Suspect], seconds: float) -> list[Reply]:
        self._restart()
        try:
            self._warm_up(suspects)
            return self.backend.call_each(_requests(suspects), seconds)
        finally:
            self._restart()

    def _warm_up(self, suspects: Sequence[Suspect], may_corrupt: bool = False) -> None:
        for request in (suspect.warm_up for suspect in suspects if suspect.warm_up):
            if (key := (request.op, request.mode)) not in self._warm and key not in self._fatal:
                self._warm.add(key)
                if is_fatal(self.backend.call(request, self._case_timeout or CASE_SECONDS[request.mode], may_corrupt)):
                    self._fatal.add(key)
                    self._forget()

    def _restart(self) -> None:
        self.backend.restart()
        self._forget()

    def _forget(self) -> None:
        self._survived, self._accepted_invalid = [], []
        self._warm.clear()


def _requests(suspects: Sequence[Suspect]) -> list[Request]:
    return [request for suspect in suspects for request in suspect.requests]
