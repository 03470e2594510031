from typing import Any

import torch

from opconform import Unsupported, native

from ..vocabulary import from_the_front


def _linspace(start: Any, stop: Any, num: int, endpoint: bool, dtype: Any) -> Any:
    if not endpoint:
        raise Unsupported("torch.linspace always has its end")
    return torch.linspace(start, stop, num, dtype=dtype)


def _eye(rows: int, columns: int | None, k: int, dtype: Any) -> Any:
    if k:
        raise Unsupported("torch.eye has only the main diagonal")
    return torch.eye(rows, dtype=dtype) if columns is None else torch.eye(rows, columns, dtype=dtype)


def _quantize(x: Any, scale: Any, zero_point: Any, axis: int | None) -> Any:
    """The ops that exported models use. Unlike quantized tensors, they trace."""
    import torch.ao.quantization.fx._decomposed

    ops, levels = torch.ops.quantized_decomposed, torch.iinfo(zero_point.dtype)
    if axis is None:
        return ops.quantize_per_tensor.tensor(x, scale, zero_point, levels.min, levels.max, zero_point.dtype)
    return ops.quantize_per_channel(
        x, scale, zero_point, from_the_front(axis, x), levels.min, levels.max, zero_point.dtype
    )


def _dequantize(x: Any, scale: Any, zero_point: Any, axis: int | None) -> Any:
    import torch.ao.quantization.fx._decomposed

    ops, levels = torch.ops.quantized_decomposed, torch.iinfo(x.dtype)
    if axis is None:
        return ops.dequantize_per_tensor.tensor(x, scale, zero_point, levels.min, levels.max, x.dtype)
    # It subtracts in the zero points' dtype, which observers give as int64.
    return ops.dequantize_per_channel(
        x, scale, zero_point.long(), from_the_front(axis, x), levels.min, levels.max, x.dtype
    )


OPS = {
    "astype": native(".to", method=".type"),
    "full": native(lambda shape, value, dtype: torch.full(shape, value, dtype=dtype)),
    "zeros": native(lambda shape, dtype: torch.zeros(shape, dtype=dtype)),
    "ones": native(lambda shape, dtype: torch.ones(shape, dtype=dtype)),
    "empty": native(lambda shape, dtype: torch.empty(shape, dtype=dtype)),
    "full_like": native(lambda x, value, dtype=None: torch.full_like(x, value, dtype=dtype)),
    "zeros_like": native(lambda x, dtype=None: torch.zeros_like(x, dtype=dtype)),
    "ones_like": native(lambda x, dtype=None: torch.ones_like(x, dtype=dtype)),
    "empty_like": native(lambda x, dtype=None: torch.empty_like(x, dtype=dtype)),
    "asarray": native(
        lambda x, dtype, copy=None, numbers=None: torch.asarray(numbers if x is None else x, dtype=dtype, copy=copy)
    ),
    "arange": native(lambda start, stop, step, dtype: torch.arange(start, stop, step, dtype=dtype)),
    "linspace": native(_linspace),
    "eye": native(_eye),
    "quantize_linear": native(_quantize),
    "dequantize_linear": native(_dequantize),
}
