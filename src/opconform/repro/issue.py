"""A bug report in Markdown, for the tracker of the framework that is wrong."""

import platform
import re
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path

import numpy as np

from opconform import registry, yamlfile
from opconform.errors import UserError
from opconform.judge.answer import Open, Rejection
from opconform.judge.explain import explain
from opconform.report.text import markdown, markdown_block, one_line
from opconform.repro.emit import Shown, script_of, simplest
from opconform.run.account import what_the_spec_says
from opconform.run.backend import Backend
from opconform.run.cell_run import CellRun
from opconform.run.options import Options
from opconform.spec.files import stock_folder
from opconform.symptoms import CRASH_OR_HANG, symptom_words

_BY_CHECK = {
    "gradients": "The backward pass must give the vector-Jacobian product of this function.",
    "jvp": "Forward mode must give the derivative of this function along the tangent.",
    "hessian": "Second derivatives must be those of this function.",
    "vmap": "Mapped over a batch, each slice must get the result that it would get alone.",
    "layouts": "The result must not depend on how an input lies in memory.",
    "forms": "Each way to call the op must give the same result.",
    "memory": "A call must read and write only its own tensors, and no other call may change its result.",
}


@np.errstate(all="ignore")
def issue(failing: CellRun, runs: Sequence[CellRun], options: Options) -> str:
    """`runs` are those of the same case on any backends. It is tried on the other stock frameworks too."""
    cell, shown = failing.cell, simplest(failing)
    mode = "" if cell.mode == "eager" else f", in {cell.mode} mode"
    sections = {
        "To reproduce": _script(failing, shown),
        "Expected, and got": _outcome(shown),
        "The rule that is broken": _rule(failing, shown, options),
        "Other frameworks": _others(failing, [*runs, *_elsewhere(failing, runs, options)]),
        "Environment": _environment(failing),
    }
    lines = [
        f"# `{cell.subject.op}` in {cell.dtype} on {cell.backend.device}{mode}: {symptom_words(shown.problem.symptom)}"
    ]
    for title, body in sections.items():
        lines += ["", f"## {title}", "", *body]
    return "\n".join(lines)


def _script(run: CellRun, shown: Shown) -> list[str]:
    try:
        _, *lines = markdown_block([line or " " for line in script_of(run, shown).splitlines()])
    except UserError as error:
        return [f"There is no standalone script: {markdown(str(error))}."]
    return [f"{lines[-1]}python", *lines]


def _outcome(shown: Shown) -> list[str]:
    case, problem = shown.case, shown.problem
    summary, details = explain(problem, case.args, case.dtype, case.called_with)
    if problem.mismatch:  # whose details give both, element by element
        return markdown_block([summary, *details])
    expected = "an error" if isinstance(case.answer, Rejection) else "a result"
    if isinstance(case.answer, Open) or problem.symptom in CRASH_OR_HANG:
        expected = "a result or a clean error" if isinstance(case.answer, Open) else expected
    elif problem.symptom == "unexpected-error" and not shown.is_of_derivatives:
        expected = what_the_spec_says(case)[1].strip()
    elif not isinstance(case.answer, Rejection):
        return markdown_block([summary, *details])
    return markdown_block([f"expected: {expected}", f"got: {summary}", *details[:-1][:8], details[-1]])


def _rule(run: CellRun, shown: Shown, options: Options) -> Iterator[str]:
    cell, answer = run.cell, shown.case.answer
    if cell.is_of_an_op:
        model = cell.spec.model
        yield f"- **`{model.op}`:** {_prose(model.summary)} {_prose(model.semantics)}".rstrip()
        if shown.problem.mismatch and not shown.is_of_derivatives:
            yield f"- **Accuracy:** {_prose(str(model.accuracy))}"
    if shown.problem.symptom in CRASH_OR_HANG:
        yield "- **This call:** no call, valid or not, may end or hang the process."
    elif isinstance(answer, Rejection):
        yield f"- **This call:** is invalid and must raise, since {_prose(answer.why)}."
    elif rule := _BY_CHECK.get(shown.check.name):
        yield f"- **This call:** {rule}"
    if entry := next((rule.entry for rule in cell.knowledge.rules if rule.name == shown.known), None):
        whose = "a known entry has" if shown.known in _own_entries(cell.backend, options) else "a model labelled"
        yield f"- **Cause, as {whose} it ({entry.kind}):** {_prose(entry.reason)}"
        yield f"- **Source:** {_prose(re.sub(r'^[(][a-z ]+[)] ', '', entry.source))}"
    elif cell.is_of_an_op:
        yield f"- **Source:** opconform's spec `{cell.spec.family}/{cell.spec.paths[0].name}`, and its NumPy reference."


def _own_entries(backend: Backend, options: Options) -> set[str]:
    """The names of those that do not ship with opconform, and of which it cannot tell who wrote them."""
    files = (*map(Path, backend.description.known_files), *options.known)
    own = (file for file in files if not file.resolve().is_relative_to(stock_folder("adapters").resolve()))
    return {name for file in own for name in yamlfile.read(file).get("entries") or ()}


def _elsewhere(failing: CellRun, runs: Sequence[CellRun], options: Options) -> Iterator[CellRun]:
    """On the CPU of each that is installed, one at a time."""
    tried = {run.cell.backend.framework for run in runs}
    theirs = replace(options, profile=None, known=(), waivers=True)
    is_portable = failing.cell.is_of_an_op and not failing.cell.check.is_huge
    for name in (name for name in registry.STOCK if name not in tried and is_portable):
        with suppress(UserError), closing(Backend(name, "cpu", theirs)) as backend:
            cell = replace(failing.cell, backend=backend)
            cell = cell if cell.mode in backend.description.modes else replace(cell, mode="eager")
            run = CellRun(cell, theirs, lambda: backend, failing.given)
            yield run.run() if cell.check.applies(cell) else run


def _others(failing: CellRun, runs: Sequence[CellRun]) -> Iterator[str]:
    others = [run for run in runs if run is not failing and run.cell.key[:3] == failing.cell.key[:3]]
    if not others:
        yield "No other was tried."
    for run in others:
        backend, result = run.cell.backend, run.result()
        if result.findings:
            found = result.findings[0]
            verdict = (
                f"wrong too: {symptom_words(found.symptom)}" if result.verdict != "differs" else "differs by design"
            )
        else:
            verdict = (
                "right"
                if result.verdict in ("pass", "partial")
                else f"not judged: {result.note or 'it has no such call'}"
            )
        mode = "" if run.cell.mode == failing.cell.mode else f", in {run.cell.mode} mode"
        yield f"- {backend.name} {backend.description.version} on {backend.device}{mode}: {_prose(verdict)}"


def _environment(run: CellRun) -> Iterator[str]:
    backend, has = run.cell.backend, run.cell.backend.description
    yield f"- {backend.name} {has.version} on {backend.device}, in {run.cell.mode} mode"
    yield f"- Python {platform.python_version()}, NumPy {np.__version__}, {platform.platform()}"
    for facts in filter(None, (has.hardware, {key: it for key, it in has.settings.items() if "/" not in it})):
        yield "- " + _prose("; ".join(f"{key}: {value}" for key, value in facts.items()))
    yield f"- Found with opconform {version('opconform')}"


def _prose(text: str) -> str:
    """Its code spans and links stay as they are."""
    parts = re.split(r"(`[^`]+`|https?://[^\s<>]+)", one_line(text))
    return "".join(part if at % 2 else re.sub(r"[*_<\[@#]", r"\\\g<0>", part) for at, part in enumerate(parts))
