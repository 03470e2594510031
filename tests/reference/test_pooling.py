import itertools
import math

import numpy as np
import pytest
from scipy import ndimage

from opconform.judge.answer import solve
from opconform.judge.outputs import judge_outputs
from opconform.reference import pooling, resampling
from opconform.spec.catalog import Catalog

X = np.random.default_rng(0).normal(size=(2, 3, 5, 7))


def taps(length, kernel, stride, padding, dilation, ceil_mode):
    """The positions in each window, by ONNX's formula for their number."""
    count = (math.ceil if ceil_mode else math.floor)((length + 2 * padding - dilation * (kernel - 1) - 1) / stride) + 1
    starts = [index * stride - padding for index in range(count)]
    return [[start + tap * dilation for tap in range(kernel)] for start in starts if start < length]


@pytest.mark.parametrize(("kernel", "stride", "padding"), [(2, 2, 1), (3, 2, 1), (2, 3, 0), (3, 1, 0), (1, 4, 0)])
@pytest.mark.parametrize("ceil_mode", [False, True])
def test_pools_agree_with_loops(kernel, stride, padding, ceil_mode):
    window = (kernel,) * 2, (stride,) * 2, (padding,) * 2

    def by_loops(reduce, dilation=1):
        rows, columns = (taps(n, kernel, stride, padding, dilation, ceil_mode) for n in X.shape[2:])
        out = [[reduce(list(itertools.product(down, across))) for across in columns] for down in rows]
        return np.moveaxis(np.array(out), (0, 1), (2, 3))

    def inside(places):
        return [X[..., i, j] for i, j in places if 0 <= i < 5 and 0 <= j < 7]

    def padded_mean(places):
        return sum(inside(places)) / sum(i < 5 + padding and j < 7 + padding for i, j in places)

    for dilation in (1, 2):
        got = pooling.max_pool(X, *window, (dilation,) * 2, ceil_mode)
        np.testing.assert_array_equal(got, by_loops(lambda places: np.max(inside(places), 0), dilation))
    means = by_loops(lambda places: np.mean(inside(places), 0))
    np.testing.assert_allclose(pooling.avg_pool(X, *window, ceil_mode, False).value, means)
    np.testing.assert_allclose(pooling.avg_pool(X, *window, ceil_mode, True).value, by_loops(padded_mean))


def test_same_max_pool_agrees_with_scipy():
    got = pooling.max_pool(X, (3, 3), (1, 1), "same", (1, 1), False)
    np.testing.assert_array_equal(got, ndimage.maximum_filter(X, (1, 1, 3, 3), mode="nearest"))


def test_adaptive_bins():
    got = pooling.adaptive_avg_pool2d(X, (2, 3)).value
    np.testing.assert_allclose(got[..., 1, 1], X[..., 2:5, 2:5].mean((2, 3)))
    np.testing.assert_allclose(got[..., 0, 2], X[..., 0:3, 4:7].mean((2, 3)))


@pytest.mark.parametrize("size", [(8, 4), (2, 16)])
@pytest.mark.parametrize("align_corners", [False, True])
def test_resize_bilinear_agrees_with_scipy(size, align_corners):
    right = ndimage.zoom(X, (1, 1, size[0] / 5, size[1] / 7), order=1, mode="nearest", grid_mode=not align_corners)
    np.testing.assert_allclose(resampling.resize_bilinear(X, size, align_corners, "float64").value, right)


def test_resize_nearest_agrees_with_scipy():
    right = ndimage.zoom(X, (1, 1, 8 / 5, 4 / 7), order=0, mode="nearest", grid_mode=True)
    np.testing.assert_array_equal(resampling.resize_nearest(X, (8, 4), True).value, right)


@pytest.mark.parametrize("mode", ["nearest", "bilinear"])
@pytest.mark.parametrize("padding_mode", ["zeros", "border", "reflection"])
@pytest.mark.parametrize("align_corners", [False, True])
def test_grid_sample_agrees_with_scipy(mode, padding_mode, align_corners):
    grid = np.random.default_rng(1).uniform(-2.5, 2.5, (2, 6, 9, 2))
    outside = {"zeros": "grid-constant", "border": "nearest", "reflection": "mirror" if align_corners else "reflect"}
    got = resampling.grid_sample(X, grid, mode, padding_mode, align_corners, "float64").value
    for image, channel in np.ndindex(2, 3):
        at = [(grid[image, ..., 1 - axis] * (n - align_corners) + n - 1) / 2 for axis, n in enumerate((5, 7))]
        right = ndimage.map_coordinates(X[image, channel], at, order=mode == "bilinear", mode=outside[padding_mode])
        np.testing.assert_allclose(got[image, channel], right, atol=1e-12)


def test_adaptive_bins_that_divide_neither_axis():
    """Rows 0-2, 2-4 and 4-6, by columns 0-2, 2-4, 4-6 and 6-8: the mean of a bin is its middle element."""
    x = np.arange(126.0).reshape(1, 2, 7, 9)
    assert np.array_equal(pooling.adaptive_avg_pool2d(x, (3, 4)).value, x[..., 1::2, 1::2])


def test_adaptive_pools_of_other_ranks_and_of_the_maximum():
    """The bins of 7 elements are 0-2, 2-4 and 4-6."""
    x = np.arange(343.0).reshape(1, 1, 7, 7, 7)
    assert np.array_equal(pooling.adaptive_avg_pool3d(x, (3, 3, 3)).value, x[..., 1::2, 1::2, 1::2])
    assert np.array_equal(pooling.adaptive_avg_pool1d(x[0, 0], (3,)).value, x[0, 0, ..., 1::2])
    assert np.array_equal(pooling.adaptive_max_pool2d(x[0], (3, 1)), x[0, ..., 2::2, 6:])


def test_large_bins_of_ones_in_bfloat16():
    """pytorch#165534 gives 0.5."""
    answer = solve(
        Catalog()["adaptive_avg_pool3d"], {"x": np.ones((1, 1, 16, 16, 16), "bfloat16"), "size": (2, 2, 2)}, "bfloat16"
    )
    right, halved = (judge_outputs(answer, [np.full((1, 1, 2, 2, 2), got, "bfloat16")]).problems for got in (1, 0.5))
    assert not right and halved
