"""The interface between opconform and a framework."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, ClassVar

from opconform.binding import Binding
from opconform.dtypes import Array
from opconform.layouts import View

Function = Callable[..., Sequence[Any]]
"""An op with its attributes bound: from tensors to a tuple of tensors."""


class NoSuchDevice(Exception):
    """Raised by an adapter's constructor, with one line that says why."""


class Unsupported(Exception):
    """Raised by a binding for a call that the framework's API has no way to express."""


class Adapter(ABC):
    """Converts, calls and reports. It never validates, casts or computes: a check would then test the adapter.

    One instance lives in each worker process, for one device.
    """

    name: ClassVar[str]
    ops: ClassVar[Mapping[str, Binding]]
    modes: ClassVar[tuple[str, ...]] = ("eager",)
    lacks_dtypes: ClassVar[tuple[str, ...]] = ()
    has_gradients: ClassVar[bool] = False
    has_layouts: ClassVar[bool] = False
    no_kernel: ClassVar[tuple[str, ...]] = ()
    """Regular expressions for the errors (`Type: message`) that mean "no kernel for this dtype", not "bad call"."""

    version: str
    """The framework's."""

    def __init__(self, device: str) -> None:
        """Selects the device, or raises `NoSuchDevice`; turns off silent CPU fallback and reduced precision."""
        self.settings: dict[str, str] = {}
        self.hardware: dict[str, str] = {}

    def devices(self) -> list[str]:
        """The values of `--device` that work on this machine."""
        return ["cpu"]

    @abstractmethod
    def to_tensor(self, array: Array) -> Any:
        """A copy on the device."""

    @abstractmethod
    def to_numpy(self, tensor: Any) -> Array: ...

    @abstractmethod
    def dtype_of(self, tensor: Any) -> str:
        """NumPy's name for the tensor's own dtype."""

    def to_dtype(self, name: str) -> Any:
        return name

    def fallback(self, outputs: Sequence[Any]) -> str | None:
        """Where the latest call ran, if not on the device that was asked for."""
        return None

    def synchronize(self, outputs: Sequence[Any]) -> None:  # noqa: B027
        """Waits for the device, so that an error is blamed on the call that caused it."""

    def is_healthy(self) -> bool:
        """Asked after an error. If the error has poisoned the device's context, the worker is restarted."""
        return True

    def tidy(self) -> None:  # noqa: B027
        """Called between ops, to free caches."""

    def lacks_kernel(self, error: str) -> bool:
        return any(re.search(pattern, error) for pattern in self.no_kernel)

    def compile(self, mode: str, function: Function) -> Function:
        """`function` in a mode other than eager. It is called with one set of shapes, and must never run eagerly."""
        raise NotImplementedError

    def view(self, tensor: Any, view: View) -> Any:
        """Shares the tensor's memory."""
        raise NotImplementedError

    def gradients(
        self, function: Function, inputs: Sequence[Any], wrt: Sequence[int], cotangents: Mapping[int, Any]
    ) -> Iterator[Sequence[Any]]:
        """The vector-Jacobian product for the inputs at positions `wrt`; `cotangents` are by output position.

        Where gradients accumulate, yields them again after a second backward pass.
        """
        raise NotImplementedError
