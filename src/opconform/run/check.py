"""What a check says of itself. Each file `suites/test_NAME.py` holds one, and nothing else needs to know of it."""

import importlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field, replace
from functools import cache
from types import ModuleType
from typing import ClassVar

from opconform.cases.case import Case, Level
from opconform.cases.data_groups import DataGroup
from opconform.cases.random_shapes import reseeds_for
from opconform.cases.series import Turn
from opconform.cases.sources import sample_cases
from opconform.dtypes import ROWS, Array
from opconform.errors import UserError
from opconform.judge.answer import Result
from opconform.judge.outputs import Judgement, judge_outputs
from opconform.judge.problem import Problem, overwrote
from opconform.judge.slack import loosened
from opconform.judge.target import Target
from opconform.run.cell import Cell, Group, Subject
from opconform.run.crashes import CrashPolicy
from opconform.spec.catalog import Catalog, Spec
from opconform.spec.files import check_names
from opconform.spec.model import Declared
from opconform.symptoms import Symptom
from opconform.worker.drawing import Drawing, Drawn, Unseeded
from opconform.worker.protocol import Raised, Returned
from opconform.worker.request import InSeries, Request
from opconform.workloads.plan import Workloads

Replies = Sequence[Returned | Raised]


class Check:
    """By default it makes one call for each of its `cases`, for every op, and judges the outputs."""

    position: ClassVar[int] = 100  # an op's checks run in this order
    symptoms: ClassVar[frozenset[Symptom]] = frozenset(
        {"value", "shape", "dtype", "unexpected-error", "input-changed", "fallback"}
    )
    """What it can find, besides crashes and hangs. The audit of known entries does this kind of damage."""

    @property
    def name(self) -> str:
        return type(self).__module__.rpartition(".test_")[2]

    # Its cells

    def subjects(self, catalog: Catalog) -> Sequence[Group] | None:
        """Its own, or None for the ops of the catalogue."""
        return None

    judges_draws: ClassVar[bool] = False
    """Whether it has cells of random ops. If not, it may take each call to have one right answer."""

    def suits(self, subject: Subject, mode: str) -> bool:
        """Whether it can say anything of such an op in this mode, on any backend."""
        if not isinstance(subject, Spec):
            return True
        if subject.model.is_random:
            return self.judges_draws and mode != "dynamic"
        return mode == "eager" or not subject.model.eager_only

    def with_workloads(self, workloads: Workloads) -> "Check":
        """As it is in a run that has these."""
        return self

    def dtypes(self, subject: Subject, level: Level) -> Iterable[str]:
        """By default those in which the op has a valid case at this level."""
        assert isinstance(subject, Spec)
        swept = () if level == "smoke" else subject.model.dtypes.supported
        return {*swept, *declared_dtypes(subject, level, lambda case: not case.raises and not case.unspecified)}

    def usual_dtypes(self, subject: Subject) -> Iterable[str]:
        """Those of its `dtypes` that run where the user names none."""
        return ROWS

    is_huge: ClassVar[bool] = False
    """Whether it runs at the huge level, and at no other."""

    def applies(self, cell: Cell) -> bool:
        """Where it does not, the matrix has no cell."""
        return not cell.is_unbound

    def lacking(self, cell: Cell) -> str | None:
        """What the adapter lacks for it. The cell is then unsupported."""
        return None

    is_compiled_nightly: ClassVar[bool] = True
    """Whether the nightly level runs it in every mode, unasked."""

    has_series: ClassVar[bool] = False
    """Whether it has cases for the dynamic mode, in which it otherwise has no cell."""

    repeats: ClassVar[tuple[str, ...]] = ()
    """The checks whose known entries hold in this one too, since it runs the same kernels."""

    def parts(self, cell: Cell) -> Sequence["Check"]:
        """The checks whose cases make up the cell, each with its own requests and judge."""
        return [self]

    # Its cases

    def cases(self, cell: Cell) -> Iterable[Case]:
        """By default, the `variants` of each of its `base_cases`."""
        return (variant for case in self.base_cases(cell) for variant in self.variants(cell, case))

    def base_cases(self, cell: Cell) -> Iterable[Case]:
        """By default, a sample of the op's valid calls."""
        return cell.afforded(sample_cases(cell.scope))

    def spare_cases(self, cell: Cell) -> Iterable[Case]:
        """They run only if none of its `cases` passed, since a backend may take some calls and not others."""
        return ()

    def audited_cases(self, cell: Cell) -> Iterable[Case]:
        """Those against which the breadth of a known entry is measured."""
        return self.cases(cell)

    examples: ClassVar[Mapping[Level, int]] = {"nightly": 10}
    """How many cases the search tries in the primary dtype."""
    search_data: ClassVar[DataGroup] = "all"

    def variants(self, cell: Cell, case: Case) -> Iterable[Case]:
        """Its cases for one valid call, such as the search draws."""
        return [case]

    def cases_of_call(self, cell: Cell, call: Case) -> Iterable[Case]:
        """Its cases for a call that a user gives. By default the `variants` of one that is valid."""
        return self.variants(cell, call) if isinstance(call.answer, Result) else ()

    # Its calls, and their judge

    def requests(self, cell: Cell, case: Case) -> Sequence[Request]:
        """The calls to make for one case. A subclass of `Request` brings its own routine for the worker."""
        request = self.plain_request(cell, case)
        if cell.spec.model.is_random and _is_sampled(case):
            return [Drawing(**vars(request), reseeds=reseeds_for(case.label))]
        return [Unseeded(**vars(request)) if cell.spec.model.is_random and cell.mode != "eager" else request]

    def plain_request(self, cell: Cell, case: Case) -> Request:
        """For one call."""
        request = Request(cell.spec.op, case.args, cell.mode, case.form, case.layouts, keywords=cell.spec.keywords)
        return replace(request, series=self.in_series(cell, case)) if isinstance(case, Turn) else request

    def in_series(self, cell: Cell, case: Turn) -> InSeries:
        """An earlier call that is known to end the worker is left out, or it would have this one blamed."""
        crashes = CrashPolicy(cell.knowledge.rules if case.earlier else [], cell.level)
        safe = (replace(each, earlier=()) for each in case.earlier if crashes.needs_confirming(each))
        earlier = tuple(self.requests(cell, each)[0] for each in safe)
        return InSeries(f"{cell.id}/{case.name}/{cell.seed}", case.series.shapes, case.series.variables, earlier)

    patience: ClassVar[float] = 1
    """How many times the usual time a call may take."""

    def around(self, cell: Cell) -> AbstractContextManager[None]:
        """Held while the cell runs."""
        return nullcontext()

    calls: ClassVar[str] = ""
    """What sets its calls apart from the values check's, for a report that says which ones a backend refused."""

    def judge(self, cell: Cell, case: Case, replies: Replies) -> Judgement:
        """There is a reply for each request. A crash, a hang or a missing kernel has ended the case before."""
        (reply,) = returned(case, replies)
        draws = reply.draws if isinstance(reply, Drawn) else None
        judgement = judge_outputs(loosened(result_of(case), cell.slack), reply.outputs, draws)
        judgement.problems += [overwrote(name) for name in reply.changed]
        return judgement

    def targets(self, case: Case) -> dict[str, Target]:
        """The tensors that it judges, by the labels that its problems give them."""
        return labelled_outputs(result_of(case))

    def replies_with(self, cell: Cell, case: Case, tensors: Sequence[Array | None]) -> Replies:
        """What a backend would reply if it computed these for the `targets`, so that the audit needs none."""
        return [Returned([tensor for tensor in tensors if tensor is not None]) for _ in self.requests(cell, case)]


@dataclass
class CaseOver(Exception):
    """Ends a case that left nothing to judge."""

    problems: list[Problem] = field(default_factory=list)
    outcome: str = "pass"  # if there are no problems
    note: str = ""  # why it was not judged


def _is_sampled(case: Case) -> bool:
    """A derived call is about its arguments, and one draw shows enough of those."""
    has_law = isinstance(case.answer, Result) and case.answer.law is not None
    return has_law and not case.is_empty and case.label.source != "derived"


def result_of(case: Case) -> Result:
    if not isinstance(case.answer, Result):
        raise CaseOver(outcome="unspecified")
    return case.answer


def labelled_outputs(result: Result) -> dict[str, Target]:
    return {f"out{index}" if result.targets[1:] else "out": target for index, target in enumerate(result.targets)}


def returned(case: Case, replies: Replies) -> list[Returned]:
    """For a judge of valid calls. An error ends the case, and is a problem unless the spec allows one."""
    result = result_of(case)
    if errors := [Problem("unexpected-error", str(reply)) for reply in replies if isinstance(reply, Raised)]:
        raise CaseOver(outcome="unspecified") if result.may_raise else CaseOver(errors[:1])
    return [reply for reply in replies if isinstance(reply, Returned)]


def declared_dtypes(spec: Subject, level: Level, is_wanted: Callable[[Declared], bool]) -> set[str]:
    assert isinstance(spec, Spec)
    cases = (case for case in spec.model.cases.values() if case.level == "smoke" or level != "smoke")
    return {dtype for case in filter(is_wanted, cases) for dtype in spec.model.dtypes_of(case)}


@cache
def checks() -> dict[str, Check]:
    """All of them, by name and in order."""
    found = sorted(map(_load, check_names()), key=lambda check: check.position)
    return {check.name: check for check in found}


def defined_in(module: ModuleType) -> list[type[Check]]:
    kinds = (kind for kind in vars(module).values() if isinstance(kind, type) and issubclass(kind, Check))
    return [kind for kind in kinds if kind.__module__ == module.__name__]


def _load(name: str) -> Check:
    module = importlib.import_module(f"opconform.suites.test_{name}")
    if len(kinds := defined_in(module)) != 1:
        raise UserError(f"{module.__file__}: must define one subclass of Check, and defines {len(kinds)}")
    return kinds[0]()
