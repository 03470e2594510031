"""What the supervisor and the worker send each other."""

import pickle
import socket
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal

from opconform.adapter import Adapter, Allowance
from opconform.dtypes import NARROW, Array
from opconform.symptoms import Symptom

ErrorOrigin = Literal[
    "call",  # the framework refused the call itself
    "slip",  # a kernel names an attribute or a keyword that does not exist
    "not-found",  # the binding names one; unless it is itself the kernel, the framework lacks that API
    "no-kernel",  # the adapter reads the error as a lack of one
    "inexpressible",  # the binding, or a conversion, has no way to make the call
    "untraced",  # the mode ran the call eagerly
    "fell-back",  # the dynamic mode ran it eagerly, though it had compiled earlier calls
    "adapter",  # a conversion failed, or some code names a variable that does not exist
    "unreadable",  # the result could not be read back
    "negative-length",  # nor could this one, whose shape has such a length
]
TRANSFORMS = ("jvp", "vjp", "vmap")  # the optional methods of an adapter
LACKING: tuple[ErrorOrigin, ...] = ("not-found", "no-kernel", "inexpressible")


@dataclass(frozen=True)
class Bound:
    api: str
    composed: bool
    forms: tuple[str, ...]
    without: tuple[str, ...]
    jitted: bool = False
    is_stock: bool = False  # whether it is a stock adapter's, and so written for the stock spec

    def takes(self, form_of_an_argument: str) -> bool:
        return not self.composed and form_of_an_argument not in self.without


@dataclass(frozen=True)
class Description:
    """The worker's first message."""

    name: str | None  # None for a subclass that gives no name of its own
    lineage: tuple[str, ...]  # the names of the adapters that it extends
    version: str
    ops: dict[str, Bound]
    modes: tuple[str, ...]
    lacks_dtypes: tuple[str, ...]
    has_gradients: bool
    has_layouts: bool
    devices: tuple[str, ...]
    settings: dict[str, str]
    hardware: dict[str, str]
    script_template: str | None
    known_files: dict[str, bool]  # each with whether it is inherited: written of the framework, not of this backend
    provider: str  # the adapter's distribution and its version
    profiles: dict[str, tuple[Allowance, ...]] = field(default_factory=dict)
    is_kernel_library: bool = False
    fallback_checked: bool | None = None
    frameworks: tuple[str, ...] = ()  # the stock adapters that it extends, even as a kernel library
    transforms: tuple[str, ...] = ()  # those of `TRANSFORMS` that it has
    maps_any_axis: bool = True
    narrow_dtypes: tuple[str, ...] = ()
    reshapes_views: bool = False  # whether it has `view_in_shape`
    view_ops: tuple[str, ...] = ()
    compiles_writes: bool = False
    dynamic_extends: str = "compiled"
    is_thrifty: bool = False  # whether the standard level spares it some shapes, and a glance its gradients
    fork: int | None = None  # the process that serves, if it is a fork of the one that has loaded the framework

    def has_dtype(self, dtype: str) -> bool:
        return dtype not in self.lacks_dtypes and (dtype in self.narrow_dtypes or dtype not in NARROW)


@dataclass(frozen=True)
class CannotStart:
    why: str
    missing_module: str | None = None


@dataclass(frozen=True)
class Standalone:
    """A binding as source that needs no opconform."""

    callee: str  # `.name` for a method of the first argument
    imports: list[str]
    definitions: list[str]
    prelude: list[str]  # what loads a vendor's plug-in, before all else


@dataclass(frozen=True)
class Returned:
    outputs: list[Array]
    gradients: list[list[Array | None]] = field(default_factory=list)  # any derivatives, after each pass
    changed: list[str] = field(default_factory=list)  # the inputs that the call overwrote
    fallback: str | None = None  # where it ran, if not on the device


@dataclass(frozen=True)
class Raised:
    cause: ErrorOrigin
    types: tuple[str, ...]  # the exception's class and its bases
    message: str
    poisoned: bool = False
    frames: tuple[str, ...] = ()  # the lines of its traceback, inside the backend

    def __str__(self) -> str:
        return f"{self.types[0]}: {self.message}"


@dataclass(frozen=True)
class Died:
    """The supervisor's reply in a dead worker's stead, or the last of a worker that finds its memory damaged."""

    how: str
    stderr: str
    timed_out: bool = False

    @property
    def symptom(self) -> Symptom:
        return "timeout" if self.timed_out else "crash"


@dataclass(frozen=True)
class AtenCalls:
    """The ATen ops that one request ran."""

    returned: list[str]
    raised: str  # the one that ended it, if any did
    suspects: list[str]  # that one, or else those that compute


Reply = Returned | Raised | Died
Task = Callable[[Adapter], object]
"""Sent in a request's stead: a function, by name, that the worker calls on its adapter."""


def is_poisoned(reply: object) -> bool:
    return isinstance(reply, Raised) and reply.poisoned


def is_fatal(reply: Reply) -> bool:
    """Whether the worker can take no more requests."""
    return isinstance(reply, Died) or is_poisoned(reply)


class Channel:
    """One end of the socket between the two."""

    def __init__(self, end: socket.socket) -> None:
        self._end = end
        self._incoming = end.makefile("rb", 1 << 16)

    def send(self, message: object) -> None:
        self._end.settimeout(None)
        self._end.sendall(pickle.dumps(message, pickle.HIGHEST_PROTOCOL))  # which copies arrays least

    def receive(self, seconds: float | None = None) -> Any:
        self._end.settimeout(seconds)
        return pickle.load(self._incoming)

    def send_socket(self, end: socket.socket) -> None:
        socket.send_fds(self._end, [b"."], [end.fileno()])

    def receive_socket(self) -> int:
        _, (descriptor,), _, _ = socket.recv_fds(self._end, 1, 1)
        return descriptor

    def fileno(self) -> int:
        return self._end.fileno()

    def close(self) -> None:
        self._incoming.close()
        self._end.close()
