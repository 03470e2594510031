"""The torch adapter with a rewrite planted in its `torch.compile` backend, for `opconform selftest`."""

from typing import Any

from opconform.adapter import Function
from opconform.binding import resolve

from ... import TorchAdapter
from .backend import Backend, Node


class RewritingAdapter(TorchAdapter):
    modes = TorchAdapter.modes
    planted = ""  # `module.function` in this package
    applied = 0  # how often it has changed a graph

    def compile(self, mode: str, function: Function) -> Function:
        """The graph mode gives the backend the same ATen ops, without the time that Dynamo takes."""
        compiled: Function = self._backend(mode)(function, ()) if mode == "graph" else super().compile(mode, function)
        return compiled

    def _backend(self, mode: str) -> Any:
        return Backend(self._rewrite, self._count)

    def _rewrite(self, node: Node) -> Any:
        """Looked up as the graph runs, since the worker keeps a compiled function for as long as it can."""
        return resolve(f"{__name__}.{self.planted}")(node) if self.planted else None

    def _count(self) -> None:
        self.applied += 1
