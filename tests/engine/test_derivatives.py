"""The right values of derivatives, and what their bounds admit."""

from dataclasses import replace

import ml_dtypes
import mpmath
import numpy as np
import pytest

from opconform import dtypes
from opconform.arguments import as_sent
from opconform.cases.case import Scope, seeded
from opconform.cases.derivatives import gradient_cases
from opconform.judge.answer import solve
from opconform.judge.derivatives.expected import expect_derivatives
from opconform.judge.derivatives.first_order import pull_back
from opconform.judge.derivatives.question import Question
from opconform.judge.gradients import judge_gradients
from opconform.spec.catalog import Catalog

CATALOG = Catalog()
BF16 = ml_dtypes.bfloat16
pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")


class Call:
    def __init__(self, op, way="reverse", seeds="random", by_differences=False, **args):
        spec = CATALOG[op]
        spec = replace(spec, departure=spec.reference) if by_differences else spec
        self.result = solve(spec, args, next(iter(args.values())).dtype.name)
        self.expected = expect_derivatives(self.result, Question(way, seeds), seeded(op))
        self.seeds = [dtypes.widen(seed) for seed in (*self.expected.seeds, *self.expected.second_seeds)]
        self.right = [target.expected.value for target in self.expected.targets.values()]
        self.open = [target.open for target in self.expected.targets.values()]

    def wrong(self, *passes):
        """The labels of what is wrong in these derivatives, once they are rounded."""
        rounded = [[x if x is None else dtypes.round_to(x, self.result.dtype) for x in each] for each in passes]
        problems = judge_gradients(self.result, self.expected, rounded).problems
        return [problem.mismatch.label if problem.mismatch else problem.symptom for problem in problems]


def uniform(*shape, dtype=float):
    return seeded(shape).uniform(-2, 2, shape).astype(dtype)


def in_bfloat16(x):
    return x.astype(BF16).astype(float)


STRAIGHT_THROUGH = {"fake_quantize"}  # whose gradient is by definition not its slope


@pytest.mark.parametrize(
    "op", [op for op in CATALOG.paths if CATALOG[op].model.derivative and op not in STRAIGHT_THROUGH]
)
def test_each_formula_agrees_with_differences_of_its_reference(op):
    spec, compared = CATALOG[op], 0
    for dtype in {"float64", "complex128"} & set(spec.model.gradient_dtypes) or {"float32"}:
        cases = gradient_cases(Scope(spec, dtype)).where(lambda label: label.data_class in ("tame", "tame-with-zeros"))
        for case in [case for case in cases if case.size <= 3000][:12]:
            point = replace(
                case.gradients.point,
                spec=replace(spec, departure=spec.reference_for(as_sent(case.args, spec.keywords))),
            )
            others = pull_back(point, case.gradients.seeds)
            for target, other in zip(case.gradients.targets.values(), others, strict=True):
                gap, judged = np.abs(other.value - target.expected.value), ~target.open & np.isfinite(other.value)
                assert np.all((gap <= target.allowed + other.doubt + 1e-8 * other.size)[judged]), case.name
                compared += judged.sum()
    assert compared >= 10


@pytest.mark.parametrize(
    ("op", "function", "x"),
    [
        ("asinh", mpmath.asinh, 1e200),
        ("acosh", mpmath.acosh, 1e200),
        ("atan", mpmath.atan, 1e100),
        ("sin", mpmath.sin, 2.0**70),
        ("erf", mpmath.erf, 20.0),
        ("log", mpmath.log, 1e-300),
        ("expm1", mpmath.expm1, 1e-300),
        ("digamma", mpmath.digamma, -1e9 + 0.25),
        ("lgamma", lambda x: mpmath.log(abs(mpmath.gamma(x))), -1e9 + 0.25),
    ],
)
def test_slopes_at_extremes_agree_with_a_thousand_digits(op, function, x):
    call = Call(op, x=np.array([x]))
    with mpmath.workdps(1000):
        step = mpmath.mpf(10) ** -400
        slope = float((function(x + step) - function(x - step)) / (2 * step))
    assert not call.open[0].any()
    assert call.right[0] == pytest.approx(call.seeds[0] * slope, rel=1e-12, abs=0)


def test_differences_choose_their_step_and_say_nothing_where_none_will_do():
    x = np.array([1e-30, 1e30])
    logarithm, wave = (Call(op, by_differences=True, x=x) for op in ("log", "sin"))
    assert logarithm.right[0] == pytest.approx(logarithm.seeds[0] / x, rel=1e-8)
    assert wave.right[0][0] == pytest.approx(wave.seeds[0][0])
    assert wave.open[0].tolist() == [False, True]
    assert Call("floor", by_differences=True, x=np.array([1.0, 1.5])).open[0].tolist() == [True, False]


def test_a_steep_odd_function_is_not_taken_for_a_straight_one():
    call = Call("rms_norm", by_differences=True, x=np.zeros((1, 4)), normalized_shape=(4,), weight=None, eps=1e-5)
    assert call.right[0] == pytest.approx(call.seeds[0] / np.sqrt(1e-5), rel=1e-6)


def test_a_copy_whose_values_decide_where_they_go_is_not_traced(tmp_path):
    (tmp_path / "ordering.py").write_text("import numpy as np\n\ndef ordered(x):\n    return np.sort(x)\n")
    lines = ["op: ordered", "summary: Sorts.", "reference: ordering.ordered", "args: {x: {kind: tensor}}"]
    (tmp_path / "ordered.yaml").write_text(
        "\n".join([*lines, "dtypes: {supported: floating}", "accuracy: copied", "gradient: x"])
    )
    result = solve(Catalog([tmp_path])["ordered"], {"x": np.array([3.0, 1, 2])}, "float64")
    expected = expect_derivatives(result, Question(), seeded())
    assert expected.targets["grad x"].expected.value == pytest.approx(expected.seeds[0][[2, 0, 1]])


def test_a_copy_from_one_of_several_places_may_take_either_tangent_where_their_values_agree():
    weight, indices = np.array([[0.0, 0.0], [1.0, 2.0]]), np.array([0, 1])
    call = Call("embedding", "forward", weight=weight, indices=indices, padding_idx=0)
    (tangent,) = call.seeds
    assert not call.wrong([tangent])
    assert not call.wrong([tangent * [[0], [1]]])
    assert call.wrong([tangent * [[1], [0]]]) == ["tangent of out"]


def test_a_gradient_must_be_summed_over_a_broadcast_accumulate_and_be_precise():
    call = Call("add", x=np.ones((4, 3), np.float32), y=np.ones(3, np.float32))
    (g,) = call.seeds
    assert call.wrong([g, g.sum(0)], [2 * g, 2 * g.sum(0)]) == []
    assert call.wrong([g, g[0]]) == ["grad y"]
    assert call.wrong([g, g]) == ["shape"]
    assert call.wrong([g, None]) == ["grad y (none was returned)"]
    assert call.wrong([g, g.sum(0)], [g, 2 * g.sum(0)]) == ["half of grad x after two backward passes"]
    assert call.wrong([g.astype(np.float16), g.sum(0)]) == ["grad x"]


@pytest.mark.parametrize(("x", "too_much"), [([1.6934657, 1.6925434], 1e-2), ([1.6934657, 1.1925434], 4e-5)])
def test_the_gradient_of_std_may_inherit_the_rounding_of_the_mean(x, too_much):
    x = np.float32(x)
    call = Call("std", x=x, axis=0, keepdims=False, correction=1)
    right = call.seeds[0] * (x - np.float32(x.mean(dtype=float))) / np.float32(x.std(dtype=float, ddof=1))
    assert not call.wrong([right])
    assert call.wrong([right * (1 + too_much)])


def test_a_complex_gradient_is_the_adjoint_of_the_cotangent():
    call = Call("fft", x=uniform(3, 10).view(complex), n=None, axis=-1, norm="backward")
    right = np.fft.ifft(call.seeds[0], norm="forward")
    assert not call.wrong([right])
    assert all(call.wrong([wrong]) for wrong in (right.conj(), right.real, right * 1.001))


def test_the_vectors_of_a_factorisation_are_differentiated_as_their_squares():
    a = np.array([[2.0, 1, 0], [1, 3, -1], [0, -1, 5]])
    call, (values, vectors) = Call("eigh", a=a), np.linalg.eigh(a)
    of_values, of_squares = call.seeds
    inner = vectors.T @ (2 * vectors * of_squares) / (values - values[:, None] + np.diag([np.inf] * 3))
    right = vectors @ (np.diag(of_values) + (inner + inner.T) / 2) @ vectors.T
    assert not call.wrong([right])
    assert call.wrong([vectors * of_values @ vectors.T])
    assert Call("eigh", a=np.eye(2)).open[0].all()


def test_a_backward_pass_may_read_a_rounded_output():
    x = (2 * uniform(2000)).astype(BF16)
    call, y = Call("tanh", x=x), in_bfloat16(np.tanh(x.astype(float)))
    saved = call.seeds[0] * in_bfloat16(1 - in_bfloat16(y * y))
    assert np.abs(saved / call.right[0] - 1).max() > 0.5
    assert not call.wrong([saved])
    assert call.wrong([0 * saved])


@pytest.mark.parametrize("seeds", ["random", "positive", "aligned"])
@pytest.mark.parametrize(("dtype", "scale"), [(np.float16, 1.01), (BF16, 0.95)])
def test_a_small_bias_fails_where_each_element_is_within_its_bound(dtype, scale, seeds):
    x = uniform(67, 131, dtype=dtype)
    call = Call("rms_norm", seeds=seeds, x=x, normalized_shape=(131,), weight=None, eps=1e-5)

    def stored(value):
        return value.astype(dtype).astype(float)

    reciprocal = stored(1 / np.sqrt((stored(x) ** 2).mean(1, keepdims=True) + 1e-5))
    standard, (g,) = stored(stored(x) * reciprocal), call.seeds
    right = stored(g - stored(standard * stored(stored(g * standard).mean(1, keepdims=True)))) * reciprocal
    assert call.wrong([right]) == []
    assert call.wrong([right * scale]) in (["the scale of grad x"], ["grad x"])


def test_a_long_sum_in_the_backward_pass_needs_the_accumulator():
    call = Call("add", seeds="cancelling", x=np.ones((4127, 1), BF16), y=np.ones(1, BF16))
    (g,) = call.seeds
    in_two_parts = in_bfloat16(g[:2000].sum(0)) + in_bfloat16(g[2000:].sum(0))
    assert call.wrong([g, g.sum(0)]) == []
    assert call.wrong([g, in_two_parts]) == ["grad y"]


def test_every_element_of_a_large_gradient_is_judged():
    call = Call("linear", x=uniform(300, 200, dtype=np.float32), weight=uniform(100, 200, dtype=np.float32), bias=None)
    spoilt = call.right[1].copy()
    spoilt[57, 93] += 1
    assert call.wrong([call.right[0], spoilt]) == ["grad weight"]


def test_the_float16_gradient_of_atan2_at_two_to_the_minus_nine_is_256():
    x = np.float16([2**-9])
    call = Call("atan2", x=x, y=x)
    assert call.right[0] == pytest.approx(256 * call.seeds[0])
    assert call.wrong([np.inf * call.seeds[0], call.right[1]]) == ["grad x"]


def test_the_tangent_of_logcumsumexp_passes_through_an_element_far_below_the_next():
    call = Call("logcumsumexp", "forward", x=np.float32([-900, 0]), axis=0)
    assert not call.wrong(call.seeds)
    assert call.wrong([call.seeds[0] * [0, 1]]) == ["tangent of out"]


def test_the_second_tangent_of_det_at_twice_the_identity():
    call = Call("det", "forward-over-forward", a=2 * np.eye(2))
    u, v, of_u = call.seeds
    second = np.trace(u) * np.trace(v) - np.trace(u @ v)  # 2 for u = v = the identity
    assert not call.wrong([second + 2 * np.trace(of_u)])
    assert call.wrong([2 * second + 2 * np.trace(of_u)])


def test_a_corner_of_the_first_derivative_has_no_second_one():
    x = np.array([0.5, 1, -1, 3])
    call = Call("huber_loss", "forward-over-forward", x=x, target=np.zeros(4), reduction="none", delta=1.0)
    assert call.open[0].tolist() == [False, True, True, False]


def test_second_derivatives_in_reverse_agree_with_calculus():
    x = uniform(5)
    twice, over = Call("sin", "reverse-over-reverse", x=x), Call("sin", "forward-over-reverse", x=x)
    g, v = twice.seeds
    assert not twice.wrong([-g * np.sin(x) * v, np.cos(x) * v])
    assert twice.wrong([None, np.cos(x) * v]) == ["second grad x (none was returned)"]
    g, v, of_g = over.seeds
    assert not over.wrong([-g * np.sin(x) * v + np.cos(x) * of_g])
    assert over.wrong([np.cos(x) * of_g])


@pytest.mark.parametrize("op", ["embedding", "take", "conv2d", "linear", "layer_norm"])
def test_a_16_bit_gradient_is_summed_over_thousands_of_terms(op):
    cases = gradient_cases(Scope(CATALOG[op], "float16")).where(lambda label: label.shape_class == "long-backward-sum")
    assert max(case.answer.targets[0].expected.value.size for case in cases) > 4000


def test_a_derivative_in_the_wrong_dtype_is_still_judged():
    call = Call("exp", "forward", x=np.float16([0.5, 1]))
    for tangent, symptoms in ((call.right[0], ["dtype"]), (np.zeros(2), ["dtype", "gradient"])):
        problems = judge_gradients(call.result, call.expected, [[tangent.astype(np.float32)]]).problems
        assert [problem.symptom for problem in problems] == symptoms


def test_the_steepest_slope_at_a_kink_may_be_rounded_up():
    ties = np.ones(30, BF16)
    call = Call("l1_loss", "forward", x=ties, target=ties, reduction="none")
    steepest = np.abs(call.seeds[0]) + np.abs(call.seeds[1])
    assert not call.wrong([steepest])
    assert call.wrong([steepest * 1.05]) == ["tangent of out"]


@pytest.mark.parametrize("op", ["layer_norm", "rms_norm", "group_norm", "instance_norm"])
def test_the_weight_of_a_norm_has_a_long_sum_that_is_judged_in_bfloat16(op):
    cases = (case for case in gradient_cases(Scope(CATALOG[op], "bfloat16")) if case.name.startswith("summed-"))
    sums = (case.gradients.targets["grad weight"] for case in cases if case.args["weight"] is not None)
    assert any(not target.open.any() for target in sums)
