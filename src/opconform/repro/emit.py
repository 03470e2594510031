"""From a cell that has run one failing case, the script that shows it."""

from functools import partial
from pathlib import Path

import numpy as np

from opconform.cases.case import Case
from opconform.cases.sources import differentiable_cases
from opconform.errors import UserError
from opconform.judge.explain import explain
from opconform.judge.problem import Problem
from opconform.repro.script import write_script
from opconform.repro.shrink import simpler_cases
from opconform.run.caller import request_for
from opconform.run.cell import CaseOver, Cell
from opconform.worker.protocol import Died, Returned
from opconform.worker.standalone import standalone


def emit(cell: Cell) -> str:
    planned = cell.planned
    backend, op = planned.backend, planned.spec.op
    if backend.description.script_template is None:
        raise UserError(f"the adapter '{backend.name}' has no repro.jinja, from which scripts are written")
    group = min(cell.ledger.groups.values(), key=lambda group: group.known is not None)
    with np.errstate(all="ignore"):
        backward = planned.check == "gradients" or (
            planned.check == "devices" and group.case in differentiable_cases(cell.scope)
        )
        case, problem = _simplest(cell, group.case, group.problem, backward)
        summary, details = explain(problem, case.args, case.dtype)
        if isinstance(binding := backend.ask(partial(standalone, op, case.form)), Died):
            raise UserError(f"cannot write out the binding of {op}: {binding.stderr.splitlines()[-1]}")
        where = f"{backend.name} {backend.description.version} on {backend.device}, {planned.mode}"
        return write_script(
            Path(backend.description.script_template),
            "\n".join([f"{op} in {case.dtype}; {where}", summary[:300], *details[: bool(problem.mismatch)]]),
            backend.device,
            binding,
            request_for(op, planned.mode, case, backward),
            case,
            problem,
            _outputs(cell, case) if problem.symptom in ("value", "precision", "zero-sign") else [],
        )


def _simplest(cell: Cell, case: Case, problem: Problem, backward: bool) -> tuple[Case, Problem]:
    for simpler in simpler_cases(cell.planned.spec, case, problem):
        if problem.symptom == "missing-error":
            problems = [problem] if _outputs(cell, simpler) else []
        else:
            problems, _ = cell.outcome_of(simpler, cell.gradient_problems if backward else cell.output_problems)
        for again in problems:
            if again.symptom == problem.symptom:
                return simpler, again
    return case, problem


def _outputs(cell: Cell, case: Case) -> list[np.ndarray]:
    try:
        reply = cell.call(case)
    except CaseOver:
        return []
    return reply.outputs if isinstance(reply, Returned) else []
