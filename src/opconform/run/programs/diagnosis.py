"""From a program that fails to the smallest one that fails alike, and to the op that does so alone, if one does."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from opconform.cases.case import Case, Data
from opconform.cases.derivatives import has_derivative
from opconform.cases.label import Label, Variant
from opconform.draw import Unfit
from opconform.judge.problem import AFTER_OTHER_CALLS, Problem
from opconform.known.matching import divide
from opconform.known.model import Rule
from opconform.known.patterns import narrowest
from opconform.programs import text
from opconform.programs.case import ProgramCase
from opconform.programs.model import OVERWRITE, Step
from opconform.programs.shrink import with_fewer_elements, with_fewer_steps
from opconform.programs.values import Value, solved
from opconform.run.cell import Cell
from opconform.run.cell_run import CellRun
from opconform.run.check import checks
from opconform.run.crashes import ends_the_worker
from opconform.run.examiner import Examined
from opconform.run.programs.packs import Caller
from opconform.symptoms import CRASH_OR_HANG, WRONG_OUTPUTS

HIGHEST_RANK = 6  # that the specs ask of an op
CALLS = {"eager": 150, "graph": 60}  # that one shrinking may make
COSTLY_CALLS = 16  # in the other modes, and where each call takes a new worker
_WAYS = (with_fewer_steps, with_fewer_elements, with_fewer_steps)
_NO_ANSWER = ("unexpected-error", "fallback", "error", *CRASH_OR_HANG)


@dataclass(frozen=True)
class Alone:
    """A step that is wrong by itself, as a case of its op."""

    cell: Cell
    case: Case
    examined: Examined
    rules: list[Rule]


@dataclass(frozen=True)
class Diagnosis:
    case: ProgramCase
    problems: list[Problem]  # of the program
    alone: Alone | None = None
    notes: list[str] = field(default_factory=list)
    is_shrunk: bool = True

    @property
    def recorded(self) -> list[Problem]:
        blamed = [f"{self.subject} is wrong alone, on the operands that it has here"] if self.alone else []
        lines = [*blamed, *self.notes, *text.shown(self.case.program)]
        problems = self.alone.examined.problems if self.alone else self.problems
        return [replace(each, message="\n".join(filter(None, [each.message, *lines]))) for each in problems]

    @property
    def subject(self) -> str:
        """What failures share that have one cause."""
        if self.alone:
            return self.alone.cell.subject.op
        return narrowest(self.case.steps) if self.is_shrunk else ""

    def cause(self, problem: Problem) -> object:
        """Of a problem that no entry covers."""
        return kind_of([problem]), problem.blame, self.subject

    def parts(self, rules: list[Rule]) -> Iterator[tuple[Rule | None, Problem]]:
        """Of all its problems."""
        return (part for problem in self.recorded for part in self.divide(problem, rules))

    def divide(self, problem: Problem, rules: list[Rule]) -> Iterator[tuple[Rule | None, Problem]]:
        """The entries of the op come before those for programs."""
        for rule, part in divide(problem, self.alone.case, self.alone.rules) if self.alone else [(None, problem)]:
            yield from [(rule, part)] if rule else divide(part, self.case, rules)


def kind_of(problems: Sequence[Problem]) -> str:
    """What shrinking must keep. A wrong shape or dtype comes first, since wrong values may only follow from it."""
    kinds = ["value" if each.symptom in (*WRONG_OUTPUTS, "input-changed") else each.symptom for each in problems]
    return next((kind for kind in kinds if kind in ("shape", "dtype")), kinds[0] if kinds else "")


def shrunk(
    caller: Caller,
    case: ProgramCase,
    problems: list[Problem],
    is_enough: Callable[[Diagnosis, bool], bool],
    ways: Sequence[Callable[[ProgramCase], list[ProgramCase]]] = _WAYS,
) -> Diagnosis:
    """`is_enough` is told whether the steps are as few as they can be."""
    kind, found = kind_of(problems), Diagnosis(case, problems)
    most = caller.calls + (
        COSTLY_CALLS if kind in CRASH_OR_HANG or caller.is_afresh else CALLS.get(caller.cell.mode, COSTLY_CALLS)
    )

    def first_failing(cases: list[ProgramCase]) -> Diagnosis | None:
        is_packed = kind not in _NO_ANSWER and caller.cell.mode != "eager"
        for pack in caller.packs(cases) if is_packed else ([each] for each in cases):
            for each, examined in zip(pack, caller.together(pack) if caller.calls < most else (), strict=False):
                if kind_of(examined.problems) == kind:
                    return Diagnosis(each, examined.problems)
        return None

    for simpler in ways:
        has_fewest_steps = simpler is with_fewer_elements
        while not is_enough(found, has_fewest_steps) and (smaller := first_failing(simpler(found.case))):
            found = smaller
        if is_enough(found, has_fewest_steps):
            break
    return found


def afresh(caller: Caller, whole: Diagnosis, small: Diagnosis, is_new: Callable[[Diagnosis], bool]) -> Diagnosis:
    """A program may spoil a cache for later calls. So what it was shrunk to must fail in a new worker too."""
    fresh = caller.afresh()
    if kind_of(small.problems) in CRASH_OR_HANG or fresh.alone(small.case).problems:
        return small
    if not is_new(whole):
        shorter = shrunk(caller, whole.case, whole.problems, lambda *_: False, [with_fewer_elements])
        return shorter if fresh.alone(shorter.case).problems else whole
    if problems := fresh.alone(whole.case).problems:
        return shrunk(fresh, whole.case, problems, lambda found, has_fewest: has_fewest or not is_new(found))
    return Diagnosis(replace(small.case, needs_earlier=True), small.problems, notes=[AFTER_OTHER_CALLS])


def step_at_fault(cell: Cell, case: ProgramCase, run_of: Callable[[Cell], CellRun]) -> Alone | None:
    """Each step gets the operands that it has in the reference. One that the backend lacks is at fault too."""
    for name in dict.fromkeys([cell.check.name, "values"]):
        for step, operands in case.evaluation.calls:
            if step.op == OVERWRITE or not (single := _as_case(case, step, operands, name != "values")):
                continue
            own = replace(cell, subject=case.evaluation.catalog[step.op], check=checks()[name], dtype=step.dtype)
            examined = run_of(own).examine(own.check, single)
            examined.judgement.problems = [each for each in examined.problems if each.symptom != "zero-sign"]
            rank = max((len(value.shape) for value in operands.values()), default=0)
            if rank > HIGHEST_RANK and kind_of(examined.problems) == "unexpected-error":
                examined = Examined(outcome="unsupported", note=f"{step.op} takes no rank {rank}")
            if examined.problems or examined.outcome == "unsupported":
                of_form = replace(own, check=checks()["forms"]).knowledge.rules if single.form else []
                return Alone(own, single, examined, own.knowledge.rules + of_form)
    return None


def has_a_deadly_step(cell: Cell, case: ProgramCase) -> bool:
    """Whether an entry expects one of its calls to crash or hang. Such a call may damage later ones too."""
    deadly = [rule for rule in cell.backend.knowledge.rules if not {*CRASH_OR_HANG}.isdisjoint(rule.match.symptom)]
    for step, operands in case.evaluation.calls:
        keys = [(step.op, check, step.dtype, cell.mode) for check in {cell.check.name, "values"}]
        rules = [rule for rule in deadly if any(map(rule.match.is_about_cell, keys))]
        single = _as_case(case, step, operands, False) if rules and step.op != OVERWRITE else None
        if single and ends_the_worker(single, rules, on_the_cpu=False):
            return True
    return False


def _as_case(of: ProgramCase, step: Step, operands: dict[str, Value], is_derivative: bool) -> Case | None:
    try:
        answer = solved(of.evaluation.catalog[step.op], step, {name: it.rounded for name, it in operands.items()})
    except Unfit:
        return None
    case = Case(Label("swept", "step"), step.dtype, Data.of(answer.args, answer))
    if is_derivative:
        case = replace(case, label=replace(case.label, variants=of.label.variants), question=of.question)
        return case if has_derivative(case) else None
    if step.form:
        return case.varied(Variant("form", step.form), form=step.form)
    if step.scalar:
        return case.varied(Variant("form", "scalar", step.scalar), form=f"{step.scalar}-as-scalar")
    return case
