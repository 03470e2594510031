import numpy as np
import pytest
from scipy import interpolate, ndimage

from opconform.reference import filters, resampling

RNG = np.random.default_rng(0)


@pytest.mark.parametrize("align_corners", [False, True])
def test_resize_trilinear_agrees_with_scipy(align_corners):
    x = RNG.normal(size=(2, 1, 3, 4, 6))
    right = ndimage.zoom(x, (1, 1, 7 / 3, 1.25, 0.5), order=1, mode="nearest", grid_mode=not align_corners)
    np.testing.assert_allclose(filters.resize_trilinear(x, (7, 5, 3), align_corners, "float64").value, right)


def test_resize_bicubic_is_a_hermite_spline_with_slopes_of_three_quarters_of_the_difference():
    x = right = RNG.normal(size=(1, 2, 4, 7))
    for axis, count in ((2, 9), (3, 5)):
        length = x.shape[axis]
        wide = np.take(right, np.arange(-2, length + 2), axis, mode="clip")
        slopes = 1.5 * np.gradient(wide, axis=axis)
        spline = interpolate.CubicHermiteSpline(np.arange(-2, length + 2), wide, slopes, axis)
        right = spline((np.arange(count) + 0.5) * length / count - 0.5)
    np.testing.assert_allclose(filters.resize_bicubic(x, (9, 5), False, "float64").value, right)


def test_a_nan_must_reach_the_outputs_that_weigh_it_and_no_far_ones():
    x = np.where(np.arange(12) == 5, np.nan, 1).reshape(1, 1, 1, 12)
    got = filters.resize_bicubic(x, (1, 24), False, "float32")
    assert np.flatnonzero(np.isnan(got.value)).tolist() == [*range(7, 15)]
    assert np.flatnonzero(got.open).tolist() == [6, 15]


@pytest.mark.parametrize("align_corners", [False, True])
def test_the_grid_of_a_transposing_matrix_transposes_an_image(align_corners):
    x = RNG.normal(size=(1, 2, 3, 5))
    grid = resampling.affine_grid(np.array([[[0.0, 1, 0], [1, 0, 0]]]), (1, 2, 5, 3), align_corners).value
    np.testing.assert_allclose(
        resampling.grid_sample(x, grid, "bilinear", "zeros", align_corners, "float64").value, x.mT
    )


def test_the_grid_of_a_volume_has_the_depth_last():
    theta = RNG.normal(size=(1, 3, 4))
    grid = resampling.affine_grid(theta, (1, 1, 2, 4, 5), False).value
    np.testing.assert_allclose(grid[0, 1, 0, 3], theta[0] @ [0.4, -0.75, 0.5, 1])
