"""Spoils the reference's answer to a case, as a faulty kernel might, and has the judge say what is then wrong."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np

from opconform import dtypes
from opconform.arguments import tensors
from opconform.cases.case import Case, seeded
from opconform.dtypes import Array
from opconform.judge.answer import Rejection, Result
from opconform.judge.outputs import aligned_inputs, form_problems
from opconform.judge.problem import Problem, overwrote
from opconform.judge.target import Target
from opconform.run.cell import Cell
from opconform.run.check import Check
from opconform.symptoms import CRASH_OR_HANG, Symptom

ORDINARY = 1e-6, 1e6  # the magnitudes that no entry for an edge of the range reaches
_DTYPES = ("bool", "int32", "int64", "float16", "float32", "float64", "complex64")
_ERRORS = (
    "RuntimeError: the kernel failed to launch: invalid configuration argument (error 9)",
    "ValueError: could not allocate a workspace of 4096 bytes for the operator's output.",
    "TypeError: launch() got an unexpected keyword argument 'stream'",
    "InternalError: a check failed in the device's queue, at kernel.cc:120",
)
_DEATHS = ("was killed by SIGSEGV", "was killed by SIGABRT", "exited with status 1")


@dataclass(frozen=True)
class CheckedCase:
    """A case, and the check that asks it."""

    cell: Cell
    check: Check
    case: Case

    @property
    def targets(self) -> dict[str, Target]:
        return self.check.targets(self.case)

    def admits(self, symptom: Symptom) -> bool:
        answer = self.case.answer
        if symptom in ("missing-error", "wrong-error"):
            return isinstance(answer, Rejection)
        if symptom in ("value", "gradient"):
            has_elements = isinstance(answer, Result) and any(each.expected.value.size for each in answer.targets)
            return has_elements and symptom in self.check.symptoms
        return symptom in CRASH_OR_HANG or isinstance(answer, Result)

    def judged(self, label: str, got: Array | None) -> list[Problem]:
        """With `got` in the place of one tensor, and the others right."""
        computed = [got if each == label else target.rounded for each, target in self.targets.items()]
        try:
            replies = self.check.replies_with(self.cell, self.case, computed)
            return self.check.judge(self.cell, self.case, replies).problems
        except Exception as error:  # as in a run, where a reference's claims may fail on a wrong result
            return [Problem("error", repr(error))]


Trials = Iterator[list[Problem]]
"""The problems of each way to do one kind of damage; none, where the judge finds the result still right."""

Spoil = Callable[[Target, Array], Iterable[Array]]
"""From a target and a mask of its ordinary elements to wrong values for it."""


@dataclass(frozen=True)
class Damage:
    name: str
    symptom: Symptom
    trials: Callable[[CheckedCase], Trials]
    is_plain: bool = True  # whether no particular bug accounts for it, so that to hide it is to hide anything


def _gross(target: Target, ordinary: Array) -> Iterator[Array]:
    right = dtypes.widen(target.rounded)
    if target.row.is_inexact:
        wrongs = [3 * right, -right]
    else:
        wrongs = [~right] if target.row.is_bool else [3 * right + 1, ~right]
    return (np.where(ordinary, wrong, right) for wrong in wrongs)


def _one_element(target: Target, ordinary: Array) -> Iterator[Array]:
    if len(places := np.flatnonzero(ordinary)):
        chosen = np.zeros(ordinary.shape, bool)
        chosen.flat[seeded(target.rounded.tobytes()[:64]).choice(places)] = True
        yield next(_gross(target, chosen))


def _slight(target: Target, ordinary: Array) -> Iterator[Array]:
    right = dtypes.widen(target.rounded)
    if target.row.is_inexact:
        yield np.where(ordinary, right + target.spacing + 2 * (0 if target.allowed is None else target.allowed), right)
    elif not target.row.is_bool:
        yield np.where(ordinary, right ^ 1, right)


def _tenth(target: Target, ordinary: Array) -> Iterator[Array]:
    right = dtypes.widen(target.rounded)
    if target.row.is_inexact:
        yield np.where(ordinary, 1.1 * right, right)


def _nan(target: Target, ordinary: Array) -> Iterator[Array]:
    if target.row.is_inexact:
        yield np.where(ordinary, np.nan, dtypes.widen(target.rounded))


def _zeros(target: Target, ordinary: Array) -> Iterator[Array]:
    right = dtypes.widen(target.rounded)
    yield np.where(ordinary, np.zeros_like(right), right)


def _edges(target: Target, ordinary: Array) -> Iterator[Array]:
    right = dtypes.widen(target.rounded)
    yield np.where(ordinary, right, ~right if target.row.is_bool else 7)


def _zero_signs(target: Target, _: Array) -> Iterator[Array]:
    if target.row.is_float:
        right = dtypes.widen(target.rounded)
        yield np.where(right == 0, -right, right)


def _wrong_elements(spoil: Spoil, call: CheckedCase) -> Trials:
    result = call.case.answer
    assert isinstance(result, Result)
    for label, target in call.targets.items():
        right = target.rounded
        ordinary = _is_ordinary(right)
        for array in aligned_inputs(result, right).values():
            ordinary = ordinary & _is_ordinary(array)
        for wrong in spoil(target, np.asarray(ordinary)):
            got = np.asarray(wrong).astype(right.dtype)
            if result.claims and target.row.is_integer:  # an index out of range would be a fault of its own
                got = np.asarray(got % (right.max(initial=0) + 1))
            if got.tobytes() != right.tobytes():
                yield call.judged(label, got)


def _is_ordinary(array: Array) -> Array:
    dtype, size = dtypes.name_of(array.dtype), np.abs(dtypes.widen(array) * 1.0)
    least, most = ORDINARY
    if not dtypes.is_inexact(dtype):
        return np.asarray(size <= most)
    return np.asarray((size >= least) & (size <= min(most, dtypes.finfo(dtype).max / 4)))


def _no_gradient(call: CheckedCase) -> Trials:
    return (call.judged(label, None) for label in call.targets)


def _wrong_shape(call: CheckedCase) -> Trials:
    for label, target in call.targets.items():
        shape = target.expected.value.shape
        for wrong in ((*shape, 1), (sum(shape) + 2, *shape[1:])):
            yield list(form_problems(label, np.broadcast_to(np.zeros((), target.rounded.dtype), wrong), target))


def _wrong_dtype(call: CheckedCase) -> Trials:
    for label, target in call.targets.items():
        for dtype in _DTYPES:
            yield list(form_problems(label, np.broadcast_to(np.zeros((), dtype), target.expected.value.shape), target))


def _accepted(call: CheckedCase) -> Trials:
    assert isinstance(call.case.answer, Rejection)
    yield [Problem("missing-error", f"returned {call.case.dtype}[2], but must raise: {call.case.answer.why}")]


def _overwritten(call: CheckedCase) -> Trials:
    return ([overwrote(name)] for name in tensors(call.case.args))


def _of_messages(name: str, symptom: Symptom, messages: Iterable[str], is_plain: bool = True) -> Damage:
    trials = [[Problem(symptom, message)] for message in messages]
    return Damage(name, symptom, lambda _: iter(trials), is_plain)


def _of_elements(symptom: Symptom) -> Iterator[Damage]:
    spoils: dict[str, Spoil] = {
        f"grossly wrong {symptom}s": _gross,
        "one wrong element": _one_element,
        "an error of a tenth": _tenth,
        f"slightly wrong {symptom}s": _slight,
        "NaN": _nan,
        "zeros": _zeros,
        "wrong edge values": _edges,
    }
    for name, spoil in spoils.items():
        yield Damage(name, symptom, partial(_wrong_elements, spoil), is_plain=spoil is _gross)


DAMAGES = (
    *_of_elements("value"),
    Damage("zeros of the wrong sign", "value", partial(_wrong_elements, _zero_signs), is_plain=False),
    *_of_elements("gradient"),
    Damage("no gradient", "gradient", _no_gradient, is_plain=False),
    Damage("a wrong shape", "shape", _wrong_shape),
    Damage("a wrong dtype", "dtype", _wrong_dtype),
    Damage("a missing error", "missing-error", _accepted),
    Damage("an overwritten input", "input-changed", _overwritten),
    _of_messages("a write outside a tensor", "overrun", [f"the call wrote outside {name}" for name in ("x", "out")]),
    _of_messages("a changed result", "result-changed", ["out changed during later calls", "out shares memory with x"]),
    _of_messages("an unexpected error", "unexpected-error", _ERRORS),
    _of_messages("a wrong error", "wrong-error", [f"expected OverflowError, got {error}" for error in _ERRORS]),
    _of_messages("a crash", "crash", [f"the worker {how}\nFatal Python error" for how in _DEATHS]),
    _of_messages("a hang", "timeout", ["the worker gave no answer in 60 s\n"]),
    # That an op falls back is one fact, and its values are judged all the same.
    _of_messages("a fallback", "fallback", ["ran on the CPU"], is_plain=False),
)
