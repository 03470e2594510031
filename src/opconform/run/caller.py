"""Carries a cell's cases to the worker."""

from collections.abc import Iterable, Iterator

import numpy as np

from opconform.cases.case import Case
from opconform.judge.answer import Result
from opconform.run.backend import Backend
from opconform.run.deaths import Deaths
from opconform.run.options import CASE_SECONDS
from opconform.run.plan import Planned
from opconform.worker.protocol import Reply, Request

BATCH_CASES, BATCH_ELEMENTS = 48, 50_000


class Caller:
    def __init__(self, planned: Planned, deaths: Deaths, case_timeout: float | None) -> None:
        self._planned, self._deaths, self._case_timeout = planned, deaths, case_timeout
        self._answered: dict[Case, Reply] = {}

    def ahead(self, cases: Iterable[Case]) -> Iterator[Case]:
        """The cases, with the worker asked about several at once, as long as no death is in sight."""
        planned = self._planned
        for batch in _batches(cases):
            # The devices check asks two workers, and about outputs as well as gradients.
            if self._deaths.are_out_of_sight and not planned.backend.gave_up and planned.check != "devices":
                requests = [self._request(case, planned.check == "gradients") for case in batch]
                replies = planned.backend.call_each(requests, self._seconds(batch[0]))
                self._answered = dict(zip(batch, replies, strict=False))
            yield from batch

    def reply(self, case: Case, backend: Backend, gradients: bool) -> Reply:
        reply = self._answered.pop(case, None) or backend.call(
            self._request(case, gradients), self._seconds(case), self._deaths.may_crash(case)
        )
        self._deaths.note(case, reply)
        return reply

    def _request(self, case: Case, gradients: bool) -> Request:
        return request_for(self._planned.spec.op, self._planned.mode, case, gradients)

    def _seconds(self, case: Case) -> float:
        return self._case_timeout or CASE_SECONDS[self._planned.mode] * self._deaths.share_of_time(case)


def request_for(op: str, mode: str, case: Case, gradients: bool = False) -> Request:
    if gradients:
        cotangents = {index: g for index, g in enumerate(case.gradients.cotangents) if g is not None}
        return Request(
            op, case.args, mode, layouts=case.layouts, wrt=tuple(case.gradients.targets), cotangents=cotangents
        )
    out = None
    if case.form == "out" and isinstance(case.answer, Result):
        right = case.answer.targets[0].rounded
        out = np.asarray(~right if right.dtype == bool else np.full(right.shape, 77).astype(right.dtype))
    return Request(op, case.args, mode, case.form, out, case.layouts)


def _batches(cases: Iterable[Case]) -> Iterator[list[Case]]:
    batch: list[Case] = []
    elements = 0
    for case in cases:
        if batch and (len(batch) == BATCH_CASES or elements + case.size > BATCH_ELEMENTS):
            yield batch
            batch, elements = [], 0
        batch.append(case)
        elements += case.size
    if batch:
        yield batch
