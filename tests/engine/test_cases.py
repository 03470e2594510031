import numpy as np
import pytest

from opconform.arguments import tensors
from opconform.cases import shape_table, sweep
from opconform.cases.case import Scope
from opconform.cases.declared import declared_cases
from opconform.cases.derivatives import gradient_cases
from opconform.cases.saved import save, saved_cases
from opconform.cases.sources import invalid_cases, valid_cases
from opconform.layouts import LAYOUTS
from opconform.spec.catalog import Catalog

CATALOG = Catalog()
pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")


def data(case):
    return [(array.shape, array.dtype, array.tobytes()) for array in tensors(case.args).values()]


def test_the_seed_changes_the_values_and_nothing_else():
    first, again, other = (
        list(sweep.cases(Scope(CATALOG["sum"], "float32", seed=seed), shape_table.VALUES)) for seed in (0, 0, 1)
    )
    assert list(map(data, first)) == list(map(data, again)) != list(map(data, other))
    assert [(case.name, case.args["axis"]) for case in first] == [(case.name, case.args["axis"]) for case in other]


def test_the_sweep_has_every_rank_axis_and_empty_axis():
    cases = valid_cases(Scope(CATALOG["sum"], "float32"))
    shapes = {case.args["x"].shape for case in cases}
    assert {len(shape) for shape in shapes} == set(range(7))
    assert {shape.index(0) for shape in shapes if 0 in shape} == {0, 1, 2}
    assert {(1024,), (1025,), (100_003,)} <= shapes
    pairs = {(case.args["axis"], case.args["keepdims"]) for case in cases if case.args["x"].ndim == 3}
    assert pairs >= {(axis, keep) for axis in (None, *range(-3, 3)) for keep in (False, True)}


@pytest.mark.parametrize("dtype", ["float16", "bfloat16"])
def test_an_elementwise_op_meets_every_16_bit_number(dtype):
    seen = np.concatenate([case.args["x"].ravel() for case in valid_cases(Scope(CATALOG["exp"], dtype))])
    every = np.arange(2**16).astype("uint16")
    assert np.isin(every[~np.isnan(every.view(dtype))], seen.view("uint16")).all()


def test_each_constraint_is_broken_on_empty_tensors_too():
    names = {case.name for case in invalid_cases(Scope(CATALOG["unflatten"], "float32"))}
    assert {"axis-too-large-on-small", "sizes-two-inferred-on-small", "sizes-wrong-product-on-zero-size-0"} <= names


def test_a_grid_is_every_combination():
    cases = declared_cases(Scope(CATALOG["scale_sub_region"], "float32"))
    assert len({case.name for case in cases if case.name.startswith("grid")}) == 96


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_layout_holds_the_same_values_and_is_not_dense(layout):
    array = np.broadcast_to(np.arange(60.0).reshape(3, 4, 5), (2, 3, 4, 5)).copy()
    base, view = LAYOUTS[layout].build(array)
    seen = base.transpose(view.permute) if view.permute else base[view.index or ()]
    seen = np.broadcast_to(seen, view.broadcast or seen.shape)
    assert np.array_equal(seen, array)
    assert not seen.flags.c_contiguous


@pytest.mark.parametrize("dtype", ["bfloat16", "uint64", "complex64", "bool"])
def test_a_saved_case_comes_back_whole(tmp_path, dtype):
    scope = Scope(CATALOG["pad"], dtype)
    case = next(case for case in valid_cases(scope) if case.name == "small-special")
    save(tmp_path, scope, "values", case)
    (back,) = saved_cases(tmp_path, scope, "values")
    assert data(back) == data(case)
    assert repr(back.args | {"x": None}) == repr(case.args | {"x": None})


@pytest.mark.parametrize(("cases", "dtype"), [(valid_cases, "float32"), (gradient_cases, "float16")])
@pytest.mark.parametrize("op", ["conv1d", "cross_entropy"])
def test_the_nightly_level_has_every_standard_case(op, cases, dtype):
    """`opconform repro` looks a case up there."""
    standard, nightly = (cases(Scope(CATALOG[op], dtype, level)) for level in ("standard", "nightly"))
    by_name = {case.name: case for case in nightly}
    assert all(data(case) == data(by_name[case.name]) for case in standard)
