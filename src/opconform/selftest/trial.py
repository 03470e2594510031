"""Runs the ordinary checks of one cell with each planted kernel in turn."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

import numpy as np

from opconform import dtypes
from opconform.cases.case import Case
from opconform.cases.depths import Depth
from opconform.judge.answer import Open, Rejection, Result
from opconform.judge.problem import Problem
from opconform.run.backend import Backend
from opconform.run.cell import Cell, Examine
from opconform.run.options import Options
from opconform.run.plan import Planned
from opconform.run.session import carry_out
from opconform.selftest.kernels import Kernel
from opconform.selftest.places import is_zero_size
from opconform.selftest.probes import probes
from opconform.worker.protocol import Raised, Reply, Request, Returned

Verdict = Literal["caught", "SURVIVED", "green", "FALSE ALARM", "ERROR"]
PATIENCE = 40  # calls in a row that cannot be judged, at the start, before a right kernel is taken not to be reached


@dataclass(frozen=True)
class Outcome:
    """Of one kernel at one place of one op."""

    verdict: Verdict
    why: str  # begins with the id of the case that shows it
    place: str = ""
    beside_known: bool = False  # whether a known entry is about the cell


class PlantedBackend(Backend):
    def __init__(self, options: Options) -> None:
        super().__init__("opconform.adapters.torch.planted:PlantedAdapter", "cpu", options)
        self.planted = ""  # as the adapter reads it after an op's name
        self.latest: Reply | None = None

    def call(self, request: Request, seconds: float, may_corrupt: bool = False) -> Reply:
        self.latest = super().call(replace(request, op=request.op + self.planted), seconds, may_corrupt)
        return self.latest


@dataclass(frozen=True)
class _Run:
    problems: list[Problem]
    new: list[Problem]  # those that no known entry covers
    is_judged: bool
    reply: Reply | None


class _Broken(Exception):
    """The planted kernel or opconform itself failed, which is neither a catch nor a pass."""


class Trial(Cell):
    """The check hands over its cases once, and all the kernels share them. No catch is owed to the search's luck."""

    def __init__(self, planned: Planned, options: Options, probing: bool = True) -> None:
        assert isinstance(planned.backend, PlantedBackend)
        super().__init__(planned, options, lambda: planned.backend)
        self._backend, self._probing = planned.backend, probing
        self._cases: list[Case] = []
        self._examine: Examine = lambda _: ()
        self._vary: Callable[[Case], Iterable[Case]] = lambda _: ()
        self._unplanted: dict[Case, _Run] = {}
        self._has_known = bool(planned.backend.knowledge_about(planned.key).rules)

    def verify(self, cases: Iterable[Case], examine: Examine) -> None:
        self._cases += [case for case in cases if not isinstance(case.answer, Open)]
        self._examine = examine

    def search(
        self, examine: Examine, vary: Callable[[Case], Iterable[Case]] = lambda case: [case], depth: Depth = "all"
    ) -> None:
        self._vary = vary

    def outcomes(self, kernels: list[Kernel]) -> Iterator[tuple[Kernel, Outcome]]:
        if kernels:
            carry_out(self)
        for kernel in kernels:
            try:
                for group in self.ledger.groups.values():  # making the cases failed
                    raise _Broken(f"{self._id(group.case)}: {group.problem.message}")
                with np.errstate(all="ignore"):
                    found = list(self._pass(kernel) if kernel.is_right else self._catch(kernel))
            except _Broken as broken:
                found = [Outcome("ERROR", str(broken))]
            yield from ((kernel, replace(outcome, beside_known=self._has_known)) for outcome in found)

    def is_for(self, kernel: Kernel) -> bool:
        planned = self.planned
        in_dtype = planned.dtype in (kernel.dtypes or [planned.spec.model.dtypes.primary])
        is_placed = self._has_known if kernel.in_known_cells else in_dtype
        return kernel.check == planned.check and is_placed and kernel.is_about(planned.spec) and not planned.lacking

    def _catch(self, kernel: Kernel) -> Iterator[Outcome]:
        settled: set[str] = set()
        passed: list[tuple[str, Case, _Run]] = []

        def rejections(cases: list[Case]) -> Iterator[tuple[str, Case, Problem]]:
            unjudged: set[str] = set()  # other values will not make such a call reach the kernel
            for case in cases:
                call = _describe_call(case) if unjudged else ""
                for place in (
                    place for place in _places(kernel, case) if place not in settled and call not in unjudged
                ):
                    run = self._run(case, kernel, place)
                    if run.new and not self._real(case).new:
                        settled.add(place)
                        yield place, case, run.new[0]
                        if not kernel.each:
                            return
                    elif run.is_judged:
                        passed.append((place, case, run))
                    elif isinstance(run.reply, Raised) and run.reply.cause in ("inexpressible", "no-kernel"):
                        unjudged.add(_describe_call(case))

        for place, case, problem in rejections(self._cases):
            yield Outcome("caught", f"{self._id(case)}: {problem.symptom}", place)
        for place, case, run in passed:
            real = None if place in settled else self._real(case)
            mends = real and real.problems and not run.problems  # a known bug, which the planted kernel goes around
            if real and not real.new and not mends and _matters(case, real.reply, run.reply):
                settled.add(place)
                how = "a known entry hides it" if run.problems else "the bound allows it"
                yield Outcome("SURVIVED", f"{self._id(case)} has another result, but {how}", place)
        if kernel.each or not settled:
            # With no kernel for a dtype, torch may still answer a zero-size call, by never looking for one.
            calls = [case for case in self._probes if not (self._lacks_some_kernel and is_zero_size(case))]
            for place, case, _ in rejections(calls):
                yield Outcome(
                    "SURVIVED", f"no case shows it, though this call does: {case.name} ({_describe_call(case)})", place
                )

    def _pass(self, kernel: Kernel) -> Iterator[Outcome]:
        count = 0
        for number, case in enumerate(case for case in self._cases if _places(kernel, case)):
            if number == PATIENCE and not count:
                return
            run = self._run(case, kernel)
            # Where the real kernel is wrong, one that is built on it is no right kernel.
            if run.new and not self._real(case).problems:
                yield Outcome("FALSE ALARM", f"{self._id(case)}: {run.new[0].symptom}")
                return
            count += run.is_judged and not run.problems
        if count:
            yield Outcome("green", f"{'/'.join(self.planned.key)}: {count} cases")

    @cached_property
    def _lacks_some_kernel(self) -> bool:
        replies = (self._real(case).reply for case in self._cases[:PATIENCE])
        return any(isinstance(reply, Raised) and reply.cause == "no-kernel" for reply in replies)

    @cached_property
    def _probes(self) -> list[Case]:
        planned = self.planned
        if not self._probing or planned.dtype not in planned.spec.model.dtypes.supported:
            return []
        valid = probes(planned.spec, planned.dtype, tame=planned.check == "gradients")
        valid = [case for case in valid if case.size < 1000 or planned.check != "errors"]
        return [variant for case in valid for variant in self._vary(case) if not isinstance(variant.answer, Open)]

    def _real(self, case: Case) -> _Run:
        if case not in self._unplanted:
            self._unplanted[case] = self._run(case)
        return self._unplanted[case]

    def _run(self, case: Case, kernel: Kernel | None = None, place: str = "") -> _Run:
        self._backend.planted = f"@{kernel.code}@{case.dtype}@{kernel.detail or place}" if kernel else ""
        problems, outcome = self.outcome_of(case, self._examine)
        for problem in problems:
            if problem.symptom == "error":
                raise _Broken(f"{self._id(case)}: {problem.message}")
        new = [problem for problem in problems if self.ledger.is_new(case, [problem])]
        return _Run(problems, new, outcome == "pass", self._backend.latest)

    def _id(self, case: Case) -> str:
        return "/".join((*self.planned.key, case.name))


def _places(kernel: Kernel, case: Case) -> list[str]:
    is_decided = isinstance(case.answer, Rejection if kernel.check == "errors" else Result)
    return [] if not (is_decided and kernel.acts(case)) else kernel.each(case) if kernel.each else [""]


def _matters(case: Case, real: Reply | None, planted: Reply | None) -> bool:
    """Whether the fault changed something on which the spec has a say."""
    if not (isinstance(real, Returned) and isinstance(planted, Returned) and isinstance(case.answer, Result)):
        return type(real) is not type(planted) and not isinstance(real, Raised)
    if case.answer.claims and not dtypes.is_inexact(case.dtype):  # another valid answer, which no bound has let in
        return False
    if (
        case.answer.flushed and case.answer.spec.model.accuracy.kind != "copied"
    ):  # either reading of a subnormal is right
        return False
    ours, theirs, targets = real.outputs, planted.outputs, case.answer.targets
    if real.gradients:
        last = zip(real.gradients[-1], planted.gradients[-1], case.gradients.targets.values(), strict=True)
        compared = [(a, b, target) for a, b, target in last if a is not None and b is not None]
    else:
        compared = list(zip(ours, theirs, targets, strict=False))
    for a, b, target in compared:
        if a.shape != b.shape:
            return True
        # A change of less than eight ulps is what rounding and flushing do, and no fault.
        x, y = dtypes.widen(a), dtypes.widen(b)
        differs = (x != y) & ((x == x) | (y == y))
        if dtypes.is_inexact(dtype := dtypes.name_of(a.dtype)):
            differs &= ~(np.abs(x - y) <= 8 * dtypes.ulp(x, dtype) + dtypes.accumulator(dtype).smallest_normal)
        overflows = target.expected.magnitude > dtypes.accumulator(target.dtype).max
        if np.any(
            differs & ~np.asarray(target.expected.open | overflows) if a.shape == target.rounded.shape else differs
        ):
            return True
    return False


def _describe_call(case: Case) -> str:
    def brief(value: object) -> str:
        if isinstance(value, list):
            return f"[{', '.join(map(brief, value))}]"
        return f"{value.dtype}{list(value.shape)}" if isinstance(value, np.ndarray) else repr(value)

    return ", ".join([*(f"{name}={brief(value)}" for name, value in case.args.items()), *filter(None, [case.form])])
