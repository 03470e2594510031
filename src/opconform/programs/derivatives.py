"""The derivatives of a program: its ops' backward passes in turn, and differences of those and of its values."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from opconform import dtypes
from opconform.arguments import argument_of
from opconform.draw import Unfit
from opconform.dtypes import Array
from opconform.expected import Expected
from opconform.judge.answer import Result
from opconform.judge.bound import Term
from opconform.judge.derivatives.first_order import pull_back
from opconform.judge.derivatives.point import Point
from opconform.judge.derivatives.question import Way, seeds_for
from opconform.judge.target import Target
from opconform.programs.evaluation import Evaluation
from opconform.programs.model import Program, Ref
from opconform.programs.values import solved
from opconform.spec.model import Accuracy
from opconform.worker.request import Scripted

STEP = 2.0**-12
SHARES = {"float32": 2.0**-13, "float64": 2.0**-18}  # of the largest term; in float64 the differences set the limit
# Times the largest term, per unit of the inputs. A gradient that changes faster is near a kink or a pole.
STEEPEST = 64
_DERIVED = Accuracy(kind="exact", zero_sign="open")
Tensors = Mapping[Ref, Array]


@dataclass(frozen=True)
class Derivatives:
    asked: Scripted
    targets: dict[str, Target]


def derivatives_of(program: Program, evaluation: Evaluation, way: Way, rng: np.random.Generator) -> Derivatives:
    """Raises `Unfit` unless the program is smooth around its inputs, in floats of 32 bits or more."""
    calculus = _Calculus(program, evaluation)
    leaves, outputs = calculus.leaves, calculus.outputs

    def seeds(refs: Sequence[Ref]) -> dict[Ref, Array]:
        return {ref: seeds_for(evaluation[ref].exact, evaluation[ref].dtype, "random", rng) for ref in refs}

    cotangents, tangents, directions = seeds(outputs), seeds(leaves), seeds(leaves)
    first = tangents if way.endswith("forward") else cotangents
    of_first = seeds(list(first))
    calculus.require_smooth(cotangents, directions)
    if way != "reverse":
        calculus.require_true_slopes(cotangents, directions)
    parts: dict[str, Tensors]
    if way == "reverse":
        parts = {"grad": calculus.gradients(cotangents)}
    elif way == "forward":
        parts = {"tangent of": calculus.tangents(tangents)}
    elif way == "reverse-over-reverse":
        change = calculus.change(lambda at: calculus.gradients(cotangents, at), directions)
        parts = {"second grad": change, "grad of the cotangent of": calculus.tangents(directions)}
    else:
        derivative = calculus.tangents if first is tangents else calculus.gradients
        change, linear = calculus.change(lambda at: derivative(first, at), directions), derivative(of_first)
        label = "second tangent of" if first is tangents else "second grad"
        parts = {label: {ref: change[ref] + linear[ref] for ref in linear}}
    bound = Term("a derivative of a program", {"largest term": calculus.largest, "share": calculus.share})
    targets = {
        f"{label} {ref}": Target(Expected(np.asarray(part[ref])), evaluation[ref].dtype, _DERIVED, further=(bound,))
        for label, part in parts.items()
        for ref in (outputs if label.endswith("of") else leaves)
    }
    second = [*directions.values(), *(of_first.values() if way.startswith("forward") else ())] if "over" in way else []
    positions = tuple(map(program.outputs.index, outputs))
    return Derivatives(Scripted(way, tuple(leaves), positions, (), list(first.values()), second), targets)


class _Calculus:
    def __init__(self, program: Program, evaluation: Evaluation) -> None:
        self._program, self._catalog = program, evaluation.catalog
        self._inputs = {ref: dtypes.widen(array) for ref, array in program.inputs.items()}
        self._floats = {ref: evaluation[ref].dtype for ref in program.refs if dtypes.is_inexact(evaluation[ref].dtype)}
        if program.writes or not self.outputs or not set(self._floats.values()) <= SHARES.keys():
            raise Unfit
        self.share = max(SHARES[dtype] for dtype in self._floats.values())
        self.largest = 1.0  # of the terms that have been met
        self._usual: dict[Ref, Array] = {}  # the results of the first run, which is at the program's own inputs

    @cached_property
    def leaves(self) -> list[Ref]:
        """The inputs that reach floats only through arguments in which their ops are differentiable."""
        fixed: set[Ref] = set()
        for step in reversed(self._program.steps):
            if floats := self._floats.keys() & step.results:
                names = () if floats & fixed else self._catalog[step.op].model.gradient
                fixed.update(ref for name, ref in step.operands.items() if argument_of(name) not in names)
        return [ref for ref in self._program.inputs if ref in self._floats and ref not in fixed]

    @cached_property
    def outputs(self) -> list[Ref]:
        return [ref for ref in self._program.outputs if ref in self._moving]

    @cached_property
    def _moving(self) -> set[Ref]:
        moving = set(self.leaves)
        for step in self._program.steps:
            if moving & set(step.operands.values()):
                moving.update(self._floats.keys() & step.results)
        return moving

    def gradients(self, cotangents: Tensors, at: Tensors | None = None) -> Tensors:
        values, calls = self._run(at or self._inputs)
        sums = {ref: np.zeros(values[ref].shape) + dtypes.widen(cotangents.get(ref, np.zeros(()))) for ref in values}
        for step, call in zip(self._program.steps[::-1], calls[::-1], strict=True):
            if not self._moving & set(step.results):
                continue
            point = Point.of(call, tuple(name for name, ref in step.operands.items() if ref in self._moving))
            if any(output.rough.any() or output.expected.up_to_sign for output in point.outputs):
                raise Unfit
            pulled = pull_back(point, [sums[step.results[output.index]] for output in point.outputs])
            for name, gradient in zip(point.wrt, pulled, strict=True):
                if not (np.isfinite(gradient.value).all() and np.all(gradient.doubt <= 1e-7 * gradient.size)):
                    raise Unfit
                self._note(gradient.size)
                sums[step.operands[name]] = sums[step.operands[name]] + gradient.value
        return {ref: sums[ref] for ref in self.leaves}

    def tangents(self, tangents: Tensors, at: Tensors | None = None) -> Tensors:
        """Of every tensor that depends on a leaf."""
        return self.change(self._moving_values, tangents, at)

    def change(self, function: Callable[[Tensors], Tensors], directions: Tensors, at: Tensors | None = None) -> Tensors:
        """Central differences of two widths. Where they disagree, the function is not smooth enough."""
        around = {steps: function(self._along(at or self._inputs, directions, steps)) for steps in (-2, -1, 1, 2)}
        narrow, wide = ({ref: (around[n][ref] - around[-n][ref]) / (2 * n * STEP) for ref in around[1]} for n in (1, 2))
        for slope in narrow.values():
            self._note(slope)
        if not all(np.all(np.abs(narrow[ref] - wide[ref]) <= self.share * self.largest) for ref in narrow):
            raise Unfit
        return {ref: (4 * narrow[ref] - wide[ref]) / 3 for ref in narrow}

    def require_smooth(self, cotangents: Tensors, directions: Tensors) -> None:
        centre = self.gradients(cotangents)
        most = STEEPEST * STEP * self.largest
        for side in (-1, 1):
            near = self.gradients(cotangents, self._along(self._inputs, directions, side))
            if any(np.any(np.abs(near[ref] - centre[ref]) > most) for ref in centre):
                raise Unfit

    def require_true_slopes(self, cotangents: Tensors, directions: Tensors) -> None:
        """Differences do not show a straight-through derivative, and they would take a matrix out of its symmetry."""
        if any(target.expected.of_hermitian for call in self._run(self._inputs)[1] for target in call.targets):
            raise Unfit
        gradients, tangents = self.gradients(cotangents), self.tangents(directions)
        backward = sum(np.vdot(gradients[ref], directions[ref]).item() for ref in self.leaves)
        forward = sum(np.vdot(tangents[ref], cotangents[ref]).item() for ref in self.outputs)
        if abs(backward - forward) > self.share * self.largest:
            raise Unfit

    def _note(self, terms: Array) -> None:
        self.largest = max(self.largest, float(np.abs(terms).max(initial=0)))

    def _along(self, at: Tensors, directions: Tensors, steps: float) -> Tensors:
        return {**at, **{ref: np.asarray(at[ref] + steps * STEP * dtypes.widen(it)) for ref, it in directions.items()}}

    def _moving_values(self, inputs: Tensors) -> Tensors:
        return {ref: value for ref, value in self._run(inputs)[0].items() if ref in self._moving}

    def _run(self, inputs: Tensors) -> tuple[dict[Ref, Array], list[Result]]:
        """In float64 throughout. A result that is no float must not change with the inputs."""
        values, calls = dict(inputs), []
        for step in self._program.steps:
            calls.append(solved(self._catalog[step.op], step, {name: values[it] for name, it in step.operands.items()}))
            if len(calls[-1].targets) != len(step.results):
                raise Unfit
            for ref, target in zip(step.results, calls[-1].targets, strict=True):
                value = values[ref] = target.expected.value.astype(float if ref in self._floats else target.dtype)
                usual = self._usual.setdefault(ref, value)
                if value.shape != usual.shape or not (ref in self._floats or np.array_equal(value, usual)):
                    raise Unfit
        return values, calls
