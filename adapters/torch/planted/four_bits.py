"""The 4-bit dtypes, which torch only names, so that faults can be planted in casts of them too."""

from dataclasses import replace
from typing import Any

import numpy as np
import torch

from opconform import Array, dtypes

from .. import TorchAdapter

# Each element takes a byte, as in ml_dtypes.
_PLACEHOLDERS = {"float4_e2m1fn": torch.float4_e2m1fn_x2, "int4": torch.int4, "uint4": torch.uint4}
_NAMES = {placeholder: name for name, placeholder in _PLACEHOLDERS.items()}


def _from_numpy(array: Array) -> Any:
    return torch.from_numpy(array.view(np.uint8)).view(_PLACEHOLDERS[array.dtype.name])


def _to_numpy(tensor: Any) -> Array:
    return np.asarray(tensor.view(torch.uint8).numpy()).view(_NAMES[tensor.dtype])


def _astype(x: Any, dtype: Any) -> Any:
    """By way of the 32-bit or 64-bit dtypes, which lose nothing."""
    if x.dtype in _NAMES:
        x = torch.from_numpy(_to_numpy(x).astype(np.float32 if _NAMES[x.dtype].startswith("float") else np.int32))
    if dtype not in _NAMES:
        return x.to(dtype)
    wide = (x.double() if x.is_floating_point() or dtypes.is_inexact(_NAMES[dtype]) else x.long()).numpy()
    return _from_numpy(dtypes.round_to(wide, _NAMES[dtype]))


class FourBitAdapter(TorchAdapter):
    narrow_dtypes = ("narrow",)
    ops = {**TorchAdapter.ops, "astype": replace(TorchAdapter.ops["astype"], call=_astype)}  # noqa: RUF012

    def to_tensor(self, array: Array) -> Any:
        return _from_numpy(array) if dtypes.row_of(array).bits == 4 else super().to_tensor(array)

    def to_numpy(self, tensor: Any) -> Array:
        return _to_numpy(tensor) if tensor.dtype in _NAMES else super().to_numpy(tensor)

    def dtype_of(self, tensor: Any) -> str:
        return _NAMES.get(tensor.dtype) or super().dtype_of(tensor)

    def to_dtype(self, name: str) -> Any:
        return _PLACEHOLDERS.get(name) or super().to_dtype(name)
