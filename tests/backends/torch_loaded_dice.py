"""A vendor's adapter whose random kernels are each wrong in one way."""

import torch

from opconform.adapters.torch import TorchAdapter


def seeded(seed):
    if seed is not None:
        torch.manual_seed(seed)


def normal(shape, mean, std, dtype, seed):
    seeded(seed)
    return torch.normal(mean, std * 1.05, shape, dtype=dtype)


def randperm(n, dtype, seed):
    torch.manual_seed(torch.initial_seed() if seed is None else seed)
    return torch.randperm(n, dtype=dtype)


def dropout(x, p, training, seed):
    seeded(seed)
    return x * (torch.rand(x.shape) >= p)


def multinomial(weights, num_samples, replacement, seed):
    seeded(seed)
    return torch.multinomial(weights.sqrt(), num_samples, replacement)


class LoadedDice(TorchAdapter):
    name = "loaded-dice"
    ops = TorchAdapter.ops | {each.__name__: each for each in (normal, randperm, dropout, multinomial)}
