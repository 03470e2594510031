"""Asks the reference what a call must do."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Any

import numpy as np

from opconform import dtypes
from opconform.arguments import Args, as_sent, map_tensors, tensors
from opconform.distributions import Distribution
from opconform.draws import NARROW_SEEDS, SEED
from opconform.dtypes import Array, Shape
from opconform.expected import AnyOf, Claim, Expected, Invalid, OutOfRange, TooLarge, Unspecified
from opconform.judge.bound import OWN_ERROR, Term
from opconform.judge.narrow import in_narrow_float
from opconform.judge.target import Target
from opconform.spec.catalog import Spec, wants_dtype


@dataclass(frozen=True)
class Rejection:
    why: str
    of_dtype: bool = False  # a missing kernel is then the usual way to reject
    # For an index out of range: the results of each rule that a framework may document instead, such as `clamps`.
    rules: dict[str, list["Result"]] = field(default_factory=dict)

    @property
    def requirement(self) -> str:
        """What the call fails to meet, without the numbers of this one."""
        return " ".join(dict.fromkeys(re.findall("[A-Za-z_]+", self.why)))


@dataclass(frozen=True)
class Open:
    why: str
    is_out_of_range: bool = False  # because of an index
    elements: int = 0  # if it is open because it takes so many


@dataclass(frozen=True)
class Result:
    spec: Spec
    args: Args
    dtype: str
    targets: list[Target]
    claims: Callable[..., Iterable[Claim]] | None
    may_refuse: bool = False  # whether a clean error is right too
    may_promote: bool = False  # whether the outputs may have a wider dtype
    law: Distribution | None = None  # of a random op's output, of which the target is then only an example

    @property
    def values(self) -> list[Array]:
        """Of each output, before it is rounded to its dtype."""
        return [target.expected.value for target in self.targets]

    @property
    def shapes(self) -> list[Shape]:
        return [value.shape for value in self.values]

    @property
    def may_raise(self) -> bool:
        return self.may_refuse or any(each.expected.may_raise and np.any(each.expected.open) for each in self.targets)

    @cached_property
    def flushed(self) -> "Result | None":
        """The answer on a device that reads subnormals as zero; None if that changes no input."""
        scalars = {name: dtypes.round_to(np.array(value), self.dtype) for name, value in self._floats.items()}
        subnormal = {name: dtypes.flush(x).item() for name, x in scalars.items() if dtypes.may_flush(x)}
        if not subnormal and not any(dtypes.may_flush(array).any() for array in tensors(self.args).values()):
            return None
        answer = solve(self.spec, map_tensors(self.args, dtypes.flush) | subnormal, self.dtype)
        return answer if isinstance(answer, Result) else None

    @property
    def _floats(self) -> dict[str, float]:
        return {name: value for name, value in self.args.items() if isinstance(value, float)}


Answer = Result | Rejection | Open


def solve(spec: Spec, args: Args, dtype: str, maybe_invalid: bool = False) -> Answer:
    """Only if the call is `maybe_invalid` do NumPy's own complaints count as the reference rejecting it."""
    if dtype in spec.model.dtypes.invalid:
        return Rejection(f"{spec.op} is not defined for {dtype}", of_dtype=True)
    if dtype in spec.model.dtypes.unspecified:
        return Open(f"{spec.op} is not specified for {dtype}")
    asked = _asked_dtype(spec, args)
    given = map_tensors(args, partial(_converted, dtype, asked)) if asked else args
    wide = map_tensors(given, dtypes.widen)
    try:
        returned = call_reference(spec, wide, dtype)
    except Unspecified as why:
        return Open(str(why), isinstance(why, OutOfRange), why.elements if isinstance(why, TooLarge) else 0)
    except (Invalid, ValueError, IndexError, TypeError) as why:
        if maybe_invalid or isinstance(why, Invalid):
            return Rejection(str(why))
        raise
    outputs = outputs_of(returned)
    finite, integer = _input_facts(wide, outputs)
    targets = [
        Target(
            output,
            output.dtype or _result_dtype(spec.model.result_rule(index), dtype, args, asked),
            spec.model.accuracy,
            finite,
            integer,
        )
        for index, output in enumerate(outputs)
    ]
    if spec.borrowed and spec.model.accuracy.times and any(target.row.is_inexact for target in targets):
        targets = list(map(_with_own_error, targets, spec.borrowed.own_errors(given)))
    targets = list(map(in_narrow_float, targets))
    if isinstance(returned, Distribution):
        if not spec.model.is_random:
            raise spec.complaint(("accuracy",), "must be 'distribution', since the reference returns one")
        return Result(spec, args, dtype, targets, None, may_refuse=args[SEED] >= NARROW_SEEDS, law=returned)
    return Result(spec, args, dtype, targets, returned.claims if isinstance(returned, AnyOf) else None)


def _with_own_error(target: Target, error: Array) -> Target:
    """Where the borrowed function itself overflows, it sets no bound."""
    term = Term(OWN_ERROR, {"times": target.accuracy.times or 0.0, f"its error in {target.dtype}": error})
    return replace(target, expected=replace(target.expected, open=np.isinf(error)), further=(term,))


def call_reference(spec: Spec, wide_args: Args, dtype: str) -> Any:
    args = as_sent(wide_args, spec.keywords)
    if spec.keywords:
        dtype, mixing = _asked_dtype(spec, args) or dtype, spec.model.mixing
        args = {name: value for name, value in args.items() if name not in mixing}
    if spec.model.is_random:  # its law is the same for every seed
        seed, args = args[SEED], {name: value for name, value in args.items() if name != SEED}
        if not (isinstance(seed, int) and 0 <= seed < 2**63):
            raise Unspecified("frameworks differ on a seed that is no whole number from 0 to 2^63 - 1")
    reference = spec.reference_for(args)
    return reference(**args, **({"input_dtype": dtype} if wants_dtype(reference) else {}))


def _asked_dtype(spec: Spec, args: Args) -> str | None:
    """The one in which a keyword tells the op to work."""
    given = (args.get(name) for name, kind in spec.model.mixing.items() if kind.sets_the_result)
    return next((str(dtype) for dtype in given if dtype), None)


def _converted(own: str, asked: str, x: Array) -> Array:
    """Indices and masks stay as they are."""
    return dtypes.round_to(dtypes.widen(x), asked) if dtypes.name_of(x.dtype) == own else x


def outputs_of(returned: Any) -> list[Expected]:
    if isinstance(returned, Distribution):
        returned = returned.example()
    if isinstance(returned, AnyOf):
        returned = returned.example
    return [as_expected(output) for output in (returned if isinstance(returned, tuple | list) else [returned])]


def as_expected(output: Array | Expected) -> Expected:
    if not isinstance(output, Expected):
        return Expected(np.asarray(output))
    return output if isinstance(output.value, np.ndarray) else replace(output, value=np.asarray(output.value))


def _input_facts(wide_args: Args, outputs: list[Expected]) -> tuple[bool, bool]:
    """Whether all inputs are finite, and whether all are integers. Only a bound on terms needs to know."""
    if not any(np.count_nonzero(output.roundings) for output in outputs):
        return True, False
    scalars = [np.array(value) for value in wide_args.values() if isinstance(value, float)]
    inputs = [array for array in (*tensors(wide_args).values(), *scalars) if array.dtype.kind in "fc"]
    finite = all(np.isfinite(array).all() for array in inputs)
    return finite, finite and all((np.rint(array) == array).all() for array in inputs)


def _result_dtype(rule: str, dtype: str, args: Args, asked: str | None) -> str:
    dtype = asked or dtype
    facts = dtypes.row(dtype)
    match rule:
        case "same":
            return dtype
        case "index":
            return "int64"
        case "real":
            return facts.real_part
        case "complex":
            return "complex128" if facts.is_double else "complex64"
        case "accumulator":
            return dtype if facts.is_inexact or asked else facts.accumulator
    return str(args.get(rule, rule) or dtype)
