"""Each dtype's row against the numbers that its bits hold, and that a new dtype takes nothing but a row."""

import numpy as np
import pytest

from opconform import dtypes
from opconform.cases.case import seeded
from opconform.cases.data import FILLS, filled
from opconform.cases.data.operand import Operand
from opconform.draw import Tensor
from opconform.dtypes import DType
from opconform.edges import edge_values
from opconform.judge.answer import solve
from opconform.judge.outputs import judge_outputs
from opconform.spec.catalog import Catalog

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")
LISTED = list(dtypes.ROWS.values())
NARROW = [row for row in LISTED if row.is_narrow]


def each(rows):
    return pytest.mark.parametrize("row", rows, ids=lambda row: row.name)


def every_value(row):
    return np.arange(2**row.bits).astype(f"uint{max(row.bits, 8)}").view(row.name).astype(float)


@each(LISTED)
def test_a_row_agrees_with_numpy(row):
    dtype = np.dtype(row.name)
    assert (dtype.name, dtype.itemsize) == (row.name, -(-row.bits // 8))
    if row.is_in_numpy:
        assert row.kind[0].replace("s", "i") == dtype.kind
        assert np.zeros(1, dtype).real.dtype == row.real_part
    assert np.can_cast(dtype, row.accumulator)
    assert all(dtypes.canonical(spelling.upper()) == row.name for spelling in (row.name, *row.aliases))


@each([row for row in LISTED if row.bits <= 16 and not row.is_bool])
def test_the_limits_are_those_of_every_bit_pattern(row):
    values = every_value(row)
    finite = np.unique(values[np.isfinite(values)])
    assert (row.min, row.max) == (finite[0], finite[-1])
    assert (row.is_unsigned, row.is_integer) == (finite[0] == 0, np.all(finite % 1 == 0))
    if row.is_float:
        assert row.eps == finite[finite > 1][0] - 1 == 2.0 ** (1 - row.digits)
        assert row.smallest_subnormal == finite[finite > 0][0] == row.smallest_normal * row.eps
        positive = finite[finite >= 0]
        assert np.array_equal(dtypes.ulp(positive[:-1], row.name), np.diff(positive))


@each([row for row in LISTED if row.is_float and row.bits <= 16])
def test_rounding_is_done_once_beside_every_tie(row):
    values = every_value(row)
    positive = np.unique(values[np.isfinite(values) & (values >= 0)])
    ties = (positive[:-1] + positive[1:]) / 2
    for side, nearest in ((0, positive[:-1]), (np.inf, positive[1:])):
        assert np.array_equal(dtypes.round_to(np.nextafter(ties, side), row.name).astype(float), nearest)


@each([row for row in LISTED if row.is_float and row.bits <= 16])
def test_the_edges_are_the_special_values_that_the_dtype_has(row):
    edges, held = (list(map(repr, x.tolist())) for x in (edge_values(row.name).astype(float), every_value(row)))
    special = {"nan", "inf", "-inf", "-0.0", repr(row.max), repr(row.smallest_subnormal)}
    assert special & set(edges) == special & set(held)
    assert len(set(edges)) == len(edges)


def test_the_groups_hold_no_narrow_dtype():
    assert dtypes.expand("floating") == ("float16", "bfloat16", "float32", "float64")
    assert dtypes.expand(["signed", "unsigned"]) == dtypes.expand("integer")
    assert len(dtypes.expand("all")) == len(dtypes.expand("numeric")) + 1 == 15
    assert set(dtypes.expand("narrow")) == dtypes.ROWS.keys() - dtypes.expand("all") == {row.name for row in NARROW}


@each(NARROW)
def test_a_row_is_enough_to_fill_tensors_and_to_judge_a_cast(row):
    for fill in FILLS:
        assert filled(fill, Operand(Tensor((3, 5)), row.name, seeded(0))).dtype == row.name
    x = np.array([0.3, 1.2, 2.9], np.float32)
    result = solve(Catalog()["astype"], {"x": x, "dtype": DType(row.name)}, "float32")
    assert not judge_outputs(result, [x.astype(row.name)]).problems
    assert judge_outputs(result, [x[::-1].astype(row.name)]).problems


@pytest.mark.parametrize(("got", "symptoms"), [(2, ["dtype"]), (4, ["dtype", "value"])])
def test_an_output_of_a_dtype_with_no_row_is_still_judged(got, symptoms):
    result = solve(Catalog()["sqrt"], {"x": np.array([4], np.float32)}, "float32")
    problems = judge_outputs(result, [np.array([got], "float8_e3m4")]).problems
    assert [problem.symptom for problem in problems] == symptoms
