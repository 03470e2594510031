"""The torch adapter with a rewrite planted in its `torch.compile` backend, for `opconform selftest`."""

from typing import Any

from opconform.adapter import Function
from opconform.binding import resolve

from ... import TorchAdapter
from .backend import Backend


class RewritingAdapter(TorchAdapter):
    modes = TorchAdapter.modes  # named again, or a class with its own `compile` would lose the dynamic mode

    def __init__(self, device: str) -> None:
        super().__init__(device)
        self._compiler = Backend()

    def plant(self, code: str) -> int:
        """`code` is `module.function` in this package, or empty. Returns how often the rewrite before it applied."""
        return self._compiler.plant(resolve(f"{__name__}.{code}") if code else lambda _: None)

    def compile(self, mode: str, function: Function) -> Function:
        """The graph mode gives the backend the same ATen ops, without the time that Dynamo takes."""
        compiled: Function = self._compiler(function, ()) if mode == "graph" else super().compile(mode, function)
        return compiled

    def _backend(self, mode: str) -> Any:
        return self._compiler
