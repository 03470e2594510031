"""Judges the tensors that a call returned."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

import numpy as np

from opconform import dtypes
from opconform.arguments import tensors
from opconform.draws import SEED, Draws
from opconform.dtypes import Array
from opconform.judge.answer import Result, as_expected
from opconform.judge.narrow import as_it_overflows
from opconform.judge.problem import Mismatch, Problem
from opconform.judge.randomness import problems_of_draws
from opconform.judge.target import Target


@dataclass
class Judgement:
    problems: list[Problem] = field(default_factory=list)
    worst_ulp: float = 0.0  # among the elements that are within their bound
    worst_share: float = 0.0
    elements: int = 0
    open_elements: int = 0

    @property
    def is_all_open(self) -> bool:
        """Whether there were elements, and any value would have passed in each: that is no evidence."""
        return 0 < self.elements == self.open_elements

    def compare(self, got: Array, target: Target) -> Array | None:
        self.elements += got.size
        if target.open.any():
            self.open_elements += int(np.broadcast_to(target.open, got.shape).sum())
        comparison = target.compare(got)
        self.worst_ulp = max(self.worst_ulp, comparison.worst_ulp)
        self.worst_share = max(self.worst_share, comparison.worst_share)
        return comparison.wrong


def judge_outputs(result: Result, outputs: list[Array], draws: Draws | None = None) -> Judgement:
    """`draws` are those of a random op, if it was called more than once."""
    if result.law and len(outputs) == 1:
        return _judge_draws(result, draws or Draws([result.args[SEED]], outputs))
    judgement = _judge(result, outputs)
    # Flushing can change more than elements: how many there are, or which answers are valid.
    whole = result.claims or any(problem.symptom == "shape" for problem in judgement.problems)
    if judgement.problems and whole and _may_flush(result) and result.flushed:
        as_flushed = _judge(result.flushed, [dtypes.flush(output) for output in outputs])
        return min(judgement, as_flushed, key=lambda candidate: len(candidate.problems))
    return judgement


def _judge(result: Result, outputs: list[Array]) -> Judgement:
    judgement = Judgement()
    if len(outputs) != len(result.targets):
        return Judgement([Problem("shape", f"{len(outputs)} outputs, expected {len(result.targets)}")])
    for index, (got, target) in enumerate(zip(outputs, result.targets, strict=True)):
        label = "out" if len(outputs) == 1 else f"out{index}"
        if result.may_promote and got.dtype.kind == target.rounded.dtype.kind:
            got = got.astype(target.rounded.dtype)
        judgement.problems += form_problems(label, got, target, _is_index(result, index))
        if got.shape != target.expected.value.shape or result.claims or target.expected.is_unwritten:
            continue
        # Values are judged even in the wrong dtype, so that a known entry for the dtype hides nothing else.
        got, target = _in_one_dtype(got, target)
        wrong = judgement.compare(got, target)
        if wrong is not None and _may_flush(result):
            wrong = np.asarray(wrong & ~_explained_by_flushing(result, index, got, target))
        if wrong is not None and wrong.any():
            mismatch = Mismatch(label, got, target, wrong, aligned_inputs(result, got), index)
            judgement.problems.append(Problem(mismatch.symptom, mismatch=mismatch))
    if result.claims and not any(problem.symptom == "shape" for problem in judgement.problems):
        judgement.problems += _broken_claims(result, outputs, judgement)
    return judgement


def _judge_draws(result: Result, draws: Draws) -> Judgement:
    assert result.law
    (target,), is_index = result.targets, _is_index(result, 0)
    problems = list(dict.fromkeys(it for got in draws.outputs for it in form_problems("out", got, target, is_index)))
    is_readable = all(dtypes.row_of(got).is_float == target.row.is_float for got in draws.outputs)
    if is_readable and all(problem.symptom == "dtype" for problem in problems):
        problems += problems_of_draws(result.law, draws)
    return Judgement(problems, elements=sum(got.size for got in draws.outputs))


def form_problems(label: str, got: Array, target: Target, is_index: bool = False) -> Iterator[Problem]:
    if got.shape != target.expected.value.shape:
        yield Problem("shape", f"{label} has shape {got.shape}, expected {target.expected.value.shape}")
    dtype = dtypes.name_of(got.dtype)
    if dtype != target.dtype and not (is_index and dtype == "int32"):
        yield Problem("dtype", f"{label} has dtype {dtype}, expected {target.dtype}")


def aligned_inputs(result: Result, like: Array) -> dict[str, Array]:
    if not result.spec.model.elementwise:
        return {}
    return {
        name: array
        for name, array in tensors(result.args).items()
        if array.ndim <= like.ndim
        and all(n in (1, m) for n, m in zip(array.shape[::-1], like.shape[::-1], strict=False))
    }


def _is_index(result: Result, output: int) -> bool:
    return result.spec.model.result_rule(output) == "index"


def _in_one_dtype(got: Array, target: Target) -> tuple[Array, Target]:
    dtype = dtypes.name_of(got.dtype)
    if dtype == target.dtype:
        return got, as_it_overflows(got, target)
    value, facts = target.expected.value, dtypes.row(dtype)
    if facts.kind == "foreign" or (value.dtype.kind == "c" and not facts.is_complex):
        return dtypes.widen(got).astype(target.dtype), target
    if facts.is_inexact and value.dtype.kind not in "fc":
        value = value.astype(float)
    return got, replace(target, dtype=dtype, expected=replace(target.expected, value=value))


def _may_flush(result: Result) -> bool:
    return result.spec.model.accuracy.kind != "copied"


def _explained_by_flushing(result: Result, index: int, got: Array, target: Target) -> Array:
    """The elements that are right on a device which flushes subnormal results, or inputs, to zero."""
    explained = dtypes.may_flush(target.rounded) & (dtypes.widen(got) == dtypes.widen(dtypes.flush(target.rounded)))
    if target.row.is_float and not target.row.is_narrow:  # what rounds up to a normal number may be flushed first
        size, least = np.abs(target.expected.value), target.row.smallest_normal
        explained = explained | ((size > 0) & (size < least) & (dtypes.widen(got) == 0))
    if result.flushed and result.flushed.targets[index].expected.value.shape == got.shape:
        _, flushed = _in_one_dtype(got, result.flushed.targets[index])
        # Elements that flushing cannot have touched stay strict, down to the sign of a zero.
        touched = (dtypes.widen(flushed.rounded) != dtypes.widen(target.rounded)) | dtypes.may_flush(got)
        for array in aligned_inputs(result, got).values():
            touched = touched | dtypes.may_flush(array)
        wrong = flushed.compare(dtypes.flush(got), signed_zeros=False).wrong
        explained = explained | (touched & dtypes.may_flush(flushed.rounded) & (dtypes.widen(got) == 0))
        explained = explained | (touched if wrong is None else touched & ~wrong)
    return np.asarray(explained)


def _broken_claims(result: Result, outputs: list[Array], judgement: Judgement) -> Iterator[Problem]:
    assert result.claims
    wide = [*map(dtypes.widen, outputs)]
    try:
        claims = list(result.claims(*wide))
    except (IndexError, ValueError) as error:  # an index out of range, say
        yield Problem("value", f"the outputs are no valid answer: {error}")
        return
    for label, actual, right in claims:
        got, expected = np.asarray(actual), as_expected(right)
        dtype = dtypes.name_of(got.dtype)
        if dtypes.is_inexact(dtype):
            dtype = result.dtype if got.dtype.kind == "c" else dtypes.row(result.dtype).real_part
        target = replace(result.targets[0], expected=expected, dtype=dtype)
        if (wrong := judgement.compare(got, target)) is not None:
            of = next((index for index, output in enumerate(wide) if output is actual), None)
            mismatch = Mismatch(label, got, target, wrong, {}, of)
            yield Problem(mismatch.symptom, mismatch=mismatch)
