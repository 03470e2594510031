"""The torch adapter with a rewrite planted in its `torch.compile` backend, for `opconform selftest`."""

from typing import Any

from opconform.adapter import Function
from opconform.binding import resolve

from ... import TorchAdapter
from .backend import Backend


class RewritingAdapter(TorchAdapter):
    modes = TorchAdapter.modes
    planted = ""  # `module.function` in this package
    applied = 0  # how often it has changed a graph

    def compile(self, mode: str, function: Function) -> Function:
        """The graph mode gives the backend the same ATen ops, without the time that Dynamo takes."""
        compiled: Function = self._backend(mode)(function, ()) if mode == "graph" else super().compile(mode, function)
        return compiled

    def _backend(self, mode: str) -> Any:
        def count() -> None:
            self.applied += 1

        return Backend(resolve(f"{__name__}.{self.planted}") if self.planted else lambda _: None, count)
