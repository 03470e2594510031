"""From a cell that has run one failing case, the script that shows it."""

from functools import partial
from pathlib import Path

import numpy as np

from opconform.cases.case import Case
from opconform.cases.series import Turn
from opconform.errors import UserError
from opconform.judge.explain import explain
from opconform.judge.problem import Problem
from opconform.repro.script import write_script
from opconform.repro.series import with_fewer_calls
from opconform.repro.shrink import simpler_cases
from opconform.run.cell_run import CellRun
from opconform.run.check import Check
from opconform.symptoms import WRONG_OUTPUTS
from opconform.worker.protocol import Died, Returned
from opconform.worker.standalone import standalone


def emit(run: CellRun) -> str:
    cell = run.cell
    backend, op = cell.backend, cell.subject.op
    if backend.description.script_template is None:
        raise UserError(f"the adapter '{backend.name}' has no repro.jinja, from which scripts are written")
    group = min(run.scoreboard.groups.values(), key=lambda group: group.known is not None)
    check = run.check_of(group.case)
    first, *others = check.requests(cell, group.case)
    if others or not first.scripted:
        raise UserError(f"no script can show the calls of the {check.name} check")
    with np.errstate(all="ignore"):
        case, problem = group.case, group.problem
        if not first.scripted.scene:  # whose buffers and other calls fit only the case as it is
            case, problem = _simplest(run, check, case, problem)
        elif first.scripted.scene.before or first.scripted.scene.after:
            backend.stop()  # or what the binding has cached would be written out with it
        summary, details = explain(problem, case.args, case.dtype, case.called_with)
        if isinstance(binding := backend.ask(partial(standalone, op, case.form, backend.device)), Died):
            raise UserError(f"cannot write out the binding of {op}: {binding.stderr.splitlines()[-1]}")
        where = f"{backend.name} {backend.description.version} on {backend.device}, {cell.mode}"
        (request,) = check.requests(cell, case)
        replies = run.examine(check, case).replies if problem.symptom in WRONG_OUTPUTS and not check.is_huge else []
        outputs = [output for reply in replies if isinstance(reply, Returned) for output in reply.outputs]
        asked = request.scripted
        return write_script(
            Path(backend.description.script_template),
            "\n".join([f"{op} in {case.dtype}; {where}", summary[:300], *details[: bool(problem.mismatch)]]),
            backend.device,
            binding,
            request,
            case,
            problem,
            [output[asked.place] for output in outputs] if asked and asked.axes else outputs,
        )


def _simplest(run: CellRun, check: Check, case: Case, problem: Problem) -> tuple[Case, Problem]:
    candidates = with_fewer_calls(case) if isinstance(case, Turn) else simpler_cases(run.cell.spec, case, problem)
    for simpler in () if check.is_huge else candidates:
        for again in run.examine(check, simpler).problems:
            if again.symptom == problem.symptom:
                return simpler, again
    return case, problem
