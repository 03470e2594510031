"""What one step of a program gives: its exact values, and how far from them a right backend may be."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import reduce
from itertools import product

import numpy as np

from opconform import dtypes
from opconform.arguments import substitute
from opconform.draw import Unfit
from opconform.dtypes import Array, Shape
from opconform.expected import Expected
from opconform.judge.answer import Result, solve
from opconform.judge.bound import Term
from opconform.judge.target import Target
from opconform.programs.model import Step
from opconform.spec.catalog import Spec
from opconform.spec.model import Accuracy

MOST_ELEMENTS = 300_000
MOST_PROBES = 100  # inexact elements that are moved one by one, to see what each does to a result
VAGUE = 1 / 16  # the share of a tensor's largest magnitude from which its bound would let real faults pass
FINEST = 2.0**-40  # no relative error is taken to be less, so that a float64 reference can still follow it
_EXACT = Accuracy(kind="exact", zero_sign="open")  # a compiler may drop an `x + 0`


@dataclass(frozen=True)
class Value:
    exact: Array  # wide, and not rounded to `dtype`
    error: Array
    dtype: str
    is_index: bool = False  # so that int32 is right too
    is_computed: bool = False  # so that its zeros may have either sign

    @classmethod
    def given(cls, array: Array) -> "Value":
        return cls(dtypes.widen(array), np.zeros(array.shape), dtypes.name_of(array.dtype))

    @property
    def shape(self) -> Shape:
        return self.exact.shape

    @property
    def rounded(self) -> Array:
        return np.array(dtypes.round_to(self.exact, self.dtype), order="C")

    @property
    def target(self) -> Target:
        carried = (Term("carried through the program", {"error": self.error}),) if self.error.any() else ()
        return Target(Expected(self.exact), self.dtype, _EXACT, further=carried)


def solved(spec: Spec, step: Step, operands: Mapping[str, Array]) -> Result:
    """The step as a call of its op. A call that has no one right answer is `Unfit`."""
    args = substitute(step.args, operands)
    if step.scalar:
        args[step.scalar] = np.array(args[step.scalar], step.dtype)
    in_order = {name: args[name] if name in args else spec.keywords[name] for name in spec.model.args}
    answer = solve(spec, in_order, step.dtype, maybe_invalid=True)
    if not isinstance(answer, Result) or answer.claims:
        raise Unfit
    return answer


def results_of(spec: Spec, step: Step, operands: Mapping[str, Value]) -> list[Value]:
    """Raises `Unfit` unless every right backend must come close to them."""
    if step.op != "astype" and any(value.is_index for value in operands.values()):
        raise Unfit
    centre = {name: value.exact for name, value in operands.items()}
    targets = solved(spec, step, centre).targets
    if not all(map(_is_definite, targets)):
        raise Unfit

    def moves(changed: Mapping[str, Array]) -> list[Array]:
        others = solved(spec, step, {**centre, **changed}).targets
        pairs = [(one.expected.value, other.expected.value) for one, other in zip(targets, others, strict=True)]
        if any(one.shape != other.shape for one, other in pairs):
            raise Unfit
        return [np.abs(one * 1.0 - other) for one, other in pairs]

    if spec.model.elementwise and any(move.any() for each in _other_zeros(operands) for move in moves(each)):
        raise Unfit
    inexact = {name: value for name, value in operands.items() if value.error.any()}
    # A comparison, an index or a cast to an integer may jump anywhere within the error.
    if inexact and not all(target.row.is_inexact for target in targets):
        raise Unfit
    carried = _carried(spec, inexact, moves) if inexact else [np.zeros(())] * len(targets)
    return [
        _value(replace(target, integer_inputs=False) if inexact else target, error, spec.model.result_rule(at))
        for at, (target, error) in enumerate(zip(targets, carried, strict=True))
    ]


def _is_definite(target: Target) -> bool:
    value = target.expected.value
    if value.size > MOST_ELEMENTS or target.row.is_narrow or target.open.any():
        return False
    is_in_range = not target.row.is_inexact or bool((np.abs(value) < target.row.max / 4).all())
    return is_in_range and all((other == value).all() for other in target.expected.also)


def _other_zeros(operands: Mapping[str, Value]) -> Iterator[dict[str, Array]]:
    for name, value in operands.items():
        if value.is_computed and value.exact.dtype.kind in "fc" and not value.exact.all():
            yield {name: np.where(value.exact == 0, -value.exact, value.exact)}


def _carried(spec: Spec, inexact: Mapping[str, Value], moves: Callable[[dict[str, Array]], list[Array]]) -> list[Array]:
    """How far the errors of the operands can move each result."""
    is_complex = any(value.exact.dtype.kind == "c" for value in inexact.values())
    is_one_to_one = spec.model.elementwise or spec.model.accuracy.kind == "copied"
    places = [] if is_one_to_one else [(name, at) for name, x in inexact.items() for at in np.flatnonzero(x.error)]
    if len(places) > MOST_PROBES:
        raise Unfit
    corners = product(*map(_sides, inexact.values()))
    ends = [moves({name: _moved(inexact[name], side) for name, side in zip(inexact, corner, strict=True)})
            for corner in corners]  # fmt: skip
    together = [(1 + is_complex) * reduce(np.maximum, each) for each in zip(*ends, strict=True)]
    if is_one_to_one:
        return together
    by_element = []
    for name, at in places:
        value = inexact[name]
        alone = (np.arange(value.exact.size) == at).reshape(value.shape)
        ends = [moves({name: _moved(value, side * alone)}) for side in _sides(value)]
        by_element.append([reduce(np.maximum, each) for each in zip(*ends, strict=True)])
    # Twice the sum leaves room for what a few elements do together. A median among ties moves only if many do.
    return [np.maximum(at_once, 2 * reduce(np.add, each)) for at_once, *each in zip(together, *by_element, strict=True)]


def _sides(value: Value) -> tuple[complex, ...]:
    return (1, -1, 1j, -1j) if value.exact.dtype.kind == "c" else (1, -1)


def _moved(value: Value, side: Array | complex) -> Array:
    return np.asarray(value.exact + side * value.error)


def _value(target: Target, carried: Array, rule: str) -> Value:
    """A result that is rounded, or may be, gets an ulp. So it is right to keep more digits, and to fuse two steps."""
    exact, dtype = target.expected.value, target.dtype
    if not target.row.is_inexact:
        return Value(dtypes.round_to(exact, dtype), np.zeros(exact.shape), dtype, is_index=rule == "index")
    exact = exact.astype(complex if target.row.is_complex else float)
    error = np.broadcast_to(carried, exact.shape)
    if target.accuracy.kind != "copied":
        own = 0.0 if target.allowed is None else target.allowed
        # Whatever the reference computes is a float64, so there only a short number shows that nothing was rounded.
        short = {"float64": "float32", "complex128": "complex64"}.get(dtype, dtype)
        is_rounded = (dtypes.widen(dtypes.round_to(exact, short)) != exact) | (error + own > 0)
        reach = np.abs(exact) + error
        error = error + np.where(is_rounded, np.maximum(own, np.maximum(dtypes.ulp(reach, dtype), FINEST * reach)), 0)
        may_be_flushed = np.abs(exact) - error < target.row.smallest_normal
        error = np.maximum(error, np.abs(exact) * may_be_flushed)
    if not error.max(initial=0) <= VAGUE * np.abs(exact).max(initial=0):
        raise Unfit
    return Value(exact, np.asarray(error), dtype, is_computed=True)
