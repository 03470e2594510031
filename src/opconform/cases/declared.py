"""The cases that a spec writes out, each held against the reference before it is used."""

import itertools
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any, TypeVar

import numpy as np
from pydantic import ValidationError

from opconform import dtypes
from opconform.arguments import Args, tensors
from opconform.cases.case import Case, Data, Scope
from opconform.cases.filling import make_case
from opconform.cases.label import Label
from opconform.errors import UserError
from opconform.judge.answer import Answer, Open, Rejection, Result, solve
from opconform.judge.target import Target
from opconform.spec.catalog import Spec
from opconform.spec.literals import plain, to_array
from opconform.spec.model import Declared, Expect

T = TypeVar("T")


def declared_cases(
    scope: Scope, fill: str = "plain", first_of_grid: bool = False, added: bool = False
) -> Iterator[Case]:
    """The spec's own or, with `added`, a user's. No other case is made from those, so they change no other's id."""
    model = scope.spec.model
    for name, declared in model.cases.items():
        is_due = declared.is_added == added and declared.level in ("smoke", scope.level)
        if is_due and scope.dtype in model.dtypes_of(declared):
            points = itertools.product(*declared.grid.values())
            for values in itertools.islice(points, 1 if first_of_grid else None):
                yield _case(scope, name, declared, dict(zip(declared.grid, values, strict=True)), fill)


def check_declared(spec: Spec) -> None:
    """Refuses a spec whose cases contradict its reference, or whose borrowed reference cannot be imported."""
    if spec.borrowed:
        spec.borrowed.load()
    for dtype, added in itertools.product(dtypes.ROWS, (False, True)):
        for case in declared_cases(Scope(spec, dtype), first_of_grid=True, added=added):
            case.data.answer.get()


def _case(scope: Scope, name: str, declared: Declared, point: dict[str, Any], fill: str) -> Case:
    spec = scope.spec
    stem = ",".join([name, *(f"{key}={value}".replace(" ", "") for key, value in point.items())])
    written = _substitute(declared.args, point)
    if declared.build:
        written |= spec.generator(declared.build, ("cases", name, "build"))(**point)
    drawn = _parse(spec, name, written, scope.dtype)
    # A spec joins a case to the sweep's small ones, which also get scalar operands, by beginning its name so.
    case = make_case(scope, Label("declared", stem, "small" if name.startswith("small") else ""), drawn, fill)

    def blaming_the_spec(work: Callable[[], T]) -> T:
        try:
            return work()
        except UserError:
            raise
        except Exception as error:  # a vendor's reference may fail in any way
            raise spec.complaint(("cases", name), f"the reference failed: {type(error).__name__}: {error}") from None

    def checked_answer(args: Args) -> Answer:
        answer = blaming_the_spec(lambda: solve(spec, args, scope.dtype, maybe_invalid=True))
        if declared.unspecified:
            return Open(declared.unspecified)
        if declared.raises == "dtype" and isinstance(answer, Result):
            answer = _rejection_of_dtypes(spec, args) or answer
        try:
            _hold_against(answer, declared, point)
        except ValueError as contradiction:
            key = "raises" if declared.raises else "expect"
            raise spec.complaint(("cases", name, key), f"{reason(contradiction)} (in {scope.dtype})") from None
        return (
            replace(answer, of_dtype=True) if isinstance(answer, Rejection) and declared.raises == "dtype" else answer
        )

    return replace(case, data=Data(lambda: blaming_the_spec(case.data.args.get), checked_answer))


def _rejection_of_dtypes(spec: Spec, args: Args) -> Rejection | None:
    """A reference sees its inputs widened, and so cannot know what is wrong with their dtypes."""
    operands = {name: args[name] for name in spec.model.operands}
    found = list(dict.fromkeys(dtypes.name_of(array.dtype) for array in tensors(operands).values()))
    if lacked := [dtype for dtype in found if dtype not in spec.model.dtypes.supported]:
        return Rejection(f"{spec.op} is not defined for {lacked[0]}")
    return Rejection(f"{spec.op} is not defined for {' beside '.join(found)}") if found[1:] else None


def _parse(spec: Spec, case: str, written: Args, dtype: str) -> Args:
    args = {}
    for name, kind in spec.model.args.items():
        if name not in written and not kind.has_default:
            raise spec.complaint(("cases", case, "args"), f"the argument '{name}' is missing, and has no default")
        try:
            args[name] = kind.parse(written.get(name, kind.default), dtype)
        except (ValueError, TypeError) as error:
            raise spec.complaint(("cases", case, "args", name), reason(error)) from None
    return args


def _substitute(written: Any, point: dict[str, Any]) -> Any:
    if isinstance(written, dict):
        return {key: _substitute(value, point) for key, value in written.items()}
    if isinstance(written, list):
        return [_substitute(value, point) for value in written]
    return point.get(written[1:], written) if isinstance(written, str) and written.startswith("$") else written


def reason(error: Exception) -> str:
    if not isinstance(error, ValidationError):
        return str(error)
    first = error.errors()[0]
    if first["type"] == "extra_forbidden":
        return f"unknown key '{first['loc'][-1]}'"
    return ": ".join([*map(str, first["loc"][:1]), first["msg"].removeprefix("Value error, ")])


def _hold_against(answer: Answer, declared: Declared, point: dict[str, Any]) -> None:
    if declared.raises:
        if not isinstance(answer, Rejection):
            raise ValueError("the case must raise, but the reference accepts it")
        return
    if not isinstance(answer, Result):
        verb = "rejects it" if isinstance(answer, Rejection) else "leaves it unspecified"
        raise ValueError(f"the case must give a result, but the reference {verb}: {answer.why}")
    if len(declared.expect) > len(answer.targets):
        raise ValueError(f"{len(declared.expect)} outputs are expected, but the reference gives {len(answer.targets)}")
    for written, target in zip(declared.expect, answer.targets, strict=False):
        _check_output(Expect.model_validate(_substitute(written, point)), target)


def _check_output(expect: Expect, target: Target) -> None:
    right = target.rounded
    if expect.shape not in (None, right.shape):
        raise ValueError(f"the shape is given as {expect.shape}, but the reference gives {right.shape}")
    if expect.dtype not in (None, target.dtype):
        raise ValueError(f"the dtype is given as {expect.dtype}, but the result rule gives {target.dtype}")
    stated = right.copy()
    if expect.values is not None:
        stated = to_array(expect.values, target.dtype)
        stated = stated.reshape(expect.shape) if expect.shape is not None and stated.ndim == 1 else stated
        if stated.shape != right.shape:
            raise ValueError(f"the values have shape {stated.shape}, but the reference gives {right.shape}")
    for index, value in expect.at:
        if len(index) != right.ndim or not all(-n <= i < n for i, n in zip(index, right.shape, strict=True)):
            raise ValueError(f"there is no element {list(index)} in shape {right.shape}")
        stated[index] = to_array(plain(value), target.dtype)
    if (wrong := target.compare(stated).wrong) is not None:
        at = tuple(map(int, np.argwhere(wrong)[0]))
        raise ValueError(f"element {list(at)} is given as {stated[at]}, but the reference gives {right[at]}")
