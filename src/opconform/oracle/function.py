"""Judges a user's own function, or a result of it, in this process."""

import inspect
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

import numpy as np

from opconform.adapter import Adapter, Unsupported
from opconform.arguments import Args, as_sent, is_default, leaves, map_tensors, substitute, tensors
from opconform.cases.case import Case
from opconform.cases.random_shapes import reseeds_for
from opconform.draws import SEED, Draws, draw_more
from opconform.dtypes import Array, DType
from opconform.errors import UserError
from opconform.judge.acceptance import problems_of_accepting
from opconform.judge.answer import Rejection, Result
from opconform.judge.outputs import judge_outputs
from opconform.judge.problem import Problem, overwrote
from opconform.run.scoreboard import Scoreboard
from opconform.spec.catalog import Spec
from opconform.symptoms import symptom_words
from opconform.worker.harness import AdapterFault, Harness


class Function:
    """Takes the spec's arguments in order, or by name from where all the rest have the spec's names."""

    def __init__(self, spec: Spec, function: Callable[..., Any], adapter: Adapter) -> None:
        self._spec, self._function, self._harness = spec, function, Harness(adapter)
        signature = None
        with suppress(ValueError):  # a built-in may have none
            signature = inspect.signature(function)
        parameters = signature.parameters.values() if signature else ()
        self._named = {it.name: it for it in parameters if it.kind in (it.POSITIONAL_OR_KEYWORD, it.KEYWORD_ONLY)}
        self._in_order = list(spec.model.in_order)
        while self._in_order[1:] and self._in_order[-1] in self._named:
            self._in_order.pop()
        if self._named.keys() >= set(spec.model.in_order):
            self._in_order.clear()
        try:
            by_name = [name for name in spec.model.in_order if name not in self._in_order]
            signature and signature.bind(*self._in_order, **dict.fromkeys(by_name))
        except TypeError as error:
            raise UserError(f"the function must take {spec.op}'s {', '.join(spec.model.in_order)}: {error}") from None

    def examine(self, case: Case) -> tuple[list[Problem], str]:
        """Its problems, and its outcome if it has none."""
        args, answer = as_sent(case.args, self._spec.keywords), case.answer
        if not all(map(self._takes_keyword, args.keys() & self._spec.keywords.keys())):
            return [], "unsupported"
        try:
            inputs = {name: self._harness.to_tensor(array) for name, array in tensors(args).items()}
            returned = self._call(substitute(args, inputs))
            draws = self._draws(case, args, returned) if isinstance(answer, Result) and answer.law else None
        except Unsupported:
            return [], "unsupported"
        except AdapterFault:
            raise
        except Exception as error:
            text = f"{type(error).__name__}: {error}"
            if isinstance(answer, Rejection):
                return [], "refused"
            if self._harness.adapter.lacks_kernel(text):
                return [], "unsupported"
            may_raise = not isinstance(answer, Result) or answer.may_raise or case.is_optional
            return [] if may_raise else [Problem("unexpected-error", text[:1500])], "unspecified"
        try:
            outputs = [self._harness.to_numpy(output) for output in outputs_in(returned)]
        except AdapterFault as fault:
            return [Problem("error", f"the function returned no tensor: {fault}")], "pass"
        problems, outcome = judge(case, outputs, draws)
        changed = (name for name, array in tensors(args).items() if self._differs(inputs[name], array))
        return problems + [overwrote(name) for name in changed], outcome

    def _draws(self, case: Case, args: Args, returned: Any) -> Draws:
        """Of a random op, after its first call."""

        def read(result: Any) -> Array:
            return self._harness.to_numpy(outputs_in(result)[0])

        def call(seed: int | None) -> Array:
            return read(self._call(map_tensors(args, self._harness.to_tensor) | {SEED: seed}))

        first = read(returned)
        return draw_more(call, args[SEED], first, max(first.size, case.size), reseeds_for(case.label))

    def _takes_keyword(self, name: str) -> bool:
        return name in self._named and is_default(self._named[name].default, self._spec.keywords[name])

    def _call(self, args: Args) -> Any:
        args = substitute(args, {name: self._harness.adapter.to_dtype(str(it)) for name, it in leaves(args, DType)})
        by_name = {name: value for name, value in args.items() if name not in self._in_order}
        return self._function(*(args[name] for name in self._in_order), **by_name)

    def _differs(self, tensor: Any, array: Array) -> bool:
        return self._harness.to_numpy(tensor).tobytes() != array.tobytes()


def outputs_in(returned: Any) -> list[Any]:
    return list(returned) if isinstance(returned, tuple | list) else [returned]


def judge(case: Case, outputs: list[Array], draws: Draws | None = None) -> tuple[list[Problem], str]:
    if strange := [output for output in outputs if output.dtype.kind in "OSUMm"]:
        return [Problem("dtype", f"returned {np.array2string(strange[0])[:60]}, which is no tensor")], "pass"
    if isinstance(case.answer, Rejection):
        return problems_of_accepting(case.answer, outputs), "pass"
    if not isinstance(case.answer, Result):
        return [], "unspecified"
    judgement = judge_outputs(case.answer, outputs, draws)
    return judgement.problems, "unspecified" if judgement.is_all_open else "pass"


def failures(op: str, dtype: str, who: str, board: Scoreboard) -> Iterable[str]:
    """As the terminal shows them: one for each cause, with the smallest case that has it."""
    total = board.counts.total() - board.counts["unsupported"]
    for finding in board.findings(lambda case: (case.name, "")):
        count = f" in {finding.cases} of {total} cases" if total > 1 else ""
        headline = f"FAIL {op} {dtype}{who} · {symptom_words(finding.symptom)}{count}"
        case = [f"case:  {dtype}/{finding.case}"] if who else []
        yield "\n  ".join([headline, finding.summary, *finding.details, *case])
