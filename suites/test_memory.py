from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

import numpy as np

from opconform import dtypes
from opconform.cases.case import Case, Level
from opconform.cases.staged.case import Abilities, Staged, updated
from opconform.cases.staged.cell import staged_cases, staged_from
from opconform.dtypes import Array
from opconform.judge.outputs import Judgement
from opconform.judge.problem import Problem
from opconform.run.cell import Cell, Subject
from opconform.run.check import Check, Replies, result_of
from opconform.run.crashes import CrashPolicy
from opconform.scenes import Placement, unlike
from opconform.spec.catalog import Spec
from opconform.worker.request import Request
from opconform.worker.staging import Observed, StagedRequest

WRITING_FORMS = ("inplace", "out")


class Memory(Check):
    """A call reads and writes only its own tensors, its result is its own, and no earlier call leaves a trace in it."""

    position = 8
    repeats = ("values", "layouts", "forms")
    symptoms = Check.symptoms | {"overrun", "result-changed"}
    is_compiled_nightly = False
    examples: ClassVar[Mapping[Level, int]] = {}

    def dtypes(self, subject: Subject, level: Level) -> Iterable[str]:
        assert isinstance(subject, Spec)
        own = subject.model.dtypes
        usual = {own.primary, *dtypes.HALF} & set(own.supported)
        return usual if level == "standard" else set(own.supported) - set(dtypes.NARROW) if level == "nightly" else ()

    def cases_of_call(self, cell: Cell, call: Case) -> Iterable[Case]:
        return staged_from(call, self._abilities(cell)) if cell.mode == "eager" else ()

    def _abilities(self, cell: Cell) -> Abilities:
        has, is_eager = cell.backend.description, cell.mode == "eager"
        writes = any(form in WRITING_FORMS for binding in has.ops.values() for form in binding.forms)
        return Abilities(
            forms=tuple(form for form in cell.binding.forms if form in WRITING_FORMS),
            without=cell.binding.without,
            has_views=has.has_layouts,
            can_reshape=has.reshapes_views,
            can_overwrite=is_eager and (has.has_layouts or writes),
        )

    def cases(self, cell: Cell) -> Iterable[Case]:
        can = self._abilities(cell)
        # A call that is known to crash would have its neighbour blamed.
        crashes = CrashPolicy(cell.knowledge.rules, cell.level)
        return (it for it in staged_cases(cell.scope, can) if not (it.company and crashes.may_crash(it.company)))

    def variants(self, cell: Cell, case: Case) -> Iterable[Case]:
        """A scene is made of several calls."""
        return ()

    def requests(self, cell: Cell, case: Case) -> Sequence[Request]:
        (plain,) = super().requests(cell, case)
        if not isinstance(case, Staged):  # a control
            return [plain]
        out = _stale(result_of(case).targets[0].rounded) if case.form == "out" else None
        return [StagedRequest(**vars(replace(plain, out=out)), scene=case.scene, updated=updated(case))]

    def judge(self, cell: Cell, case: Case, replies: Replies) -> Judgement:
        assert isinstance(case, Staged)
        judgement, (reply,) = super().judge(cell, case, replies), replies
        if isinstance(reply, Observed):
            judgement.problems += [_overrun(name, it, case.scene.placed[name]) for name, it in reply.buffers.items()]
            judgement.problems += list(_changes(reply))[:1]
        judgement.problems = [_told(problem, case.setting) for problem in judgement.problems]
        return judgement


def _stale(right: Array) -> Array:
    """What `out` holds before the call. A NaN also shows in a kernel that multiplies it by 0."""
    if not dtypes.row_of(right).is_inexact:
        return unlike(right)
    return np.where(np.isnan(dtypes.widen(right)), 1, np.nan).astype(right.dtype)


def _overrun(name: str, buffer: Array, placement: Placement) -> Problem:
    positions = np.arange(buffer.size).reshape(buffer.shape)
    own = placement.part_of(positions)
    hit = positions[_differs(buffer, placement.around(placement.part_of(buffer)))]
    first, start, end = int(hit[0]), int(own.min()), int(own.max())
    where = "between its elements"
    if not start < first < end:
        where = f"{start - first} before its start" if first < start else f"{first - end} past its end"
    detail = f"{hit.size:,} changed; the first, {where}, was {placement.filler} and is {buffer.flat[first]}"
    return Problem("overrun", f"the call wrote outside {name}\nof the elements around it, {detail}")


def _changes(reply: Observed) -> Iterator[Problem]:
    for name, outputs in reply.read_again.items():
        for index, (was, now) in enumerate(zip(reply.outputs, outputs, strict=True)):
            label = f"out{index}" if outputs[1:] else "out"
            headline = f"{label} shares memory with {name}" if name else f"{label} changed during later calls"
            if was.shape != now.shape:
                yield Problem("result-changed", f"{headline}\nits shape was {was.shape}, and is {now.shape}")
            elif len(places := np.argwhere(_differs(was, now))):
                at = tuple(map(int, places[0]))
                detail = f"{len(places):,} of {was.size:,} elements changed; {label}{list(at)} was {was[at]}"
                why = "\nthe spec does not say that the result may be a view" * bool(name)
                yield Problem("result-changed", f"{headline}\n{detail}, and is {now[at]}{why}")


def _differs(first: Array, second: Array) -> Array:
    """In their bits."""
    bits = f"V{first.itemsize}"
    return np.asarray(first.view(bits) != second.view(bits))


def _told(problem: Problem, setting: str) -> Problem:
    return replace(problem, message=f"{problem.message}\n{setting}".lstrip())
