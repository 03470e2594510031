"""Right kernels that compute as GPUs and NPUs do: tensor cores, `exp2` and online softmax."""

import math
from typing import Any

import numpy as np
import torch

from opconform.adapter import Unsupported

from .call import Call, Outputs
from .sums import Arithmetic

LOG2_E = math.log2(math.e)
PRODUCTS_AT_ONCE = 4  # the fewest of any tensor core, which makes for the most truncations
MOST_PRODUCTS = 2**18  # beyond which, to save time, the products of a longer step are added exactly first
KEYS_AT_ONCE = 16


def truncating_product(a: Any, b: Any) -> Any:
    """`a @ b`, a few exact products at a time: all addends are cut to the last bit of the largest, and the sum too."""
    a, b = (x.numpy(force=True).astype(float) for x in (a, b))
    total = a[..., :0] @ b[..., :0, :]
    is_large = total.size * a.shape[-1] > MOST_PRODUCTS
    at_once = 64 if is_large else PRODUCTS_AT_ONCE
    with np.errstate(all="ignore"):
        for start in range(0, a.shape[-1], at_once):
            left, right = a[..., start : start + at_once], b[..., start : start + at_once, :]
            products = (left @ right)[..., None, :] if is_large else left[..., None] * right[..., None, :, :]
            addends = np.concatenate([total[..., None, :], products], -2)
            total = _truncated(addends, np.abs(addends).max(-2, keepdims=True)).sum(-2)
            total = _truncated(total, total)
        return torch.from_numpy(total.astype(np.float32))


def _truncated(values: Any, largest: Any) -> Any:
    last_bit = np.ldexp(1.0, np.frexp(largest)[1] - 24)
    return np.trunc(values / last_bit) * last_bit


def _approximate(x: Any) -> Any:
    """As a special function unit gives it: one ulp further from the right value, but exact at 0 and 1."""
    return torch.where(x.isfinite() & (x != 1), torch.nextafter(x, torch.zeros_like(x)), x)


def _exp(x: Any) -> Any:
    return _approximate(torch.exp2(x * LOG2_E))


class _TensorCores(Arithmetic):
    only = ("mm", "bmm", "addmm")

    def aten_mm(self, a: Any, b: Any) -> Any:
        self.reached = True
        return truncating_product(a, b)

    aten_bmm = aten_mm


class _BaseTwo(Arithmetic):
    """One pass finds the maximum and the sum together, and rescales the sum whenever the maximum rises."""

    only = ("softmax", "log_softmax")

    def _statistics(self, x: Any, axis: int) -> tuple[Any, Any]:
        self.reached = True
        largest, total = torch.tensor(-torch.inf), torch.tensor(0.0)
        for block in x.chunk(8, axis):
            largest, before = torch.maximum(largest, block.amax(axis, keepdim=True)), largest
            shift = _finite_shift(largest)
            total = total * _exp(before - shift) + _exp(block - shift).sum(axis, keepdim=True)
        return largest, total

    def aten_softmax(self, x: Any, axis: int, _: bool) -> Any:
        largest, total = self._statistics(x, axis)
        return _exp(x - largest) * _approximate(1 / total)

    def aten_log_softmax(self, x: Any, axis: int, _: bool) -> Any:
        largest, total = self._statistics(x, axis)
        return x - largest - _approximate(total.log2()) * math.log(2)


def _finite_shift(largest: Any) -> Any:
    """Before the first score that counts, there is nothing to subtract."""
    return torch.where(largest == -torch.inf, 0, largest)


def on_tensor_cores(call: Call) -> Outputs:
    return _TensorCores().around(call)


def softmax_in_base_two(call: Call) -> Outputs:
    return _BaseTwo().around(call)


def online_attention(call: Call) -> Outputs:
    """Block by block of keys. Both products run on tensor cores, so the weights are rounded to the dtype first."""
    (real,) = call.run()
    if not real.numel():
        raise Unsupported("there is nothing to compute")
    query, mask, scale = call.args["query"], call.args["mask"], call.args["scale"]
    shared = query.shape[1] // call.args["key"].shape[1]
    key, value = (call.args[name].repeat_interleave(shared, 1).float() for name in ("key", "value"))
    scores = truncating_product(query.float(), key.mT) * (query.shape[-1] ** -0.5 if scale is None else scale)
    if cap := call.args.get("soft_cap"):
        scores = cap * (1 - 2 * _approximate(1 / (_exp(2 * scores / cap) + 1)))
    if window := call.args.get("window"):
        near = torch.ones(scores.shape[-2:], dtype=torch.bool).tril(window - 1).triu(1 - window)
        scores = scores.masked_fill(~near, -torch.inf)
    if call.args["is_causal"]:
        mask = torch.ones(scores.shape[-2:], dtype=torch.bool).tril()
    if mask is not None:
        scores = scores.masked_fill(~mask, -torch.inf) if mask.dtype == torch.bool else scores + mask
    largest, total, out = torch.tensor(-torch.inf), torch.tensor(0.0), torch.tensor(0.0)
    at_once = KEYS_AT_ONCE if scores.shape[-1] < 256 else 128
    for block, values in zip(scores.split(at_once, -1), value.split(at_once, -2), strict=True):
        largest, before = torch.maximum(largest, block.amax(-1, keepdim=True)), largest
        shift = _finite_shift(largest)
        weights, rescale = _exp(block - shift), _exp(before - shift)
        total = total * rescale + weights.sum(-1, keepdim=True)  # of the weights before they are rounded
        out = out * rescale + truncating_product(weights.to(real.dtype).float(), values)
    return [(out * _approximate(1 / total)).to(real.dtype)]
