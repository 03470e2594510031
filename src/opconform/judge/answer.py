"""Asks the reference what a call must do."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from opconform import dtypes
from opconform.arguments import Args, map_tensors, tensors
from opconform.dtypes import Array
from opconform.expected import AnyOf, Claim, Expected, Invalid, Unspecified
from opconform.judge.target import Target
from opconform.spec.catalog import Spec


@dataclass(frozen=True)
class Rejection:
    why: str
    of_dtype: bool = False  # a missing kernel is then the usual way to reject


@dataclass(frozen=True)
class Open:
    why: str


@dataclass(frozen=True)
class Result:
    spec: Spec
    args: Args
    dtype: str
    targets: list[Target]
    claims: Callable[..., Iterable[Claim]] | None

    @property
    def may_raise(self) -> bool:
        return any(target.expected.may_raise and np.any(target.expected.open) for target in self.targets)

    @cached_property
    def flushed(self) -> "Result | None":
        """The answer on a device that reads subnormals as zero; None if that changes no input."""
        scalars = {name: dtypes.round_to(np.array(value), self.dtype) for name, value in self._floats.items()}
        subnormal = {name: dtypes.flush(x).item() for name, x in scalars.items() if dtypes.is_subnormal(x)}
        if not subnormal and not any(dtypes.is_subnormal(array).any() for array in tensors(self.args).values()):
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
    wide = map_tensors(args, dtypes.widen)
    try:
        returned = call_reference(spec, wide, dtype)
    except Unspecified as why:
        return Open(str(why))
    except (Invalid, ValueError, IndexError, TypeError) as why:
        if maybe_invalid or isinstance(why, Invalid):
            return Rejection(str(why))
        raise
    outputs = outputs_of(returned)
    finite, integer = _input_facts(wide, outputs)
    rules = spec.model.result
    targets = [
        Target(
            output,
            output.dtype or _result_dtype(rules[min(index, len(rules) - 1)], dtype, args),
            spec.model.accuracy,
            finite,
            integer,
        )
        for index, output in enumerate(outputs)
    ]
    return Result(spec, args, dtype, targets, returned.claims if isinstance(returned, AnyOf) else None)


def call_reference(spec: Spec, wide_args: Args, dtype: str) -> Any:
    return spec.reference(**wide_args, **({"input_dtype": dtype} if spec.wants_dtype else {}))


def outputs_of(returned: Any) -> list[Expected]:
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


def _result_dtype(rule: str, dtype: str, args: Args) -> str:
    match rule:
        case "same":
            return dtype
        case "index":
            return "int64"
        case "real":
            return dtypes.real_part(dtype)
        case "complex":
            return "complex128" if dtypes.real_part(dtype) == "float64" else "complex64"
        case "accumulator":
            return dtype if dtypes.is_inexact(dtype) else "uint64" if dtype in dtypes.UNSIGNED else "int64"
    return str(args.get(rule, rule))
