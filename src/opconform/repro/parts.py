"""What the scripts of ops and of programs have in common."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from opconform.cases.case import Case
from opconform.errors import UserError
from opconform.judge.explain import explain
from opconform.judge.problem import Problem
from opconform.programs.case import ProgramCase
from opconform.run.backend import Backend
from opconform.run.cell import Cell
from opconform.run.quarantine import is_hazardous
from opconform.worker import guard
from opconform.worker.one_call import OneCall, one_call
from opconform.worker.protocol import Died, Task
from opconform.worker.request import Request

STANDARD = ("base64", "faulthandler", "zlib")  # the modules that a script imports if it uses them
RUN_WITH = "damage to memory may show only with"


def uses(text: str, module: str) -> bool:
    return bool(re.search(rf"(?<![\w.]){re.escape(module)}\.", text))


def template_of(backend: Backend) -> Path:
    if backend.description.script_template is None:
        raise UserError(f"the adapter '{backend.name}' has no repro.jinja, from which scripts are written")
    return Path(backend.description.script_template)


def title_of(subject: str, cell: Cell, case: Case, problem: Problem) -> list[str]:
    """The comment that opens a script: what ran where, and what went wrong."""
    backend = cell.backend
    summary, details = explain(problem, case.args, case.dtype, case.called_with)
    checks = guard.heap_checks() if problem.symptom == "crash" and is_hazardous(case) else ""
    return [
        f"{subject}; {backend.name} {backend.description.version} on {backend.device}, {cell.mode}",
        details[0] if problem.mismatch else summary[:200].replace("the worker", "the process"),
        *([f"{RUN_WITH} {checks}"] if checks else []),
    ]


def written_out(backend: Backend, what: str, task: Task) -> Any:
    """The source of bindings, which `task` gets from the worker. `what` names them in an error."""
    if isinstance(written := backend.ask(task), Died):
        raise UserError(f"cannot write out {what}: {(written.stderr.splitlines() or [written.how])[-1]}")
    return written


def call_written_out(
    backend: Backend, request: Request, names: Mapping[str, str], runs: bool, others: Sequence[str] = ()
) -> OneCall:
    """A binding that asks a crashing step for its result's shape cannot be unrolled, and is copied as it is."""
    task = partial(one_call, request, names, backend.device, runs, others=others)
    call: OneCall | Died = backend.ask(task)
    if isinstance(call, Died):
        call = written_out(backend, f"the binding of {request.op}", partial(task, unrolls=False))
    return call


def by_position(problem: Problem, case: ProgramCase) -> Problem:
    """A program's problem, with its tensor named as an op's output is. A derivative keeps its name."""
    names = {} if case.asked else {label: f"out{position}" for position, label in enumerate(case.targets)}
    if mismatch := problem.mismatch:
        return replace(problem, mismatch=replace(mismatch, label=names.get(mismatch.label, mismatch.label)))
    return replace(problem, message=re.sub(r"^\w+", lambda found: names.get(found[0], found[0]), problem.message))
