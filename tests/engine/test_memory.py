"""The memory check, on NumPy backends that the other checks pass."""

import numpy as np
import pytest

from opconform.arguments import tensors
from opconform.cases.case import Scope
from opconform.cases.sources import valid_cases
from opconform.cases.staged.case import Abilities
from opconform.cases.staged.cell import staged_cases
from opconform.scenes import PLACEMENTS, place
from opconform.spec.catalog import Catalog

CATALOG = Catalog()
FLAGS = "--check=memory --dtype=float32,float16,bfloat16"


@pytest.mark.parametrize(("backend", "op"), [("Careful", "add"), ("ReturnsAView", "reshape")])
def test_a_careful_backend_passes(results, backend, op):
    verdict = "partial" if op == "add" else "pass"  # its binding takes none of add's keywords
    assert [cell.verdict for cell in results(f"careless:{backend}", f"--op={op} {FLAGS}")] == [verdict] * 3


@pytest.mark.parametrize(
    ("backend", "op", "symptom", "words"),
    [
        ("ReadsOn", "add", "value", "y (contiguous and aligned) among nan"),
        ("WritesOn", "add", "overrun", "the first, 1 past its end, was -77.5 and is 0"),
        ("WritesACopy", "add", "value", "the result is read from the buffer of x"),
        ("Accumulates", "add", "value", "y is also passed as out"),
        ("SkipsZeros", "add", "result-changed", "out shares memory with x"),
        ("PacksOnce", "add", "value", "values of y, and was given the same tensors, which were then refilled"),
        ("StaticBuffer", "add", "result-changed", "out changed during later calls"),
        ("RemembersByX", "add", "value", "differed only in the values of y"),
        ("ForgetsTheAxis", "flip", "value", "differed only in axis="),
    ],
)
def test_a_careless_backend_fails_in_each_dtype_and_is_told_why(results, backend, op, symptom, words):
    cells = results(f"careless:{backend}", f"--op={op} {FLAGS}")
    assert [cell.verdict for cell in cells] == ["fail"] * 3
    for cell in cells:
        told = ["\n".join([it.summary, *it.details]) for it in cell.findings if it.symptom == symptom]
        assert any(words in text for text in told), cell.findings


@pytest.mark.parametrize(("backend", "is_shared"), [("Copies", False), ("NeverCopies", True)])
def test_a_result_may_be_a_view_unless_the_call_asks_for_a_copy(results, backend, is_shared):
    (cell,) = results(f"careless:{backend}", "--op=asarray --check=memory --dtype=float32")
    assert any(it.symptom == "result-changed" for it in cell.findings) == bool(cell.findings) == is_shared
    assert cell.counts["pass"] and all("with-copy" in finding.case for finding in cell.findings)


def test_a_case_that_a_cache_spoils_fails_by_itself_too(results):
    flags = "--op=flip --check=memory --dtype=float32"
    (cell,) = results("careless:ForgetsTheAxis", flags)
    name = next(it.case for it in cell.findings if it.symptom == "value").rpartition("/")[2]
    (alone,) = results("careless:ForgetsTheAxis", flags, case=name)
    assert alone.counts == {"fail": 1}


def test_tensors_that_cannot_be_overwritten_are_no_fault_and_no_pass(results):
    (cell,) = results("careless:Immutable", "--op=add --check=memory --dtype=float32")
    assert (cell.verdict, cell.findings) == ("partial", [])


def test_the_smoke_level_has_no_such_cell(results):
    assert "memory" not in {cell.check for cell in results("careless:Careful", "--op=add --level=smoke")}


@pytest.mark.parametrize("can_reshape", [True, False])
@pytest.mark.parametrize("layout", [*PLACEMENTS, "transposed", "sliced", "offset"])
def test_a_placement_is_a_view_with_a_margin_on_both_sides(layout, can_reshape):
    values = np.arange(30, dtype="float32").reshape(2, 3, 5)
    placement = place(values, layout, np.float32(-1), can_reshape)
    buffer = placement.around(values)
    part = placement.part_of(buffer)
    assert np.shares_memory(part, buffer) and np.array_equal(part, values)
    assert part.flags.c_contiguous == (layout in PLACEMENTS)
    assert (buffer.ravel()[:256] == -1).all() and (buffer.ravel()[-256:] == -1).all()
    if can_reshape and layout in PLACEMENTS:
        assert (part.ctypes.data - buffer.ctypes.data) % 256 == {"guarded": 0, "misaligned": 4, "half-aligned": 16}[
            layout
        ]


@pytest.mark.parametrize("op", ["add", "sum", "pad", "concat", "avg_pool2d", "batch_norm", "eye"])
@np.errstate(all="ignore")
def test_each_case_has_a_name_of_its_own(op):
    can = Abilities(("inplace", "out"), has_views=True, can_reshape=True, can_overwrite=True)
    names = [case.name for case in staged_cases(Scope(CATALOG[op], "float32"), can)]
    assert len(set(names)) == len(names) > 4


@pytest.mark.parametrize("op", ["exp", "softmax", "layer_norm"])
@np.errstate(all="ignore")
def test_a_framework_without_views_gets_the_shapes_of_the_values_check(op):
    def shapes(cases):
        return {tuple(x.shape for x in tensors(case.args).values()) for case in cases}

    scope = Scope(CATALOG[op], "bfloat16")
    ours = shapes(case for case in staged_cases(scope, Abilities()) if case.scene.after)
    assert len(ours) == 2 and ours <= shapes(valid_cases(scope))


def test_a_stock_op_that_only_moves_elements_says_whether_it_may_be_a_view():
    copied = [CATALOG[op].model for op in CATALOG.paths if CATALOG[op].model.accuracy.kind == "copied"]
    assert [model.op for model in copied if model.may_be_view is None] == []
