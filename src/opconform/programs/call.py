"""Runs a program in the worker, through the adapter's bindings."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from opconform.adapter import Function, Unsupported
from opconform.arguments import leaves
from opconform.binding import resolve
from opconform.dtypes import DType
from opconform.programs import text
from opconform.programs.model import OVERWRITE, Program, Step
from opconform.worker.authorship import lacked_keywords
from opconform.worker.harness import Harness
from opconform.worker.protocol import Returned
from opconform.worker.request import Request


@dataclass(frozen=True, repr=False)
class Composition:
    """Stands in a request for the binding of one op."""

    program: Program

    def __repr__(self) -> str:
        return self.program.id

    def __call__(self, harness: Harness) -> Function:
        """It is written out and not interpreted, since Dynamo would trace the interpreter too, and slowly."""
        names: dict[str, Any] = {"listed": _listed}

        def statement(step: Step) -> str:
            names.update({f"dtype_{it}": harness.to_dtype(it) for _, it in leaves(step.args, DType)})
            names[callee := f"op_{step.word}"] = _callee(step, harness)
            call = text.call(step, callee)
            return f"[{', '.join(step.results)}] = listed({call})" if step.results else call

        exec(text.function(self.program, statement), names)
        function: Function = names["program"]
        return function


def _callee(step: Step, harness: Harness) -> Any:
    if step.op == OVERWRITE:
        return harness.adapter.overwrite
    call = harness.call_of(step.op, step.form)
    if lacked := lacked_keywords(call, step.keywords, harness.adapter):
        raise Unsupported(f"the binding has no parameter {lacked[0]}")
    return resolve(call)


def _listed(returned: Any) -> Sequence[Any]:
    return returned if isinstance(returned, (tuple, list)) else (returned,)


@dataclass(frozen=True, kw_only=True)
class ProgramRequest(Request):
    """Asks for the program's `judged` tensors."""

    stand_in: Composition

    def run(self, harness: Harness) -> Returned:
        program, inputs = self.stand_in.program, self.inputs(harness)
        judged = [*self.function(harness)(*inputs), *inputs]
        by_name = dict(zip(program.judged, judged, strict=True))
        for step in program.steps:
            if step.is_later:
                harness.adapter.overwrite(*(by_name[ref] for ref in step.operands.values()))
        harness.adapter.synchronize(judged)
        arrays = [harness.to_numpy(tensor) for tensor in judged]
        return Returned(arrays, fallback=harness.adapter.fallback(judged))
