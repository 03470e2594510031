from collections.abc import Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from itertools import groupby
from operator import attrgetter
from typing import ClassVar

import numpy as np

from opconform.cases.case import Case, Level, Scope
from opconform.cases.huge import huge_cases
from opconform.cases.huge.case import HugeCase
from opconform.dtypes import Array, row
from opconform.judge.outputs import Judgement
from opconform.judge.problem import Problem
from opconform.run.cell import Cell, Subject
from opconform.run.check import Check, Replies, result_of, returned
from opconform.run.huge import alone_on, cap_on_host, room, way_for
from opconform.spec.catalog import Spec
from opconform.worker.huge_call import HugeRequest, Sampled
from opconform.worker.huge_tensors import WAYS
from opconform.worker.protocol import Returned
from opconform.worker.request import Request

_bits = attrgetter("bits")


@dataclass(frozen=True)
class Huge(Check):
    """The op is right on over 2^31 and over 2^32 elements, in samples at the ends and around those indices."""

    bits: int = 32  # of the index that is to overflow; the selftest and the tests take fewer

    is_huge = True
    repeats = ("values",)
    patience = 10
    examples: ClassVar[Mapping[Level, int]] = {}

    def dtypes(self, subject: Subject, level: Level) -> Iterable[str]:
        assert isinstance(subject, Spec)
        return subject.model.dtypes.supported

    def usual_dtypes(self, subject: Subject) -> Iterable[str]:
        """The smallest in which the op has a case, narrow ones apart."""
        assert isinstance(subject, Spec)
        common = (row(dtype) for dtype in self.dtypes(subject, "huge") if not row(dtype).is_narrow)
        for _, alike in groupby(sorted(common, key=_bits), _bits):
            names = [each.name for each in alike]
            if any(huge_cases(Scope(subject, dtype), self.bits) for dtype in names):
                return names
        return ()

    def applies(self, cell: Cell) -> bool:
        return not cell.is_unbound and bool(self.cases(cell))

    def cases(self, cell: Cell) -> Iterable[Case]:
        return huge_cases(Scope(cell.spec, cell.dtype, seed=cell.seed), self.bits)

    def around(self, cell: Cell) -> AbstractContextManager[None]:
        return alone_on(cell.backend)

    def requests(self, cell: Cell, case: Case) -> Sequence[Request]:
        assert isinstance(case, HugeCase)
        has = room(cell.backend)
        cap = cap_on_host(cell.backend, has)
        request = HugeRequest(
            cell.spec.op,
            case.args,
            cell.mode,
            keywords=cell.spec.keywords,
            huge_args=case.huge_args,
            samples=case.samples,
            way=way_for(cell, case, cap) if case.need <= has else WAYS[-1],
            need=case.need,
            room=has,
            cap=cap,
        )
        return [request]

    def judge(self, cell: Cell, case: Case, replies: Replies) -> Judgement:
        assert isinstance(case, HugeCase)
        (reply,) = returned(case, replies)
        shapes = [sample.shape for sample in case.samples]
        if isinstance(reply, Sampled) and reply.shapes != shapes:
            return Judgement([Problem("shape", f"the outputs have the shapes {reply.shapes}, expected {shapes}")])
        judgement = super().judge(cell, case, [replace(reply, outputs=_with_wide_indices(case, reply.outputs))])
        judgement.problems = [_placed(problem, case) for problem in judgement.problems]
        return judgement

    def replies_with(self, cell: Cell, case: Case, tensors: Sequence[Array | None]) -> Replies:
        return [Returned([tensor for tensor in tensors if tensor is not None])]


def _with_wide_indices(case: HugeCase, outputs: list[Array]) -> list[Array]:
    """An index may have 32 bits. Judged in those, one that has wrapped would equal the right one, wrapped too."""
    rule_of = result_of(case).spec.model.result_rule
    return [
        output.astype(np.int64) if output.dtype == np.int32 and rule_of(at) == "index" else output
        for at, output in enumerate(outputs)
    ]


def _placed(problem: Problem, case: HugeCase) -> Problem:
    mismatch = problem.mismatch
    if not (mismatch and isinstance(mismatch.of, int)) or case.samples[mismatch.of].is_whole:
        return problem
    return replace(problem, mismatch=replace(mismatch, sample=case.samples[mismatch.of]))
