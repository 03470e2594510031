"""Runs a function in float64 throughout, though it asks for float32 on the way, as code for 16-bit dtypes does."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import torch

_WIDER = {torch.float32: torch.float64, torch.complex64: torch.complex128}
_WIDER_CASTS = {torch.Tensor.float: torch.Tensor.double, torch.Tensor.cfloat: torch.Tensor.cdouble}


class _Widening(torch.overrides.TorchFunctionMode):  # type: ignore[misc]
    def __torch_function__(self, call: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        if call is torch.Tensor.view:  # which reads the same bits as another dtype
            return call(*args, **kwargs or {})
        keywords = {name: _widened(value) for name, value in (kwargs or {}).items()}
        return _WIDER_CASTS.get(call, call)(*map(_widened, args), **keywords)


def _widened(value: Any) -> Any:
    return _WIDER.get(value, value) if isinstance(value, torch.dtype) else value


@contextmanager
def float32_as_float64() -> Iterator[None]:
    usual = torch.get_default_dtype()
    torch.set_default_dtype(torch.float64)
    try:
        with _Widening():
            yield
    finally:
        torch.set_default_dtype(usual)
