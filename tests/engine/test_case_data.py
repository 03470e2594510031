"""A case is a small description. Its data is built on demand, dropped under a budget, and rebuilt the same."""

import gc
import json
import tracemalloc
from dataclasses import replace

import numpy as np
import pytest

from opconform.arguments import map_tensors
from opconform.cases import shape_table, sweep, variants
from opconform.cases.budget import Budget
from opconform.cases.case import Scope
from opconform.cases.derivatives import gradient_cases
from opconform.cases.filling import make_case
from opconform.cases.label import Label, Variant
from opconform.cases.saved import save, saved_cases
from opconform.cases.sources import invalid_cases, sample_cases, valid_cases
from opconform.draw import Tensor
from opconform.errors import UserError
from opconform.judge.answer import Result
from opconform.judge.outputs import judge_outputs
from opconform.judge.problem import Problem
from opconform.run.scoreboard import Scoreboard
from opconform.spec.catalog import Catalog


def fresh(op, dtype="float32", **more):
    """A spec that is loaded anew shares no list with another test."""
    return Scope(Catalog()[op], dtype, **more)


@pytest.fixture
def budget(monkeypatch):
    def set_to(most):
        monkeypatch.setattr("opconform.cases.budget.BUDGET", own := Budget(most))
        return own

    return set_to


def contents(case):
    answer = case.answer
    right = [target.expected.value.tobytes() for target in answer.targets] if isinstance(answer, Result) else answer
    return repr(map_tensors(case.args, lambda x: (x.dtype, x.shape, x.tobytes()))), right


@pytest.mark.parametrize(("op", "dtype"), [("floor_divide", "int32"), ("take", "float32"), ("det", "float32")])
def test_a_rebuilt_case_is_identical(budget, op, dtype):
    budget(0)
    scope = fresh(op, dtype, few_shapes=True)
    sample = list(sample_cases(scope))
    varied = [
        each for case in sample for vary in (variants.laid_out, variants.argument_forms) for each in vary(scope, case)
    ]
    cases = [*valid_cases(scope), *invalid_cases(scope), *varied]
    cases = [case for case in cases if case.label.source != "derived"]  # which are small, and never dropped
    first = [(case.args, contents(case)) for case in cases]
    for case, (args, before) in zip(cases, first, strict=True):
        assert case.args is not args
        assert contents(case) == before, case.name


def test_rebuilt_gradients_are_identical(budget):
    budget(0)
    case = next(iter(gradient_cases(fresh("softmax", few_shapes=True))))
    before = case.gradients
    case.data.args.get()
    assert case.gradients is not before
    assert np.array_equal(case.gradients.seeds[0], before.seeds[0])
    assert np.array_equal(*(each.targets["grad x"].expected.value for each in (case.gradients, before)))


def test_a_case_of_the_search_is_rebuilt_from_where_its_stream_stood(budget):
    budget(0)
    rng = np.random.default_rng(0)
    case = make_case(fresh("exp"), Label("searched", "search"), {"x": Tensor((9,))}, "plain", rng)
    before = contents(case)
    rng.random(5)
    assert contents(case) == before


def test_what_a_cell_holds_stays_within_the_budget(budget):
    def held(most):
        budget(most)
        scope, board = fresh("exp"), Scoreboard([])
        drawn = {"x": Tensor((10_000,))}
        tracemalloc.start()
        with np.errstate(all="ignore"):
            for number in range(60):
                case = make_case(scope, Label("swept", f"long-{number}"), drawn, "wide")
                judge_outputs(case.answer, [target.rounded for target in case.answer.targets])
                board.record(case, [Problem("crash")] * (number % 2), "pass")
        gc.collect()
        size = tracemalloc.get_traced_memory()[0]
        tracemalloc.stop()
        return size

    assert held(3_000_000) < 3_000_000 < held(10**9) / 3


def test_frameworks_modes_and_forms_share_the_data():
    scope = fresh("exp", "float16")
    first, again = (next(iter(valid_cases(scope))) for _ in range(2))
    assert first.args is again.args
    assert next(variants.binding_forms(first, ("method",))).answer is first.answer


def test_only_the_wanted_cases_are_built(budget):
    spent, scope = budget(10**9), fresh("exp")
    listing = valid_cases(scope)
    assert spent.spent == 0
    ties = list(listing.where(lambda label: (label.stem, label.data_class) == ("small", "ties")))
    assert [case.name for case in ties] == ["small-ties"]
    assert "small-wide-2" in {case.name for case in valid_cases(replace(scope, only="small-wide-2"))}
    for_three = spent.spent
    list(listing)
    assert 0 < for_three < spent.spent / 100


def test_a_name_is_rendered_from_the_fields():
    label = Label("swept", "rank-4", "rank", "wide", names_data=True, round=1)
    assert label.name == "rank-4-wide-2"
    assert label.varied(Variant("layout", "sliced", "y")).name == "rank-4-wide-2-y-sliced"
    assert label.varied(Variant("form", "scalar", "y", "-0.0")).name == "rank-4-wide-2-y-as-scalar=-0.0"
    invalid = label.varied(Variant("broken", "too-large", "axis"))
    assert (invalid.name, invalid.flaw) == ("axis-too-large-on-rank-4-wide-2", "axis-too-large")
    assert Label("declared", "lies-on-the-edge").flaw == "lies-on-the-edge"


@pytest.mark.parametrize("is_of_the_first_release", [False, True])
def test_a_saved_case_keeps_its_fields(tmp_path, is_of_the_first_release):
    scope = fresh("add")
    small = next(sweep.cases(scope, shape_table.SAMPLE))
    found = replace(small, label=Label("searched", "search", "", "few-special", names_data=True))
    empty = replace(small, label=Label("searched", "zero-size-search", "zero-size"))
    cases = [found, empty, *variants.laid_out(scope, found), *variants.argument_forms(scope, found)]
    cases += [*variants.binding_forms(found, ("out",)), *variants.broken(scope, found), *variants.broken(scope, empty)]
    assert {variant.kind for case in cases for variant in case.label.variants} == {"layout", "form", "broken"}
    labels = [save(tmp_path, scope, "errors", case).label for case in cases]
    for path in tmp_path.rglob("*.json") if is_of_the_first_release else ():
        record = json.loads(path.read_text())
        del record["label"]
        path.write_text(json.dumps(record))
    assert {case.label for case in saved_cases(tmp_path, scope, "errors")} == set(labels)
    for case, label in zip(cases, labels, strict=True):
        assert label == replace(case.label, source="saved", stem=label.stem)


def test_a_renamed_file_gives_its_name_to_the_case(tmp_path):
    scope = fresh("exp")
    save(
        tmp_path,
        scope,
        "values",
        replace(next(sweep.cases(scope, shape_table.SAMPLE)), label=Label("searched", "search")),
    )
    (path,) = tmp_path.rglob("*.json")
    path.rename(path.with_stem("npu-12"))
    assert [case.label for case in saved_cases(tmp_path, scope, "values")] == [Label("saved", "npu-12")]


@pytest.mark.parametrize("damage", [{"args": []}, {"form": ...}, {"layouts": ...}])
def test_a_damaged_saved_case_is_named_in_the_error(tmp_path, damage):
    scope = fresh("exp")
    save(tmp_path, scope, "values", next(sweep.cases(scope, shape_table.SAMPLE)))
    (path,) = tmp_path.rglob("*.json")
    record = json.loads(path.read_text()) | damage
    path.write_text(json.dumps({key: value for key, value in record.items() if value is not ...}))
    with pytest.raises(UserError, match=f"{path.name}: not a saved case"):
        list(saved_cases(tmp_path, scope, "values"))
