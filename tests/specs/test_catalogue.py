"""What must hold of every stock spec. Select one op with -k."""

import numpy as np
import pytest

from opconform import dtypes
from opconform.arguments import tensors
from opconform.cases.case import Scope
from opconform.cases.declared import check_declared
from opconform.cases.sources import invalid_cases, valid_cases
from opconform.judge.answer import Rejection, Result
from opconform.judge.outputs import judge_outputs
from opconform.judge.tags import input_has
from opconform.spec.catalog import Catalog

CATALOG = Catalog()


def edges_of(case):
    special = any(input_has(tag, case.args, case.dtype, None) for tag in ("nan", "inf", "limit"))
    return case.shape_tags | ({"special-value"} if special else set())


@pytest.mark.parametrize("op", CATALOG.paths)
@np.errstate(all="ignore")
def test_spec_has_every_edge_and_passes_its_own_answers(op):
    spec = CATALOG[op]
    check_declared(spec)
    scope = Scope(spec, spec.model.dtypes.primary)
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
