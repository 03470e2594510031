"""What the scripts of ops and of programs have in common."""

import re
from dataclasses import replace
from pathlib import Path
from typing import Any

from opconform.cases.case import Case
from opconform.errors import UserError
from opconform.judge.explain import explain
from opconform.judge.problem import Problem
from opconform.programs.case import ProgramCase
from opconform.run.backend import Backend
from opconform.run.cell import Cell
from opconform.worker.protocol import Died, Task


def template_of(backend: Backend) -> Path:
    if backend.description.script_template is None:
        raise UserError(f"the adapter '{backend.name}' has no repro.jinja, from which scripts are written")
    return Path(backend.description.script_template)


def title_of(subject: str, cell: Cell, case: Case, problem: Problem) -> list[str]:
    """The comment that opens a script: what ran where, and what went wrong."""
    backend = cell.backend
    summary, details = explain(problem, case.args, case.dtype, case.called_with)
    return [
        f"{subject}; {backend.name} {backend.description.version} on {backend.device}, {cell.mode}",
        details[0] if problem.mismatch else summary[:200].replace("the worker", "the process"),
    ]


def written_out(backend: Backend, what: str, task: Task) -> Any:
    """The source of bindings, which `task` gets from the worker. `what` names them in an error."""
    if isinstance(written := backend.ask(task), Died):
        raise UserError(f"cannot write out {what}: {(written.stderr.splitlines() or [written.how])[-1]}")
    return written


def by_position(problem: Problem, case: ProgramCase) -> Problem:
    """A program's problem, with its tensor named as an op's output is. A derivative keeps its name."""
    names = {} if case.asked else {label: f"out{position}" for position, label in enumerate(case.targets)}
    if mismatch := problem.mismatch:
        return replace(problem, mismatch=replace(mismatch, label=names.get(mismatch.label, mismatch.label)))
    return replace(problem, message=re.sub(r"^\w+", lambda found: names.get(found[0], found[0]), problem.message))
