import numpy as np
import pytest

from opconform.reference import padding

X = np.arange(60.0).reshape(3, 4, 5)


@pytest.mark.parametrize("mode", ["constant", "reflect", "edge", "wrap"])
def test_pad_agrees_with_numpy(mode):
    pads = ((2, 0), (0, 0), (1, 4))
    expected = np.pad(X, pads, mode, **({"constant_values": 7} if mode == "constant" else {}))
    np.testing.assert_array_equal(padding.pad(X, pads, mode, 7), expected)


def test_zeropad2d_takes_left_right_top_bottom():
    expected = np.pad(X[None], ((0, 0), (0, 0), (3, 4), (1, 2)))
    np.testing.assert_array_equal(padding.zeropad2d(X[None], (1, 2, 3, 4)), expected)


@pytest.mark.parametrize(("rows", "scale", "padded"), [(10, 5, 10), (11, 5, 15), (0, 3, 0), (1, 10, 10)])
def test_tt_pad_rounds_the_rows_up(rows, scale, padded):
    out, count = padding.tt_pad(np.ones((rows, 2)), scale)
    assert (out.shape, out.sum(), count.tolist()) == ((padded, 2), 2 * rows, [rows])
