import math
from typing import Any

import torch

from opconform import Unsupported, composed, native

from ..vocabulary import from_the_front


def int4_weight_matmul(x: Any, weight: Any, scales: Any, zero_points: Any) -> Any:
    """torch's kernel has a packing of its own, and takes (level - 8) * scale + offset."""
    group_size = x.shape[1] // scales.shape[1]
    if weight.shape[0] % 16 or group_size not in (32, 64, 128, 256):
        raise Unsupported("the kernel wants columns in sixteens, and groups of 32, 64, 128 or 256")
    levels = torch.stack([weight & 15, weight >> 4], -1).flatten(1).int()
    offsets = torch.zeros_like(scales) if zero_points is None else (8 - zero_points.to(scales.dtype)) * scales
    packed, pairs = torch._convert_weight_to_int4pack_for_cpu(levels, 1), torch.stack([scales.T, offsets.T], -1)
    return torch._weight_int4pack_mm_for_cpu(x.contiguous(), packed, group_size, pairs.contiguous())


def quantize_mx(x: Any, dtype: Any, rounding: str) -> Any:
    blocks, most = x.float().unflatten(-1, (x.shape[-1] // 32, 32)), torch.finfo(dtype).max
    (fraction, exponent), (top, top_exponent) = blocks.abs().amax(-1).frexp(), math.frexp(most)
    scales = (exponent - top_exponent + 127 + (fraction > top) * (rounding == "ceil")).clamp(0, 254).to(torch.uint8)
    return (x.float() / _factors(scales)).clamp(-most, most).to(dtype), scales


def dequantize_mx(x: Any, scales: Any, dtype: Any) -> Any:
    return (x.float() * _factors(scales)).to(dtype)


def mx_matmul(a: Any, b: Any, scale_a: Any, scale_b: Any, dtype: Any) -> Any:
    return (dequantize_mx(a, scale_a, torch.float32) @ dequantize_mx(b, scale_b, torch.float32).T).to(dtype)


def _factors(scales: Any) -> Any:
    return scales.view(torch.float8_e8m0fnu).float().repeat_interleave(32, -1)


def fake_quantize(x: Any, scale: Any, zero_point: Any, axis: int | None, low: int, high: int) -> Any:
    if axis is None:
        return torch.fake_quantize_per_tensor_affine(x, scale, zero_point, low, high)
    return torch.fake_quantize_per_channel_affine(x, scale, zero_point, from_the_front(axis, x), low, high)


OPS = {
    "int8_matmul": native("torch._int_mm"),
    "scaled_matmul": native(
        lambda a, b, scale_a, scale_b, bias, dtype: torch._scaled_mm(a, b, scale_a, scale_b, bias, out_dtype=dtype)
    ),
    "int4_weight_matmul": composed(int4_weight_matmul),
    "quantize_mx": composed(quantize_mx),
    "dequantize_mx": composed(dequantize_mx),
    "mx_matmul": composed(mx_matmul),
    "fake_quantize": native(fake_quantize),
}
