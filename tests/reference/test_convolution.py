import numpy as np
import pytest
from scipy import signal

from opconform.dtypes import round_to, widen
from opconform.judge.answer import solve
from opconform.judge.outputs import judge_outputs
from opconform.reference import convolution
from opconform.spec.catalog import Catalog

# Winograd's F(4 x 4, 3 x 3), the least accurate tile in common use, at the points 0, 1, -1, 2, -2 and infinity.
POINTS = np.array([0, 1, -1, 2, -2.0])


def at_points(count):
    return np.vstack([np.vander(POINTS, count, increasing=True), np.eye(count)[-1]])


def dilated(kernel, dilation):
    out = np.zeros([(n - 1) * gap + 1 for n, gap in zip(kernel.shape, dilation, strict=True)])
    out[tuple(slice(None, None, gap) for gap in dilation)] = kernel
    return out


@pytest.mark.parametrize("rank", [1, 2, 3])
@pytest.mark.parametrize("groups", [1, 2])
def test_conv_agrees_with_scipy(rank, groups):
    rng = np.random.default_rng(rank)
    stride, padding, dilation = (2, 1, 3)[:rank], (1, 0, 2)[:rank], (2, 1, 2)[:rank]
    x, bias = rng.normal(size=(2, 4, *(7, 5, 6)[:rank])), rng.normal(size=6)
    weight = rng.normal(size=(6, 4 // groups, *(3, 2, 2)[:rank]))
    got = convolution.conv(x, weight, bias, stride, padding, dilation, groups, "float64").value
    for image, index in np.ndindex(2, 6):
        channels = np.split(x[image], groups)[index * groups // 6]
        planes = [
            signal.correlate(np.pad(channel, [(side, side) for side in padding]), dilated(kernel, dilation), "valid")
            for channel, kernel in zip(channels, weight[index], strict=True)
        ]
        right = sum(planes)[tuple(slice(None, None, step) for step in stride)] + bias[index]
        np.testing.assert_allclose(got[image, index], right, atol=1e-12)


@pytest.mark.parametrize(("stride", "dilation", "right"), [(1, 2, [4, 6, 9, 6, 8]), (2, 1, [3, 9, 9]), (3, 1, [6, 9])])
def test_same_padding(stride, dilation, right):
    x, weight = np.arange(1.0, 6).reshape(1, 1, 5), np.ones((1, 1, 3))
    assert convolution.conv(x, weight, None, (stride,), "same", (dilation,), 1, "float64").value.tolist() == [[right]]


def test_conv_transpose_is_the_adjoint_of_conv():
    rng = np.random.default_rng(0)
    x, weight = rng.normal(size=(2, 4, 8, 9)), rng.normal(size=(6, 2, 3, 2))
    forward = convolution.conv(x, weight, None, (2, 3), (1, 2), (1, 2), 2, "float64").value
    y = rng.normal(size=forward.shape)
    back = convolution.conv_transpose(y, weight, None, (2, 3), (1, 2), (1, 1), (1, 2), 2, "float64").value
    assert np.sum(back * x) == pytest.approx(np.sum(forward * y))


@pytest.mark.parametrize("rank", [1, 3])
def test_conv_transpose_adds_a_copy_of_the_kernel_for_each_element(rank):
    rng = np.random.default_rng(0)
    x, weight = rng.normal(size=(3, 2, 2)[:rank]), rng.normal(size=(3, 1, 2)[:rank])
    right = np.zeros([2 * (n - 1) + taps for n, taps in zip(x.shape, weight.shape, strict=True)])
    for place, value in np.ndenumerate(x):
        right[*(slice(2 * at, 2 * at + taps) for at, taps in zip(place, weight.shape, strict=True))] += value * weight
    zeros, ones, twos = ((number,) * rank for number in range(3))
    got = convolution.conv_transpose(x[None, None], weight[None, None], None, twos, zeros, zeros, ones, 1, "float64")
    np.testing.assert_allclose(got.value[0, 0], right)


def winograd(x, weight):
    of_x, of_weight, back = (
        m.astype(np.float32) for m in (np.linalg.inv(at_points(6)).T, at_points(3), at_points(4).T)
    )
    tiles = np.lib.stride_tricks.sliding_window_view(x, (6, 6), (2, 3))[:, :, ::4, ::4]
    mixed = np.einsum("ncyxij,fcij->nfyxij", of_x @ tiles @ of_x.T, of_weight @ weight @ of_weight.T)
    return (back @ mixed @ back.T).swapaxes(3, 4).reshape(len(x), len(weight), *(n - 2 for n in x.shape[2:]))


def by_fft(x, weight):
    return signal.fftconvolve(x[:, None], weight[None, :, :, ::-1, ::-1], "valid", axes=(3, 4)).sum(2)


DATA = {
    "normal": lambda rng, shape: rng.normal(0, 2, shape),
    "wide": lambda rng, shape: rng.normal(size=shape) * 2 ** rng.uniform(-8, 8, shape),
    "integers": lambda rng, shape: rng.choice([-3, -2, -1, 1, 2, 3], shape),
    "odd-integers": lambda rng, shape: rng.choice([-3, 1, 2, 8191], shape),
    "nan": lambda rng, shape: np.where(rng.random(shape) < 0.002, np.nan, 1),
}


def problems(x, weight, kernel):
    x, weight = round_to(x * 1.0, "float32"), round_to(weight * 1.0, "float32")
    args = {
        "x": x,
        "weight": weight,
        "bias": None,
        "stride": (1, 1),
        "padding": (0, 0),
        "dilation": (1, 1),
        "groups": 1,
    }
    return judge_outputs(solve(Catalog()["conv2d"], args, "float32"), [kernel(x, weight)]).problems


@pytest.mark.parametrize("kernel", [winograd, by_fft])
@pytest.mark.parametrize("data", DATA)
@pytest.mark.parametrize("channels", [1, 64])
def test_transforms_pass(kernel, data, channels):
    rng = np.random.default_rng(channels)
    x, weight = (
        DATA[data](rng, (2, channels, 18, 18)),
        DATA["normal" if data == "wide" else "integers"](rng, (4, channels, 3, 3)),
    )
    assert not problems(x, weight, kernel)


def test_one_dropped_term_in_thousands_fails():
    rng = np.random.default_rng(0)
    x, weight = DATA["integers"](rng, (1, 512, 6, 6)), DATA["integers"](rng, (2, 512, 3, 3))

    def dropping(x, weight):
        weight = weight.copy()
        weight[0, -1, -1, -1] = 0
        return by_fft(widen(x), widen(weight)).astype(np.float32)

    assert problems(x, weight, dropping)


def test_a_dropped_nan_fails():
    x = np.ones((1, 1, 6, 6))
    x[..., -1, -1] = np.nan
    assert problems(x, np.ones((1, 1, 3, 3)), lambda x, weight: by_fft(np.nan_to_num(x), weight))


def test_weights_whose_squares_overflow_leave_no_bound_undefined():
    x, weight = np.array([[[0.0, 0, 0], [1, 2, 3]]]), np.array([[[1e200]], [[0.1]]])
    expected = convolution.conv(x, weight, None, (1,), (0,), (1,), 2, "float64")
    assert not np.isnan(expected.magnitude).any()


def test_a_huge_image_does_not_take_away_the_error_allowed_in_another():
    x, weight = np.array([[[1e300, 0, 0]], [[1.0, 0, 0]]]), np.ones((1, 1, 1))
    beside, alone = (convolution.conv(each, weight, None, (1,), (0,), (1,), 1, "float64") for each in (x, x[1:]))
    assert beside.magnitude[1].tolist() == alone.magnitude[0].tolist()
    assert alone.magnitude.all()
