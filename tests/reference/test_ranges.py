"""A formula with a step that leaves the range is right inside it, and beyond it gives what its framework does."""

import numpy as np
import pytest

from opconform import Rounded
from opconform.dtypes import row
from opconform.reference.departures import ranges
from opconform.reference.derivatives import normalization

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")


def exact(dtype, *arrays):
    return [Rounded.exact(np.array(each, float), row(dtype)) for each in arrays]


def assert_gives(gradient, values):
    """And nothing else: the error allowed is a small part of the largest. An infinity has no sign here."""
    np.testing.assert_allclose(gradient.value, values, rtol=2e-3)
    is_finite = np.isfinite(gradient.value)
    allowed = np.broadcast_to(gradient.error + gradient.doubt, gradient.shape)
    assert allowed[is_finite].max() < 0.05 * np.abs(gradient.value[is_finite]).max()


def test_the_slope_in_a_divisor_is_lost_or_infinite_with_its_square():
    g, x, y = exact("float16", 1, [8, 1024, 2**-10], [2, 512, 2**-9])
    assert_gives(ranges.divide_by_an_inverse_square.derivative(g, x, y)[1], [-2, 0, np.inf])
    assert_gives(ranges.addcdiv_by_an_inverse_square.derivative(g, x, y, 1.0)[2], [-2, 0, np.inf])


def test_a_subnormal_square_has_few_digits():
    g, x, y = exact("float32", 1, [2.0**-100], [1.25 * 2.0**-74])  # the square is 3.125 of the least number
    assert_gives(ranges.addcdiv_over_a_square.derivative(g, x, y, 1.0)[2], [-(2.0**49) / 3])


def test_atan2_has_no_slope_once_the_sum_of_squares_overflows():
    g, x, y = exact("float16", 1, [3, 200], [4, 200])
    assert_gives(ranges.atan2_over_a_sum_of_squares.derivative(g, x, y)[0], [0.16, 0])


@pytest.mark.parametrize("departure", [ranges.hypot_by_an_inverse_square, ranges.hypot_over_a_square])
def test_the_larger_argument_of_hypot_loses_the_term_of_the_ratio(departure):
    by_x, by_y = departure.derivative(*exact("float32", 1, [4, 4e30], [-3, -3e30]))
    assert_gives(by_x, [0.8, 1.25])
    assert_gives(by_y, [-0.6, -0.6])


def test_the_smaller_argument_of_a_tiny_hypot_gets_nothing():
    by_x, by_y = ranges.hypot_flushing_a_cotangent.derivative(*exact("float32", 0.5, [4, 4e-38], [3, 3e-38]))
    assert_gives(by_x, [0.4, 0.625])
    assert_gives(by_y, [0.3, 0])


@pytest.mark.parametrize(
    ("norms", "scale", "kept"),
    [
        (ranges.flushing_a_cube, 1e12, 1),
        (ranges.flushing_a_cube, 1e13, 0),
        (ranges.rounding_a_cube, 1e13, 1),
        (ranges.rounding_a_cube, 1e16, 0),
    ],
)
def test_a_norm_loses_the_term_of_its_variance(norms, scale, kept):
    g, x = exact("float32", [1, 0], [scale, -scale])
    assert normalization.rms_norm(g, x, (2,), None, 0)[0].value * scale == pytest.approx([0.5, 0.5])
    assert_gives(norms.rms_norm.derivative(g, x, (2,), None, 0)[0], np.array([1 - kept / 2, kept / 2]) / scale)


def test_the_slope_of_digamma_goes_with_its_inverse_square():
    assert_gives(ranges.digamma_from_an_inverse_square.derivative(*exact("float32", 1, [1e22, 1e23])), [0.981e-22, 0])
