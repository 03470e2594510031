"""The interface between opconform and a framework."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, ClassVar, Self, TypeVar

import numpy as np

from opconform import dtypes
from opconform.binding import Binding, Call, native
from opconform.dialect import Dialect
from opconform.dtypes import Array, Shape
from opconform.layouts import View
from opconform.unknowns import OpenShape

T = TypeVar("T")
Function = Callable[..., Sequence[Any]]
"""An op with its attributes bound: from tensors to a tuple of tensors."""
NOT_TRACED = "what the adapter's `compile` returned did not trace the function"


class NoSuchDevice(Exception):
    """Raised by an adapter's constructor, with one line that says why."""


class Unsupported(Exception):
    """Raised by a binding for a call that the framework's API has no way to express."""


def traced_or_refused(with_unknowns: Callable[[], T], as_given: Callable[[], object]) -> T:
    """For a tracer that may insist on knowing a length. An error that it raises for the call as given is the call's."""
    try:
        return with_unknowns()
    except Exception as error:
        as_given()
        cause = next((line.strip() for line in reversed(str(error).splitlines()) if line.strip()), "")
        raise Unsupported(f"it cannot be traced with unknown lengths: {cause}") from None


@dataclass(frozen=True, kw_only=True)
class Allowance:
    """An error that a precision profile allows on top of the spec's bound, and the document that says so."""

    ops: Sequence[str]  # names or globs
    source: str
    dtypes: Sequence[str] = ("float32",)
    ulp: float = 0.0
    absolute: float = 0.0
    of_terms: float = 0.0  # a share of the summed magnitudes of an accumulation's terms

    def __post_init__(self) -> None:
        amounts = (self.ulp, self.absolute, self.of_terms)
        if not (self.source and any(amounts) and all(0 <= amount < np.inf for amount in amounts)):
            raise ValueError("an Allowance needs a source, and a finite ulp, absolute or of_terms above 0")
        object.__setattr__(self, "ops", _names(self.ops))
        object.__setattr__(self, "dtypes", dtypes.expand(_names(self.dtypes)))


def _names(given: Sequence[str]) -> tuple[str, ...]:
    """`("float64")`, without its comma, means one name and not seven letters."""
    return (given,) if isinstance(given, str) else tuple(given)


def _depth(kind: type, member: str) -> int:
    """How far up its bases a class gets the member from."""
    return next(depth for depth, base in enumerate(kind.__mro__) if member in vars(base))


class Adapter(ABC):
    """Converts, calls and reports. It never validates, casts or computes: a check would then test the adapter.

    One instance lives in each worker process, for one device.
    """

    name: ClassVar[str]
    ops: ClassVar[Mapping[str, Binding]]
    kernels: ClassVar[Mapping[str, Binding | Call]] = {}
    """A library's own kernels. They alone are tested, and the known entries of the extended adapter do not apply."""
    modes: ClassVar[tuple[str, ...]] = ("eager",)
    dynamic_extends: ClassVar[str] = "compiled"
    """The mode whose compiler the dynamic mode uses, and whose known entries therefore hold in it."""
    lacks_dtypes: ClassVar[tuple[str, ...]] = ()
    has_gradients: ClassVar[bool] = False
    has_layouts: ClassVar[bool] = False
    view_ops: ClassVar[tuple[str, ...]] = ("slice", "permute_dims")
    """With `has_layouts`: the ops whose results share their input's memory, so that programs may write through them."""
    compiles_writes: ClassVar[bool] = False
    """Whether views, and writes to inputs, mean in the other modes what they do in the eager one."""
    maps_any_axis: ClassVar[bool] = True
    """False if `vmap` takes a batch only in the first axis."""
    compiles_each_shape: ClassVar[bool] = False
    """Whether even an eager call compiles a kernel for each new shape. The standard level then has fewer of them."""
    forks_on: ClassVar[tuple[str, ...]] = ()
    """The kinds of device that a fork can open once this class's module has loaded. It is not inherited."""
    no_kernel: ClassVar[tuple[str, ...]] = ()
    """Regular expressions for the errors (`Type: message`) that mean "no such kernel or rule", not "bad call"."""
    profiles: ClassVar[Mapping[str, Sequence[Allowance]]] = {}
    """The lower precisions that `--profile` may name."""
    _dialect: ClassVar[Dialect] = Dialect()
    """No part of the public API; the worker reads it."""

    version: str
    """The framework's."""
    narrow_dtypes: tuple[str, ...] = ()
    """The narrow dtypes that it converts, or the group `narrow`. The others are unsupported."""
    sees_fallback: bool = False
    """Whether an op that computed on the CPU and copied its result back would show, or cannot be."""

    def __init_subclass__(cls) -> None:
        has_other_compiler = _depth(cls, "compile") < min(_depth(cls, "compile_dynamic"), _depth(cls, "modes"))
        cls.modes, cls.no_kernel = _names(cls.modes), _names(cls.no_kernel)
        if has_other_compiler:  # the inherited dynamic mode would not test it
            cls.modes = tuple(mode for mode in cls.modes if mode != "dynamic")
        cls.forks_on = _names(vars(cls).get("forks_on", ()))  # a subclass's module may open the device
        cls.lacks_dtypes = dtypes.expand(_names(cls.lacks_dtypes))
        if "narrow_dtypes" in vars(cls):  # the worker asks which class gave them
            cls.narrow_dtypes = dtypes.expand(_names(cls.narrow_dtypes))
        if bindings := cls.kernels or vars(cls).get("ops"):
            cls.ops = {op: call if isinstance(call, Binding) else native(call) for op, call in bindings.items()}

    def __init__(self, device: str) -> None:
        """Selects the device, or raises `NoSuchDevice`; turns off silent CPU fallback and reduced precision."""
        self.settings: dict[str, str] = {}
        self.hardware: dict[str, str] = {}

    @classmethod
    @contextmanager
    def _as_guest(cls) -> Iterator[Self]:
        """For `opconform.testing`: one that only converts, on the framework's default device, and sets nothing."""
        yield cls.__new__(cls)

    def use_profile(self, name: str) -> None:  # noqa: B027
        """Turns on the lower precision of one of `profiles`, and notes that in `settings`."""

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
        # After a failed device-side assert, CUDA refuses all further work of the process, even a copy.
        dtype = next(dtype for dtype in ("float32", *dtypes.ALL) if dtype not in self.lacks_dtypes)
        try:
            tensor = self.to_tensor(np.ones(1, dtype))
            self.synchronize([tensor])
            return bool(self.to_numpy(tensor) == 1)
        except Exception:
            return False

    def tidy(self) -> None:  # noqa: B027
        """Called between ops, and now and then between calls, to free caches."""

    def cap_memory(self, size: int) -> None:  # noqa: B027
        """Called in the guarded worker: from now on the device's allocator may hold `size` bytes, if it has a limit."""

    def free_memory(self) -> int | None:
        """The bytes that the device could still allocate, if it has memory of its own and can tell."""
        return None

    def lacks_kernel(self, error: str) -> bool:
        return any(re.search(pattern, error) for pattern in self.no_kernel)

    def compile(self, mode: str, function: Function) -> Function:
        """`function` in a mode other than eager. It is called with one set of shapes, and must never run eagerly."""
        raise NotImplementedError

    def compile_dynamic(self, function: Function, shapes: Sequence[OpenShape]) -> Function:
        """`function` compiled once for many calls. It takes a tensor for each of `shapes`, and then Python values.

        The lengths that are `Unknown` change between the calls, and so do the numbers in the Python values.
        """
        return self.compile("dynamic", function)

    def why_eager(self) -> str | None:
        """Asked inside the function that `compile` is given: None while it is traced, or else the likely cause."""
        return None

    def is_jitted(self, call: Call) -> bool:
        """Whether a binding compiles its call in the eager mode too."""
        return False

    def view(self, tensor: Any, view: View) -> Any:
        """Shares the tensor's memory."""
        raise NotImplementedError

    def view_in_shape(self, vector: Any, shape: Shape) -> Any:
        """Shares the memory of a contiguous vector, which may start anywhere in a larger one."""
        raise NotImplementedError

    def overwrite(self, tensor: Any, values: Any) -> None:
        """Writes into the memory that the tensor has. Only an adapter with views, or forms that write, is asked to."""
        tensor[...] = values

    def gradients(
        self, function: Function, inputs: Sequence[Any], wrt: Sequence[int], cotangents: Mapping[int, Any]
    ) -> Iterator[Sequence[Any]]:
        """The vector-Jacobian product for the inputs at positions `wrt`; `cotangents` are by output position.

        A complex gradient is as in PyTorch: d/d(real) + i d/d(imag) of the real part of conj(cotangent) * output.
        Where gradients accumulate, yields them again after a second backward pass.
        """
        raise NotImplementedError

    def jvp(self, function: Function, inputs: Sequence[Any], tangents: Sequence[Any]) -> Sequence[Any]:
        """Forward mode: the derivative of each output along the tangents, of which each input has one."""
        raise NotImplementedError

    def vjp(self, function: Function, inputs: Sequence[Any], cotangents: Sequence[Any]) -> Sequence[Any]:
        """The gradient of each input, with zeros for one that is unused; each output has a cotangent.

        It is called inside the function that `gradients` or `jvp` is given, which must be able to differentiate it.
        """
        raise NotImplementedError

    def vmap(self, function: Function, inputs: Sequence[Any], axes: Sequence[int | None]) -> Sequence[Any]:
        """Maps over one axis of each input, or over none of one that all slices share. Outputs have the batch first."""
        raise NotImplementedError
