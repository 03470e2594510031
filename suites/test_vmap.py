from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

import numpy as np

from opconform.adapter import Function
from opconform.arguments import tensors
from opconform.cases.batches import slices, slices_of
from opconform.cases.case import Case, Level
from opconform.cases.slice import SLICES, Slice
from opconform.dtypes import Array
from opconform.judge.outputs import Judgement
from opconform.judge.problem import Problem
from opconform.run.cell import Cell, Subject
from opconform.run.check import Check, Replies, returned
from opconform.spec.catalog import Spec
from opconform.worker.harness import Harness
from opconform.worker.protocol import Returned
from opconform.worker.request import Request, Scripted


@dataclass(frozen=True, kw_only=True)
class Mapped(Request):
    asked: Scripted

    def bound(self, harness: Harness) -> Function:
        function = super().bound(harness)
        return lambda *inputs: harness.adapter.vmap(function, inputs, self.asked.axes)

    @property
    def scripted(self) -> Scripted:
        return self.asked


class Vmap(Check):
    """The op mapped over a batch gives the reference's answer for each slice, whichever arguments are batched."""

    position = 6
    repeats = ("values",)
    calls = "mapping over a batch"
    examples: ClassVar[Mapping[Level, int]] = {}

    def dtypes(self, subject: Subject, level: Level) -> Iterable[str]:
        assert isinstance(subject, Spec)
        own = subject.model.dtypes
        return {"smoke": (), "standard": (own.primary,), "nightly": own.supported}[level]

    def suits(self, subject: Subject, mode: str) -> bool:
        return isinstance(subject, Spec) and subject.model.is_function

    def applies(self, cell: Cell) -> bool:
        has_tensors = any(kind.kind in ("tensor", "tensors") for kind in cell.spec.model.args.values())
        return not cell.is_unbound and cell.mode == "eager" and has_tensors

    def lacking(self, cell: Cell) -> str | None:
        return None if "vmap" in cell.backend.description.transforms else "no vmap"

    def cases(self, cell: Cell) -> Iterable[Case]:
        return slices(cell.scope, cell.backend.description.maps_any_axis)

    def variants(self, cell: Cell, case: Case) -> Iterable[Case]:
        """One call makes no batch."""
        return ()

    def cases_of_call(self, cell: Cell, call: Case) -> Iterable[Case]:
        return slices_of(cell.scope, call, cell.backend.description.maps_any_axis)

    def requests(self, cell: Cell, case: Case) -> Sequence[Request]:
        assert isinstance(case, Slice)
        (one,) = super().requests(cell, case)
        asked = Scripted("mapped", axes=tuple(map(case.axes.get, tensors(case.args))), place=case.place)
        return [Mapped(**vars(replace(one, args=case.batched_args)), asked=asked)]

    def judge(self, cell: Cell, case: Case, replies: Replies) -> Judgement:
        assert isinstance(case, Slice)
        (reply,) = returned(case, replies)
        if shapes := [output.shape for output in reply.outputs if output.shape[:1] != (SLICES,)]:
            return Judgement([Problem("shape", f"an output has shape {shapes[0]}, with no batch of {SLICES} first")])
        own = [np.asarray(output[case.place]) for output in reply.outputs]
        return super().judge(cell, case, [replace(reply, outputs=own)])

    def replies_with(self, cell: Cell, case: Case, tensors: Sequence[Array | None]) -> Replies:
        return [Returned([np.stack([tensor] * SLICES) for tensor in tensors if tensor is not None])]
