"""Each departure gives the wrong answer that its known entry describes, and refuses others."""

import numpy as np
import pytest

from opconform import Rounded
from opconform.dtypes import row
from opconform.reference import departures
from opconform.reference.departures import (
    broadcasts,
    casts,
    convolutions,
    copies,
    extremes,
    gathers,
    jax,
    layers,
    matrices,
    norms,
    paddle,
    pools,
    sums,
    tangents,
    tensorflow,
)


def test_remainder_through_the_quotient_is_nan_for_an_infinite_divisor():
    got = departures.remainder_through_the_quotient(np.array([7.0, 1.0]), np.array([-4.0, np.inf]), "float32")
    np.testing.assert_array_equal(got.value, [-1, np.nan])


def test_a_double_is_rounded_before_it_is_added():
    got = departures.sum_in_single_precision(np.array([-1.0]), np.array(1 + 2.0**-30))
    assert (got.value.tolist(), got.dtype) == ([0], "float32")


def test_a_negative_index_is_clamped_to_the_start():
    assert departures.take_clamping_its_indices(np.array([5.0, 6, 7]), 0, np.array([-1, 2])).tolist() == [5, 7]


def test_a_negative_index_is_skipped():
    assert departures.take_skipping_negative_indices(np.array([5.0, 6, 7]), 0, np.array([-2, 2])).tolist() == [0, 7]


@pytest.mark.parametrize(("dtype", "last"), [("float16", 2048), ("bfloat16", 256)])
def test_a_running_sum_stops_counting(dtype, last):
    assert departures.cumulative_sum_rounding_each_step(np.ones(3000), 0, dtype)[-1] == last


@pytest.mark.parametrize(("dtype", "total"), [("float16", 14952), ("bfloat16", 14528)])
def test_a_cascade_of_equal_losses_drifts_from_14896(dtype, total):
    log_probs, target = np.full((4127, 1), -3.609375), np.zeros(4127, int)
    assert sums.nll_loss_in_a_cascade(log_probs, target, None, -100, "sum", dtype).value == total


def test_a_running_product_overflows_for_good():
    got = departures.cumulative_prod_rounding_each_step(np.array([512.0, 512.0, 2.0**-10]), 0, "float16")
    assert got.tolist() == [512, np.inf, np.inf]


def test_steps_below_half_an_ulp_are_lost():
    assert departures.arange_adding_up_its_steps(2.0**24, 2.0**24 + 4, 1, "float32").tolist() == [2**24] * 4


CONV = {"x": np.array([[[1.0, 2, 4, 8]]]), "weight": np.array([[[1.0, 10]]]), "bias": None, "stride": (1,), "groups": 1}


def test_conv_without_dilation():
    got = departures.conv_without_dilation(**CONV, padding="same", dilation=(2,), input_dtype="float32")
    assert got.value.ravel().tolist() == [21, 42, 84, 8]


def test_float32_bytes_read_as_bfloat16():
    got = departures.conv_as_float32_read_as_bfloat16(**CONV, padding="same", dilation=(1,), input_dtype="bfloat16")
    misread = np.float32([21, 42]).view("bfloat16").astype(float)
    assert got.open.ravel().tolist() == [True, False, True, False]
    assert got.value[~got.open].tolist() == misread[1::2].tolist()


def test_the_last_window_is_divided_by_the_whole_kernel():
    got = departures.avg_pool_over_the_whole_kernel(np.array([[[2.0, 4, 8]]]), kernel=(2,), stride=(2,))
    assert got.value.ravel().tolist() == [3, 4]


@pytest.mark.parametrize(("centre", "reach"), [(0, 1), (-1000, 0.001**-0.5)])
def test_a_one_pass_variance_is_in_doubt_only_far_from_zero(centre, reach):
    x = centre + np.array([[[-1.0, 1.0] * 8]])
    got = departures.group_norm_with_a_one_pass_variance(x, 1, None, None, 0.001, "float32")
    highest = (got.value + got.formula_error * np.finfo("float32").eps)[0, 0, 1]
    assert highest == pytest.approx(reach, rel=0.001)


@pytest.mark.parametrize(("ignore_index", "loss"), [(-100, np.log(2)), (0, np.log(2) / 2)])
def test_soft_labels_ignore_nothing(ignore_index, loss):
    args = (np.zeros((2, 2)), np.array([0, 1]), None, ignore_index, "mean", 0.5, "float64")
    assert departures.cross_entropy_of_soft_labels(*args).value == pytest.approx(loss)


def test_an_ignored_sample_counts_in_the_mean():
    others = {"weight": None, "ignore_index": -100, "logits": np.zeros((2, 2)), "label_smoothing": 0.0}
    got = departures.cross_entropy_counting_ignored_samples(np.array([0, -100]), "mean", "float64", **others)
    assert got.value == pytest.approx(np.log(2) / 2)


def test_a_product_is_open_only_where_a_part_of_it_is_out_of_range():
    factors = np.array([[300, 300, 0.01], [200, 300, 0.01]])
    assert departures.prod_leaving_its_range(factors, 1, False, "float16").open.tolist() == [True, False]


def test_a_bias_is_left_out():
    got = departures.layer_norm_without_parameters(np.array([1.0, 7]), (2,), 0.0, "float32", bias=np.ones(2))
    assert got.value.tolist() == [-1, 1]


def test_six_products_err_by_their_own_size():
    got = departures.det_of_six_products(np.full((3, 3), 2.0), "float16")
    assert (got.value, got.formula_error) == (0, 3.5 * (6 * 8 + 2**-14))


def test_eigh_of_the_lower_triangle_reads_nothing_above():
    values, _ = departures.eigh_of_the_lower_triangle(np.array([[1.0, 99], [2, 1]])).example
    assert values.value.tolist() == pytest.approx([-1, 3])


def test_the_first_matrix_gathers_the_eigenvalues():
    values, _ = departures.eigh_with_the_first_cotangent(np.array([np.diag([1.0, 2]), np.diag([10.0, 20])]))
    assert values.value.tolist() == [[11, 22], [0, 0]]


def test_a_logit_is_raised_to_within_64_of_the_largest():
    got = departures.cross_entropy_clipping_at_64(
        np.array([[0.0, -500]]), "float32", target=np.array([1]), weight=None, ignore_index=-100, reduction="sum",
        label_smoothing=0.0,
    )  # fmt: skip
    assert got.value == 64


def test_an_imaginary_number_counts_as_zero():
    x = np.array([[1j, 0], [1j, 1]])
    assert departures.any_of_the_real_part(x, 1, False).tolist() == [False, True]
    assert not departures.all_of_the_real_part(np.array([1j, 1]), None, False)


@pytest.mark.parametrize(("dtype", "last"), [("float16", 2048), ("bfloat16", 256)])
def test_the_gradient_of_a_repeated_index_stops_counting(dtype, last):
    g, x = (Rounded.exact(np.ones(length), row(dtype)) for length in (3000, 2))
    assert gathers.take.derivative(g, x, 0, np.ones(3000, int), None).value.tolist() == [0, last]


@pytest.mark.parametrize(("mode", "gradient"), [("sum", [256, 256]), ("mean", [1 / 16] * 2), ("max", [0, 1 / 8])])
def test_the_gradient_of_a_row_that_a_bag_picks_often_stalls(mode, gradient):
    """At an eighth of the right one, or at a quarter if its terms were rounded up."""
    g, weight = (Rounded.exact(np.array(each), row("bfloat16")) for each in ([[1.0]], [[1.0], [2]]))
    got, _ = gathers.embedding_bag.derivative(g, weight, np.arange(4096) % 2, np.array([0]), mode, None)
    assert np.all(np.abs(got.value - np.c_[gradient]) <= got.error)
    assert np.all(got.value + got.error <= 2 * np.c_[gradient] + 1e-30)


def test_a_scan_loses_a_gradient_only_where_the_cotangent_of_a_run_overflows():
    """In the first row, the run of the two small factors has a cotangent of 90,000, unlike any factor."""
    factors = np.array([[300, 0.01, 0.01, 300], [2, 0.5, 0.5, 2]])
    g, x = (Rounded.exact(each, row("float16")) for each in (np.ones((2, 4)), factors))
    lost = np.isnan(jax.cumulative_prod_by_runs.derivative(g, x, 1).value)
    assert lost[0, 1:3].all()
    assert not lost[1].any()


def test_only_an_element_beside_a_rounded_edge_may_change_its_bin():
    counts = jax.histogram_with_rounded_edges(np.array([-1.0, 0.1]), 10, -1.5, 1.0, "float16")
    assert counts.value.tolist() == [0, 0.5, 0.5, 0, 0, 0, 1, 0, 0, 0]
    assert np.flatnonzero(counts.formula_error).tolist() == [1, 2]


def test_a_gate_loses_its_gradient_only_where_the_product_overflows():
    g, gate, up = (Rounded.exact(np.array(each), row("float16")) for each in ([1.0, 1], [100.0, 1000], [100.0, 100]))
    of_gate, of_up = layers.swiglu_scaling_by_the_gate_first.derivative(g, gate, up)
    assert np.isinf(of_gate.error).tolist() == [False, True]
    assert np.isfinite(of_up.error).all()


def along_itself(rule, name, x, direction, **args):
    """The second derivative that a forward rule gives."""
    ahead, behind = (rule({name: direction}, {name: x}, x + step * direction, **args) for step in (1e-6, -1e-6))
    return (ahead - behind) / 2e-6


def test_saved_factors_double_the_curvature_of_det_at_the_identity():
    assert along_itself(tangents.det_with_saved_factors.tangent, "a", np.eye(2), np.eye(2)) == pytest.approx(4)


def test_a_running_product_keeps_only_the_term_of_its_first_zero():
    rule = tangents.cumulative_prod_from_its_first_zero.tangent
    assert along_itself(rule, "x", np.array([0.0, 2, 3]), np.ones(3), axis=0) == pytest.approx([0, 1, 5])


def test_a_hessian_is_open_only_for_a_singular_matrix_with_equal_singular_values():
    a = np.array([np.zeros((2, 2)), np.eye(2), [[1, 2], [2, 4]]])
    assert matrices.det_open_if_also_singular(a, "float64").open.tolist() == [True, False, False]


def test_the_gradient_of_a_bias_stops_counting_its_samples():
    g, x, weight = (Rounded.exact(np.ones((count, 1, 1)), row("bfloat16")) for count in (600, 600, 1))
    _, by_weight, by_bias = convolutions.conv_adding_the_bias_by_samples.derivative(g, x, weight, (1,), (0,), (1,), 1)
    assert (by_weight.value.item(), by_bias.value.item()) == (600, 256)


def test_wild_coefficients_are_described_only_where_the_cube_is_zero():
    got = matrices.matrix_exp_of_wild_coefficients(np.array([[[0.0, 1], [0, 0]], [[0, 1], [1, 0]]]))
    assert got.value[:, 0, 1] == pytest.approx([0.80078125, np.sinh(1)])


def test_a_subnormal_inverse_deviation_loses_digits_only_in_training():
    x, parameters = np.array([[-60000.0], [60000]]), {"weight": None, "bias": None, "eps": 0, "input_dtype": "float16"}
    trained = norms.batch_norm_rounding_its_statistics(x, mean=None, variance=None, **parameters)
    given = norms.batch_norm_rounding_its_statistics(x, mean=np.zeros(1), variance=np.array([3.6e9]), **parameters)
    assert (trained.value.max(), given.value.max()) == (60000 * 280 * 2.0**-24, 1)


def test_saved_factors_give_a_singular_matrix_no_curvature():
    singular = np.array([[1.0, 2], [2, 4]])
    assert along_itself(tangents.det_with_saved_factors.tangent, "a", singular, np.eye(2)) == 0


def test_a_mean_of_ones_stalls_when_it_is_summed_in_turn():
    query, key, value = np.zeros((1, 1, 1, 1)), np.zeros((1, 1, 1024, 1)), np.ones((1, 1, 1024, 1))
    got = tensorflow.attention_summing_in_turn(query, key, value, None, False, None, "bfloat16")
    assert got.value.item() == 256 / 1024


def test_a_scan_in_blocks_loses_what_leaves_the_range_in_any_block():
    x = np.ones((2, 18))
    x[0, [0, 1, 16]] = 2.0**-12, 1.25 * 2.0**-12, 2.0**12
    x[1, [0, 16, 17]] = 2.0**-10, 2.0**10, 2.0**10
    with np.errstate(over="ignore"):
        got = jax.cumulative_prod_in_blocks(x, 1, "float16")
    assert got[:, -1].tolist() == [2.0**-12, np.inf]


def test_the_gradient_of_a_convolutions_input_stops_counting_its_channels():
    g, x, weight = (Rounded.exact(np.ones(shape), row("bfloat16")) for shape in ((1, 600, 3), (1, 1, 3), (600, 1, 3)))
    by_x, _, _ = tensorflow.conv_adding_its_channels_in_turn.derivative(g, x, weight, (1,), (1,), (1,), 1)
    assert by_x.value.ravel().tolist() == [2 * 256, 3 * 256, 2 * 256]


def test_an_element_of_two_windows_gets_the_last_cotangent_twice():
    g, x = (Rounded.exact(each, row("float32")) for each in (np.array([[1.0, 2, 4], [8, 16, 32]]), np.zeros(6)))
    got = copies.as_strided_repeating_its_last_gradient.derivative(g, x, (2, 3), (2, 1), 1)
    assert got.value.tolist() == [0, 1, 2, 16, 16, 32]


def test_only_the_divisors_gradient_has_the_wrong_sign():
    g, x, y = (Rounded.exact(np.array(each), row("bfloat16")) for each in (1.0, 6.0, 4.0))
    assert [each.value for each in paddle.divide_with_a_positive_slope.derivative(g, x, y)] == [0.25, 0.375]
    assert [each.value for each in paddle.addcdiv_with_a_positive_slope.derivative(g, x, y, 2.0)] == [1, 0.5, 0.75]


def test_a_regrouped_product_is_wrong_only_where_its_inputs_leave_the_range():
    gated = tensorflow.geglu_multiplying_its_inputs_first(np.full(2, -1e20), np.array([1e10, 1e20]), False, "float32")
    assert gated.open.tolist() == [False, True]
    x, y = np.array([[3e-38, 4e-38], [3, 4]]), np.array([[0.25, 0], [0.25, 0]])
    assert tensorflow.cosine_multiplying_its_inputs_first(x, y, 1, 1e-8, "float32").value == pytest.approx(
        [0, 0.6], abs=1e-40
    )


def test_a_fill_value_keeps_the_digits_of_a_float32():
    assert casts.full_like_through_float32(np.zeros(1), 2**40 + 1, "float32", "int64").tolist() == [2**40]


def test_a_window_that_overhangs_shares_its_cotangent_as_a_whole_one_does():
    g, x = (Rounded.exact(np.array([[each]]), row("bfloat16")) for each in ([2.0, 8], [1e30] * 3))
    assert departures.avg_pool_over_the_whole_kernel.derivative(g, x, (2,), (2,)).value.tolist() == [[[1, 1, 4]]]


def test_the_slope_of_a_saturated_gate_is_not_1():
    g, x = (Rounded.exact(np.array(each), row("float32")) for each in (1.0, [1e6, 2.0**126]))
    with np.errstate(all="ignore"):
        assert paddle.silu_whose_exponential_stops.derivative(g, x).value == pytest.approx([1, 1.25], abs=1e-4)
        assert paddle.swiglu_adding_one_to_its_gate.derivative(g, x, g)[0].value.tolist() == [1, 0]


def test_an_update_shares_with_the_old_value_that_it_equals():
    g, x, updates = (Rounded.exact(np.array(each), row("float32")) for each in ([1.0, 1], [2.0, 9], [2.0, 1, 3]))
    formula = extremes.scatter_sharing_with_the_excluded_self.derivative
    assert formula(g, x, 0, np.array([0, 1, 1]), updates, "amax", False)[1].value.tolist() == [0.5, 0, 1]


@pytest.mark.parametrize(("window", "mean"), [((1024,), 1), ((8, 8, 16), 0.25)])
def test_the_sum_of_a_window_stalls_at_256_and_so_may_its_count(window, mean):
    x, dense = np.ones((1, 1, *window)), (1,) * len(window)
    call = window, dense, (0,) * len(window), False, True, "bfloat16"
    assert pools.avg_pool_of_xla(x, *call).value == pools.avg_pool_of_xla.tangent({"x": x}, {}, *call) == 1
    assert pools.avg_pool_of_tensorflow(x, *call).value == mean
    assert pools.adaptive_avg_pool_of_tensorflow.tangent({"x": x}, {}, dense, "bfloat16") == mean


def test_a_zero_pivot_is_early_unless_it_is_the_last():
    a = np.stack([np.diag(each) for each in ([0.0, 2, 3, 4], [4, 3, 2, 0], [1, 2, 3, 4])])
    assert matrices.det_open_at_an_early_zero_pivot(a, "float64").open.tolist() == [True, False, False]


def exact(dtype, *arrays):
    return [Rounded.exact(np.array(each, float), row(dtype)) for each in arrays]


def test_the_formulas_that_go_with_sums_are_right():
    g, numerator, divisor = exact("float32", [[1, 2], [3, 4]], [8, 8], [2, 4])
    gradients = broadcasts.addcdiv.derivative(g, numerator, divisor, 0.5)
    assert [each.value.tolist() for each in gradients] == [[[1, 2], [3, 4]], [1, 0.75], [-4, -1.5]]
    overwritten, source = broadcasts.copy.derivative(g, numerator)
    assert not overwritten.value.any()
    assert source.value.tolist() == g.value.tolist()


def test_only_the_larger_input_moves_if_the_difference_is_subnormal():
    g, x, y = exact("float32", [1, 1], [0, 0], [1e-39, np.log(3)])
    by_x, by_y = tensorflow.logaddexp_flushing_the_difference.derivative(g, x, y)
    assert (by_x.value, by_y.value) == (pytest.approx([0, 0.25]), pytest.approx([1, 0.75]))


def test_a_rounded_scan_loses_the_logarithm_of_a_count_beside_a_large_input():
    g, x = exact("float32", [[1, 1]] * 2, [[0, 0], [2**30, 2**30]])
    with np.errstate(all="ignore"):
        gradient = tensorflow.logcumsumexp_rounding_both_scans.derivative(g, x, 1)
    assert gradient.value[0] == pytest.approx([1.5, 0.5])
    assert gradient.value[1] == pytest.approx([1, 1])
