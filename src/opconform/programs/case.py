"""A program as a case, and its judge."""

import pickle
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from opconform.arguments import Args
from opconform.cases.case import Case, Data, seeded
from opconform.cases.label import Label, Variant
from opconform.dtypes import Array
from opconform.judge.answer import Result
from opconform.judge.derivatives.question import Way
from opconform.judge.outputs import Judgement, form_problems
from opconform.judge.problem import Mismatch, Problem, overwrote
from opconform.judge.target import Target
from opconform.programs.derivatives import derivatives_of
from opconform.programs.evaluation import Evaluation
from opconform.programs.model import OVERWRITE, VIEWS, Program, Step
from opconform.spec.catalog import Catalog, Spec
from opconform.worker.request import Scripted

_KEYS = {"summary": "", "reference": "", "args": {"x": {"kind": "tensor"}}, "dtypes": {"supported": "all"}}
_ANY_PROGRAM = Spec(pickle.dumps(_KEYS | {"op": "program", "accuracy": "exact"}), (Path("programs", "program"),))
"""For what reads a case's answer and needs to know only that it is not elementwise."""


@dataclass(frozen=True, eq=False, kw_only=True)
class ProgramCase(Case):
    program: Program
    evaluation: Evaluation
    targets: dict[str, Target]  # by label, in the order of the reply
    asked: Scripted | None = None  # its derivatives, if it is those that are judged
    needs_earlier: bool = False  # whether it fails only after other calls in the same process

    @property
    def way(self) -> Way | None:
        return self.question.way if self.asked else None

    @property
    def called_with(self) -> Args:
        return {str(ref): array for ref, array in self.program.inputs.items()}

    @property
    def derivative_targets(self) -> dict[str, Target]:
        return self.targets

    @property
    def steps(self) -> tuple[tuple[str, ...], ...]:
        families = self.evaluation.catalog.families
        own = (_words(step, families.get(step.op, "")) for step in self.program.steps)
        return (*[("earlier",)] * self.needs_earlier, *own)

    def of(self, program: Program) -> "ProgramCase":
        """The same question of another program. Raises `Unfit` if that has no one answer."""
        return replace(case_of(self.evaluation.catalog, "", program, self.dtype, self.way), label=self.label)


def _words(step: Step, family: str) -> tuple[str, ...]:
    if step.target:
        return step.word, "write", "step"
    return step.op, family, *["view"] * (step.op in VIEWS), "step"


def case_of(catalog: Catalog, name: str, program: Program, dtype: str, way: Way | None = None) -> ProgramCase:
    evaluation, label, asked = Evaluation.of(catalog, program), Label("swept", name), None
    if way:
        derivatives = derivatives_of(program, evaluation, way, seeded(program.id))
        targets, asked = derivatives.targets, derivatives.asked
        label = label.varied(Variant("form", way)) if "over" in way else label
    else:
        targets = {str(ref): evaluation[ref].target for ref in program.judged}
    # A known entry may ask for an attribute of any step.
    steps = (step for step in program.steps if step.op != OVERWRITE)
    args = {key: it for step in steps for key, it in step.args.items() if not isinstance(it, list)}
    args = {key: it for key, it in args.items() if all(key not in step.operands for step in program.steps)}
    args = {**{str(ref): array for ref, array in program.inputs.items()}, **args}
    data = Data.of(args, Result(_ANY_PROGRAM, args, dtype, list(targets.values()), None))
    case = ProgramCase(label, dtype, data, program=program, evaluation=evaluation, targets=targets, asked=asked)
    return replace(case, question=case.question._replace(way=way)) if way else case


def judge_program(case: ProgramCase, tensors: Sequence[Array | None]) -> Judgement:
    """There is a tensor for each target, or None for a derivative that the framework takes to be zero."""
    judgement, evaluation = Judgement(), case.evaluation
    indices = {ref for ref in case.program.outputs if evaluation[ref].is_index}
    for (label, target), tensor in zip(case.targets.items(), tensors, strict=True):
        got = np.zeros_like(target.rounded) if tensor is None else tensor
        judgement.problems += form_problems(label, got, target, label in indices)
        if got.shape != target.rounded.shape or got.dtype.kind != target.rounded.dtype.kind:
            continue
        if (wrong := judgement.compare(got, target)) is None:
            continue
        mismatch = Mismatch(label, got, target, wrong, {})
        if label in case.program.inputs and label not in evaluation.written:
            judgement.problems.append(overwrote(label))
        else:
            judgement.problems.append(Problem("gradient" if case.asked else mismatch.symptom, mismatch=mismatch))
    return judgement
