"""For a command about one call: what the spec says of it, and what a backend did."""

import textwrap
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from opconform import dtypes
from opconform.cases.case import Case
from opconform.dtypes import Array
from opconform.judge.answer import Open, Rejection, Result
from opconform.judge.bound import telling
from opconform.judge.wording import arguments_in_words
from opconform.known.case_keys import CaseKeys
from opconform.known.matching import divide
from opconform.results.records import CellResult
from opconform.run.cell_run import CellRun
from opconform.run.check import labelled_outputs
from opconform.run.examiner import Examined
from opconform.run.failure import describe_finding
from opconform.worker.protocol import Died, Raised, Reply

SHOWN_VALUES = 24


def what_the_spec_says(case: Case) -> list[str]:
    answer = case.answer
    if isinstance(answer, Rejection):
        return [f"The spec: must raise, since {answer.why}"]
    if isinstance(answer, Open):
        return [f"The spec: left open. {answer.why}", "  Any result or clean error is allowed, and a crash is not."]
    if answer.law:
        each = f"each element is {answer.law}"
        return ["The spec: the result is random", *_indented([each, f"bound: {answer.spec.model.accuracy}"])]
    heading = "The spec: several results are right. One is" if answer.claims else "The spec: the result is"
    lines = [*_results(answer), f"bound: {answer.spec.model.accuracy}"]
    if answer.may_raise:
        lines.append("a clean error is allowed too")
    return [heading, *_indented(lines)]


def what_was_done(run: CellRun, result: CellResult, with_call: bool = False) -> list[str]:
    """The verdict of a cell that ran few cases, the reply to the one that tells most, and each finding."""
    backend = run.cell.backend
    who = f"{backend.name} {backend.description.version} on {backend.device}"
    count = f" · {result.cases} cases" if result.cases > 1 else ""
    lines = [f"{result.verdict.upper()} {'/'.join(run.cell.key)} · {who}{count}"]
    if run.examined:
        failing = next((group.case for group in run.scoreboard.groups.values() if group.case in run.examined), None)
        case = failing or next(iter(run.examined))
        name = f"in {case.name}: " if result.cases > 1 else ""
        lines += _indented([f"called with {arguments_in_words(case.called_with)}"] * (with_call and not failing))
        lines += _indented([name + _reply(reply) for reply in run.examined[case].replies[-1:]])
        lines += _indented([] if failing else [*_judged(case, run.examined[case])])
    elif run.given and not run.cell.lacking:
        lines += _indented([f"the {run.cell.check.name} check makes no case of this call on this backend"])
    lines += _indented([result.note] * bool(result.note and (run.examined or run.cell.lacking or backend.gave_up)))
    for finding in result.findings:
        lines += _indented([describe_finding(result, finding, backend.description.version)])
        lines += _indented([*_entry(run, finding.known)], 4)
    return lines


def shown(array: Array) -> str:
    """A large one by its first and last elements."""

    def listed(values: Array) -> str:
        wide = values.astype(np.float32) if dtypes.row_of(values).is_low_precision else values
        return " ".join(np.array2string(wide, separator=", ", formatter={"all": str}).split())

    flat, described = array.ravel(), f"{array.dtype}{list(array.shape)}"
    if array.size > SHOWN_VALUES:
        return f"{described} {{{listed(flat[:4])[1:-1]}, ..., {listed(flat[-2:])[1:-1]}}}"
    return f"{described} {listed(array)}" if array.size else described


def _results(answer: Result) -> Iterator[str]:
    for label, target in labelled_outputs(answer).items():
        value = target.expected.value
        yield f"{label} = {shown(target.rounded)}"
        is_open = np.broadcast_to(target.open, value.shape)
        if is_open.any():
            yield f"  {is_open.sum():,} of its {value.size:,} elements are left open: any value is allowed there"
        if target.allowed is None or answer.claims:
            continue
        allowed = np.where(is_open | ~np.isfinite(value), 0, target.allowed)
        if allowed.any():
            index = tuple(map(int, np.unravel_index(allowed.argmax(), value.shape)))
            yield f"  the largest error allowed is {allowed[index]:.3g}, in {label}{list(index) or ''}, from"
            yield from (f"    {term}" for term in telling(target.terms, index, value.shape))


def _reply(reply: Reply) -> str:
    if isinstance(reply, Died):
        return f"the worker {reply.how}"
    if isinstance(reply, Raised):
        return f"raised {textwrap.shorten(str(reply), 300)}"
    tensors = reply.gradients[0] if reply.gradients else reply.outputs
    what = "the derivatives " if reply.gradients else ""
    return f"returned {what}{'; '.join('none' if each is None else shown(each) for each in tensors)}"


def _judged(case: Case, examined: Examined) -> Iterator[str]:
    """What a verdict without a finding rests on."""
    judgement = examined.judgement
    if examined.outcome == "unspecified":
        yield "judged: only that it did not crash"
    elif examined.outcome != "pass":
        return
    elif isinstance(case.answer, Rejection):
        raised = any(isinstance(reply, Raised) for reply in examined.replies)
        yield "judged: that it raised, and takes a like valid call" if raised else "judged: that it keeps to a rule"
    else:
        left = f"; {judgement.open_elements:,} more are left open" if judgement.open_elements else ""
        worst = f", the worst at {judgement.worst_share:.0%} of its bound" if judgement.worst_share else ""
        yield f"judged: shapes, dtypes and {judgement.elements - judgement.open_elements:,} elements{worst}{left}"


def _entry(run: CellRun, name: str | None) -> Iterator[str]:
    rules = run.cell.knowledge.rules
    if entry := next((rule.entry for rule in rules if rule.name == name), None):
        yield f"a known {entry.kind}: {entry.reason}"
        yield f"source: {entry.source}"
    elif run.given:
        # An entry that picks generated cases by their names or their data cannot cover a call that has neither.
        unpicky = dict.fromkeys(CaseKeys.model_fields.keys() - {"layout", "form"}, ())
        loose = [replace(rule, match=rule.match.model_copy(update=unpicky)) for rule in rules]
        new = (group for group in run.scoreboard.groups.values() if group.known is None)
        alike = (rule for group in new for rule, _ in divide(group.problem, group.case, loose) if rule)
        if rule := next(alike, None):
            yield f"it may be the known {rule.entry.kind} {rule.name}, whose entry covers only the cases that it names"


def _indented(lines: list[str], by: int = 2) -> list[str]:
    return [textwrap.indent(line, " " * by) for line in lines]
