"""torch kernels that are careless with memory, each in a way that its script must show."""

import torch
import torch.nn.functional as F

from opconform import native
from opconform.adapters.torch import TorchAdapter

KEPT = {}


def exp_in_whole_vectors(x, out):
    torch.exp(x, out=out)
    if out.is_contiguous() and out.storage_offset():
        out.as_strided([1], [1], out.storage_offset() + out.numel()).zero_()


def sin_of_a_copy(x):
    x.contiguous().sin_()


def cos_in_a_static_buffer(x):
    return torch.cos(x, out=KEPT.setdefault((x.shape, x.dtype), torch.empty_like(x)))


def softmax_with_a_cached_plan(x, axis):
    return torch.softmax(x, KEPT.setdefault(("plan", x.shape, x.dtype), axis))


def tanh_by_address(x):
    return KEPT.setdefault(x.data_ptr(), (x, torch.tanh(x)))[1].clone()


def concat_of_one(xs, axis):
    return xs[0] if len(xs) == 1 else torch.cat(xs, axis)


def matmul_by_address(a, b):
    return a @ (a if a.data_ptr() == b.data_ptr() else b)


def batch_norm_on_copies(x, mean, variance, weight, bias, eps, momentum=None):
    if momentum is None:
        return F.batch_norm(x, mean, variance, weight, bias, mean is None, eps=eps)
    return F.batch_norm(x, mean.contiguous(), variance.contiguous(), weight, bias, True, momentum, eps), mean, variance


class Careless(TorchAdapter):
    name = "careless"
    kernels = {  # noqa: RUF012
        "exp": native(torch.exp, out=exp_in_whole_vectors),
        "sin": native(torch.sin, inplace=sin_of_a_copy),
        "cos": cos_in_a_static_buffer,
        "softmax": softmax_with_a_cached_plan,
        "tanh": tanh_by_address,
        "concat": concat_of_one,
        "matmul": matmul_by_address,
        "batch_norm": batch_norm_on_copies,
    }
