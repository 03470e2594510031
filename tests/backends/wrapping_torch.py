"""Kernels of torch whose indices wrap at 16 bits."""

import torch

from opconform.adapters.torch import TorchAdapter


def flip(x, axis):
    flat = torch.flip(x, [axis] if isinstance(axis, int) else axis or list(range(x.ndim))).reshape(-1)
    return flat[torch.arange(len(flat)) % 2**15].reshape(x.shape)


class Wrapping(TorchAdapter):
    name = "wrapping"
    kernels = {"flip": flip}  # noqa: RUF012
