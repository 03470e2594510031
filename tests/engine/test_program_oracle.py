"""The reference of programs: what it gives, what it allows, and what it refuses to judge."""

import numpy as np
import pytest

from opconform.draw import Tensor, Unfit
from opconform.known.patterns import checked_pattern, fits
from opconform.programs import text
from opconform.programs.builder import Builder
from opconform.programs.case import case_of, judge_program
from opconform.programs.data import filled
from opconform.programs.derivatives import derivatives_of
from opconform.programs.evaluation import Evaluation
from opconform.programs.model import Ref, Step
from opconform.programs.recipe import Recipe, built
from opconform.spec.catalog import Catalog

CATALOG = Catalog()
WHOLE = ((0, None, None),)


@pytest.fixture
def b():
    with np.errstate(all="ignore"):
        yield Builder(CATALOG, "float32", (4, 4), "small", 0, is_strict=False)


def given(b, values, dtype="float32"):
    return b.given(np.array(values, dtype))


def symptoms(b, outputs, *computed):
    program = b.program(outputs)
    tensors = [*computed, *program.inputs.values()]
    return [each.symptom for each in judge_program(case_of(CATALOG, "", program, b.dtype), tensors).problems]


def test_a_copy_keeps_its_values_when_its_source_changes(b):
    target, source = given(b, [0, 0, 0]), given(b, [1, 2, 3])
    b.overwrite(b("slice", target, WHOLE), b("slice", source, WHOLE))
    b.in_place("multiply", source, 10)
    assert (b[target].exact.tolist(), b[source].exact.tolist()) == ([1, 2, 3], [10, 20, 30])


def test_a_product_of_int8_is_int8(b):
    product = b("matmul", b.tensor((1, 1, 3), "int8"), b.tensor((1, 3, 4), "int8"))
    assert symptoms(b, [product], b[product].rounded) == []
    assert symptoms(b, [product], b[product].rounded.astype("int64")) == ["dtype"]


def test_a_sum_of_products_in_rank_7(b):
    x, y = (b.given(np.ones((2, 1, 2, 3, 8, 8, 8), "float32")) for _ in "xy")
    total = b[b("sum", b("multiply", x, y), 3, False)]
    assert total.shape == (2, 1, 2, 8, 8, 8) and (total.exact == 3).all() and not total.error.any()


def test_the_second_derivative_of_a_cube(b):
    u = b("add", given(b, 2), 1)
    program = b.program([b("multiply", b("multiply", u, u), u)])
    found = derivatives_of(program, Evaluation.of(CATALOG, program), "forward-over-forward", np.random.default_rng(0))
    (tangent,), (direction, of_tangent), (target,) = found.asked.seeds, found.asked.second_seeds, found.targets.values()
    assert target.expected.value == pytest.approx(18 * tangent * direction + 27 * of_tangent, rel=1e-6)
    assert target.allowed < 0.02


def test_tangents_come_in_the_order_of_the_outputs(b):
    first = b("negative", given(b, [1, 2]))
    case = case_of(CATALOG, "", b.program([second := b("multiply", first, 3), first]), "float32", "forward")
    assert list(case.targets) == [f"tangent of {second}", f"tangent of {first}"]


def test_a_write_shows_in_every_view_of_its_elements_and_in_no_copy(b):
    x = given(b, [[1, 2], [3, 4]])
    turned, copy = b("permute_dims", x, (1, 0)), b("add", x, 0)
    b.in_place("negative", b("diagonal", x, 1, 0, 1))
    assert (b[turned].exact.tolist(), b[copy].exact.tolist()) == ([[1, 3], [-2, 4]], [[1, 2], [3, 4]])


@pytest.mark.parametrize(
    "open_question",
    [
        lambda b, x: b.in_place("add", x, b("permute_dims", x, (1, 0))),
        lambda b, x: b.in_place("negative", b("reshape", b("permute_dims", x, (1, 0)), (-1,))),
        lambda b, x: [flat := b("flatten", x, 0, 1), b.in_place("negative", x), b("abs", flat)],
        lambda b, x: b("greater", b("divide", x, 3), x),
        lambda b, x: b.cast(b("multiply", b("divide", x, 3), 3), "int32"),
        lambda b, x: b("floor", b("multiply", b("divide", x, 3), 3)),
        lambda b, x: b("signbit", b("multiply", x, 0)),
        lambda b, x: b("log", b("subtract", x, 2)),
        lambda b, x: b("empty_like", x),
    ],
)
def test_what_right_backends_may_do_differently_is_no_program(b, open_question):
    with pytest.raises(Unfit):
        open_question(b, given(b, [[1, 2], [3, 4]]))


def test_a_kink_has_no_derivative(b):
    program = b.program([b("relu", b("subtract", given(b, [1, 2]), 2))])
    with pytest.raises(Unfit):
        case_of(CATALOG, "", program, "float32", "reverse")


def test_a_fused_multiply_add_is_right_and_so_are_two_roundings(b):
    x, z = np.float32([1 + 2**-12, 3]), np.float32([-1, 1])
    result = b("add", b("multiply", *[b.given(x)] * 2), b.given(z))
    fused, apart = np.float32(x.astype(float) ** 2 + z), x * x + z
    assert fused[0] != apart[0]
    assert symptoms(b, [result], fused) == symptoms(b, [result], apart) == []
    assert symptoms(b, [result], np.nextafter(apart, np.float32(99))) == ["precision"]  # 10 is exact


def test_an_error_is_carried_through_terms_that_cancel(b):
    x, weights = np.float32([[7, 7.25]]), np.float32([[1.25], [-1]])
    result = b("matmul", b("exp", b.given(x)), b.given(weights))
    powers = np.exp(x)
    at_the_bounds = powers + 6 * np.spacing(powers) * np.float32([1, -1])
    assert symptoms(b, [result], at_the_bounds @ weights) == []
    assert symptoms(b, [result], (powers * np.float32([1.0001, 1])) @ weights) != []


def test_a_step_may_flush_a_subnormal_result_that_a_later_step_enlarges(b):
    result = b("multiply", b("sigmoid", given(b, [-12.5, 2], "float16")), 1024)
    right = b[result].rounded
    assert right[0] > 0.003
    assert symptoms(b, [result], right) == symptoms(b, [result], right * np.float16([0, 1])) == []
    assert symptoms(b, [result], right * np.float16([4, 1])) != []


def test_the_median_of_equal_elements_has_their_error(b):
    powers = b("exp", given(b, [1.5] * 5))
    result = b("median", powers, None, False)
    assert b[result].error >= b[powers].error.max() > 2 * np.spacing(b[result].rounded)


def test_a_name_gives_one_program():
    recipes = [Recipe.named(f"chain-slice.sum-{number}") for number in (0, 0, 1)]
    first, again, other = (built.__wrapped__(CATALOG, recipe, "int32") for recipe in recipes)
    assert first.name == "chain-slice.sum-0" and [*first.program.pairs] == [("slice", "sum")]
    assert first.program.id == again.program.id != other.program.id
    assert [*map(Recipe.named, ("chain", "nothing-0", "gelu-too.many-0", "chain-add.add-x"))] == [None] * 4


def test_a_pattern_must_fit_all_the_steps():
    steps = [words.split() for words in ("slice view step", "overwrite write step", "add_ write step")]
    assert fits("view* overwrite add_|multiply_", steps) and fits("permute_dims? slice write+", steps)
    assert not any(fits(pattern, steps) for pattern in ("overwrite add_", "view write", "view overwrite add"))
    assert not fits("step*", [])
    with pytest.raises(ValueError, match="no item"):
        checked_pattern("slice, add")


@pytest.mark.parametrize("limits", [(-128, -100), (-20, 20), (100, 127)])
def test_an_input_stays_within_its_limits_however_far_from_zero_they_are(limits):
    values = filled(Tensor((50,), typical=limits), "int8", "small", np.random.default_rng(0))
    assert limits[0] <= values.min() < values.max() <= limits[1]


@pytest.mark.parametrize("name", ["chain-cholesky.mish-0", "chain-quantile.fake_quantize-0"])
def test_a_derivative_that_differences_do_not_show_is_asked_only_in_reverse(name):
    with np.errstate(all="ignore"):
        case = built(CATALOG, Recipe.named(name), "float32", "reverse")
        with pytest.raises(Unfit):
            case_of(CATALOG, name, case.program, "float32", "forward")


def test_a_keyword_is_written_after_the_other_arguments():
    step = Step("full_like", "float32", {"x": Ref("x0"), "dtype": None, "value": 2}, keywords={"dtype": None})
    assert text.call(step, "full_like") == "full_like(x0, 2, dtype=None)"
