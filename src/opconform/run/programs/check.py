"""The checks that programs have: `values`, and each of those for derivatives."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any, ClassVar, cast, get_args

from opconform.cases.case import Case, Level
from opconform.draw import Unfit
from opconform.dtypes import Array, Shape
from opconform.judge.derivatives.question import Way
from opconform.judge.outputs import Judgement
from opconform.judge.slack import slack_for
from opconform.judge.target import Target
from opconform.programs.call import Composition, ProgramRequest
from opconform.programs.case import ProgramCase, case_of, judge_program
from opconform.programs.model import OVERWRITE, VIEWS, Program, merged
from opconform.programs.recipe import Recipe, built
from opconform.programs.sweep import Goal, Sweep, share_of
from opconform.run.cell import Cell, Subject
from opconform.run.check import Check, Replies, returned
from opconform.run.programs.groups import ProgramGroup
from opconform.worker.protocol import Returned
from opconform.worker.request import Request, Scripted

NIGHTLY_DEPTH = 2
SMOKE_GOALS = {"values": 8, "gradients": 2}
OF_GRADIENTS = {"gradients": 1, "jvp": 1 / 2, "hessian": 1 / 4}  # the share of the programs of `gradients`
PROGRAM_CHECKS = ("values", *OF_GRADIENTS)
_TRANSFORMS = {"forward": "jvp", "reverse": "vjp"}  # the adapter's method for each way to differentiate


class ProgramCheck(Check):
    examples: ClassVar[dict[Level, int]] = {}

    def __init__(self, of_ops: Check) -> None:
        self.of_ops = of_ops  # the check of the same name, for single ops
        self.symptoms = of_ops.symptoms  # type: ignore[misc]

    @property
    def name(self) -> str:
        return self.of_ops.name

    # Its cells

    def dtypes(self, subject: Subject, level: Level) -> Iterable[str]:
        assert isinstance(subject, ProgramGroup)
        if self.name == "values":
            return ["float32"] if level == "smoke" else subject.shares
        is_tried = subject.differentiated and (level != "smoke" or self.name in SMOKE_GOALS)
        return ["float32", *["float64"] * (level == "nightly" and subject.op != "programs-classes")] * bool(is_tried)

    def applies(self, cell: Cell) -> bool:
        """Programs that write need a mode in which tensors have views."""
        has_mode = cell.mode == "eager" or self.name in ("values", "gradients")
        return has_mode and (cell.subject.op != "programs-memory" or _writes(cell))

    def lacking(self, cell: Cell) -> str | None:
        return self.of_ops.lacking(cell)

    # Its cases

    def ways(self, cell: Cell) -> Sequence[Way | None]:
        has = set(cell.backend.description.transforms)
        second = [way for way in get_args(Way) if "over" in way]
        second = [way for way in second if {_TRANSFORMS[part] for part in way.split("-over-")} <= has]
        return {"values": [None], "gradients": ["reverse"], "jvp": ["forward"], "hessian": second}[self.name]  # type: ignore[return-value]

    def goals(self, cell: Cell) -> list[Goal]:
        group, is_nightly = cast(ProgramGroup, cell.subject), cell.level == "nightly"
        ops = {op: binding.forms for op, binding in cell.backend.description.ops.items()}
        sweep = Sweep(group.catalog, cell.dtype, ops, cell.seed, NIGHTLY_DEPTH if is_nightly else 1)
        share = group.differentiated * OF_GRADIENTS[self.name] if self.name != "values" else group.shares[cell.dtype]
        share = share if not is_nightly else 1 if self.name == "values" else 2 * share
        # Each dtype has a share of its own, so that together they reach more.
        ranks = {goal.name: (share_of(f"{goal.name} {cell.dtype}"), goal) for goal in group.goals(sweep)}
        if cell.level == "smoke":  # which has only the few goals of the lowest ranks
            share = min([share, *sorted(rank for rank, _ in ranks.values())[SMOKE_GOALS[self.name] :]])
        return [goal for rank, goal in ranks.values() if rank < share]

    def candidates(self, cell: Cell, goal: Goal, way: Way | None) -> Iterator[ProgramCase]:
        """Words that gave no program once will hardly give one with another number."""
        hopeless = set()
        for recipe in goal.recipes:
            if recipe.words not in hopeless:
                if case := built(cast(ProgramGroup, cell.subject).catalog, recipe, cell.dtype, way):
                    yield case
                else:
                    hopeless.add(recipe.words)

    def cases(self, cell: Cell) -> Iterator[ProgramCase]:
        if cell.only:
            yield from (case for way in self.ways(cell) if (case := self._named(cell, cell.only, way)))
            return
        for goal in self.goals(cell):
            yield from (case for way in self.ways(cell) if (case := next(self.candidates(cell, goal, way), None)))

    def _named(self, cell: Cell, name: str, way: Way | None) -> ProgramCase | None:
        """Programs that fail only when they are compiled together go by their names, joined with `+`."""
        catalog = cast(ProgramGroup, cell.subject).catalog
        recipes = [Recipe.named(part) for part in name.removesuffix(f"-{way}").split("+")]
        try:
            cases = [recipe and built(catalog, recipe, cell.dtype, way) for recipe in recipes]
        except (KeyError, ValueError, IndexError):  # a word that its template does not know
            return None
        case = joined(cast(list[ProgramCase], cases)) if all(cases) else None
        return case if case and case.name == name else None

    def inexpressible(self, cell: Cell, program: Program) -> str | None:
        """What the adapter declares that it lacks for the program."""
        has = cell.backend.description
        for step in (step for step in program.steps if step.op != OVERWRITE):
            if not (binding := has.ops.get(step.op)):
                return f"no binding for {step.op}"
            if step.form and step.form not in binding.forms:
                return f"no in-place form of {step.op}"
            if step.scalar and (binding.composed or f"{step.scalar}-as-scalar" in binding.without):
                return f"{step.op} takes no Python number"
            if program.writes and step.op in VIEWS and step.op not in has.view_ops:
                return f"{step.op} gives no view"
        return "no writes in this mode" if program.writes and not _writes(cell) else None

    # Its calls, and their judge

    def are_packed(self, cell: Cell) -> bool:
        """Whether several programs may be compiled as one."""
        return True

    def calls_of(self, cell: Cell, case: ProgramCase) -> Sequence[ProgramCase]:
        return [case]

    def notes(self, cell: Cell, case: ProgramCase) -> list[str]:
        """What a failure must say of those calls."""
        return []

    def requests(self, cell: Cell, case: Case) -> Sequence[Request]:
        return [self.request(cell, [cast(ProgramCase, case)])]

    def request(self, cell: Cell, cases: Sequence[ProgramCase]) -> Request:
        """One for all the cases."""
        program = merged([case.program for case in cases])
        op = next((step.op for step in program.steps if step.op != OVERWRITE), next(iter(cell.backend.description.ops)))
        given: dict[str, Any] = {"op": op, "args": program.inputs, "mode": cell.mode, "stand_in": Composition(program)}
        if not (asked := cases[0].asked):
            return ProgramRequest(**given)
        shapes: dict[int, Shape] = {}
        wrt, seeds, inputs, start = list[str](), list[Array](), iter(program.inputs), 0
        for case in cases:
            own, names = cast(Scripted, case.asked), dict(zip(case.program.inputs, inputs, strict=False))
            shapes |= {start + at: case.evaluation[case.program.outputs[at]].shape for at in own.outputs}
            wrt += [new for old, new in names.items() if old in own.wrt]
            seeds += own.seeds
            start += len(case.program.outputs)
        asked = replace(asked, wrt=tuple(wrt), outputs=tuple(shapes), seeds=seeds)
        return cast(Request, self.of_ops.routine(**given, asked=asked, shapes=shapes))  # type: ignore[attr-defined]

    def divided(self, cases: Sequence[ProgramCase], reply: Returned) -> list[Returned]:
        """The reply to that request, as one for each case."""
        if reply.gradients:
            rest = iter(reply.gradients[0])
            return [Returned([], [[next(rest) for _ in case.targets]]) for case in cases]
        arrays = iter(reply.outputs)
        outputs = [[next(arrays) for _ in case.program.outputs] for case in cases]
        inputs = [[next(arrays) for _ in case.program.inputs] for case in cases]
        return [Returned(own + after) for own, after in zip(outputs, inputs, strict=True)]

    def judge(self, cell: Cell, case: Case, replies: Replies) -> Judgement:
        assert isinstance(case, ProgramCase)
        (reply,) = returned(case, replies)
        if any(slack_for(cell.backend.allowances, step.op, step.dtype) for step in case.program.steps):
            return Judgement(elements=1, open_elements=1)  # the bounds that were carried are the specs' own
        return judge_program(case, reply.gradients[0] if case.asked else reply.outputs)

    def targets(self, case: Case) -> dict[str, Target]:
        return cast(ProgramCase, case).targets

    def replies_with(self, cell: Cell, case: Case, tensors: Sequence[Array | None]) -> Replies:
        return [Returned([], [list(tensors)]) if self.name != "values" else Returned(cast(list[Array], tensors))]


def joined(cases: Sequence[ProgramCase]) -> ProgramCase | None:
    first, name = cases[0], "+".join(case.name for case in cases)
    if len(cases) == 1:
        return first
    try:
        program = merged([case.program for case in cases]).pruned()
        return case_of(first.evaluation.catalog, name, program, first.dtype, first.way)
    except Unfit:
        return None


def _writes(cell: Cell) -> bool:
    has = cell.backend.description
    return has.has_layouts and not has.is_kernel_library and (cell.mode == "eager" or has.compiles_writes)
