"""Where the Array API leaves a result open, a spec does too, or its semantics say why not."""

import numpy as np
import pytest

from opconform.cases.case import Scope
from opconform.cases.sources import invalid_cases, valid_cases
from opconform.judge.answer import Open, solve
from opconform.spec.catalog import Catalog

CATALOG = Catalog()


def accepts(op, args, output):
    (target,) = solve(CATALOG[op], args, "float32").targets
    return target.compare(np.array(output, target.dtype)).wrong is None


def floats(*values):
    return np.array(values, "float32")


@pytest.mark.parametrize("op", ["take", "nonzero", "cumulative_sum", "cumulative_prod"])
@np.errstate(all="ignore")
def test_rank_0_is_unspecified(op):
    scope = Scope(CATALOG[op], "float32")
    cases = [case for case in (*valid_cases(scope), *invalid_cases(scope)) if case.args["x"].ndim == 0]
    assert cases
    assert all(isinstance(case.answer, Open) for case in cases)
    assert "rank 0" in CATALOG[op].model.semantics


@pytest.mark.parametrize(
    "op", ["sum", "prod", "sort", "argsort", "eigh", "qr", "take_along_axis", "astype", "sqrt", "reciprocal"]
)
def test_a_spec_that_asks_more_or_less_than_the_standard_says_so(op):
    assert "Array API" in CATALOG[op].model.semantics


def test_the_mean_of_integers_is_unspecified_for_a_stated_reason():
    answer = solve(CATALOG["mean"], {"x": np.arange(4), "axis": None, "keepdims": False}, "int64")
    assert isinstance(answer, Open)
    assert "default floating dtype" in CATALOG["mean"].model.semantics


@pytest.mark.parametrize(
    ("side", "places", "right"),
    [
        ("left", [1, 1], True),
        ("left", [1, 3], True),
        ("left", [1, 2], False),
        ("left", [3, 3], False),
        ("right", [4, 4], True),
        ("right", [3, 4], True),
        ("right", [3, 3], False),
        ("right", [1, 1], False),
    ],
)
def test_searchsorted_may_take_negative_zero_as_equal_or_as_smaller(side, places, right):
    args = {"sequence": floats(-1, -0.0, -0.0, 0, 1), "values": floats(-0.0, 0), "side": side}
    assert accepts("searchsorted", args, places) == right


def test_searchsorted_leaves_only_zeros_open_where_the_zeros_may_be_out_of_order():
    args = {"sequence": floats(0, -0.0, 1), "values": floats(0, 1), "side": "left"}
    assert accepts("searchsorted", args, [2, 2])
    assert not accepts("searchsorted", args, [0, 3])


@np.errstate(all="ignore")
def test_generated_sequences_ascend_in_either_order_of_the_zeros():
    calls = [case.args for case in valid_cases(Scope(CATALOG["searchsorted"], "float32"))]
    signs = [np.signbit(args["sequence"])[... if args["sorter"] is None else args["sorter"]] for args in calls]
    assert not any(np.any(negative[1:] > negative[:-1]) for negative in signs)
