"""The last lines of a script, which fail as its case did."""

import math
import re
from abc import ABC, abstractmethod

import numpy as np

from opconform import dtypes
from opconform.arguments import leaves, tensors
from opconform.cases.case import Case
from opconform.cases.huge.case import HugeCase
from opconform.dtypes import Array, Shape
from opconform.errors import UserError
from opconform.judge.answer import Result
from opconform.judge.problem import Mismatch, Problem
from opconform.judge.target import Target
from opconform.recipes import Recipe
from opconform.repro import literals
from opconform.symptoms import CRASH_OR_HANG


class Outputs(ABC):
    """How a script gets at the tensors that are judged."""

    @abstractmethod
    def tensor(self, position: int) -> str: ...

    @abstractmethod
    def all(self) -> str:
        """As a sequence."""

    @abstractmethod
    def to_numpy(self, tensor: str, dtype: str) -> str: ...

    def element(self, tensor: str, dtype: str, index: Shape) -> str:
        return f"{self.to_numpy(tensor, dtype)}{list(index) or ''}.item()"


def judged(case: Case, problem: Problem, is_derivative: bool) -> tuple[int, list[Target]]:
    """The tensors that are judged, after the position of the one that the problem is about."""
    if not isinstance(case.answer, Result) or problem.symptom in ("unexpected-error", *CRASH_OR_HANG):
        return 0, []
    labelled = case.derivative_targets if is_derivative else {f"out{i}": t for i, t in enumerate(case.answer.targets)}
    text = problem.mismatch.label if problem.mismatch else problem.message.partition("\n")[0]
    position = next((i for i, label in enumerate(labelled) if re.search(rf"{re.escape(label)}( |$)", text)), 0)
    return position, list(labelled.values())


def deadline(problem: Problem) -> list[str]:
    """Before a call that hangs or is only slow, so that the script fails, and shows where it was."""
    waited = problem.symptom == "timeout" and re.search(r" in ([\d.]+) s", problem.message)
    return [f"faulthandler.dump_traceback_later({waited[1]}, exit=True)"] if waited else []


def assertions(case: Case, problem: Problem, is_derivative: bool, outputs: Outputs, returned: list[Array]) -> list[str]:
    """An error or a crash needs none. `returned` are the framework's outputs."""
    if deadline(problem):
        return [*_awaited(case, is_derivative, outputs), "faulthandler.cancel_dump_traceback_later()"]
    if problem.symptom == "input-changed":
        name = problem.message.partition("\n")[0].rpartition(" ")[2]
        huge, array = dict(leaves(case.called_with, Recipe)).get(name), tensors(case.args)[name]
        before = literals.recipe(huge) if huge else _exactly(array)
        return [
            f"np.testing.assert_array_equal({outputs.to_numpy(literals.variable(name), array.dtype.name)}, {before})"
        ]
    if problem.symptom in ("fallback", "wrong-error", "error"):
        raise UserError(f"no script can show a finding of the kind '{problem.symptom}'")
    position, targets = judged(case, problem, is_derivative)
    if not targets:  # where the answer is open, only a negative length is a wrong shape
        has_no_negative = f"assert all(n >= 0 for each in {outputs.all()} for n in each.shape), 'a negative length'"
        return [has_no_negative] if problem.symptom == "shape" else []
    tensor, mismatch = outputs.tensor(position), problem.mismatch
    if problem.symptom == "dtype":
        name = f'str({tensor}.dtype).rstrip("\'>").split("\'")[-1].split(".")[-1]'
        wanted = targets[position].dtype
        is_part = any(wanted in other for other in dtypes.ROWS if other != wanted and other in problem.message)
        return [
            f'assert {name} == "{wanted}"'
            if is_part
            else f'assert "{wanted}" in str({tensor}.dtype)' + f", {tensor}.dtype"
        ]
    if problem.symptom == "shape":
        is_huge = isinstance(case, HugeCase)
        shapes = [each.shape for each in (case.samples if isinstance(case, HugeCase) else (t.rounded for t in targets))]
        if " has shape " in problem.message and "no batch" not in problem.message:
            # A tensor may declare the right shape, and hold values of another.
            shape = (
                f"tuple({tensor}.shape)" if is_huge else f"{outputs.to_numpy(tensor, targets[position].dtype)}.shape"
            )
            return [f"shape = {shape}", f"assert shape == {shapes[position]}, shape"]
        return [f"shapes = [tuple(each.shape) for each in {outputs.all()}]", f"assert shapes == {shapes}, shapes"]
    assert isinstance(case.answer, Result)
    if mismatch is None or (case.answer.claims and not is_derivative):
        if isinstance(case, HugeCase):
            raise UserError("no script can judge a sample of a huge call that has several right answers")
        return _not_these(problem, outputs, returned)
    if "none was returned" in mismatch.label and not tensor.startswith("outputs["):
        return [f'assert {tensor} is not None, "got no derivative"', *_of_element(mismatch, tensor, outputs)]
    return (_of_element if mismatch.weights is None else _of_scale)(mismatch, tensor, outputs)


def _awaited(case: Case, is_derivative: bool, outputs: Outputs) -> list[str]:
    """A call may return before its kernel has ended."""
    if not isinstance(case.answer, Result):
        return []
    targets = case.derivative_targets.values() if is_derivative else case.answer.targets
    return [outputs.to_numpy(outputs.tensor(0), target.dtype) for target in targets][:1]


def _exactly(array: Array) -> str:
    return literals.array(array if dtypes.row_of(array).is_in_numpy else array.astype(np.float32))


def _not_these(problem: Problem, outputs: Outputs, returned: list[Array]) -> list[str]:
    """Several answers are right and only the reference can tell them, so the script knows the wrong one."""
    why = f"no valid answer: {problem.mismatch.label}" if problem.mismatch else problem.message.partition("\n")[0]
    tensors = [outputs.to_numpy(outputs.tensor(at), array.dtype.name) for at, array in enumerate(returned)]
    return [
        f"got = [{', '.join(tensors)}]",
        f"wrong = [{', '.join(map(_exactly, returned))}]",
        f"assert not all(np.array_equal(*pair, True) for pair in zip(got, wrong)), {why!r}",
        'print("another answer, which this script cannot judge:", got)',
    ]


def _of_scale(mismatch: Mismatch, tensor: str, outputs: Outputs) -> list[str]:
    assert mismatch.weights is not None and mismatch.target.allowed is not None
    got = outputs.to_numpy(tensor, mismatch.target.dtype)
    return [
        f"weights = {literals.array(mismatch.weights.astype(np.float32))}",
        f"scale = (weights * {got})[weights != 0].sum()  # of a fit to the right values",
        f'assert abs(scale - 1) <= {float(mismatch.target.allowed)!r}, f"got {{scale}} times the right values"',
    ]


def _of_element(mismatch: Mismatch, tensor: str, outputs: Outputs) -> list[str]:
    target, at = mismatch.target, mismatch.worst
    rounded = dtypes.widen(target.rounded)[at]
    exact = target.allowed is None or not np.isfinite(rounded) or mismatch.zero_sign[at]
    got = outputs.element(tensor, dtypes.name_of(mismatch.got.dtype), mismatch.index_of(at))
    if exact:
        expected = math.nan if isinstance(rounded, float) and math.isnan(rounded) else rounded.item()
        condition = "repr(got) == repr(expected)" if mismatch.zero_sign[at] or np.isnan(rounded) else "got == expected"
    else:
        allowed = float(np.broadcast_to(target.allowed, mismatch.got.shape)[at])  # type: ignore[arg-type]
        expected, allowed = _briefly(target.expected.value[at].item(), allowed, dtypes.widen(mismatch.got)[at].item())
        size = "np.abs" if target.row.is_complex else "abs"  # Python's may raise on a complex NaN, or a huge number
        condition = f"{size}(got - expected) <= {allowed!r}"
    return [
        f"got, expected = {got}, {literals.number(expected)}",
        f'assert {condition}, f"got {{got}}, expected {{expected}}"',
    ]


def _briefly(expected: complex, allowed: float, got: complex) -> tuple[complex, float]:
    """In fewer digits, if then still every right value passes and the wrong one fails."""
    if not (isinstance(expected, float | complex) and 1e-300 < allowed < 1e300):
        return expected, allowed
    unit = math.floor(math.log10(allowed)) - 1
    real, imag = (round(part, 1 - unit) for part in (expected.real, expected.imag))
    short = complex(real, imag) if isinstance(expected, complex) else real
    wider = float(f"{math.ceil((allowed + abs(short - expected)) / 10.0**unit)}e{unit}")
    return (expected, allowed) if np.abs(got - short) <= wider else (short, wider)
