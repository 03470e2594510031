"""An argument that a spec gains is a keyword, which an older binding need not take."""

import pytest

from opconform.arguments import as_sent
from opconform.cases import sweep
from opconform.cases.case import Scope
from opconform.cases.shape_table import VALUES as VALUE_SHAPES
from opconform.cases.sources import invalid_cases, valid_cases
from opconform.spec.catalog import Catalog

CATALOG = Catalog()
WITH_KEYWORDS = [op for op in CATALOG.paths if CATALOG[op].model.stateless_keywords]
VALUES = "--op=unique --check=values --dtype=float32"


def is_a_sample(label):
    return label.shape_class in ("zero-size", "small", "attributes") and label.data_class == "plain"


def given(spec, case):
    return spec.keywords.keys() & as_sent(case.args, spec.keywords).keys()


@pytest.mark.parametrize("op", WITH_KEYWORDS)
def test_each_keyword_has_cases_of_its_own(op):
    spec = CATALOG[op]
    is_mixed = any(kind.kind == "wider-dtype" for kind in spec.model.args.values())
    scopes = [Scope(spec, dtype) for dtype in (spec.model.dtypes.primary, *["bfloat16"] * is_mixed)]
    swept = [case for scope in scopes for case in sweep.cases(scope, VALUE_SHAPES) if is_a_sample(case.label)]
    for case in swept:
        assert given(spec, case) == {name for name in spec.keywords if case.name.startswith(f"with-{name}-")}
    for name in spec.model.stateless_keywords:
        assert {"zero-size", "small"} <= {case.label.shape_class for case in swept if name in given(spec, case)}


def test_a_keyword_is_broken_only_where_the_control_gives_it():
    spec = CATALOG["unique"]
    broken = [case for case in invalid_cases(Scope(spec, "float32")) if case.label.flaw == "axis-too-large"]
    assert broken
    assert all(given(spec, case.origin) == {"axis"} for case in broken)


def test_a_binding_that_takes_the_keywords_passes(results):
    (cell,) = results("keyworded:Wide", VALUES)
    assert cell.verdict == "pass"


@pytest.mark.parametrize("backend", ["Narrow", "SwallowsKeywords", "HasAnotherDefault", "NamesALibrary"])
def test_any_other_binding_loses_only_the_cases_that_give_one(results, backend):
    spec = CATALOG["unique"]
    (cell,) = results(f"keyworded:{backend}", VALUES)
    assert (cell.verdict, cell.findings) == ("partial", [])
    assert cell.counts["unsupported"] == sum(bool(given(spec, case)) for case in valid_cases(Scope(spec, "float32")))
    assert "the binding has no parameter" in cell.note


def test_an_ignored_keyword_is_caught(results):
    (cell,) = results("keyworded:IgnoresTheAxis", VALUES)
    assert cell.verdict == "fail"


def test_the_sweep_empties_every_axis_at_once(results):
    (cell,) = results("keyworded:KeepsASliceOfNone", VALUES)
    (finding,) = cell.findings
    assert (finding.case, finding.cases) == ("unique/values/float32/eager/with-axis-zero-size-all", 2)
    assert finding.summary == "out0 has shape (1, 0), expected (0, 0)"


def test_the_doctor_lists_what_a_binding_lacks(opconform):
    ran = opconform("doctor", "--framework=keyworded:Narrow")
    assert "unique(may_flatten=False), unique(axis=None)" in ran.output
