"""Writes the script of a program in the dynamic mode: its calls, up to the first that fails."""

from dataclasses import replace
from functools import partial
from typing import cast

from opconform.arguments import leaves
from opconform.dtypes import DType
from opconform.errors import UserError
from opconform.judge.problem import Problem
from opconform.modes import CASE_SECONDS
from opconform.programs import text
from opconform.programs.case import ProgramCase
from opconform.programs.model import OVERWRITE, Program, Step
from opconform.programs.series import OpenComposition, SeriesRequest
from opconform.repro.parts import by_position, template_of, title_of, written_out
from opconform.repro.script import write_script
from opconform.run.cell import Cell
from opconform.run.programs.check import ProgramCheck
from opconform.worker.protocol import Died, Raised, Standalone
from opconform.worker.request import InSeries, Request
from opconform.worker.standalone import standalone_of_several


def series_script(cell: Cell, case: ProgramCase) -> str:
    backend, check = cell.backend, cast(ProgramCheck, cell.check)
    template = template_of(backend)
    if any(step.is_later for step in case.program.steps):
        raise UserError("no script of the dynamic mode can show a write that follows the call")
    request = cast(SeriesRequest, check.request(cell, [case]))
    count, problem = _first_failure(cell, case, request)
    failing, opened = check.calls_of(cell, case)[count - 1], cast(OpenComposition, request.calls[0].stand_in).opened
    types = {text.literal(it): it for step in opened.steps for _, it in leaves(step.args, DType)}
    *earlier, last = (_scriptable(call, types) for call in request.calls[:count])
    last = replace(last, series=replace(cast(InSeries, last.series), earlier=tuple(earlier)))
    title = "\n".join(title_of(", ".join(step.word for step in opened.steps), cell, failing, problem))
    binding = _definition(cell, opened, list(types))
    script = write_script(template, title, backend.device, binding, last, failing, by_position(problem, failing), [])
    for position, ref in enumerate(() if case.asked else failing.program.judged):
        script = script.replace(f"outputs[{position}]", ref) if ref in failing.program.inputs else script
    return script


def _first_failure(cell: Cell, case: ProgramCase, request: SeriesRequest) -> tuple[int, Problem]:
    """With the number of calls that it takes."""
    for count in range(1, len(request.calls) + 1):
        reply = cell.backend.call(replace(request, calls=request.calls[:count]), CASE_SECONDS[cell.mode])
        if isinstance(reply, Died):
            return count, Problem(reply.symptom, f"the process {reply.how}")
        if isinstance(reply, Raised):
            return count, Problem("unexpected-error", str(reply))
        if problems := cell.check.judge(cell, case, [reply]).problems:
            return count, problems[0]
    raise UserError("the program did not fail again, so no script was written")


def _scriptable(call: Request, types: dict[str, DType]) -> Request:
    """The script passes the dtypes that the steps name as further arguments."""
    args = call.args | types
    return replace(call, args=args) if call.scripted else Request(call.op, args, call.mode, series=call.series)


def _definition(cell: Cell, program: Program, types: list[str]) -> Standalone:
    bindings = {step.word: (step.op, step.form) for step in program.steps if step.op != OVERWRITE}
    task = partial(standalone_of_several, bindings, cell.backend.device)
    callees, needs = written_out(cell.backend, "the program's bindings", task)

    def statement(step: Step) -> str:
        is_copy = step.op == OVERWRITE
        return "{}[...] = {}".format(*step.operands.values()) if is_copy else text.statement(step, callees[step.word])

    function = text.function(program, statement).replace("):", f"{''.join(f', {name}' for name in types)}):", 1)
    return Standalone("program", needs.imports, [*needs.definitions, function.replace("(, ", "(")], needs.prelude)
