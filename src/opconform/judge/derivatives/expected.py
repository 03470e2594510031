"""The right answer to a question about a call's derivatives, and the error allowed in it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial

import numpy as np

from opconform import dtypes
from opconform.dtypes import Array
from opconform.expected import Expected
from opconform.judge.answer import Result
from opconform.judge.bound import OWN_ERROR, Term, eps_of, in_ulps
from opconform.judge.derivatives import autodiff
from opconform.judge.derivatives.differences import ROUNDINGS
from opconform.judge.derivatives.first_order import pull_back, push_forward
from opconform.judge.derivatives.point import Point
from opconform.judge.derivatives.question import LARGEST_SEED, Question, Seeds, Way, seeds_for
from opconform.judge.derivatives.second_order import change_of, directions_for
from opconform.judge.target import Target
from opconform.rounded import Rounded
from opconform.spec.model import Accuracy

# The share of the terms' magnitude that a float64 derivative may be off. Differences are good to a tenth of it.
FIRST_ORDER_TOLERANCE, SECOND_ORDER_TOLERANCE = 1e-8, 1e-7
_ACCUMULATED = Accuracy(kind="accumulated")


@dataclass(frozen=True)
class ExpectedDerivatives:
    """The seeds go into the call. The targets are worked out only once a framework has an answer to judge."""

    point: Point
    way: Way
    seeds: list[Array]  # of the first derivative: a cotangent for each output, or a tangent for each input
    second_seeds: list[Array]  # of the second, which is taken of the first as a function of the inputs and `seeds`

    @property
    def inputs(self) -> dict[str, str]:
        """For each label that is about an input, its name."""
        return dict(zip(self.targets, self.point.wrt, strict=False)) if self.way.endswith("reverse") else {}

    @cached_property
    @np.errstate(all="ignore")
    def targets(self) -> dict[str, Target]:
        """By label, in the order in which a framework returns them."""
        tolerance = SECOND_ORDER_TOLERANCE if self.second_seeds else FIRST_ORDER_TOLERANCE
        pairs = zip(self._dtypes().items(), self._answers(), strict=True)
        return {label: _target(self.point, answer, dtype, tolerance) for (label, dtype), answer in pairs}

    def given(self, drawn: Array) -> "ExpectedDerivatives":
        """Those of a random op whose forward pass gave this."""
        (output,) = self.point.outputs
        output = replace(output, expected=replace(output.expected, value=dtypes.widen(drawn)))
        return replace(self, point=replace(self.point, outputs=[output]))

    def _dtypes(self) -> dict[str, str]:
        point, order = self.point, "second " * bool(self.second_seeds)
        outputs = {f"out{each.index}" if point.outputs[1:] else "out": each.dtype for each in point.outputs}
        if self.way.endswith("forward"):
            return {f"{order}tangent of {name}": dtype for name, dtype in outputs.items()}
        gradients = {f"{order}grad {name}": dtype for name, dtype in point.wrt.items()}
        of_seeds = {f"grad of the cotangent of {name}": dtype for name, dtype in outputs.items()}
        return gradients | of_seeds if self.way == "reverse-over-reverse" else gradients

    def _answers(self) -> list[Rounded]:
        point, seeds, second = self.point, [*map(dtypes.widen, self.seeds)], [*map(dtypes.widen, self.second_seeds)]
        forward = partial(push_forward, by_rows=not second)
        first: Callable[[Point, list[Array]], list[Rounded]] = forward if self.way.endswith("forward") else pull_back
        if not second:
            return first(point, seeds)
        directions, of_seeds = second[: len(point.wrt)], second[len(point.wrt) :]
        changes = change_of(lambda moved: first(moved, seeds), point, directions)
        # The first derivative is linear in its seeds.
        if self.way == "reverse-over-reverse":
            return changes + forward(point, directions)
        return [change + linear for change, linear in zip(changes, first(point, of_seeds), strict=True)]


def expect_derivatives(result: Result, question: Question, rng: np.random.Generator) -> ExpectedDerivatives:
    point = Point.of(result, question.only)
    draw = _tangents if question.way.endswith("forward") else _cotangents
    seeds, second = draw(point, question.seeds, rng), []
    if "over" in question.way:
        second = directions_for(point, _tangents(point, question.seeds, rng))
        second += draw(point, question.seeds, rng) if question.way.startswith("forward") else []
    return ExpectedDerivatives(point, question.way, seeds, second)


def _tangents(point: Point, seeds: Seeds, rng: np.random.Generator) -> list[Array]:
    tangents = [seeds_for(x, dtype, seeds, rng) for x, dtype in zip(point.inputs, point.wrt.values(), strict=True)]
    if point.is_hermitian:
        return [
            (np.tril(t, -1) + np.tril(t, -1).mT.conj() + t.real * np.eye(t.shape[-1])).astype(t.dtype) for t in tangents
        ]
    return tangents


def _cotangents(point: Point, seeds: Seeds, rng: np.random.Generator) -> list[Array]:
    """An element with no derivative gets none, so that the others can still be judged."""
    drawn = ((each, seeds_for(each.value, each.dtype, seeds, rng)) for each in point.outputs)
    return [np.where(output.rough, np.zeros_like(g), g) for output, g in drawn]


def _target(point: Point, answer: Rounded, dtype: str, tolerance: float) -> Target:
    value = np.asarray(answer.value, complex if dtypes.row(dtype).is_complex else float)
    size = np.broadcast_to(answer.size, value.shape)
    terms = tuple(_terms(point, answer, size, tolerance))
    reach = np.abs(value) + sum(np.where(term.where, term.product, 0) for term in terms)
    # Near the top of the range the derivative, or the sum of two passes, may overflow.
    is_known = (reach < dtypes.row(dtype).max / 4) & (size < dtypes.accumulator(dtype).max / 4)
    return Target(Expected(value, size, open=np.asarray(~is_known)), dtype, _ACCUMULATED, further=terms)


def _terms(point: Point, answer: Rounded, size: Array, tolerance: float) -> Iterator[Term]:
    row = point.row
    relative = {"tolerance": tolerance} if row.is_double else {"roundings": ROUNDINGS, **eps_of(row.accumulator)}
    source = OWN_ERROR if autodiff.applies(point) else "the usual formula, and the results that it saves"
    yield Term(source, {"their roundings": answer.error})
    reach = np.abs(answer.value)
    yield in_ulps("its last steps", 2, dtypes.ulp(reach + answer.doubt, row.name))
    yield Term("a subnormal slope may be flushed", {"its size": reach}, reach < LARGEST_SEED * row.smallest_normal)
    yield Term("another formula", {"magnitude": size, **relative})
    if not point.spec.model.elementwise:
        yield Term("cancellation", {"largest magnitude": size.max(initial=0, where=np.isfinite(size)), **relative})
    yield Term("a kink or a sharp bend", {"doubt": answer.doubt})
