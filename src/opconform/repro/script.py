"""Writes the script for a failing case that is more than one plain call, such as a call in its scene."""

import re
from pathlib import Path
from typing import Any

import jinja2

from opconform import dtypes
from opconform.arguments import Args, leaves, substitute, tensors
from opconform.cases.case import Case
from opconform.draws import SEED
from opconform.dtypes import Array, DType
from opconform.errors import UserError
from opconform.judge.answer import Rejection, Result
from opconform.judge.problem import Evidence, Problem
from opconform.recipes import Recipe
from opconform.repro import literals
from opconform.repro.assertions import Outputs, assertions, deadline
from opconform.repro.literals import Source
from opconform.repro.parts import STANDARD, uses
from opconform.repro.series import SeriesScript
from opconform.repro.staging import Input, Staging
from opconform.repro.steps import steps_for
from opconform.repro.traced import definitions_for, inputs_for, require_showable
from opconform.worker.huge_call import HugeRequest
from opconform.worker.protocol import Standalone
from opconform.worker.request import Request
from opconform.worker.staging import StagedRequest
from opconform.worker.tiled_call import TiledCall


def write_script(
    dialect: Path,
    title: str,
    device: str,
    binding: Standalone,
    request: Request,
    case: Case,
    problem: Problem,
    outputs: list[Array],
) -> str:
    """`dialect` is an adapter's template, which fills in the blocks of script.jinja. `outputs` are the framework's."""
    asked = request.scripted
    assert asked
    args, recipes = (
        (request.whole.passed, request.recipes) if isinstance(request, HugeRequest) else (request.passed, {})
    )
    variables = {name: literals.variable(name) for name in (*tensors(args), *request.variables)}
    if problem.evidence:
        variables[SEED] = Source(SEED)
    series = SeriesScript(request, _value) if request.mode == "dynamic" else None

    def write_call(args: Args) -> str:
        types = {name: Source(f'dtype("{value}")') for name, value in leaves(args, DType)}
        return _call(binding.callee, substitute(args, types), [*request.keywords, "out"])

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader([dialect.parent, Path(__file__).parent]),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    inputs = [
        each
        for name, array in tensors(args).items()
        for each in _inputs(variables[name], recipes.get(name, array), request, name)
    ]
    steps = steps_for(asked, variables)
    staging = Staging(request, case, variables, write_call) if isinstance(request, StagedRequest) else None
    inputs, lines = (staging.inputs, staging.lines) if staging else (inputs, [])
    checks = staging.checks(problem) if staging else []
    if problem.evidence:
        lines, checks = _draws(request, case, problem.evidence, variables), list(problem.evidence.script)
    seeds = [each for name, (label, array) in steps.seeds.items() for each in _inputs(name, array, request, label)]
    if isinstance(request, TiledCall):
        require_showable(problem)
    template = environment.get_template(dialect.name)
    written = {"inplace": inputs[:1], "out": inputs[-1:]}.get(request.form or "")
    text = template.render(
        title=title,
        device=device,
        mode=request.mode,
        binding=binding,
        series=series,
        inputs=series.inputs if series else [*inputs, *seeds],
        arguments=", ".join(variables.values()),
        squared=asked.squared,
        is_complex=dtypes.row(case.dtype).is_complex,
        definitions=staging.definitions if staging else definitions_for([*inputs, *seeds]),
        crashes=problem.symptom == "crash",
        deadline=deadline(problem),
        steps=lines,
        names=", ".join(variables.values()),
        call=write_call(substitute(args, variables)),
        has_dtypes=any(leaves(args, DType)),
        not_in_numpy=literals.NOT_IN_NUMPY,
        written=written[0].name if written else None,
        wrt=steps.wrt,
        cotangents=steps.cotangents,
        twice=bool(problem.mismatch and "two backward" in problem.mismatch.label),
        must_raise=isinstance(case.answer, Rejection),
        checks=checks or assertions(case, problem, bool(asked.wrt), _Listed(), outputs),
    )
    standard = "".join(f"import {module}\n" for module in STANDARD if uses(text, module))
    text = text.replace("import numpy as np", f"{standard}\nimport numpy as np", 1) if standard else text
    return re.sub(r"\n{3,}", "\n\n", text)


def _draws(request: Request, case: Case, evidence: Evidence, variables: dict[str, Source]) -> list[str]:
    """The calls of a random op."""
    if request.mode != "eager" or request.form in ("inplace", "out"):
        raise UserError(
            "no script can show the draws of a random op under a compiler, or those that it writes in place"
        )
    assert isinstance(case.answer, Result)
    widened = ".astype(float)" * case.answer.targets[0].row.is_float
    return [
        f"seeds = {evidence.seeds}  # None goes on from the call before",
        f"out = np.stack([to_numpy(call({', '.join(variables.values())})[0]).ravel() for seed in seeds]){widened}",
    ]


def _inputs(variable: str, array: Array | Recipe, request: Request, name: str) -> list[Input]:
    if isinstance(array, Recipe):
        return [Input(variable, literals.recipe(array), dtypes.name_of(array.dtype))]
    tiling = request.tiling_of(name) if isinstance(request, TiledCall) else None
    return inputs_for(variable, array, request.layouts.get(name), tiling)


def _call(callee: str, args: dict[str, Any], by_name: list[str]) -> str:
    words = [_value(value) for name, value in args.items() if name not in by_name]
    words += [f"{name}={_value(value)}" for name, value in args.items() if name in by_name]
    return f"{words[0]}{callee}({', '.join(words[1:])})" if callee.startswith(".") else f"{callee}({', '.join(words)})"


def _value(value: Any) -> str:
    if isinstance(value, tuple | list):
        items = ", ".join(map(_value, value))
        return f"[{items}]" if isinstance(value, list) else f"({items}{',' * (len(value) == 1)})"
    return value if isinstance(value, Source) else literals.number(value)


class _Listed(Outputs):
    """In the list `outputs`."""

    def tensor(self, position: int) -> str:
        return f"outputs[{position}]"

    def all(self) -> str:
        return "outputs"

    def to_numpy(self, tensor: str, dtype: str) -> str:
        return f"to_numpy({tensor})"
