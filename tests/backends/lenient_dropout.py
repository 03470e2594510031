"""A torch whose dropout takes any probability once it is traced."""

import torch

from opconform.adapters.torch import TorchAdapter


def dropout(x, p, training, seed):
    if seed is not None:
        torch.manual_seed(seed)
    return torch.nn.functional.dropout(x, min(p, 1.0) if torch.compiler.is_compiling() else p, training)


class LenientDropout(TorchAdapter):
    ops = {"dropout": dropout}  # noqa: RUF012
