"""The Fourier transforms, against the sums that define them."""

import cmath
from fractions import Fraction

import numpy as np
import pytest

from opconform import Invalid, Unspecified
from opconform.judge.answer import solve
from opconform.judge.outputs import judge_outputs
from opconform.reference import fft, frequencies, spectrogram
from opconform.spec.catalog import Catalog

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


@pytest.mark.parametrize(("norm", "power"), [("backward", 0), ("ortho", 0.5), ("forward", 1)])
@pytest.mark.parametrize("n", [6, 7])
def test_hermitian_transforms_are_their_sums(n, norm, power):
    signal = X[:n, 0].real
    half = by_definition(signal, n, 1)[: n // 2 + 1]
    assert fft.ihfft(signal, None, 0, norm, "float64").value == pytest.approx(half / n ** (1 - power))
    whole = [*half, *half[1 : (n + 1) // 2][::-1].conj()]
    assert fft.hfft(half, n, 0, norm, "complex128").value == pytest.approx(by_definition(whole, n, -1) / n**power)


@pytest.mark.parametrize(("norm", "power"), [("backward", 0), ("ortho", 0.5), ("forward", 1)])
@pytest.mark.parametrize(("s", "columns", "rows"), [(None, 2, 7), ((3, 4), 3, 4), ((-1, 9), 2, 9)])
def test_transforms_along_two_axes_are_their_sums(s, columns, rows, norm, power):
    def by_both(x, sign):
        across = np.array([by_definition(row, columns, sign) for row in x])
        return np.array([by_definition(column, rows, sign) for column in across.T]).T

    size, rest = rows * columns, ((-1, 0), norm, "complex128")
    assert fft.fftn(X, s, *rest).value == pytest.approx(by_both(X, -1) / size**power)
    assert fft.ifftn(X, s, *rest).value == pytest.approx(by_both(X, 1) / size ** (1 - power))
    half = by_both(X.real, -1)[: rows // 2 + 1] / size**power
    assert fft.rfftn(X.real, s, *rest).value == pytest.approx(half)
    signal = fft.irfftn(half, (columns, rows), *rest)
    assert signal.value == pytest.approx(np.pad(X.real, (0, 2))[:rows, :columns])
    assert not signal.open.any()


@pytest.mark.parametrize(
    ("first_terms", "s", "is_open"),
    [([1, 2j, -2j], None, False), ([1, 2j, 2j], None, True), ([1, 2, 3], None, True), ([1, 2j, -2j], (4, 2), True)],
)
def test_irfftn_needs_a_hermitian_plane_after_padding(first_terms, s, is_open):
    spectrum = np.array([first_terms, [0, 0, 0]], complex).T
    assert fft.irfftn(spectrum, s, (0, 1), "backward", "complex64").open.all() == is_open


@pytest.mark.parametrize(
    ("s", "axes", "error"),
    [((4,), (0, 1), Invalid), ((0,), (0,), Invalid), (None, (0, -2), Unspecified), ((4,), None, Unspecified)],
)
def test_lengths_must_fit_the_axes(s, axes, error):
    with pytest.raises(error):
        fft.fftn(X, s, axes, "backward", "complex64")


@pytest.mark.parametrize("n", [1, 2, 7, 8])
def test_frequencies_and_their_order(n):
    ascending = [float(k / (n * Fraction(3, 8))) for k in range(-(n // 2), (n + 1) // 2)]
    terms = frequencies.fftfreq(n, 0.375, "float64")
    assert terms[0] == 0 and frequencies.fftshift(terms, None).tolist() == ascending
    assert frequencies.ifftshift(np.array(ascending), 0).tolist() == terms.tolist()
    assert frequencies.rfftfreq(n, 0.375, "float64").tolist() == [-each for each in ascending[n // 2 :: -1]]


@pytest.mark.parametrize(("center", "pad_mode"), [(False, "reflect"), (True, "reflect"), (True, "constant")])
@pytest.mark.parametrize(("n_fft", "win_length", "before"), [(4, 4, 0), (5, 2, 1), (6, 3, 1)])
@pytest.mark.parametrize("is_plain", [True, False])
def test_stft_transforms_each_frame(n_fft, win_length, before, center, pad_mode, is_plain):
    x, window = X.real.T, X[:win_length, 0].imag
    padded = np.pad(x[1], n_fft // 2 * center, pad_mode)
    weights = [0] * before + [*window] + [0] * (n_fft - win_length - before)
    frames = [padded[start : start + n_fft] * weights for start in range(0, len(padded) - n_fft + 1, 2)]
    right = np.array([by_definition(frame, n_fft, -1) for frame in frames]).T
    got = spectrogram.stft(x, n_fft, 2, win_length, window, center, pad_mode, not is_plain, is_plain, "float64")
    assert got.value[1] == pytest.approx(right[: n_fft // 2 + 1] if is_plain else right / n_fft**0.5)


def test_stft_may_round_its_windowed_frames_to_the_input_dtype():
    x, window = np.float16([[0.1, 0.7, 1.3, 2.9]]), np.float16([0.3, 1.1, 0.9, 1.7])
    args = {"x": x, "n_fft": 4, "hop_length": 4, "win_length": None, "window": window, "center": False}
    result = solve(Catalog()["stft"], args | {"pad_mode": "constant", "normalized": False, "onesided": True}, "float16")
    rounded = np.fft.rfft((x * window).astype(np.float32))[..., None]
    assert [bool(judge_outputs(result, [rounded * scale]).problems) for scale in (1, 1.01)] == [False, True]
