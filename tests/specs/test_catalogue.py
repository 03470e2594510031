"""What must hold of every stock spec. Select one op with -k."""

import re

import numpy as np
import pytest

from opconform import dtypes
from opconform.arguments import tensors
from opconform.cases.case import Scope
from opconform.cases.declared import check_declared
from opconform.cases.derived import bases
from opconform.cases.derived.calls import derived_cases
from opconform.cases.derived.oracle import ACCEPTED, UNANSWERED
from opconform.cases.sources import invalid_cases, valid_cases
from opconform.judge.answer import Rejection, Result
from opconform.judge.outputs import judge_outputs
from opconform.judge.tags import input_has
from opconform.spec.catalog import Catalog

CATALOG = Catalog()
OF_PLACES = re.compile("ind(ex|ices)|coord|label|offset|length|grid|sorter|_ids$")
LEVELS = {"zero_point"}  # integers that stand for numbers
# Their integers stand for numbers too, or are offsets and tables that every kernel of theirs trusts.
TRUSTING = {"variable_length_attention", "paged_attention", "kv_cache_update", "grouped_matmul"}
TRUSTING |= {"ldexp"} | {op for op, family in CATALOG.families.items() if family == "quantized"}


@pytest.fixture(scope="module", params=CATALOG.paths)
def scope(request):
    """The tests of an op run together, and share its cases."""
    spec = CATALOG[request.param]
    return Scope(spec, spec.model.dtypes.primary)


def edges_of(case):
    special = any(input_has(tag, case.args, case.dtype, None) for tag in ("nan", "inf", "limit"))
    return case.shape_tags | ({"special-value"} if special else set())


@np.errstate(all="ignore")
def test_spec_has_every_edge_and_passes_its_own_answers(scope):
    spec = scope.spec
    check_declared(spec)
    cases = [case for case in valid_cases(scope) if isinstance(case.answer, Result)]

    edges = {edge for case in cases for edge in edges_of(case)}
    if spec.model.dtypes.invalid or any(isinstance(case.answer, Rejection) for case in invalid_cases(scope)):
        edges.add("invalid-argument")
    assert {"zero-size", "special-value", "long", "invalid-argument"} - edges - set(spec.model.lacks) == set()

    assert len({case.name for case in cases}) == len(cases)
    assert any(case.expect for case in spec.model.cases.values()), "no literal value tests the reference"
    for case in cases:
        assert all(dtypes.name_of(array.dtype) in dtypes.ROWS for array in tensors(case.args).values())
        rounded = [target.rounded for target in case.answer.targets]
        assert not judge_outputs(case.answer, rounded).problems, f"the correctly rounded answer fails {case.name}"


@np.errstate(all="ignore")
def test_the_reference_decides_every_derived_call(scope):
    spec, op = scope.spec, scope.spec.op
    cases = [*derived_cases(scope).valid, *invalid_cases(scope)]
    assert len({case.name for case in cases}) == len(cases)
    undecided = [case.name for case in cases if getattr(case.answer, "why", "") in (UNANSWERED.why, ACCEPTED.why)]
    assert not undecided

    declared = spec.model.index_arguments
    for case in () if op in TRUSTING else bases.candidates(scope):
        for name, value in case.args.items():
            if isinstance(value, np.ndarray) and name not in LEVELS and op != "promotion":
                has_own_integers = value.dtype.kind in "iu" and value.dtype != case.dtype
                assert name in declared or not (has_own_integers or OF_PLACES.search(name)), f"say what {name} holds"
    for name in declared:
        assert {f"{name}-out-of-range", f"{name}-extreme"} & {case.label.flaw for case in cases}
