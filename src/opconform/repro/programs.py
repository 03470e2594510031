"""Writes the script of a program, with each step in the framework's own API."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from opconform.arguments import substitute
from opconform.errors import UserError
from opconform.judge.problem import Problem
from opconform.programs.case import ProgramCase
from opconform.programs.model import OVERWRITE, Ref, Step
from opconform.programs.text import literal
from opconform.programs.values import Value
from opconform.repro.brief import Brief, macros_in, names_in
from opconform.repro.parts import by_position, call_written_out, title_of
from opconform.run.programs.diagnosis import kind_of
from opconform.run.programs.run import ProgramRun
from opconform.worker.one_call import OneCall
from opconform.worker.protocol import Standalone
from opconform.worker.request import Request


def program_script(run: ProgramRun, case: ProgramCase) -> str:
    cell, backend = run.cell, run.cell.backend
    template = backend.description.script_template
    if not template or not (brief := Path(template).with_name("brief.jinja")).is_file():
        raise UserError(f"the adapter '{backend.name}' has no brief.jinja, from which programs' scripts are written")
    # Where one op is at fault, the finding is that op's, but the script is still of the program.
    problems = run.scoreboard.diagnoses[case].problems
    problem = next(each for each in problems if kind_of([each]) == kind_of(problems))
    title = title_of(", ".join(step.word for step in case.program.steps), cell, case, problem)
    macros = macros_in(brief)
    refs = [*case.program.inputs, *(ref for step in case.program.steps for ref in step.results)]
    calls = [(step, _call_of(run, macros, step, operands, refs)) for step, operands in case.evaluation.calls]
    (request,) = cell.check.requests(cell, case)
    return _ProgramBrief(macros, request, calls, case, problem).script(title, backend.device, None, [])


def _call_of(run: ProgramRun, macros: Any, step: Step, operands: dict[str, Value], refs: list[Ref]) -> OneCall:
    if step.op == OVERWRITE:
        statement = getattr(macros, "overwrite", "{}[...] = {}".format)(*step.operands.values())
        return OneCall([], str(statement).strip(), Standalone("", [], [], []))
    args = substitute(step.args, {name: value.rounded for name, value in operands.items()})
    request, backend = Request(step.op, args, form=step.form, keywords=step.keywords), run.cell.backend
    names = names_in(request, macros) | {name: str(ref) for name, ref in step.operands.items()}
    call = call_written_out(backend, request, names, runs=False, others=refs)
    if call.needs.callee != "op":  # which is what any nameless binding is called
        return call
    named = partial(re.sub, r"\bop\(", f"op_{step.word}(")
    needs = replace(call.needs, definitions=[named(each) for each in call.needs.definitions])
    return replace(call, expression=named(call.expression), needs=needs)


class _ProgramBrief(Brief):
    def __init__(
        self, macros: Any, request: Request, calls: list[tuple[Step, OneCall]], case: ProgramCase, problem: Problem
    ) -> None:
        self._program = program = case.program
        self._later = [call.expression for step, call in calls if step.is_later]
        lines = [line for step, call in calls if not step.is_later for line in _statements(step, call)]
        parts = ([*dict.fromkeys(it for _, call in calls for it in getattr(call.needs, part))] for part in _NEEDS)
        result = program.outputs[0] if len(program.outputs) == 1 else literal(program.outputs)
        whole = OneCall(lines, result, Standalone("", *parts), all(call.is_jitted for _, call in calls))
        if not case.asked:
            request = Request(request.op, request.args, request.mode)
        super().__init__(macros, request, whole, case, by_position(problem, case))
        self._is_sequence = len(program.outputs) != 1

    def tensor(self, position: int) -> str:
        is_input = not self._wrt and position >= len(self._program.outputs)
        return self._program.judged[position] if is_input else super().tensor(position)

    def _computation(self) -> Iterator[str]:
        yield from super()._computation()
        names = {ref: self.tensor(at) for at, ref in enumerate(self._program.outputs)}
        yield from (re.sub(r"\bv\d+\b", lambda found: names[found[0]], line) for line in self._later)  # type: ignore[index]


_NEEDS = ("imports", "definitions", "prelude")


def _statements(step: Step, call: OneCall) -> list[str]:
    results = ", ".join(step.results) + "," * (step.is_sequence and len(step.results) == 1)
    return [*call.lines, f"{results} = {call.expression}" if results else call.expression]
