"""The Fourier transforms, against the sums that define them."""

import cmath

import numpy as np
import pytest

from opconform.reference import fft

X = np.random.default_rng(0).normal(size=(7, 2, 2)) @ [1, 1j]


def by_definition(terms, n, sign):
    return np.array(
        [sum(x * cmath.exp(sign * 2j * cmath.pi * j * k / n) for j, x in enumerate(terms[:n])) for k in range(n)]
    )


@pytest.mark.parametrize(("norm", "power"), [("backward", 0), ("ortho", 0.5), ("forward", 1)])
@pytest.mark.parametrize("n", [None, 4, 5, 16])
def test_transforms_are_their_sums(n, norm, power):
    def second_column(transform, x):
        return transform(x, n, 0, norm, "complex128").value[:, 1]

    x, points = X[:, 1], n or 7
    assert second_column(fft.fft, X) == pytest.approx(by_definition(x, points, -1) / points**power)
    assert second_column(fft.ifft, X) == pytest.approx(by_definition(x, points, 1) / points ** (1 - power))
    half = by_definition(x.real, points, -1)[: points // 2 + 1]
    assert second_column(fft.rfft, X.real) == pytest.approx(half / points**power)

    points = n or 12
    mirrored = [term * (1 if 2 * k in (0, points) else 2) for k, term in enumerate(x[: points // 2 + 1])]
    assert second_column(fft.irfft, X) == pytest.approx(by_definition(mirrored, points, 1).real / points ** (1 - power))


@pytest.mark.parametrize("transform", [fft.fft, fft.ifft, fft.irfft])
def test_a_nan_spoils_its_own_lane_alone(transform):
    x = X.copy()
    x.imag[[0, -1]] = 0
    x[3, 0] = complex(np.nan, np.nan)
    expected = transform(x, None, 0, "backward", "complex64")
    assert np.isnan(expected.value[:, 0]).all() and np.isfinite(expected.value[:, 1]).all()
    assert not expected.open.any()


@pytest.mark.parametrize(
    ("spectrum", "n", "is_open"),
    [
        ([1, 2j, 3], None, False),
        ([1j, 2j, 3], None, True),
        ([1, 2j, 3j], None, True),
        ([1, 2j, 3j], 5, False),
        ([1, 2j, 3], 2, True),
        ([1, 2j, 3j], 8, False),
    ],
)
def test_irfft_is_defined_only_for_the_spectrum_of_a_real_signal(spectrum, n, is_open):
    expected = fft.irfft(np.array(spectrum), n, 0, "backward", "complex64")
    assert expected.open.all() == expected.open.any() == is_open
