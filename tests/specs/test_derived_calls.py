"""What the stock references and specs owe the derived calls. Select one op with -k."""

import re

import numpy as np
import pytest

from opconform.cases.case import Scope
from opconform.cases.derived import bases
from opconform.cases.derived.calls import derived_cases
from opconform.cases.derived.oracle import ACCEPTED, UNANSWERED
from opconform.cases.sources import invalid_cases
from opconform.spec.catalog import Catalog

CATALOG = Catalog()
OF_PLACES = re.compile("ind(ex|ices)|coord|label|offset|length|grid|sorter|_ids$")
LEVELS = {"zero_point"}  # integers that stand for numbers
# Their integers stand for numbers too, or are offsets and tables that every kernel of theirs trusts.
TRUSTING = {"variable_length_attention", "paged_attention", "kv_cache_update", "grouped_matmul"}
TRUSTING |= {"ldexp"} | {op for op, family in CATALOG.families.items() if family == "quantized"}


@pytest.mark.parametrize("op", [op for op in CATALOG.paths if CATALOG[op].model.has_derived_calls])
@np.errstate(all="ignore")
def test_the_reference_decides_every_derived_call(op):
    spec = CATALOG[op]
    scope = Scope(spec, spec.model.dtypes.primary)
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
