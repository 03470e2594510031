"""Sees the ops that a torch device hands to the CPU, though their results come back to it."""

import importlib
import re
import warnings
from typing import Any

import torch

# The devices that count each such op under its own name, and the module that has the counters.
_COUNTING = {"lazy": "torch._lazy.metrics", "xla": "torch_xla.debug.metrics"}
_WARNING = ("mps", "xpu")  # others warn in the same words, but not always, or only once for each op
_WORDS = r"(?is).*\bfall(s|ing)?[ -]?back\b.{0,40}\bCPU\b"
_READS = ("aten::_local_scalar_dense",)  # `item()`, which computes nothing


class Fallbacks:
    def __init__(self, device_type: str) -> None:
        self.misses_none = device_type in (*_COUNTING, *_WARNING)
        self._metrics = importlib.import_module(_COUNTING[device_type]) if device_type in _COUNTING else None
        self._counted: dict[str, int] = {}
        self._warned: list[str] = []
        if device_type not in ("cpu", "cuda"):
            torch.set_warn_always(True)  # or only the first op to fall back would
            warnings.filterwarnings("always", _WORDS)
            self._show, warnings.showwarning = warnings.showwarning, self._note

    def take(self) -> list[str]:
        """The ops since it was last called."""
        before, self._counted = self._counted, self._counters()
        warned, self._warned = self._warned, []
        return list(dict.fromkeys([*(op for op, count in self._counted.items() if count != before.get(op)), *warned]))

    def _counters(self) -> dict[str, int]:
        if not (metrics := self._metrics):
            return {}
        ops = sorted(name for name in metrics.counter_names() if name.startswith("aten::") and name not in _READS)
        return {op: metrics.counter_value(op) for op in ops}

    def _note(self, message: Warning | str, *where: Any, **more: Any) -> None:
        if not re.match(_WORDS, text := str(message)):
            self._show(message, *where, **more)
        else:
            self._warned += re.findall(r"aten::\w+", text)[:1] or [text.strip().partition(". ")[0][:100]]
