"""The call at which an op is differentiated."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from opconform import dtypes
from opconform.arguments import Args, argument_of, map_tensors, substitute, tensors
from opconform.dtypes import Array, Row
from opconform.expected import Expected, Invalid, Unspecified
from opconform.judge.answer import Result, call_reference, outputs_of
from opconform.judge.target import Target
from opconform.spec.catalog import Spec


def is_differentiated(target: Target) -> bool:
    """Whether an output gets a cotangent."""
    return target.row.is_inexact and not target.row.is_narrow and target.expected.differentiated


def differentiable_inputs(spec: Spec, args: Args) -> dict[str, Array]:
    named = ((name, x) for name, x in tensors(args).items() if argument_of(name) in spec.model.gradient)
    return {name: x for name, x in named if dtypes.row_of(x).is_inexact}


def flat(arrays: Sequence[Array]) -> Array:
    return np.concatenate([array.ravel() for array in arrays])


@dataclass(frozen=True)
class Output:
    """One that is differentiated."""

    index: int
    expected: Expected
    dtype: str

    def seen(self, value: Array) -> Array:
        """The function of it that is differentiated."""
        return np.asarray(np.abs(value) ** 2) if self.expected.up_to_sign else value

    @cached_property
    def value(self) -> Array:
        return self.seen(self.expected.value)

    @cached_property
    def rough(self) -> Array:
        """The elements that have no derivative."""
        return np.asarray(self.expected.open | self.expected.singular | ~np.isfinite(self.value))


@dataclass(frozen=True)
class Point:
    spec: Spec
    args: Args  # wide
    dtype: str
    wrt: dict[str, str]  # the dtype of each tensor that is differentiated
    outputs: list[Output]
    origin: Args  # wide, of the case itself
    given: Args | None = None  # in their own dtypes; None at a step beside a case, which those need not hold

    @classmethod
    def of(cls, result: Result, only: tuple[str, ...] = ()) -> "Point":
        inputs = differentiable_inputs(result.spec, result.args)
        wrt = {name: dtypes.name_of(x.dtype) for name, x in inputs.items() if not only or name in only}
        outputs = [
            Output(index, target.expected, target.row.real_part if target.expected.up_to_sign else target.dtype)
            for index, target in enumerate(result.targets)
            if is_differentiated(target)
        ]
        args = map_tensors(result.args, dtypes.widen)
        return cls(result.spec, args, result.dtype, wrt, outputs, args, result.args)

    @cached_property
    def inputs(self) -> list[Array]:
        return [tensors(self.args)[name] for name in self.wrt]

    @cached_property
    def row(self) -> Row:
        """Of the coarsest numbers that a derivative passes through."""
        names = [*self.wrt.values(), *(output.dtype for output in self.outputs)]
        return max(map(dtypes.finfo, names), key=lambda row: row.eps)

    @cached_property
    def cotangent_row(self) -> Row:
        """Whatever holds a cotangent is added up as a known entry says. The sums of the forward pass are not."""
        return replace(self.row, summation=self.spec.summation) if self.spec.summation else self.row

    @property
    def is_hermitian(self) -> bool:
        return any(output.expected.of_hermitian for output in self.outputs)

    @property
    def may_be_a_pole(self) -> bool:
        """As a singular matrix is of slogdet. A derivative that solves with it may then refuse to."""
        outputs = (output.expected for output in self.outputs if self.spec.family == "linalg")
        return any(np.any(output.open & output.singular | np.isinf(output.value)) for output in outputs)

    def at(self, inputs: Sequence[Array]) -> "Point":
        moved = dict(zip(self.wrt, map(np.asarray, inputs), strict=True))
        return replace(self, args=substitute(self.args, moved), given=None)

    def along(self, directions: Sequence[Array], distance: float) -> "Point":
        return self.at([x + distance * direction for x, direction in zip(self.inputs, directions, strict=True)])

    def values(self) -> list[Array]:
        """Of the outputs, from the reference; NaN outside the op's domain."""
        try:
            returned = outputs_of(call_reference(self.spec, self.args, self.dtype))
        except (Invalid, Unspecified):
            return [np.full(output.value.shape, np.nan) for output in self.outputs]
        return [output.seen(returned[output.index].value) for output in self.outputs]

    def undecided(self) -> list[Array]:
        """Of each output, the elements for which the reference gives several values."""
        returned = outputs_of(call_reference(self.spec, self.args, self.dtype))
        outputs = (returned[output.index] for output in self.outputs)
        return [np.asarray(np.any([other != each.value for other in each.also], 0)) for each in outputs]
