"""Which of PyTorch's Core ATen ops the bindings reach, for `opconform list --coverage`."""

from collections.abc import Callable
from typing import Any

import torch
from torch.utils._python_dispatch import TorchDispatchMode

from opconform import Adapter
from opconform.worker.execute import Executor
from opconform.worker.request import Request


def core_ops(adapter: Adapter) -> list[str]:
    """By name, whatever the overload."""
    schemas = (schema for schema in torch._C._jit_get_all_schemas() if schema.name.startswith("aten::"))
    overloads = {(schema.name.removeprefix("aten::"), schema.overload_name or "default") for schema in schemas}
    return sorted({name for name, overload in overloads if _is_core(getattr(torch.ops.aten, name), overload)})


def dispatched(adapter: Adapter, requests: list[Request]) -> set[str]:
    names: set[str] = set()

    class Recording(TorchDispatchMode):  # type: ignore[misc]
        def __torch_dispatch__(self, op: Callable[..., Any], types: Any, args: Any = (), kwargs: Any = None) -> Any:
            names.add(op.__name__.partition(".")[0])
            return op(*args, **(kwargs or {}))

    executor = Executor(adapter)
    with Recording():
        for request in requests:
            executor.execute(request)
    return names


def _is_core(packet: Any, overload: str) -> bool:
    return hasattr(packet, overload) and torch.Tag.core in getattr(packet, overload).tags
