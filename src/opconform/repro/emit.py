"""From a cell that has run one failing case, the script that shows it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from opconform.cases.case import Case, Data
from opconform.cases.series import Turn
from opconform.dtypes import Array
from opconform.errors import UserError
from opconform.judge.answer import Result
from opconform.judge.fingerprint import fingerprint
from opconform.judge.problem import Problem
from opconform.known.matching import divide
from opconform.programs.case import ProgramCase
from opconform.repro.brief import Brief, macros_in, names_in
from opconform.repro.parts import call_written_out, template_of, title_of, written_out
from opconform.repro.program_series import series_script
from opconform.repro.programs import program_script
from opconform.repro.script import write_script
from opconform.repro.series import with_fewer_calls, with_plain_seeds
from opconform.repro.shrink import Shrinking
from opconform.run.cell_run import CellRun
from opconform.run.check import Check, checks
from opconform.run.programs.run import ProgramRun
from opconform.symptoms import CRASH_OR_HANG, WRONG_OUTPUTS
from opconform.worker.protocol import Returned
from opconform.worker.request import Request
from opconform.worker.standalone import standalone
from opconform.worker.tasks import use_threads
from opconform.workloads.cases import TracedCase

BRIEF_MODES = ("eager", "graph", "compiled")
SPLIT_FROM = 256  # elements, below which no kernel divides its work among threads


@dataclass(frozen=True)
class Shown:
    """A cell's first finding, in the simplest case that still has it."""

    check: Check  # which makes the case's calls
    case: Case
    problem: Problem
    known: str | None

    @property
    def is_of_derivatives(self) -> bool:
        return "gradient" in self.check.symptoms


def emit(run: CellRun) -> str:
    return script_of(run, simplest(run))


@np.errstate(all="ignore")
def simplest(run: CellRun) -> Shown:
    group = min(run.scoreboard.groups.values(), key=lambda group: group.known is not None)
    shown = Shown(run.check_of(group.case), group.case, group.problem, group.known)
    if not run.cell.is_of_an_op or shown.check.is_huge:
        return shown
    if isinstance(shown.case, Turn):
        shown = _first(run, shown, with_fewer_calls(shown.case))
        return _first(run, shown, with_plain_seeds(shown.case) if shown.is_of_derivatives else ())
    shown = _as_plain_call(run, shown)
    # The strides and tiles of a traced call fit only its own shapes, and statistics need their elements.
    if isinstance(shown.case, TracedCase) or shown.problem.evidence:
        return shown
    first, *others = shown.check.requests(run.cell, shown.case)
    if others or not first.scripted or first.scripted.scene:  # whose buffers and other calls fit only this very case
        return shown
    shrinking = Shrinking(run.cell.spec, shown.case, shown.problem, partial(_again, run, shown))
    shrinking.run(shown.is_of_derivatives)
    return replace(shown, case=shrinking.case, problem=shrinking.problem)


def _first(run: CellRun, shown: Shown, simpler: Iterable[Case]) -> Shown:
    tries = ((case, _again(run, shown, case)) for case in simpler)
    return next((replace(shown, case=case, problem=problem) for case, problem in tries if problem), shown)


def _as_plain_call(run: CellRun, shown: Shown) -> Shown:
    """Without its layout, form, batch or scene, if the fault needs none."""
    case, check = shown.case, shown.check if shown.is_of_derivatives else checks()["values"]
    is_plain = not (case.layouts or case.form) if type(case) is Case else shown.is_of_derivatives
    if is_plain or not isinstance(case.answer, Result) or shown.problem.symptom in CRASH_OR_HANG:
        return shown
    if _has_other_calls(shown.check.requests(run.cell, case)[0]):
        run.cell.backend.stop()  # or what they have left in a cache would spoil the plain call too
    call = Case(case.label, case.dtype, case.data, case.operands, question=case.question, kin=case.kin)
    if isinstance(case, TracedCase):  # its answer may be scaled to the large call
        call = replace(call, data=Data(case.data.args.get, run.cell.scope.solver()))
    problem = _again(run, replace(shown, check=check), call)
    return Shown(check, call, problem, shown.known) if problem else shown


@np.errstate(all="ignore")
def script_of(run: CellRun, shown: Shown) -> str:
    cell, case, problem, check = run.cell, shown.case, shown.problem, shown.check
    if isinstance(run, ProgramRun) and isinstance(case, ProgramCase):
        return series_script(cell, case) if cell.mode == "dynamic" else program_script(run, case)
    backend, op = cell.backend, cell.subject.op
    template = template_of(backend)
    request, *others = check.requests(cell, case)
    if others or not (asked := request.scripted):
        raise UserError(f"no script can show the calls of the {check.name} check")
    returned, title = _returned(run, shown, request), title_of(f"{op} in {case.dtype}", cell, case, problem)
    if (
        asked.scene
        or problem.evidence
        or check.is_huge
        or (isinstance(case, TracedCase) and (case.layouts or not case.shrunk.is_whole))
        or cell.mode not in BRIEF_MODES
        or not (brief := template.with_name("brief.jinja")).is_file()
    ):
        if _has_other_calls(request):
            backend.stop()  # or what the binding has cached would be written out with it
        binding = written_out(backend, f"the binding of {op}", partial(standalone, op, case.form, backend.device))
        return write_script(template, "\n".join(title), backend.device, binding, request, case, problem, returned)
    macros = macros_in(brief)
    has_one_output = isinstance(case.answer, Result) and len(case.answer.targets) == 1
    runs = has_one_output and problem.symptom not in CRASH_OR_HANG
    call = call_written_out(backend, request, names_in(request, macros), runs)
    return Brief(macros, request, call, case, problem).script(title, backend.device, _threads(run, shown), returned)


def _has_other_calls(request: Request) -> bool:
    scene = request.scripted and request.scripted.scene
    return bool(scene and (scene.before or scene.after))


def _again(run: CellRun, shown: Shown, case: Case) -> Problem | None:
    """What another case has of the same problem. The same known entry must cover it, or none."""
    rules, was = run.cell.knowledge.rules, shown.problem
    for problem in run.examine(shown.check, case).problems:
        for rule, part in divide(problem, case, rules):
            if _is_alike(part, was) and (rule.name if rule else None) == shown.known:
                return part
    return None


def _is_alike(problem: Problem, was: Problem) -> bool:
    """Wrong elements of another output or gradient may be those of another fault."""
    if problem.symptom != was.symptom:
        return False
    if not problem.mismatch:
        return _gist(problem) == _gist(was)
    return not was.mismatch or was.mismatch.of in (None, problem.mismatch.of)


def _gist(problem: Problem) -> str:
    """Its message, without the numbers of one call."""
    return re.sub(r"[^A-Za-z]+", "", problem.message.partition("\n")[0])[:60]


def _returned(run: CellRun, shown: Shown, request: Request) -> list[Array]:
    """The wrong outputs, for a script that cannot tell a right one."""
    check, asked = shown.check, request.scripted
    replies = (
        run.examine(check, shown.case).replies if shown.problem.symptom in WRONG_OUTPUTS and not check.is_huge else []
    )
    outputs = [output for reply in replies if isinstance(reply, Returned) for output in reply.outputs]
    return [output[asked.place] for output in outputs] if asked and asked.axes else outputs


def _threads(run: CellRun, shown: Shown) -> int | None:
    """The number that the framework uses, if the problem is another one, or none, with another number."""
    backend = run.cell.backend
    threads = backend.description.settings.get("threads", "")
    if not threads.isdigit() or shown.case.size < SPLIT_FROM or shown.problem.symptom in CRASH_OR_HANG:
        return None
    backend.ask(partial(use_threads, 1 if threads != "1" else 2))
    otherwise = _again(run, shown, shown.case)
    backend.ask(partial(use_threads, int(threads)))
    return None if otherwise and fingerprint(otherwise) == fingerprint(shown.problem) else int(threads)
