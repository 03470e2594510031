"""How PyTorch words its errors and names its API."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

import torch

from opconform.dialect import Dialect, NotInFloat64

from .float64 import float32_as_float64


class TorchDialect(Dialect):
    packages = ("torch",)

    def quotes_a_slip(self, error: str) -> bool:
        return "failed to bind arguments" in error or super().quotes_a_slip(error)

    def stands_for_unsupported(self, error: str) -> bool:
        return "raised exception Unsupported(" in error

    def use_threads(self, count: int) -> None:
        torch.set_num_threads(count)

    def in_float64(self, function: Callable[..., Sequence[Any]], *inputs: Any) -> Sequence[Any]:
        with float32_as_float64():
            return function(*inputs)

    def require_float64(self, function: Callable[..., Sequence[Any]], *inputs: Any) -> None:
        if any(str(output.dtype) in ("torch.float32", "torch.complex64") for output in function(*inputs)):
            raise NotInFloat64("it returns float32")

    def public_names(self, value: object) -> Iterable[str]:
        return f"torch.{getattr(value, '__name__', '')}", f"torch.ops.{value}"
