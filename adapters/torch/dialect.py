"""How PyTorch words its errors and names its API."""

from collections.abc import Iterable

import torch

from opconform.dialect import Dialect


class TorchDialect(Dialect):
    packages = ("torch",)

    def quotes_a_slip(self, error: str) -> bool:
        return "failed to bind arguments" in error or super().quotes_a_slip(error)

    def stands_for_unsupported(self, error: str) -> bool:
        return "raised exception Unsupported(" in error

    def use_threads(self, count: int) -> None:
        torch.set_num_threads(count)

    def public_names(self, value: object) -> Iterable[str]:
        return f"torch.{getattr(value, '__name__', '')}", f"torch.ops.{value}"
