"""Which ATen ops the bindings reach, for `opconform list --coverage` and the table by ATen op."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

import torch
from torch.utils._python_dispatch import TorchDispatchMode

from opconform import Adapter, Array
from opconform.worker.execute import Executor
from opconform.worker.harness import Harness
from opconform.worker.protocol import AtenCalls
from opconform.worker.request import Request

# A device's own kernel for a convolution has a longer name than the op that is dispatched.
_LACKED = re.compile(r"Could not run 'aten::(\w+?)(?:_overrideable)?[.']")
_MOVES_NO_VALUE = ("empty", "new_empty", "_local_scalar_dense", "scalar_tensor", "_unsafe_view")


def core_ops(adapter: Adapter) -> list[str]:
    """By name, whatever the overload."""
    schemas = (schema for schema in torch._C._jit_get_all_schemas() if schema.name.startswith("aten::"))
    overloads = {(schema.name.removeprefix("aten::"), schema.overload_name or "default") for schema in schemas}
    return sorted({name for name, overload in overloads if _is_core(getattr(torch.ops.aten, name), overload)})


def dispatched(adapter: Adapter, requests: list[Request]) -> set[str]:
    executor = Executor(adapter)
    with _Recording() as recording:
        for request in requests:
            executor.execute(request)
        with torch.inference_mode():  # elsewhere an op that is made of others, as avg_pool1d is, shows only as those
            for request in requests[:1]:
                executor.execute(request)
    return {*recording.returned, recording.raised} - {""}


def watched(adapter: Adapter, requests: list[Request]) -> list[AtenCalls]:
    """Without the ops that carry the inputs to the device and the results back."""
    calls = []
    for request in requests:
        recording = _Recording()
        with suppress(Exception), recording:
            request.run(_Unwatched(adapter, recording))
        ops = recording.returned
        suspects = [recording.raised] if recording.raised else [name for name in ops if ops[name]] or list(ops)
        calls.append(AtenCalls(list(ops), recording.raised, suspects))
    return calls


class _Recording(TorchDispatchMode):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.returned: dict[str, bool] = {}  # each with whether it computes
        self.raised = ""  # the latest op, if it did
        self.is_paused = False

    @classmethod
    def _should_skip_dynamo(cls) -> bool:
        return False  # or the first call would import it, which takes seconds

    def __torch_dispatch__(self, op: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        call: Callable[..., Any] = op
        if self.is_paused or op.namespace != "aten":
            return call(*args, **(kwargs or {}))
        name = op.__name__.partition(".")[0]
        try:
            result = call(*args, **(kwargs or {}))
        except Exception as error:
            self.raised = lacked[1] if (lacked := _LACKED.search(str(error))) else name
            raise
        self.returned[name], self.raised = not (op.is_view or name.startswith(_MOVES_NO_VALUE)), ""
        return result

    @contextmanager
    def paused(self) -> Iterator[None]:
        was_paused, self.is_paused = self.is_paused, True
        try:
            yield
        finally:
            self.is_paused = was_paused


class _Unwatched(Harness):
    def __init__(self, adapter: Adapter, recording: _Recording) -> None:
        super().__init__(adapter)
        self._recording = recording

    def to_tensor(self, array: Array, layout: str | None = None) -> Any:
        with self._recording.paused():
            return super().to_tensor(array, layout)

    def to_aligned_tensor(self, array: Array) -> Any:
        with self._recording.paused():
            return super().to_aligned_tensor(array)

    def to_numpy(self, tensor: Any) -> Array:
        with self._recording.paused():
            return super().to_numpy(tensor)


def _is_core(packet: Any, overload: str) -> bool:
    return hasattr(packet, overload) and torch.Tag.core in getattr(packet, overload).tags
