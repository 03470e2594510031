"""A stock binding passes on every argument, or raises `Unsupported`, in calls that the sweep never makes too.

Each attribute of some valid calls is changed in turn. Where that changes the right answer, it must change what the
binding asks of the framework.
"""

from contextlib import closing
from functools import partial
from pathlib import Path

import numpy as np
import pytest

from opconform import registry
from opconform.cases import shape_table, sweep
from opconform.cases.case import Scope
from opconform.cases.declared import declared_cases
from opconform.judge.answer import Result, solve
from opconform.judge.outputs import judge_outputs
from opconform.run.backend import Backend
from opconform.run.options import Options
from opconform.spec.catalog import Catalog
from opconform.worker.request import Request

BACKENDS = Path(__file__).parents[1] / "backends"


def neighbours(value):
    """With one number in it changed."""
    if isinstance(value, tuple):
        for at, item in enumerate(value):
            yield from ((*value[:at], other, *value[at + 1 :]) for other in neighbours(item))
    elif isinstance(value, bool):
        yield not value
    elif isinstance(value, int | float):
        yield value + 1


def changes_of(spec, case, others):
    for name, kind in spec.model.args.items():
        value = case.args[name]
        if kind.kind in ("tensor", "indices"):
            yield from [{name: None}] if value is not None and kind.has_default else []
        elif kind.kind not in ("tensors", "wider-dtype") and name != "y_type":  # these only describe tensors
            theirs = list({repr(other.args[name]): other.args[name] for other in others}.values())
            theirs = theirs if all(isinstance(it, str | None) for it in theirs) else theirs[:2]
            values = [*neighbours(value), *theirs, *[None, ()] * (kind.kind == "axes")]
            yield from ({name: it} for it in {repr(it): it for it in values if it != value}.values())


def words(case):
    """What a binding may branch on."""
    return {(name, it if isinstance(it, bool | str) else type(it)) for name, it in case.args.items()}


@pytest.fixture(scope="module")
def calls():
    catalog, found = Catalog(), []
    for spec in map(catalog.__getitem__, catalog.paths):
        if all(kind.kind == "tensor" and not kind.has_default for kind in spec.model.args.values()):
            continue
        scope = Scope(spec, spec.model.dtypes.primary)
        cases = (*sweep.cases(scope, shape_table.ASSORTED), *sweep.cases(scope, shape_table.EACH_KEYWORD))
        cases = [case for case in (*cases, *declared_cases(scope, first_of_grid=True)) if case.size < 3000]
        seen = set()
        for case in cases:
            if not words(case) <= seen and isinstance(case.answer, Result) and not case.is_empty:
                seen |= words(case)
                found.append((spec, case, list(changes_of(spec, case, cases))))
    return found


def passed_over_by(framework, calls, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(BACKENDS))
    monkeypatch.setenv("JAX_DISABLE_MOST_OPTIMIZATIONS", "1")  # each kernel is compiled for one small call
    monkeypatch.syspath_prepend(BACKENDS)
    from unrolled import passed_over

    requests = [(Request(spec.op, case.args, keywords=spec.keywords), changes) for spec, case, changes in calls]
    with closing(Backend(framework, "cpu", Options())) as backend:
        alike, compared = backend.ask(partial(passed_over, requests))
    dropped = []
    for number, form, change in alike:
        spec, case, _ = calls[number]
        with np.errstate(all="ignore"):
            answer = solve(spec, case.args | change, case.dtype, maybe_invalid=True)
            before = [target.rounded for target in case.answer.targets]
            if isinstance(answer, Result) and judge_outputs(answer, before).problems:
                dropped.append(f"{spec.op} {form or ''} {case.name} {change}")
    return dropped, compared


@pytest.mark.parametrize("framework", registry.STOCK)
def test_no_binding_drops_an_argument(framework, calls, monkeypatch):
    dropped, compared = passed_over_by(framework, calls, monkeypatch)
    assert not dropped, "\n".join(dropped)
    assert compared > 500


def test_a_binding_that_drops_the_pads_of_the_batch_is_caught(calls, monkeypatch):
    dropped, _ = passed_over_by("unrolled:DropsPads", [call for call in calls if call[0].op == "pad"], monkeypatch)
    assert dropped
    assert all("'pads'" in each for each in dropped)
