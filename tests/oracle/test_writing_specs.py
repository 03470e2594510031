"""Integer ranges and wrong dtypes do what a spec's author means by them."""

from pathlib import Path

import pytest

from opconform.cases.case import Scope
from opconform.cases.sources import invalid_cases, valid_cases
from opconform.errors import UserError
from opconform.spec.catalog import Catalog

SPEC = """
op: shifted
summary: x plus a number.
reference: shifting.shifted
args: {x: {kind: tensor}, by: {kind: integer, range: [-1, 40], default: 1}}
dtypes: {supported: floating%s}
accuracy: exact
cases:
  wrong-dtype: {args: {x: {shape: [3], dtype: %s}}, raises: dtype}
"""


def spec_with(more="", dtype="bool"):
    Path("shifting.py").write_text("def shifted(x, by):\n    return x + by\n")
    Path("shifted.yaml").write_text(SPEC % (more, dtype))
    return Catalog([Path()])["shifted"]


@pytest.mark.parametrize("dtype", ["float32", "float16"])
def test_a_range_draws_its_ends_and_the_numbers_around_zero(cli, dtype):
    drawn = {case.args["by"] for case in valid_cases(Scope(spec_with(), dtype)) if case.label.source == "swept"}
    assert drawn >= {-1, 0, 1, 40}


@pytest.mark.parametrize(("more", "cell"), [("", "float32"), (", invalid: bool", "bool")])
def test_a_tensor_of_a_wrong_dtype_must_raise(cli, more, cell):
    (case,) = invalid_cases(Scope(spec_with(more), cell, "smoke"))
    assert (case.args["x"].dtype, case.answer.why, case.answer.of_dtype) == (
        bool,
        "shifted is not defined for bool",
        True,
    )


def test_a_supported_dtype_is_still_no_wrong_one(cli):
    with pytest.raises(UserError, match="the reference accepts it"):
        invalid_cases(Scope(spec_with(dtype="float64"), "float64", "smoke"))
