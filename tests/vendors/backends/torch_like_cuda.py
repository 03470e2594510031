"""torch's CPU, made to do under `--device=cuda` what its CUDA kernels do."""

import numpy as np
import torch

from opconform import native
from opconform.adapters.torch import TorchAdapter

state = {"is_gpu": False, "has_asserted": False}
ASSERTED = "CUDA error: device-side assert triggered"


def on_gpu(kernel, on_cpu):
    return native(lambda *args: (kernel if state["is_gpu"] else on_cpu)(*args))


def plan(x):
    if x.numel() == 0:
        raise RuntimeError("cuFFT error: CUFFT_INVALID_SIZE")


def rfft(x, n, axis, norm):
    plan(x)
    if x.dtype != torch.float16:
        return torch.fft.rfft(x, n, axis, norm)
    result = torch.fft.rfft(x.float(), n, axis, norm)
    if (n or x.shape[axis]).bit_count() > 1:
        raise RuntimeError(
            "cuFFT only supports dimensions whose sizes are powers of two when computing in half precision"
        )
    return result.to(torch.complex32)


def irfft(x, n, axis, norm):
    """The imaginary part of term 0 is not ignored."""
    plan(x)
    result = torch.fft.irfft(x, n, axis, norm)
    return result + x.detach().narrow(axis, 0, 1).imag


def take(x, axis, indices):
    if (indices < 0).any():
        state["has_asserted"] = True
        raise RuntimeError(ASSERTED)
    return torch.index_select(x, axis, indices)


def divide(x, y):
    if isinstance(y, float):
        working = torch.promote_types(x.dtype, torch.float32)
        return (x.to(working) * torch.tensor(y, dtype=working).reciprocal()).to(x.dtype)
    return torch.divide(x, y)


def cumulative_sum(x, axis):
    """A scan by doubling, whose partial sums are of the tensor's own type."""
    sums = x.movedim(axis, -1)
    for step in 2 ** np.arange(max(sums.shape[-1] - 1, 0).bit_length()):
        sums = torch.cat([sums[..., :step], sums[..., step:] + sums[..., :-step]], -1)
    return sums.movedim(-1, axis).clone()


class LikeCuda(TorchAdapter):
    forks_on = ("cuda",)
    ops = {  # noqa: RUF012
        "rfft": on_gpu(rfft, torch.fft.rfft),
        "irfft": on_gpu(irfft, torch.fft.irfft),
        "take": on_gpu(take, torch.index_select),
        "divide": on_gpu(divide, torch.divide),
        "cumulative_sum": on_gpu(cumulative_sum, torch.cumsum),
    }

    def __init__(self, device):
        super().__init__("cpu")
        state["is_gpu"] = device != "cpu"

    def to_tensor(self, array):
        if state["has_asserted"]:
            raise RuntimeError(ASSERTED)
        return super().to_tensor(array)
