"""The kernels of accelerators pass on the inputs that are hardest for them, and faults beside them still fail."""

import numpy as np
import pytest
import torch

from opconform.adapters.torch.planted import accelerators, convolutions
from opconform.adapters.torch.planted.call import Call
from opconform.judge.answer import solve
from opconform.judge.outputs import judge_outputs
from opconform.run.options import Options
from opconform.selftest.kernels import KERNELS
from opconform.selftest.score import try_op
from opconform.selftest.trial import PlantedBackend
from opconform.spec.catalog import Catalog


def is_right(op, args, output):
    with np.errstate(all="ignore"):
        return not judge_outputs(solve(Catalog()[op], args, "float32"), [output.numpy()]).problems


def test_a_tensor_core_may_lose_every_small_term():
    a = np.float32([[1, *[0.999 * 2**-23] * 4095]])
    args = {"a": a, "b": np.ones_like(a).T}
    product = accelerators.truncating_product(*map(torch.tensor, args.values()))
    assert product == 1
    assert is_right("matmul", args, product)
    assert not is_right("matmul", args, product - 2**-16)


def convolved(x, weight):
    args = {"x": x, "weight": weight, "bias": None, "stride": (3,), "padding": (2,), "dilation": (1,), "groups": 1}
    on_torch = args | {"x": torch.tensor(x), "weight": torch.tensor(weight)}
    return args, convolutions.fft(Call(Catalog()["conv1d"], torch.conv1d, on_torch, "float32", ""))[0]


def test_an_fft_spreads_the_error_of_many_channels_to_the_padding():
    rng = np.random.default_rng(0)
    args, output = convolved(*(rng.uniform(1, 2, (1, 4127, n)).astype(np.float32) for n in (3, 1)))
    assert is_right("conv1d", args, output)
    assert not is_right("conv1d", args, output * 1.002)


@pytest.mark.parametrize("value", [np.nan, np.inf, 3e38])
def test_an_fft_spreads_what_no_window_holds_but_not_to_another_image(value):
    x = np.ones((2, 1, 6), np.float32)
    x[0, 0, 2:4] = value
    args, output = convolved(x, np.full((1, 1, 1), 0.5, np.float32))
    assert not output[0].isfinite().any()
    assert is_right("conv1d", args, output)
    assert not is_right("conv1d", args, output[[0, 0]])


@pytest.mark.parametrize(
    ("op", "names"),
    [
        ("scaled_dot_product_attention", ["online-attention"]),
        ("tensordot", ["tensor-cores"]),
        ("conv1d", ["tensor-core-convolution", "winograd", "winograd-backward", "fft-convolution"]),
        ("scatter_add", ["atomic-adds"]),
    ],
)
def test_they_are_green(op, names):
    backend = PlantedBackend(Options())
    try:
        outcomes = try_op(Catalog()[op], [KERNELS[name] for name in names], backend, Options(level="smoke"))
    finally:
        backend.stop()
    assert [{outcome.verdict for outcome in found} for found in outcomes.values()] == [{"green"}] * len(names)
