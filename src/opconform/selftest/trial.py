"""Runs the ordinary checks of one cell with each planted kernel in turn."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

import numpy as np

from opconform import dtypes
from opconform.cases.case import Case
from opconform.cases.slice import Slice
from opconform.judge.answer import Open, Rejection, Result
from opconform.judge.problem import Problem
from opconform.known.matching import divide
from opconform.run.backend import Backend
from opconform.run.cell import Cell
from opconform.run.crashes import CrashPolicy
from opconform.run.examiner import Examiner
from opconform.run.options import Options
from opconform.selection import join_case_id
from opconform.selftest.fast_paths import FastPathFault
from opconform.selftest.kernel import Kernel
from opconform.selftest.mutations import mutations
from opconform.selftest.places import is_zero_size
from opconform.selftest.probes import probes
from opconform.worker.drawing import Drawn
from opconform.worker.protocol import LACKING, Raised, Reply, Returned
from opconform.worker.request import Request

Grade = Literal["caught", "SURVIVED", "masked", "green", "FALSE ALARM", "ERROR"]
REPEATS = 8
PATIENCE = 40  # calls in a row that cannot be judged, at the start, before a right kernel is taken not to be reached


@dataclass(frozen=True)
class Outcome:
    """Of one kernel at one place of one op."""

    verdict: Grade
    why: str  # begins with the id of the case that shows it
    place: str = ""
    beside_known: bool = False  # whether a known entry is about the cell
    dtype: str = ""


class PlantedBackend(Backend):
    def __init__(self, options: Options, is_thrifty: bool = False) -> None:
        adapter = "ThriftyAdapter" if is_thrifty else "PlantedAdapter"
        super().__init__(f"opconform.adapters.torch.planted:{adapter}", "cpu", options)
        self.planted = ""  # as the adapter reads it after an op's name

    def _for_hazards(self) -> Backend:
        """The kernels are planted in the one worker."""
        return self

    def call_each(self, requests: Sequence[Request], seconds: float, may_corrupt: bool = False) -> list[Reply]:
        return super().call_each([replace(each, op=each.op + self.planted) for each in requests], seconds, may_corrupt)


@dataclass(frozen=True)
class _Attempt:
    problems: list[Problem]
    new: list[Problem]  # those that no known entry covers
    is_judged: bool
    reply: Reply | None


class _Broken(Exception):
    """The planted kernel or opconform itself failed, which is neither a catch nor a pass."""


class Trial(Examiner):
    """All the kernels share the check's cases. No catch is owed to the search's luck."""

    def __init__(self, cell: Cell, options: Options, probing: bool = True) -> None:
        assert isinstance(cell.backend, PlantedBackend)
        self._rules = cell.knowledge.rules
        super().__init__(cell, cell.backend, CrashPolicy(self._rules, cell.level), options.case_timeout)
        self._planted, self._probing = cell.backend, probing
        self._unplanted: dict[Case, _Attempt] = {}
        self._has_known = bool(self._rules)

    def confirm_rejection(self, case: Case) -> None:
        """No planted kernel refuses a valid call in the errors check."""

    @cached_property
    def _cases(self) -> list[Case]:
        try:
            cases = [*filter(self._is_telling, self._cell.check.cases(self._cell))]
            spare = [*self._cell.check.spare_cases(self._cell)]
        except Exception as error:  # a generator or a reference
            raise _Broken(f"{'/'.join(self._cell.key)}: making the cases failed: {error!r}") from None
        has_pass = (run.is_judged and not run.problems for run in map(self._real, cases))
        return cases + spare if spare and not any(has_pass) else cases

    def outcomes(self, kernels: list[Kernel]) -> Iterator[tuple[Kernel, Outcome]]:
        dtype = self._cell.dtype
        for kernel in kernels:
            try:
                with np.errstate(all="ignore"):
                    found = list(self._pass(kernel) if kernel.is_right else self._catch(kernel))
            except _Broken as broken:
                found = [Outcome("ERROR", str(broken))]
            yield from ((kernel, replace(outcome, beside_known=self._has_known, dtype=dtype)) for outcome in found)

    def is_for(self, kernel: Kernel) -> bool:
        cell = self._cell
        in_dtype = cell.dtype in (kernel.dtypes or [cell.spec.model.dtypes.primary])
        is_placed = self._has_known if kernel.in_known_cells else in_dtype
        return kernel.check == cell.check.name and is_placed and kernel.is_about(cell.spec) and not cell.lacking

    def passes_with(self, case: Case, kernel: Kernel, place: str) -> bool:
        run = self._run(case, kernel, place)
        return run.is_judged and not run.new

    def _catch(self, kernel: Kernel) -> Iterator[Outcome]:
        settled: set[str] = set()
        passed: list[tuple[str, Case, _Attempt]] = []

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
                    elif isinstance(run.reply, Raised) and run.reply.cause in LACKING:
                        unjudged.add(_describe_call(case))

        for place, case, problem in rejections(self._cases):
            yield Outcome("caught", f"{self._id(case)}: {problem.symptom}", place)
        for place, case, run in passed:
            real = None if place in settled else self._real(case)
            mends = real and real.problems and not run.problems  # a known bug, which the planted kernel goes around
            if real and not real.new and not mends and _matters(case, real.reply, run.reply):
                if self._varies(case):
                    continue
                settled.add(place)
                alike = ((each, self._real(each), other) for at, each, other in passed if at == place)
                harmed = (own for each, own, other in alike if _matters(each, own.reply, other.reply))
                if not kernel.in_known_cells and all(own.problems for own in harmed):
                    yield Outcome("masked", f"{self._id(case)}: the real kernel is wrong in every such case", place)
                else:
                    how = "a known entry hides it" if run.problems else "the bound allows it"
                    yield Outcome("SURVIVED", f"{self._id(case)} has another result, but {how}", place)
        if kernel.each and kernel.check == "errors":  # a check that the real kernel lacks cannot be taken out
            settled |= {place for place, case, _ in passed if place not in settled and self._real(case).problems}
        if isinstance(kernel, FastPathFault):
            reached = {place for case in self._cases for place in _places(kernel, case)}
            for place in (place for place in kernel.needs(self._cell.spec) if place not in reached):
                yield Outcome("SURVIVED", f"{'/'.join(self._cell.key)}: no case reaches it", place)
        elif kernel.each or not settled:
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
            yield Outcome("green", f"{'/'.join(self._cell.key)}: {count} cases")

    @cached_property
    def _lacks_some_kernel(self) -> bool:
        replies = (self._real(case).reply for case in self._cases[:PATIENCE])
        return any(isinstance(reply, Raised) and reply.cause == "no-kernel" for reply in replies)

    @cached_property
    def _probes(self) -> list[Case]:
        cell = self._cell
        if not self._probing or cell.dtype not in cell.spec.model.dtypes.supported:
            return []
        valid = probes(cell.spec, cell.dtype, tame=cell.check.search_data == "gradients")
        valid = [case for case in valid if case.size < 1000 or cell.check.name != "errors"]
        variants = (variant for case in valid for variant in cell.check.variants(cell, case))
        mutated = mutations(cell.spec, valid) if cell.check.name == "errors" and cell.scope.is_primary else ()
        return [*filter(self._is_telling, (*variants, *mutated))]

    def _varies(self, case: Case) -> bool:
        """Whether the real kernel differs from itself, so that another result is no sign of a fault."""
        return any(_matters(case, self._real(case).reply, self._run(case).reply) for _ in range(REPEATS))

    def _is_telling(self, case: Case) -> bool:
        """A real kernel that damages memory would have a planted one blamed."""
        return not isinstance(case.answer, Open) and not (case.label.broken and self._crashes.may_crash(case))

    def _real(self, case: Case) -> _Attempt:
        if case not in self._unplanted:
            self._unplanted[case] = self._run(case)
        return self._unplanted[case]

    def _run(self, case: Case, kernel: Kernel | None = None, place: str = "") -> _Attempt:
        self._planted.planted = f"@{kernel.code}@{case.dtype}@{kernel.detail or place}" if kernel else ""
        examined = self.examine(self._cell.check, case)
        problems = examined.problems
        for problem in problems:
            if problem.symptom == "error":
                raise _Broken(f"{self._id(case)}: {problem.message}")
        new = [problem for problem in problems if not all(rule for rule, _ in divide(problem, case, self._rules))]
        return _Attempt(problems, new, examined.reached_the_judge, examined.replies[-1])

    def _id(self, case: Case) -> str:
        return join_case_id(self._cell.key, case.name)


def _places(kernel: Kernel, case: Case) -> list[str]:
    if case.label.shape_class == "network":  # always valid, and too dear to build again for every other fault
        is_decided = kernel.is_right or isinstance(kernel, FastPathFault)
    else:
        is_decided = isinstance(case.answer, Rejection if kernel.check == "errors" else Result)
    return [] if not (is_decided and kernel.acts(case)) else kernel.each(case) if kernel.each else [""]


def _matters(case: Case, real: Reply | None, planted: Reply | None) -> bool:
    """Whether the fault changed something on which the spec has a say."""
    if not (isinstance(real, Returned) and isinstance(planted, Returned) and isinstance(case.answer, Result)):
        return type(real) is not type(planted) and not isinstance(real, Raised)
    if isinstance(real, Drawn) and isinstance(planted, Drawn):  # a fault of the seeds may spare the first draw
        draws = ([*each.draws.outputs, each.draws.again] for each in (real, planted))
        return not all(map(np.array_equal, *draws))
    if case.answer.claims and not dtypes.is_inexact(case.dtype):  # another valid answer, which no bound has let in
        return False
    if case.answer.flushed and case.answer.spec.model.accuracy.kind != "copied":
        return False  # either reading of a subnormal is right
    ours, theirs, targets = real.outputs, planted.outputs, case.answer.targets
    if real.gradients:
        last = zip(real.gradients[-1], planted.gradients[-1], case.gradients.targets.values(), strict=True)
        compared = [(a, b, target) for a, b, target in last if a is not None and b is not None]
    else:
        compared = list(zip(ours, theirs, targets, strict=False))
    if isinstance(case, Slice):
        compared = [(np.asarray(a[case.place]), np.asarray(b[case.place]), target) for a, b, target in compared]
    for a, b, target in compared:
        if a.shape != b.shape:
            return True
        # A change of less than eight ulps is what rounding and flushing do, and no fault.
        x, y = dtypes.widen(a), dtypes.widen(b)
        differs = (x != y) & ((x == x) | (y == y))
        if dtypes.is_inexact(dtype := dtypes.name_of(a.dtype)) and dtype not in dtypes.NARROW:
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
