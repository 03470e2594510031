"""What each cell holds, by shape class."""

from collections import defaultdict
from itertools import combinations, product

import pytest

from opconform.cases import derivative_shapes, shape_classes, shape_table, sweep
from opconform.cases.call_maker import CallMaker, is_zero_size
from opconform.cases.case import Scope
from opconform.cases.derivative_shapes import GRADIENTS, LONG_SUMS, MANY_ELEMENTS
from opconform.cases.random_shapes import RANDOM
from opconform.cases.shape_classes import SHAPE_CLASSES, aligned, shape_class, small
from opconform.cases.shape_selection import ShapeSelection, primary_eager, when
from opconform.cases.shape_table import ASSORTED, SAMPLE, TO_BREAK, TUNED, VALUES
from opconform.cases.sketch import ShapeSpace, Sketch
from opconform.spec.catalog import Catalog

CATALOG = Catalog()
CHOSEN = ("choice", "flag")


def space_of(op, dtype=None, **scope):
    spec = CATALOG[op]
    return CallMaker(Scope(spec, dtype or spec.model.dtypes.primary, **scope)).space


def held(selection, space):
    """Without the mixes of attributes, of which only the draws tell how many are kept."""
    by_class = defaultdict(list)
    for sketch in selection.sketches(space):
        if sketch.shape_class not in ("attributes", "combination"):
            by_class[sketch.shape_class].append(sketch.name)
    return {name: " ".join(names) for name, names in by_class.items()}


@pytest.fixture(scope="module")
def spaces():
    return {op: space_of(op) for op in CATALOG.paths}


def test_a_reduction_in_another_dtype():
    integers = {
        "small": "small",
        "zero-size": "zero-size-0",
        "long-axis": "length-4127",
        "long-outer-axis": "rows-4127",
        "many-short-rows": "lanes-1055",
        "longest-axis": "length-65553",
    }
    assert held(VALUES, space_of("sum", "int8")) == integers
    assert held(VALUES, space_of("sum", "bfloat16")) == integers | {"large": "large"}


def test_an_elementwise_op_in_another_dtype():
    half = {
        "small": "small",
        "zero-size": "zero-size-0",
        "long-axis": "length-4127",
        "longest-axis": "length-65553",
        "variant": "y=rank-0",
        "larger-variant": "y=rank-0-larger",
    }
    assert held(VALUES, space_of("add", "float16")) == half
    assert held(VALUES, space_of("add", "float64")) == half | {"dense": "dense"}


def test_compiling_modes_get_few_shapes():
    shared = {"small": "small", "long-axis": "length-4127"}
    outer = {"long-outer-axis": "rows-4127"}
    empty = {"zero-size": "zero-size-0 zero-size-0-along-it zero-size-1"}
    assert held(VALUES, space_of("sum", "int8", few_shapes=True)) == shared
    assert held(VALUES, space_of("sum", "bfloat16", few_shapes=True)) == shared | outer
    assert held(VALUES, space_of("sum", few_shapes=True)) == shared | outer | empty | {"rank": "rank-0"}
    assert held(GRADIENTS, space_of("sum", few_shapes=True)) == {"small": "small"}


def test_the_gradients_of_a_reduction():
    assert held(GRADIENTS, space_of("sum")) == {
        "small": "small",
        "rank": "rank-0 rank-1 rank-5",
        "zero-size": "zero-size-0 zero-size-0-along-it",
        "long-axis": "length-1055 length-1055-again",
        "many-short-rows": "lanes-1055",
    }


def test_the_gradients_of_an_op_with_no_long_axis():
    assert held(GRADIENTS, space_of("cholesky")) == {
        "small": "small",
        "variant": "batch=batch batch=two-batch-axes batch=zero-size-batch",
        "zero-size": "zero-size-order",
        "wide-variant": "batch=batch-order-131",
        "large": "large",
    }


def test_the_sample_of_a_product():
    assert held(SAMPLE, space_of("matmul")) == {
        "small": "small",
        "large": "large large-again",
        "long-axis": "rows-1031 inner-1055 columns-1031 rows-1031-again inner-1055-again",
        "zero-size": "zero-size-rows",
        "variant": "batches=batched batches=left-batched vectors=right vectors=left",
    }


def test_the_calls_to_break_are_mostly_zero_size():
    assert held(TO_BREAK, space_of("exp")) == {
        "small": "small",
        "zero-size": "zero-size-0 zero-size-1 zero-size-2 zero-size-last",
        "rank": "rank-0",
    }
    assert held(TO_BREAK, space_of("exp", "float16")) == {"small": "small"}


def test_the_nightly_level_adds_only_at_the_end():
    standard, nightly = (VALUES.sketches(space_of("conv2d", level=level)) for level in ("standard", "nightly"))
    assert nightly[: len(standard)] == standard
    assert {sketch.shape_class for sketch in nightly[len(standard) :]} == {"attributes"}


@pytest.mark.parametrize("dtype", ["float32", "float64", "float16", "complex64"])
@pytest.mark.parametrize("op", ["conv_transpose1d", "sum", "concat", "add", "layer_norm"])
def test_every_selection_keeps_its_standard_calls_first(op, dtype):
    """`opconform repro` looks a case up there, and must find the call that the standard level made."""
    spaces = [space_of(op, dtype, level=level) for level in ("standard", "nightly")]
    for name, selection in (vars(shape_table) | vars(derivative_shapes)).items():
        if isinstance(selection, ShapeSelection):
            standard, nightly = ([(it.name, it.attributes) for it in selection.sketches(space)] for space in spaces)
            assert nightly[: len(standard)] == standard, name


def test_a_variant_that_empties_a_tensor_is_not_made_larger(spaces):
    assert spaces["add"].emptying == {"y=against-zero-size"}
    assert "y=against-zero-size" in held(VALUES, spaces["add"])["variant"]
    assert "zero-size" not in held(VALUES, spaces["add"])["larger-variant"]


@pytest.mark.parametrize(
    ("name", "selection", "few_shapes"),
    [("long-outer-axis", VALUES, True), ("zero-size", SAMPLE, False), ("zero-size", GRADIENTS, False)],
)
def test_a_cell_with_few_shapes_keeps_the_class_for_every_op(spaces, name, selection, few_shapes):
    having = [op for op, space in spaces.items() if name in held(VALUES, space)]
    assert "sum" in having
    assert [op for op in having if name not in held(selection, space_of(op, few_shapes=few_shapes))] == []


@pytest.mark.parametrize("count", range(1, 6))
def test_many_long_sizes_crowd_out_no_other_class(count):
    sizes = {f"size{index}": (0, 100_003) for index in range(count)}
    space = ShapeSpace(Scope(CATALOG["matmul"], "float32"), ranks=range(7), sizes=sizes)
    assert {"rank", "large", "long-axis", "zero-size"} <= held(SAMPLE, space).keys()


def test_every_class_names_its_fault_and_serves_some_op(spaces):
    table = (VALUES, GRADIENTS, SAMPLE, TO_BREAK, ASSORTED, TUNED, LONG_SUMS, MANY_ELEMENTS)
    cells = [*spaces.values(), space_of("sum", "float16"), space_of("one_hot", "int8")]
    used = {sketch.shape_class for space in cells for each in table for sketch in each.sketches(space)}
    used |= {sketch.shape_class for sketch in RANDOM.sketches(spaces["normal"])}
    assert used == SHAPE_CLASSES.keys()
    assert all(fault.endswith(".") and "\n" not in fault for fault in SHAPE_CLASSES.values())


def test_a_check_states_a_selection_and_a_class_of_its_own(monkeypatch):
    monkeypatch.setattr(shape_classes, "SHAPE_CLASSES", registry := {})

    @shape_class
    def prime_length(space):
        """A kernel assumes that the length has a factor."""
        yield Sketch("prime", "all", space.along(-1, 97))

    selection = ShapeSelection([small(), when(primary_eager, aligned(), prime_length())], data_group="one")

    def shapes(dtype):
        return {case.name: case.args["x"].shape for case in sweep.cases(Scope(CATALOG["exp"], dtype), selection)}

    assert shapes("float32") == {"small": (3, 5), "aligned": (64, 64), "prime": (97,)}
    assert shapes("float16") == {"small": (3, 5)}
    assert registry == {"prime-length": "A kernel assumes that the length has a factor."}


@pytest.mark.parametrize("op", ["addmm", "cross_entropy", "grid_sample", "nan_to_num"])
def test_every_two_choices_of_a_spec_meet_in_a_call_with_elements(op):
    kinds = CATALOG[op].model.args
    options = {name: getattr(kind, "among", (False, True)) for name, kind in kinds.items() if kind.kind in CHOSEN}
    calls = [args for _, args in sweep.calls(Scope(CATALOG[op], "float32"), VALUES) if not is_zero_size(args)]
    assert len(options) > 1
    for first, second in combinations(options, 2):
        assert {(args[first], args[second]) for args in calls} == set(product(options[first], options[second]))
