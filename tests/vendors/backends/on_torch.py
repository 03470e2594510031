"""Faults planted in torch's lazy device, and a library of kernels for torch."""

import torch
from torch_lazy import LazyAdapter

from opconform.adapters.torch import TorchAdapter


def wrong_forward_on_the_device(x):
    return torch.exp(x) + (x.device.type == "lazy")


def wrong_backward_on_the_device(x, y):
    return x + y + (x - x.detach()) if x.requires_grad and x.device.type == "lazy" else x + y


class Planted(LazyAdapter):
    name = "planted"
    ops = {  # noqa: RUF012
        "exp": wrong_forward_on_the_device,
        "add": wrong_backward_on_the_device,
        "matmul": lambda a, b: a @ b + 1,
    }


class PlantedWithoutFallbacks(Planted):
    def fallback(self, outputs):
        return None


class Kernels(TorchAdapter):
    """The stock adapter has a known entry for this very fault of torch's own pad."""

    name = "kernels"
    kernels = {"pad": TorchAdapter.ops["pad"].call, "exp": lambda x: torch.exp(x)}  # noqa: RUF012


class _Truncated(torch.autograd.Function):
    """To 10 bits of fraction, forward and backward."""

    @staticmethod
    def forward(ctx, x):
        return (x.contiguous().view(torch.int32) & -(1 << 13)).view(torch.float32)

    backward = forward


class Tf32(TorchAdapter):
    name = "tf32"
    kernels = {"matmul": lambda a, b: _Truncated.apply(a) @ _Truncated.apply(b)}  # noqa: RUF012
