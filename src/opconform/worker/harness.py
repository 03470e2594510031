"""What a request's routine works with: conversions that check the adapter, and bindings as functions of tensors."""

import math
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import reduce
from typing import Any

import numpy as np

from opconform import dtypes
from opconform.adapter import Adapter, Function, Unsupported
from opconform.arguments import Args, leaves, substitute, tensors
from opconform.binding import Call, resolve
from opconform.dtypes import Array, DType
from opconform.strides import laid_out
from opconform.unknowns import OpenShape
from opconform.worker.authorship import lacked_keywords

ALIGNMENT = 256  # bytes, as on a GPU


class AdapterFault(Exception):
    """A conversion failed, which says nothing about the op."""


class Unreadable(AdapterFault):
    """What the call returned is no sound tensor."""


class NegativeLength(Exception):
    """What the call returned has one, which no adapter can have caused."""


class Witness:
    """Notes how a function that is to be compiled runs. A compiler may also run it eagerly, to check its trace."""

    def __init__(self, adapter: Adapter) -> None:
        self._adapter = adapter
        self.saw_tracing, self.why_eager = False, ""
        self.ever_saw_tracing = False  # in an earlier call

    def clear(self) -> None:
        self.ever_saw_tracing |= self.saw_tracing
        self.saw_tracing, self.why_eager = False, ""

    @property
    def ran_eagerly(self) -> bool:
        return bool(self.why_eager) and not self.saw_tracing

    def watching(self, function: Function) -> Function:
        def watched(*inputs: Any) -> Sequence[Any]:
            if cause := self._adapter.why_eager():
                self.why_eager = cause
            else:
                self.saw_tracing = True
            return function(*inputs)

        return watched


class Harness:
    def __init__(self, adapter: Adapter) -> None:
        self.adapter = adapter
        self.most_elements: int | None = None  # of a tensor that is read back
        self.witness = Witness(adapter)
        self._compiled: tuple[Hashable, Function] | None = None

    def to_tensor(self, array: Array, layout: str | None = None) -> Any:
        with adapter_step("converting an input"):
            base, views = laid_out(array, layout)
            return reduce(lambda tensor, view: self.adapter.view(tensor, view), views, self._dense(base))

    def to_aligned_tensor(self, array: Array) -> Any:
        """A tensor on the CPU may keep the memory of its array, which NumPy aligns to only 16 bytes."""
        spare = np.empty(array.nbytes + ALIGNMENT, np.uint8)
        aligned = spare[-spare.ctypes.data % ALIGNMENT :][: array.nbytes].view(array.dtype).reshape(array.shape)
        aligned[...] = array
        with adapter_step("converting an input"):
            return self._converted(aligned)

    def to_numpy(self, tensor: Any) -> Array:
        try:
            with adapter_step(f"reading back a {type(tensor).__name__}", Unreadable):
                if self.most_elements and (size := _size_of(tensor)) > self.most_elements:
                    raise MemoryError(f"it has {size:,} elements")
                dtype, array = self.adapter.dtype_of(tensor), np.array(self.adapter.to_numpy(tensor), order="C")
                if (arrived := dtypes.name_of(array.dtype)) != dtype and arrived != dtypes.canonical(dtype):
                    raise TypeError(f"{dtype} became {array.dtype}")
                return array
        except Unreadable:
            if any(isinstance(length, int) and length < 0 for length in _shape_of(tensor)):
                raise NegativeLength from None
            raise

    def to_dtype(self, name: str) -> Any:
        return self.adapter.to_dtype(self._supported(str(name)))

    def call_of(self, op: str, form: str | None = None) -> Call:
        binding = self.adapter.ops[op]
        return binding.forms.get(form or "", binding.call)

    def bound(
        self, op: str, args: Args, form: str | None = None, keywords: Args | None = None, variables: Sequence[str] = ()
    ) -> Function:
        """The binding as a function of the tensors among `args`, in their order, that returns a tuple.

        `keywords` holds the defaults of the spec's keywords. Those among `args` are passed by name.
        `variables` names the plain arguments that the function takes too, after the tensors.
        """
        sent = {name: default for name, default in (keywords or {}).items() if name in args}
        if lacked := lacked_keywords(self.call_of(op, form), sent, self.adapter):
            raise Unsupported(f"the binding has no parameter {lacked[0]}")
        names = [*tensors(args), *variables]
        call = resolve(self.call_of(op, form))
        types = {name: self.to_dtype(dtype) for name, dtype in leaves(args, DType)}
        by_name = [*sent, "out"] if form == "out" else list(sent)
        return bind(call, substitute(args, dict.fromkeys(names) | types), names, by_name)

    def in_mode(self, mode: str, function: Function, signature: Hashable) -> Function:
        """Consecutive cases mostly differ in their values alone, so an equal `signature` is compiled only once."""
        if mode == "eager":
            return function
        if not self._compiled or self._compiled[0] != (mode, signature):
            self._compiled = (mode, signature), self.adapter.compile(mode, self.witness.watching(function))
        return self._compiled[1]

    def in_series(self, function: Function, shapes: Sequence[OpenShape]) -> Function:
        """The function that was compiled for the first call of the series."""
        if not self._compiled:
            self._compiled = "dynamic", self.adapter.compile_dynamic(self.witness.watching(function), shapes)
        return self._compiled[1]

    def forget_compiled(self) -> None:
        self._compiled = None

    def _supported(self, dtype: str) -> str:
        if dtype in self.adapter.lacks_dtypes:
            raise Unsupported(f"no {dtype}")
        return dtype

    def _dense(self, array: Array) -> Any:
        return self._converted(array.copy())  # the original stays as the witness of what was passed

    def _converted(self, array: Array) -> Any:
        dtype = self._supported(dtypes.name_of(array.dtype))
        if dtype in dtypes.NARROW and dtype not in self.adapter.narrow_dtypes:
            raise Unsupported(f"no {dtype}")
        tensor = self.adapter.to_tensor(array)
        if (became := self.adapter.dtype_of(tensor)) != dtype:
            raise TypeError(f"{dtype} became {became}")
        return tensor


@contextmanager
def adapter_step(step: str, fault: type[AdapterFault] = AdapterFault) -> Iterator[None]:
    try:
        yield
    except Unsupported:
        raise
    except Exception as error:
        raise fault(f"{step}: {type(error).__name__}: {error}") from error


def _shape_of(tensor: Any) -> Iterable[object]:
    """A vendor's tensor need not have one."""
    shape = getattr(tensor, "shape", ())
    return shape if isinstance(shape, Iterable) else ()


def _size_of(tensor: Any) -> int:
    return math.prod(length for length in _shape_of(tensor) if isinstance(length, int))


def bind(call: Callable[..., Any], args: Args, names: list[str], by_name: list[str]) -> Function:
    # Dynamo takes the integers in a default for constants, as it does literals, and those in a closure for variables.
    def function(*inputs: Any, constants: Args = args) -> tuple[Any, ...]:
        values = substitute(constants, {name: inputs[index] for index, name in enumerate(names)})
        in_order = [value for name, value in values.items() if name not in by_name]
        outputs = call(*in_order, **{name: values[name] for name in by_name})
        return tuple(outputs) if isinstance(outputs, (tuple, list)) else (outputs,)

    return function
