"""What the supervisor and the worker send each other."""

import pickle
import socket
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal

from opconform.adapter import Adapter, Allowance
from opconform.arguments import Args
from opconform.dtypes import Array

Cause = Literal["call", "no-kernel", "inexpressible", "adapter", "unreadable", "negative-length"]


@dataclass(frozen=True)
class Bound:
    api: str
    composed: bool
    forms: tuple[str, ...]
    without: tuple[str, ...]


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
    known_files: tuple[str, ...]
    profiles: dict[str, tuple[Allowance, ...]] = field(default_factory=dict)
    is_kernel_library: bool = False


@dataclass(frozen=True)
class CannotStart:
    why: str
    missing_module: str | None = None


@dataclass(frozen=True)
class Request:
    op: str
    args: Args
    mode: str = "eager"
    form: str | None = None
    out: Array | None = None  # for the `out` form
    layouts: dict[str, str] = field(default_factory=dict)
    wrt: tuple[str, ...] = ()  # asks for these gradients, and not for the outputs
    cotangents: dict[int, Array] = field(default_factory=dict)


@dataclass(frozen=True)
class Standalone:
    """A binding as source that needs no opconform."""

    callee: str  # `.name` for a method of the first argument
    imports: list[str]
    definitions: list[str]


@dataclass(frozen=True)
class Returned:
    outputs: list[Array]
    gradients: list[list[Array | None]]  # after each backward pass
    changed: list[str]  # the inputs that the call overwrote
    fallback: str | None


@dataclass(frozen=True)
class Raised:
    cause: Cause
    types: tuple[str, ...]  # the exception's class and its bases
    message: str
    poisoned: bool = False

    def __str__(self) -> str:
        return f"{self.types[0]}: {self.message}"


@dataclass(frozen=True)
class Died:
    """The supervisor's reply in a dead worker's stead."""

    how: str
    stderr: str
    timed_out: bool = False


Reply = Returned | Raised | Died
Task = Callable[[Adapter], object]
"""Sent in a request's stead: a function, by name, that the worker calls on its adapter."""


def is_fatal(reply: Reply) -> bool:
    """Whether the worker can take no more requests."""
    return isinstance(reply, Died) or (isinstance(reply, Raised) and reply.poisoned)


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

    def close(self) -> None:
        self._incoming.close()
        self._end.close()
