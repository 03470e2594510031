"""From a cell that has run one failing case, the script that shows it."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np

from opconform.cases.case import Case
from opconform.errors import UserError
from opconform.judge.explain import explain
from opconform.judge.problem import Problem
from opconform.repro.script import write_script
from opconform.repro.shrink import simpler_cases
from opconform.run.cell_run import CellRun
from opconform.run.check import Check
from opconform.symptoms import WRONG_OUTPUTS
from opconform.worker.protocol import Died, Returned
from opconform.worker.standalone import standalone


@dataclass(frozen=True)
class Shown:
    """A cell's first finding, in the simplest case that still has it."""

    found: Case  # as it was run
    case: Case
    problem: Problem
    known: str | None
    is_of_derivatives: bool


def emit(run: CellRun) -> str:
    return script_of(run, simplest(run))


@np.errstate(all="ignore")
def simplest(run: CellRun) -> Shown:
    group = min(run.scoreboard.groups.values(), key=lambda group: group.known is not None)
    check, case, problem = run.check_of(group.case), group.case, group.problem
    first, *others = check.requests(run.cell, case)
    asked = None if others else first.scripted
    if asked and not asked.scene:  # whose buffers and other calls fit only the case as it is
        case, problem = _simplest(run, check, case, problem)
    return Shown(group.case, case, problem, group.known, bool(asked and asked.wrt))


@np.errstate(all="ignore")
def script_of(run: CellRun, shown: Shown) -> str:
    cell, case, problem, check = run.cell, shown.case, shown.problem, run.check_of(shown.found)
    backend, op = cell.backend, cell.subject.op
    if backend.description.script_template is None:
        raise UserError(f"the adapter '{backend.name}' has no repro.jinja, from which scripts are written")
    request, *others = check.requests(cell, case)
    if others or not (asked := request.scripted):
        raise UserError(f"no script can show the calls of the {check.name} check")
    if asked.scene and (asked.scene.before or asked.scene.after):
        backend.stop()  # or what the binding has cached would be written out with it
    summary, details = explain(problem, case.args, case.dtype, case.called_with)
    if isinstance(binding := backend.ask(partial(standalone, op, case.form, backend.device)), Died):
        raise UserError(f"cannot write out the binding of {op}: {binding.stderr.splitlines()[-1]}")
    where = f"{backend.name} {backend.description.version} on {backend.device}, {cell.mode}"
    replies = run.examine(check, case).replies if problem.symptom in WRONG_OUTPUTS and not check.is_huge else []
    outputs = [output for reply in replies if isinstance(reply, Returned) for output in reply.outputs]
    return write_script(
        Path(backend.description.script_template),
        "\n".join([f"{op} in {case.dtype}; {where}", summary[:300], *details[: bool(problem.mismatch)]]),
        backend.device,
        binding,
        request,
        case,
        problem,
        [output[asked.place] for output in outputs] if asked.axes else outputs,
    )


def _simplest(run: CellRun, check: Check, case: Case, problem: Problem) -> tuple[Case, Problem]:
    for simpler in () if check.is_huge else simpler_cases(run.cell.spec, case, problem):
        for again in run.examine(check, simpler).problems:
            if again.symptom == problem.symptom:
                return simpler, again
    return case, problem
