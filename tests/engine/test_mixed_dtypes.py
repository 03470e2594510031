"""Keywords that mix dtypes, and those that have a reference of their own."""

import numpy as np
import pytest

from opconform.cases.case import Scope
from opconform.cases.derivatives import gradient_cases
from opconform.cases.sources import valid_cases
from opconform.dtypes import DType
from opconform.errors import UserError
from opconform.judge.answer import solve
from opconform.judge.outputs import judge_outputs
from opconform.spec.catalog import Catalog, load

CATALOG = Catalog()


def total(x, dtype):
    args = {"x": x, "axis": None, "keepdims": False, "dtype": DType(dtype)}
    return solve(CATALOG["sum"], args, x.dtype.name)


def test_a_float32_result_must_have_its_digits():
    answer = total(np.float16([2048, 1]), "float32")
    assert not judge_outputs(answer, [np.array(2049, "float32")]).problems
    assert judge_outputs(answer, [np.array(2048, "float32")]).problems
    assert "dtype" in [problem.symptom for problem in judge_outputs(answer, [np.array(2048, "float16")]).problems]


@pytest.mark.parametrize(
    ("x", "dtype", "right"),
    [
        (np.float64([2**24 + 1, -(2**24)]), "float32", 0),
        (np.int8([100, 100]), "int32", 200),
        (np.int64([2**32 + 5]), "int32", 5),
        (np.array([True, True]), "float32", 2),
    ],
)
def test_the_inputs_are_converted_first(x, dtype, right):
    (target,) = total(x, dtype).targets
    assert (target.rounded.dtype.name, target.rounded.item()) == (dtype, right)


def test_a_norm_of_complex_numbers_stays_real():
    args = {"x": np.complex64([3 + 4j]), "axis": None, "keepdims": False, "ord": 2, "dtype": DType("complex128")}
    assert solve(CATALOG["vector_norm"], args, "complex64").targets[0].dtype == "float64"


def test_float32_weights_get_float32_gradients_beside_a_16_bit_result():
    cases = gradient_cases(Scope(CATALOG["rms_norm"], "bfloat16")).where(lambda label: label.name.startswith("with-"))
    found = {(case.answer.targets[0].dtype, *case.gradients.point.wrt.items()) for case in cases}
    assert found == {("bfloat16", ("x", "bfloat16"), ("weight", "float32"))}


def test_only_16_bit_dtypes_get_wider_tensors():
    assert not list(
        valid_cases(Scope(CATALOG["rms_norm"], "float64")).where(lambda label: label.name.startswith("with-"))
    )


@pytest.mark.parametrize(
    ("argument", "complaint"),
    [
        ("{kind: wider-dtype, tensors: y}", "earlier argument"),
        ("{kind: result-dtype, keyword: false}", "this kind is a keyword"),
        ("{kind: flag, reference: unary.abs}", "only a keyword has a reference"),
        ("{kind: flag, default: false, keyword: true, reference: unary.abs}", "does not take the spec's arguments"),
        ("{kind: flag, default: false, keyword: true, derivative: unary.flat}", "needs a reference"),
    ],
)
def test_a_wrong_keyword_is_refused(tmp_path, argument, complaint):
    path = tmp_path / "mine.yaml"
    path.write_text(
        "op: mine\nsummary: x\nreference: unary.abs\ndtypes: {supported: floating}\naccuracy: exact\n"
        f"args: {{x: {{kind: tensor}}, more: {argument}}}\n"
    )
    with pytest.raises(UserError, match=complaint):
        load(path)
