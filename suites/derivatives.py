"""What the checks of derivatives share."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from opconform.adapter import Function, Unsupported
from opconform.arguments import tensors
from opconform.cases.case import Case, Level
from opconform.cases.derivatives import spare_calls
from opconform.dtypes import Array, Shape
from opconform.judge.gradients import judge_gradients
from opconform.judge.outputs import Judgement
from opconform.judge.target import Target
from opconform.run.cell import Cell, Subject
from opconform.run.check import CaseOver, Check, Replies, result_of, returned
from opconform.spec.catalog import Spec
from opconform.worker.harness import Harness
from opconform.worker.protocol import Raised, Returned
from opconform.worker.request import Request, Scripted


@dataclass(frozen=True, kw_only=True)
class Differentiate(Request):
    """Asks for derivatives, and not for the outputs."""

    asked: Scripted
    shapes: dict[int, Shape]  # of the outputs that are differentiated
    is_random: bool = False  # if so, the right derivatives depend on what the same seed gives in a forward call

    @abstractmethod
    def passes(self, harness: Harness) -> Iterable[Sequence[Any]]:
        """The derivatives, with None for one that the framework leaves out; again if gradients accumulate."""

    def run(self, harness: Harness) -> Returned:
        passes, fallback = [], None
        for derivatives in self.passes(harness):
            present = [each for each in derivatives if each is not None]
            harness.adapter.synchronize(present)
            passes.append([None if each is None else harness.to_numpy(each) for each in derivatives])
            fallback = fallback or harness.adapter.fallback(present)
        outputs = super().run(harness).outputs if self.is_random else []
        return Returned(outputs, gradients=passes, fallback=fallback)

    @property
    def scripted(self) -> Scripted:
        return self.asked

    @property
    def positions(self) -> list[int]:
        """Of the inputs that are differentiated."""
        return [list(tensors(self.passed)).index(name) for name in self.asked.wrt]

    def bound(self, harness: Harness) -> Function:
        function, squared = super().bound(harness), self.asked.squared
        is_complex = any(array.dtype.kind == "c" for array in tensors(self.args).values())

        def without_signs(*inputs: Any) -> Sequence[Any]:
            outputs = list(function(*inputs))
            for index in squared:
                size = abs(outputs[index]) if is_complex else outputs[index]
                outputs[index] = size * size
            return outputs

        return without_signs if squared else function

    def fitting(self, function: Function) -> Function:
        """An output of the wrong shape is the values check's finding; its derivative would be a meaningless second."""

        def checked(*inputs: Any) -> Sequence[Any]:
            outputs = function(*inputs)
            if any(i >= len(outputs) or tuple(outputs[i].shape) != shape for i, shape in self.shapes.items()):
                raise Unsupported("the forward pass gives another shape than the reference")
            return outputs

        return checked

    def of_leaves(self, harness: Harness) -> tuple[Function, list[Any]]:
        """The op as a function of just the inputs, and to just the outputs, that are differentiated; and those."""
        function, inputs, positions = self.fitting(self.function(harness)), self.inputs(harness), self.positions

        def narrowed(*leaves: Any) -> Sequence[Any]:
            by_position = dict(zip(positions, leaves, strict=True))
            outputs = function(*(by_position.get(index, tensor) for index, tensor in enumerate(inputs)))
            return [outputs[index] for index in self.asked.outputs]

        return narrowed, [inputs[index] for index in positions]


class DerivativeCheck(Check):
    symptoms = frozenset({"gradient", "shape", "dtype", "unexpected-error", "fallback"})
    search_data = "gradients"
    routine: ClassVar[type[Differentiate]]

    def lacking(self, cell: Cell) -> str | None:
        return None if cell.backend.description.has_gradients else "no gradients"

    def spare_cases(self, cell: Cell) -> Iterable[Case]:
        return (variant for case in spare_calls(cell.scope) for variant in self.variants(cell, case))

    def requests(self, cell: Cell, case: Case) -> Sequence[Request]:
        expected, outputs = case.gradients, case.gradients.point.outputs
        asked = Scripted(
            case.question.way,
            tuple(expected.point.wrt),
            tuple(output.index for output in outputs),
            tuple(output.index for output in outputs if output.expected.up_to_sign),
            expected.seeds,
            expected.second_seeds,
        )
        forward = self.plain_request(cell, case)
        shapes = {each.index: each.value.shape for each in outputs}
        return [self.routine(**vars(forward), asked=asked, shapes=shapes, is_random=cell.spec.model.is_random)]

    def judge(self, cell: Cell, case: Case, replies: Replies) -> Judgement:
        if isinstance(replies[0], Raised) and case.gradients.point.may_be_a_pole:
            raise CaseOver(outcome="unspecified")
        (reply,) = returned(case, replies)
        expected = case.gradients.given(reply.outputs[0]) if reply.outputs else case.gradients
        return judge_gradients(result_of(case), expected, reply.gradients, cell.slack)

    def targets(self, case: Case) -> dict[str, Target]:
        return case.gradients.targets

    def replies_with(self, cell: Cell, case: Case, tensors: Sequence[Array | None]) -> Replies:
        return [Returned([], gradients=[list(tensors)])]


def gradient_dtypes(subject: Subject, level: Level, at_standard: Iterable[str]) -> set[str]:
    """For a check that the smoke level leaves out, and that the nightly one runs in all of them."""
    assert isinstance(subject, Spec)
    every = set(subject.model.gradient_dtypes)
    return {"smoke": set(), "standard": every & {subject.model.dtypes.primary, *at_standard}, "nightly": every}[level]
