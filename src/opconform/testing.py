"""opconform's cases and judge for your own tests: in your process, with no adapter, and with nothing written to disk.

A wrong result raises `AssertionError`, and a mistake in the use of these functions raises `ValueError`.
"""

import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np

from opconform import dtypes as _dtypes
from opconform.arguments import as_sent, leaves, map_tensors, substitute
from opconform.cases import case as _engine
from opconform.cases.given import given_case
from opconform.cases.sources import invalid_cases, valid_cases
from opconform.errors import UserError, unknown
from opconform.expected import Unspecified
from opconform.judge.answer import Open, Rejection, Result
from opconform.oracle import tensors as _tensors
from opconform.oracle.function import Function, failures, judge, outputs_in
from opconform.run.scoreboard import Scoreboard
from opconform.spec.catalog import Catalog, Spec

__all__ = ["Case", "assert_conforms", "assert_right", "cases"]

_Names = str | Iterable[Any] | None
_Place = str | PathLike[str] | None
_LEVELS: tuple[_engine.Level, ...] = ("smoke", "standard", "nightly")


@dataclass(frozen=True, repr=False)
class Case:
    """One valid call of an op. pytest takes its `id` for that of the test."""

    op: str
    dtype: str
    id: str
    _spec: Spec = field(compare=False)
    _case: _engine.Case = field(compare=False)

    @property
    def arguments(self) -> dict[str, Any]:
        """By name, in the spec's order. The tensors are new NumPy arrays each time."""
        with _quietly():
            args = map_tensors(as_sent(self._case.args, self._spec.keywords), np.copy)
        return substitute(args, {name: str(dtype) for name, dtype in leaves(args, _dtypes.DType)})

    def assert_right(self, result: Any) -> None:
        """That this is what the call gives."""
        __tracebackhide__ = True
        with _quietly():
            failure = _failure_of(self._spec, self._case, result)
        if failure:
            raise AssertionError(failure)

    @property
    def __name__(self) -> str:
        return self.id

    def __repr__(self) -> str:
        return self.id


def cases(
    op: str,
    dtypes: _Names = None,
    *,
    level: str = "standard",
    seed: int = 0,
    keywords: _Names = (),
    specs: _Place = None,
) -> list[Case]:
    """The calls of an op that must return a result. Those that give a keyword are among them only if it is named."""
    with _quietly():
        spec = _spec(op, specs)
        wanted = [] if keywords is None else _listed(keywords)
        if strange := [name for name in wanted if name not in spec.keywords]:
            raise UserError(unknown("keyword", strange[0], spec.keywords))
        unwanted = spec.keywords.keys() - set(wanted)
        return [
            Case(spec.op, scope.dtype, f"{scope.dtype}/{case.name}", spec, case)
            for scope in _scopes(spec, dtypes, level, seed)
            for case in valid_cases(scope)
            if _must_return(case) and not unwanted & as_sent(case.args, spec.keywords).keys()
        ]


def assert_conforms(
    op: str,
    function: Callable[..., Any],
    dtypes: _Names = None,
    *,
    framework: str | None = None,
    errors: bool = False,
    level: str = "standard",
    seed: int = 0,
    specs: _Place = None,
) -> None:
    """That the function is right in each case of the op. With `errors`, it must also raise for each invalid call.

    It gets the spec's arguments, with NumPy's arrays or the tensors of a stock `framework`. It may raise
    `opconform.Unsupported` for a call that it is not meant for, but not for all those of a dtype.
    """
    __tracebackhide__ = True
    found: list[str] = []
    with _quietly(), _tensors.converter(framework) as adapter:
        spec = _spec(op, specs)
        subject, who = Function(spec, function, adapter), f" · {getattr(function, '__name__', 'the function')}"
        for scope in _scopes(spec, dtypes, level, seed):
            board = Scoreboard([])
            invalid = filter(_is_plainly_invalid, invalid_cases(scope) if errors else ())
            for case in (*valid_cases(scope), *invalid):
                board.record(case, *subject.examine(case))
            found += failures(spec.op, scope.dtype, who, board)
            if not board.groups and all(case.is_empty for case in board.judged):
                found.append(f"UNJUDGED {spec.op} {scope.dtype}{who} · it took no case that has elements to judge")
    if found:
        raise AssertionError("\n".join(found))


def assert_right(op: str, result: Any, /, **arguments: Any) -> None:
    """That `result` is what the op gives for these arguments, within the spec's bound for each element.

    Tensors are NumPy's arrays, a stock framework's tensors, or lists. For a call that the spec leaves open no result is
    wrong, and so none can be shown right: that raises `opconform.Unspecified`.
    """
    __tracebackhide__ = True
    with _quietly():
        spec = _spec(op, None)
        kinds = {name: kind.kind for name, kind in spec.model.args.items()}
        of_tensors = {name for name, kind in spec.model.args.items() if kind.takes_tensors}
        written = {
            name: _tensors.dtype_name(value)
            if kinds.get(name, "").endswith("dtype")
            else _tensors.as_written(value, name in of_tensors)
            for name, value in arguments.items()
        }
        # Lists have no dtype, so they are taken to be of the result's.
        own = [_tensors.as_array(output).dtype.name for output in outputs_in(result)[:1] if hasattr(output, "dtype")]
        dtype = next((name for name in own if spec.model.result[0] == "same" and name in _dtypes.ROWS), None)
        failure = _failure_of(spec, given_case(spec, written, dtype), result)
    if failure:
        raise AssertionError(failure)


@contextmanager
def _quietly() -> Iterator[None]:
    """Overflow and NaN are what cases are made of, and a test suite may turn every warning into an error."""
    with warnings.catch_warnings(), np.errstate(all="ignore"):
        warnings.simplefilter("ignore")
        try:
            yield
        except UserError as error:
            raise ValueError(str(error)) from None


def _spec(op: str, specs: _Place) -> Spec:
    return (Catalog([Path(specs)]) if specs else _stock()).find(op)


@cache
def _stock() -> Catalog:
    return Catalog()


def _listed(names: _Names) -> list[Any]:
    return names.split(",") if isinstance(names, str) else list(names) if isinstance(names, Iterable) else [names]


def _scopes(spec: Spec, dtypes: _Names, level: str, seed: int) -> list[_engine.Scope]:
    """A group of dtypes stands for those of it that the op supports."""
    own = spec.model.dtypes
    names = [own.primary] if dtypes is None else [str(_tensors.dtype_name(dtype)) for dtype in _listed(dtypes)]
    singles = _dtypes.expand([name for name in names if name.lower() not in _dtypes.GROUPS])
    chosen = [dtype for dtype in _dtypes.expand(names) if dtype in own.supported]
    if not chosen or set(singles) - set(chosen):
        raise UserError(f"{spec.op} is defined only for {', '.join(own.supported)}")
    if not (levels := [known for known in _LEVELS if known == level]):
        raise UserError(unknown("level", level, _LEVELS))
    return [_engine.Scope(spec, dtype, levels[0], seed) for dtype in chosen]


def _must_return(case: _engine.Case) -> bool:
    return isinstance(case.answer, Result) and not case.answer.may_raise and not case.is_optional


def _is_plainly_invalid(case: _engine.Case) -> bool:
    """A derived call may ask for more memory than there is, and so needs a worker that guards against that."""
    return isinstance(case.answer, Rejection) and case.label.source != "derived"


def _failure_of(spec: Spec, case: _engine.Case, result: Any) -> str:
    if isinstance(case.answer, Open):
        raise Unspecified(f"no result of this call of {spec.op} can be shown right: {case.answer.why}")
    board = Scoreboard([])
    board.record(case, *judge(case, [_tensors.as_array(output) for output in outputs_in(result)]))
    return "\n".join(failures(spec.op, case.dtype, "", board))
