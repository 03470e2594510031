"""A known entry's `sums` admits what a backward pass that adds up in 16 bits gives, and little else."""

from dataclasses import replace

import numpy as np
import pytest

from opconform import Rounded
from opconform.dtypes import row, widen
from opconform.reference.derivatives import activation
from opconform.reference.summations import in_any_lanes, in_windows

PLAIN = row("bfloat16")
WINDOWED = replace(PLAIN, summation=in_windows)


def admits(rounded, got):
    return bool(np.all(np.abs(rounded.value - got) <= rounded.error))


@pytest.mark.parametrize(
    ("shape", "axis", "total"),
    [
        ((4127,), 0, 4128),  # no window is long enough to stall
        ((32, 32), None, 256),
        ((2, 64, 32), (1, 2), 512),
        ((34, 32), (0, 1), 512),  # 17 rows in each window, since both ends are padded
        ((0, 40), (0, 1), 0),
        ((), (), 1),
    ],
)
def test_ones_stall_in_each_window(shape, axis, total):
    least, most = in_windows(np.ones(shape), axis, "bfloat16")
    assert least.shape == np.ones(shape).sum(axis, keepdims=True).shape
    assert np.all(least == total)
    assert np.all(most == total)


def test_a_sum_that_may_overflow_has_no_ends():
    terms = np.array([[4e4, 4e4, -4e4], [4e2, 4e2, -4e2]])
    assert np.isinf(in_any_lanes(terms, 1, "float16")).all(0).ravel().tolist() == [True, False]


def test_terms_that_are_an_ulp_off_may_stall_later():
    ones = Rounded.exact(np.ones((32, 32)), WINDOWED)
    later = widen(np.add.accumulate(np.full(1024, 1 + PLAIN.eps, "bfloat16")))[-1]
    assert later == 512
    assert [admits(ones.sum(), got) for got in (256, later, 1024)] == [True, False, False]
    assert [admits(ones.widened(1).sum(), got) for got in (256, later, 1024)] == [True, True, False]


def test_only_sums_that_hold_the_cotangent_stall():
    """The softmax of 1,024 zeros is 1 / 1,024, though such a sum of its powers would be 256."""
    g, x = Rounded.exact(np.ones((32, 32)), WINDOWED), Rounded.exact(np.zeros((32, 32)), PLAIN)
    np.testing.assert_allclose(activation.log_softmax(g, x, (0, 1)).value, 1 - 256 / 1024)
    assert (x + 1).sum().value == 1024
    assert ((x + 1) * g).sum().value == 256
