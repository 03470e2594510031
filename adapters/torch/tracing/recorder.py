"""A dispatch mode that reports each call by its shapes, strides, dtypes and attributes. It never reads a tensor."""

import math
import threading
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import torch
from torch.optim.optimizer import register_optimizer_step_post_hook, register_optimizer_step_pre_hook
from torch.utils._python_dispatch import TorchDispatchMode

_COMPOSITE = torch._C.DispatchKey.CompositeImplicitAutograd
_ORIGIN = "opconform.call"  # in an autograd node's metadata: the number of the call that made it


@dataclass
class _Thread:
    in_optimizer: int = 0
    # A result gets its autograd node only once the call has left this mode, so it waits here for the next call.
    pending: tuple[int, list[str], Any] | None = None
    finished: int | None = None  # the autograd node that ran last; what follows adds up its gradients


class Recorder:
    """`send` gets the events that a `Journal` adds up. Each thread enters a `mode()` of its own."""

    def __init__(self, send: Callable[[list[Any]], None]) -> None:
        self._send, self._lock, self._local = send, threading.RLock(), threading.local()
        self._numbers: dict[str, int] = {}
        self._differentiated: set[int] = set()
        register_optimizer_step_pre_hook(lambda *_: self._step(1))
        register_optimizer_step_post_hook(lambda *_: self._step(-1))
        send(["start", {"torch": str(torch.__version__)}])

    def mode(self) -> Any:
        return _Mode(self)

    def dispatch(self, op: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        self._watch_pending()
        named = dict(_by_name(op, args, kwargs))
        call = {"op": str(op), **self._place(), "args": {name: _written(value) for name, value in named.items()}}
        tracked = [name for name, x in _tensors(named) if x.requires_grad] if torch.is_grad_enabled() else []
        returned = op(*args, **kwargs)
        results = [x for _, x in _tensors({"": returned}) if not x.is_nested]
        number = self._count(call | {"results": list(map(_written, results))}, tracked)
        if tracked and results:
            self._thread.pending = number, tracked, results[0]
        return returned

    @property
    def _thread(self) -> _Thread:
        return vars(self._local).setdefault("state", _Thread())  # type: ignore[no-any-return]

    def _step(self, change: int) -> None:
        self._thread.in_optimizer += change

    def _place(self) -> dict[str, Any]:
        if (node := torch._C._current_autograd_node()) is None:
            self._thread.finished = None
            return {"phase": "optimizer" if self._thread.in_optimizer and not torch.is_grad_enabled() else "forward"}
        # With gradients on, this may be a forward pass that a checkpoint repeats, and no step of the node's formula.
        is_step = node._sequence_nr() != self._thread.finished and not torch.is_grad_enabled()
        origin = node.metadata.get(_ORIGIN) if is_step else None
        return {"phase": "backward"} | ({} if origin is None else {"of": origin})

    def _count(self, call: dict[str, Any], tracked: list[str]) -> int:
        key = repr((_but_for_offsets(call), tracked))
        with self._lock:
            if (number := self._numbers.get(key)) is None:
                number = self._numbers[key] = len(self._numbers)
                self._send(["new", number, call])
            else:
                self._send(["again", number])
        return number

    def _watch_pending(self) -> None:
        pending, self._thread.pending = self._thread.pending, None
        if pending is None:
            return
        number, tracked, result = pending
        if (node := result.grad_fn) is None or _ORIGIN in node.metadata:
            return
        node.metadata[_ORIGIN], sequence = number, node._sequence_nr()

        def has_run(_: Any, cotangents: tuple[Any, ...]) -> None:
            self._thread.finished = sequence
            with self._lock:
                if number not in self._differentiated:
                    self._differentiated.add(number)
                    self._send(["gradient", number, tracked, _written(cotangents[0])])

        node.register_hook(has_run)


class _Mode(TorchDispatchMode):  # type: ignore[misc]
    supports_higher_order_operators = True

    def __init__(self, recorder: Recorder) -> None:
        super().__init__()
        self._recorder = recorder

    def __torch_dispatch__(self, op: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        if not isinstance(op, torch._ops.OpOverload):
            return op(*args, **(kwargs or {}))
        if op.namespace == "aten" and _is_composite(op):
            with self:  # in inference mode, `linear` and its like arrive whole, and no device has a kernel for them
                return op._op_dk(_COMPOSITE, *args, **(kwargs or {}))
        return self._recorder.dispatch(op, args, kwargs or {})


def _is_composite(op: Any) -> bool:
    """And of nothing else: some ops, such as `silu_backward`, also have kernels of their own."""
    if not torch._C._dispatch_has_kernel(op.name()):
        return False
    has = torch._C._dispatch_has_kernel_for_dispatch_key
    return bool(has(op.name(), _COMPOSITE) and not has(op.name(), "CPU"))


def _by_name(op: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    for position, argument in enumerate(op._schema.arguments):
        is_in_order = position < len(args) and not argument.kwarg_only
        value = args[position] if is_in_order else kwargs.get(argument.name, argument.default_value)
        yield argument.name, value


def _tensors(named: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    for name, value in named.items():
        if isinstance(value, torch.Tensor):
            yield name, value
        elif isinstance(value, list | tuple):
            yield from _tensors({f"{name}[{index}]": item for index, item in enumerate(value)})


def _written(value: Any) -> Any:
    """As a workload file has it."""
    match value:
        case torch.Tensor():
            return _tensor(value)
        case float() if not math.isfinite(value):
            return {"float": str(value)}
        case complex():
            return {"complex": str(value)}
        case None | bool() | int() | float() | str():
            return value
        case list() | tuple():
            return list(map(_written, value))
        case torch.dtype() | torch.layout() | torch.memory_format() | torch.device():
            return str(value).removeprefix("torch.")
    return type(value).__name__


def _tensor(x: Any) -> dict[str, Any]:
    dtype, layout = _written(x.dtype), "nested" if x.is_nested else _written(x.layout).lstrip("_")
    if layout != "strided":
        return {"dtype": dtype, "shape": [] if x.is_nested else list(x.shape), "layout": layout}
    written = {"dtype": dtype, "shape": list(map(int, x.shape)), "strides": list(map(int, x.stride()))}
    return written | ({"offset": int(offset)} if (offset := x.storage_offset()) else {})


def _but_for_offsets(written: Any) -> Any:
    """A loop over the rows of a tensor makes one call, and not one for each row. An offset counts as none, or some."""
    if isinstance(written, list):
        return list(map(_but_for_offsets, written))
    if isinstance(written, dict):
        return {key: (key == "offset" and "strides" in written) or _but_for_offsets(it) for key, it in written.items()}
    return written
