import torch

from opconform.adapters.torch import TorchAdapter


def plain(x, residual, weight):
    h = x + residual
    return h * torch.rsqrt(h.square().mean(-1, keepdim=True) + 1e-6) * weight


def fused(x, residual, weight):  # your Triton or CUDA kernel goes here
    return torch.rms_norm(x.float() + residual.float(), x.shape[-1:], weight.float(), 1e-6).to(x.dtype)


class Kernels(TorchAdapter):
    kernels = {"add_rms_norm": fused}  # noqa: RUF012
