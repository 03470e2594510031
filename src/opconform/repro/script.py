"""Writes the script for one failing case."""

import re
from dataclasses import replace
from pathlib import Path
from typing import Any

import jinja2
import numpy as np

from opconform import dtypes
from opconform.arguments import Args, leaves, substitute, tensors
from opconform.cases.case import Case
from opconform.cases.huge.case import HugeCase
from opconform.dtypes import Array, DType
from opconform.errors import UserError
from opconform.judge.answer import Rejection, Result
from opconform.judge.problem import Mismatch, Problem
from opconform.layouts import LAYOUTS
from opconform.recipes import Recipe
from opconform.repro import literals
from opconform.repro.literals import Source
from opconform.repro.series import SeriesScript
from opconform.repro.staging import Input, Staging, new_input
from opconform.repro.steps import steps_for
from opconform.symptoms import CRASH_OR_HANG
from opconform.worker.huge_call import HugeRequest
from opconform.worker.protocol import Standalone
from opconform.worker.request import Request
from opconform.worker.staging import StagedRequest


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
        _input(variables[name], recipes.get(name, array), request.layouts.get(name))
        for name, array in tensors(args).items()
    ]
    steps = steps_for(asked, variables)
    staging = Staging(request, case, variables, write_call) if isinstance(request, StagedRequest) else None
    inputs, lines = (staging.inputs, staging.lines) if staging else (inputs, steps.lines)
    checks = staging.checks(problem) if staging else []
    template = environment.get_template(dialect.name)
    if lacked := steps.transforms - template.blocks.keys():
        raise UserError(f"{dialect} has no block '{min(lacked)}', which this script needs")
    written = {"inplace": inputs[:1], "out": inputs[-1:]}.get(request.form or "")
    text = template.render(
        title=title,
        device=device,
        mode=request.mode,
        binding=binding,
        series=series,
        inputs=series.inputs
        if series
        else [
            *inputs,
            *(_input(name, array, request.layouts.get(label)) for name, (label, array) in steps.seeds.items()),
        ],
        arguments=", ".join(variables.values()),
        squared=asked.squared,
        is_complex=dtypes.row(case.dtype).is_complex,
        transforms=steps.transforms,
        definitions=staging.definitions if staging else [],
        steps=lines,
        names=", ".join(steps.names),
        call=write_call(substitute(args, variables)),
        has_dtypes=any(leaves(args, DType)),
        not_in_numpy=literals.NOT_IN_NUMPY,
        written=written[0].name if written else None,
        wrt=steps.wrt,
        cotangents=steps.cotangents,
        twice=bool(problem.mismatch and "two backward" in problem.mismatch.label),
        must_raise=isinstance(case.answer, Rejection),
        checks=checks or _checks(case, problem, bool(asked.wrt), variables, outputs),
    )
    if "b85decode" in text:
        text = text.replace("import numpy as np", "import base64\nimport zlib\n\nimport numpy as np", 1)
    return re.sub(r"\n{4,}", "\n\n\n", text)


def _input(name: str, array: Array | Recipe, layout: str | None = None) -> Input:
    if isinstance(array, Recipe):
        return Input(name, literals.recipe(array), dtypes.name_of(array.dtype))
    base, view = LAYOUTS[layout].build(array) if layout else (array, None)
    return replace(new_input(name, base), view=view)


def _call(callee: str, args: dict[str, Any], by_name: list[str]) -> str:
    words = [_value(value) for name, value in args.items() if name not in by_name]
    words += [f"{name}={_value(value)}" for name, value in args.items() if name in by_name]
    return f"{words[0]}{callee}({', '.join(words[1:])})" if callee.startswith(".") else f"{callee}({', '.join(words)})"


def _value(value: Any) -> str:
    if isinstance(value, tuple | list):
        items = ", ".join(map(_value, value))
        return f"[{items}]" if isinstance(value, list) else f"({items}{',' * (len(value) == 1)})"
    return value if isinstance(value, Source) else literals.number(value)


def _checks(
    case: Case, problem: Problem, is_derivative: bool, variables: dict[str, Source], outputs: list[Array]
) -> list[str]:
    """Statements that fail as the case did. An error, a crash or a hang needs none."""
    if problem.symptom == "input-changed":
        name = problem.message.partition("\n")[0].rpartition(" ")[2]
        huge = dict(leaves(case.called_with, Recipe)).get(name)
        before = literals.recipe(huge) if huge else literals.array(tensors(case.args)[name])
        return [f"np.testing.assert_array_equal(to_numpy({variables[name]}), {before})"]
    if problem.symptom in ("fallback", "wrong-error", "error"):
        raise UserError(f"no script can show a finding of the kind '{problem.symptom}'")
    if not isinstance(case.answer, Result) or problem.symptom in ("unexpected-error", *CRASH_OR_HANG):
        return []
    labelled = case.gradients.targets if is_derivative else {f"out{i}": t for i, t in enumerate(case.answer.targets)}
    labels, targets = list(labelled), list(labelled.values())
    text = problem.mismatch.label if problem.mismatch else problem.message.partition("\n")[0]
    index = next((i for i, label in enumerate(labels) if re.search(rf"{re.escape(label)}( |$)", text)), 0)
    if problem.symptom == "dtype":
        return [f'assert "{targets[index].dtype}" in str(outputs[{index}].dtype), outputs[{index}].dtype']
    if problem.symptom == "shape":
        shapes = [each.shape for each in (case.samples if isinstance(case, HugeCase) else (t.rounded for t in targets))]
        return ["shapes = [tuple(output.shape) for output in outputs]", f"assert shapes == {shapes}, shapes"]
    if problem.mismatch is None or (case.answer.claims and not is_derivative):
        if isinstance(case, HugeCase):
            raise UserError("no script can judge a sample of a huge call that has several right answers")
        # Several answers are right and only the reference can tell them, so the script knows the wrong one.
        same = (f"np.array_equal(to_numpy(outputs[{i}]), {literals.array(o)}, True)" for i, o in enumerate(outputs))
        return [f"assert not ({' and '.join(same)}), {f'these outputs are no valid answer: {text}'!r}"]
    return (_element_checks if problem.mismatch.weights is None else _scale_checks)(problem.mismatch, index)


def _scale_checks(mismatch: Mismatch, output: int) -> list[str]:
    assert mismatch.weights is not None and mismatch.target.allowed is not None
    return [
        f"weights = {literals.array(mismatch.weights.astype(np.float32))}",
        f"scale = (weights * to_numpy(outputs[{output}]))[weights != 0].sum()  # of a fit to the right values",
        f'assert abs(scale - 1) <= {float(mismatch.target.allowed)!r}, f"got {{scale}} times the right values"',
    ]


def _element_checks(mismatch: Mismatch, output: int) -> list[str]:
    target = mismatch.target
    positions = np.flatnonzero(mismatch.wrong)
    worst = positions[np.argmax(mismatch.ulps.ravel()[positions])]
    at = tuple(map(int, np.unravel_index(worst, mismatch.got.shape)))
    exact = target.allowed is None or not np.isfinite(dtypes.widen(target.rounded)[at])
    expected = literals.number(dtypes.widen(target.rounded)[at] if exact else target.expected.value[at])
    index = ", ".join(map(str, mismatch.index_of(at))) or "()"
    lines = [f"got, expected = to_numpy(outputs[{output}])[{index}].item(), {expected}"]
    if mismatch.zero_sign[at] or (exact and np.isnan(dtypes.widen(target.rounded)[at])):
        condition = "repr(got) == repr(expected)"
    elif exact:
        condition = "got == expected"
    else:
        assert target.allowed is not None
        condition = f"abs(got - expected) <= {float(np.broadcast_to(target.allowed, mismatch.got.shape)[at])!r}"
    return [*lines, f'assert {condition}, f"got {{got}}, expected {{expected}}"']
