"""How the workload check makes and judges a traced call, for its outputs or for its gradients."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import ClassVar

from opconform.adapter import Unsupported
from opconform.arguments import Args
from opconform.cases.case import Case, Level
from opconform.cases.derivatives import gradient_cases
from opconform.cases.staged.case import updated
from opconform.dtypes import Array
from opconform.judge.answer import Result
from opconform.judge.outputs import Judgement
from opconform.judge.problem import Problem
from opconform.recipes import Sample
from opconform.run.cell import Cell
from opconform.run.check import CaseOver, Check, Replies, result_of, returned
from opconform.tiles import Tiling
from opconform.worker.harness import Harness
from opconform.worker.protocol import Returned
from opconform.worker.request import Request
from opconform.worker.tiled_call import TiledCall, Tiles
from opconform.workloads.cases import COTANGENT, TracedCase, cases_of
from opconform.workloads.plan import Workloads
from opconform.workloads.shrinking import Shrunk

from .test_gradients import Gradients


@dataclass(frozen=True, kw_only=True)
class Unmade(Request):
    """For a call that is not made. With no `lack`, it is the spec that has no answer."""

    lack: str = ""

    def run(self, harness: Harness) -> Returned:
        if self.lack:
            raise Unsupported(self.lack)
        return Returned([])


class TracedCalls(Check):
    patience = 10
    examples: ClassVar[Mapping[Level, int]] = {}

    def traced(self, cell: Cell, trials: Iterable[Shrunk]) -> Iterator[Case]:
        """As the script made them, as far as the binding takes Python numbers and works in place."""
        has, kinds = cell.backend.description, cell.spec.model.args
        forms = () if cell.is_unbound else cell.binding.forms

        def takes_a_number(name: str) -> bool:
            is_native = not cell.is_unbound and not cell.binding.composed
            return is_native and "scalar" in kinds[name].forms and f"{name}-as-scalar" not in cell.binding.without

        for shrunk in trials:
            form = "inplace" if shrunk.trial.is_in_place and "inplace" in forms else None
            # A binding claims each form by itself. Only of torch does the script show that they go together.
            has_numbers = not form or ("torch" in has.frameworks and not has.is_kernel_library)
            for case in cases_of(shrunk, cell.seed, has.has_layouts):
                yield replace(case, form=form, numbers=tuple(filter(takes_a_number, case.numbers)) * has_numbers)

    def requests(self, cell: Cell, case: Case) -> Sequence[Request]:
        if not isinstance(case, TracedCase):
            return super().requests(cell, case)
        if not isinstance(case.answer, Result):
            return [Unmade(cell.spec.op, {})]
        layouts = self._layouts(case)
        if case.shrunk.is_whole:
            (request,) = super().requests(cell, case)
            return [replace(request, args=_with_numbers(case, case.args), layouts=layouts)]
        request = TiledCall(
            cell.spec.op,
            _with_numbers(case, case.attributes_and_tiles),
            cell.mode,
            case.form,
            layouts,
            keywords=cell.spec.keywords,
            tilings={name: case.shrunk.of_input(name) for name in case.shrunk.trial.operands},
            results=self._results(case),
            wrt=case.question.only,
            cotangents=self._cotangents(case),
            most_bytes=cell.backend.most_bytes,
        )
        return [request]

    def judge(self, cell: Cell, case: Case, replies: Replies) -> Judgement:
        if not isinstance(case, TracedCase):
            return super().judge(cell, case, replies)
        if not isinstance(case.answer, Result):
            raise CaseOver(outcome="inconclusive", note=f"the spec has no answer: {case.answer.why}")
        (reply,) = returned(case, replies)
        reply = replace(reply, changed=[name for name in reply.changed if name not in updated(case)])
        if not isinstance(reply, Tiles):
            return super().judge(cell, case, [reply])
        if reply.no_room:
            raise CaseOver(outcome="inconclusive", note=reply.no_room)
        if reply.shapes != (shapes := [tiling.shape for tiling, _ in self._results(case)]):
            return Judgement([Problem("shape", f"the results have the shapes {reply.shapes}, expected {shapes}")])
        judgement = super().judge(cell, case, [reply])
        samples = [None if at is None else Sample(shape, at) for shape, at in zip(shapes, reply.places, strict=True)]
        by_name = dict(enumerate(samples)) | dict(zip(self.targets(case), samples, strict=True))
        judgement.problems = [_placed(problem, by_name) for problem in judgement.problems]
        return judgement

    def _layouts(self, case: TracedCase) -> dict[str, str]:
        return case.layouts

    def _results(self, case: TracedCase) -> list[tuple[Tiling, Array]]:
        rights = (target.rounded for target in result_of(case).targets)
        return [(case.shrunk.of_output(at, right.shape), right) for at, right in enumerate(rights)]

    def _cotangents(self, case: TracedCase) -> dict[int, tuple[Tiling, Array]]:
        return {}


@dataclass(frozen=True, eq=False)
class TracedGradients(TracedCalls, Gradients):
    workloads: Workloads

    @property
    def name(self) -> str:
        return "gradients"

    def cases(self, cell: Cell) -> Iterator[Case]:
        return self.traced(cell, [each for each in self.workloads.of(cell.spec.op, cell.dtype) if each.trial.wrt])

    def audited_cases(self, cell: Cell) -> Iterable[Case]:
        return chain(self.cases(cell), gradient_cases(cell.scope))

    def requests(self, cell: Cell, case: Case) -> Sequence[Request]:
        return [Unmade(cell.spec.op, {}, lack=lack)] if (lack := self.lacking(cell)) else super().requests(cell, case)

    def _layouts(self, case: TracedCase) -> dict[str, str]:
        fits = case.cotangent_layout(case.gradients.seeds[0].shape)
        return {name: layout for name, layout in case.layouts.items() if fits or name != COTANGENT}

    def _results(self, case: TracedCase) -> list[tuple[Tiling, Array]]:
        pairs = zip(case.gradients.point.wrt, case.gradients.targets.values(), strict=True)
        return [(case.shrunk.of_gradient(name), target.rounded) for name, target in pairs]

    def _cotangents(self, case: TracedCase) -> dict[int, tuple[Tiling, Array]]:
        pairs = zip(case.gradients.point.outputs, case.gradients.seeds, strict=True)
        return {output.index: (case.shrunk.of_output(output.index, seed.shape), seed) for output, seed in pairs}


def _with_numbers(case: TracedCase, args: Args) -> Args:
    return args | {name: args[name].item() for name in case.numbers}


def _placed(problem: Problem, samples: Mapping[int | str, Sample | None]) -> Problem:
    mismatch = problem.mismatch
    if not mismatch or mismatch.of is None:
        return problem
    return replace(problem, mismatch=replace(mismatch, sample=samples[mismatch.of]))
