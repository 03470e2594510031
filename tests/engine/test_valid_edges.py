"""Valid calls at the edges of a dtype: each class of fault is caught, by the cases that are there for it."""

from itertools import product

import numpy as np
import pytest

from opconform import dtypes
from opconform.cases.case import Scope
from opconform.cases.sources import valid_cases
from opconform.reference import reduction
from opconform.results import marks
from opconform.spec.catalog import Catalog

CATALOG = Catalog()


def cases_of(op, dtype, **scope):
    return valid_cases(Scope(CATALOG[op], dtype, **scope))


@pytest.mark.parametrize(
    ("backend", "op", "dtype", "mode", "caught_by"),
    [
        ("WrapsTheLength", "take", "float32", "eager", "indexed-first-259-indices-negative-int8"),
        ("RefusesLongAxes", "take", "float32", "eager", "indexed-first-259-indices-int8"),
        ("WrapsTheClasses", "one_hot", "uint8", "eager", "indexed-classes-259-special"),
        ("StopsCounting", "bincount", "float32", "eager", "length-4127-ones-x-equal"),
        ("StartsFromTheLowest", "argmax", "float64", "eager", "lanes-1055-inf-pairs"),
        ("StartsFromTheLowest", "argmax", "float32", "compiled", "small-inf-pairs"),
        ("ComparesBySubtraction", "max", "int16", "eager", "lanes-1055-finite-pairs"),
        ("ReadsSixBits", "pow", "int32", "eager", "length-4127-bit-width"),
        ("WrongAtMinusOne", "remainder", "int64", "compiled", "length-4127-bit-width"),
        ("CountsInFloat16", "mean", "float16", "eager", "terms-outer-65553-ones"),
        ("SumsInFloat16", "mse_loss", "float16", "eager", "terms-65553-turn-"),
        ("AssumesFiniteValues", "exp", "float32", "compiled", "small-special"),
    ],
)
def test_the_fault_is_caught(results, backend, op, dtype, mode, caught_by):
    (cell,) = results(f"edgy:{backend}", f"--op={op} --dtype={dtype} --mode={mode} --check=values")
    assert cell.verdict == "fail"
    meant = [case.name for case in cases_of(op, dtype, few_shapes=mode != "eager") if case.name.startswith(caught_by)]
    assert marks.failures(*cell.findings).keys() & set(map(marks.mark, meant))


def test_a_backend_may_take_other_indices_or_refuse_them(results):
    flags = "--op=take --dtype=float32 --check=values"
    (takes,), (refuses,) = results("edgy:TakesAnyIndices", flags), results("edgy:TakesWideIndices", flags)
    assert takes.findings == refuses.findings == []
    assert takes.counts["pass"] - refuses.counts["pass"] == refuses.counts["unspecified"] - takes.counts["unspecified"]
    assert takes.counts["pass"] > refuses.counts["pass"]


@pytest.mark.parametrize(
    "op", ["take", "take_along_axis", "embedding", "gather_nd", "index_put", "scatter", "nll_loss"]
)
def test_indices_reach_the_limit_of_each_narrow_dtype(op):
    (name,) = CATALOG[op].model.index_arguments
    varied = cases_of(op, "float32").where(lambda label: any(each.kind == "indices" for each in label.variants))
    reached = {(case.args[name].dtype.name, int(case.args[name].max())) for case in varied}
    assert {dtype for dtype, _ in reached} == set(dtypes.INTEGER)
    assert {("int8", 127), ("uint8", 255), ("int16", 32_767)} <= reached


@pytest.mark.parametrize("few_shapes", [False, True])
@pytest.mark.parametrize(("op", "dtype"), [("cumulative_sum", "bfloat16"), ("sort", "float32"), ("sort", "int8")])
def test_every_pair_of_extremes_are_neighbours_on_the_axis(op, dtype, few_shapes):
    row, met = dtypes.row(dtype), set()
    for case in cases_of(op, dtype, few_shapes=few_shapes).where(lambda label: label.data_class.endswith("-pairs")):
        lanes = np.moveaxis(dtypes.widen(case.args["x"]), case.args["axis"], -1)
        met |= set(zip(lanes[..., 0].flat, lanes[..., 1].flat, strict=True))
    extremes = [row.min, row.max, -1] if row.is_integer else [-np.inf, np.inf, -row.max, row.max]
    assert set(product(extremes, repeat=2)) <= met


@np.errstate(all="ignore")
def test_a_variance_whose_sum_overflows_float64_is_open():
    x = np.array([[1, 1, -1], [1, np.inf, -1]]) * np.finfo(float).max
    for spread in (reduction.var, reduction.std):
        assert spread(x, 1, False, 0, "float64").open.tolist() == [True, False]
