"""Carries out one request through an adapter."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import numpy as np

from opconform import dtypes
from opconform.adapter import Adapter, Function, Unsupported
from opconform.arguments import Args, leaves, substitute, tensors
from opconform.binding import resolve
from opconform.dtypes import Array, DType
from opconform.layouts import LAYOUTS
from opconform.worker.protocol import Cause, Raised, Request, Returned

MESSAGE_LIMIT = 1500
CALLS_BETWEEN_TIDYING = 25
# A function, method or keyword that this version of the framework does not have.
_MISSING_API = re.compile(
    r"AttributeError: (module '.*'|'\w*Tensor' object) has no attribute"
    r"|TypeError: .* got an unexpected keyword argument"
)
# Graph errors bury their cause under a whole stack, or among its lines.
_STACK = re.compile(r'\AIn \w+ code:\n(?s:.*?)\n +(?=\w+Error: )|^ *(File ".*", line \d+.*)?\n', re.MULTILINE)


class AdapterFault(Exception):
    """A conversion failed, which says nothing about the op."""


class Unreadable(AdapterFault):
    """What the call returned is no sound tensor."""


class NegativeLength(Exception):
    """What the call returned has one, which no adapter can have caused."""


@contextmanager
def _adapter_step(step: str, fault: type[AdapterFault] = AdapterFault) -> Iterator[None]:
    try:
        yield
    except Unsupported:
        raise
    except Exception as error:
        raise fault(f"{step}: {type(error).__name__}: {error}") from error


def in_form(args: Args, form: str | None) -> Args:
    """With one argument as a list, a tensor or a Python scalar, if the form is `ARGUMENT-as-FORM`."""
    name, _, kind = (form or "").partition("-as-")
    if not kind:
        return args
    value = args[name]
    if kind == "scalar":
        return args | {name: value.item()}
    if kind == "list":
        return args | {name: np.array(value).tolist()}
    if isinstance(value, tuple):
        return args | {name: np.array(value, np.int32)}
    # A number stands for an element of the first tensor.
    return args | {name: np.array(value, next(iter(tensors(args).values())).dtype)}


class Executor:
    def __init__(self, adapter: Adapter) -> None:
        self._adapter = adapter
        self._op = ""
        self._calls = 0  # of that op
        self._compiled: tuple[object, Function] | None = None

    def execute(self, request: Request) -> Returned | Raised:
        if request.op != self._op:
            self._op, self._calls, self._compiled = request.op, 0, None
        if self._calls % CALLS_BETWEEN_TIDYING == 0:
            self._adapter.tidy()
        self._calls += 1
        try:
            return self._execute(request)
        except Exception as error:
            self._compiled = None
            types = tuple(kind.__name__ for kind in type(error).__mro__)
            message = _STACK.sub("", str(error)).strip().removeprefix(f"{types[0]}: ")
            cause = self._cause(error, f"{types[0]}: {message}")
            if len(message) > MESSAGE_LIMIT:  # frameworks put the cause first or last, and a stack between
                message = f"{message[: MESSAGE_LIMIT // 2]}\n...\n{message[-MESSAGE_LIMIT // 2 :]}"
            return Raised(cause, types, message, poisoned=not self._adapter.is_healthy())

    def _cause(self, error: Exception, text: str) -> Cause:
        if isinstance(error, NegativeLength):
            return "negative-length"
        if isinstance(error, AdapterFault | NameError):
            return "unreadable" if isinstance(error, Unreadable) else "adapter"
        # torch.compile turns what a binding raises into an error of its own, which quotes it.
        if _MISSING_API.match(text) or isinstance(error, Unsupported) or "raised exception Unsupported(" in text:
            return "inexpressible"
        return "no-kernel" if self._adapter.lacks_kernel(text) else "call"

    def _execute(self, request: Request) -> Returned:
        adapter = self._adapter
        args = in_form(request.args, request.form) | ({} if request.out is None else {"out": request.out})
        arrays = tensors(args)
        with _adapter_step("converting an input"):
            inputs = [self._to_tensor(array, request.layouts.get(name)) for name, array in arrays.items()]
            cotangents = {
                index: self._to_tensor(array, request.layouts.get(f"cotangent {index}"))
                for index, array in request.cotangents.items()
            }
        function = self._function(request, args, arrays)
        if request.wrt:
            wrt = [list(arrays).index(name) for name in request.wrt]
            passes, fallback = [], None
            if request.mode != "graph":  # an adapter may differentiate a graph as such, and not by calling it
                function = _fitting(function, request.cotangents)
            for gradients in adapter.gradients(function, inputs, wrt, cotangents):
                present = [gradient for gradient in gradients if gradient is not None]
                adapter.synchronize(present)
                passes.append([None if gradient is None else self._to_numpy(gradient) for gradient in gradients])
                fallback = fallback or adapter.fallback(present)
            return Returned([], passes, [], fallback)
        outputs = function(*inputs)
        # These two forms are judged by what they wrote, whatever they return.
        written = {"inplace": 0, "out": len(inputs) - 1}.get(request.form or "")
        outputs = outputs if written is None else [inputs[written]]
        adapter.synchronize(outputs)
        results = [self._to_numpy(output) for output in outputs]
        fallback = adapter.fallback(outputs)
        changed = [
            name
            for index, (name, array) in enumerate(arrays.items())
            if index != written and self._to_numpy(inputs[index]).tobytes() != array.tobytes()
        ]
        return Returned(results, [], changed, fallback)

    def _function(self, request: Request, args: Args, arrays: dict[str, Array]) -> Function:
        if request.mode == "eager":
            return self._bind(request, args, list(arrays))
        # Consecutive cases mostly differ in their values alone, and compiling is what costs.
        signatures = {name: (array.shape, array.dtype) for name, array in arrays.items()}
        key = (request.mode, request.form, request.layouts, request.wrt, repr(substitute(args, signatures)))
        if not self._compiled or self._compiled[0] != key:
            self._compiled = key, self._adapter.compile(request.mode, self._bind(request, args, list(arrays)))
        return self._compiled[1]

    def _bind(self, request: Request, args: Args, names: list[str]) -> Function:
        binding = self._adapter.ops[request.op]
        call = resolve(binding.forms.get(request.form or "", binding.call))
        types = {name: self._adapter.to_dtype(self._supported(str(dtype))) for name, dtype in leaves(args, DType)}
        return bind(call, substitute(args, dict.fromkeys(names) | types), names, request.out is not None)

    def _supported(self, dtype: str) -> str:
        if dtype in self._adapter.lacks_dtypes:
            raise Unsupported(f"no {dtype}")
        return dtype

    def _to_tensor(self, array: Array, layout: str | None = None) -> Any:
        dtype = self._supported(dtypes.name_of(array.dtype))
        if layout:
            base, view = LAYOUTS[layout].build(array)
            return self._adapter.view(self._to_tensor(base), view)
        tensor = self._adapter.to_tensor(array.copy())  # the original stays as the witness of what was passed
        if (became := self._adapter.dtype_of(tensor)) != dtype:
            raise TypeError(f"{dtype} became {became}")
        return tensor

    def _to_numpy(self, tensor: Any) -> Array:
        try:
            with _adapter_step(f"reading back a {type(tensor).__name__}", Unreadable):
                dtype, array = self._adapter.dtype_of(tensor), np.array(self._adapter.to_numpy(tensor), order="C")
                if dtypes.name_of(array.dtype) != dtypes.canonical(dtype):
                    raise TypeError(f"{dtype} became {array.dtype}")
                return array
        except Unreadable:
            if any(isinstance(length, int) and length < 0 for length in _shape_of(tensor)):
                raise NegativeLength from None
            raise


def _shape_of(tensor: Any) -> Iterable[object]:
    """A vendor's tensor need not have one."""
    shape = getattr(tensor, "shape", ())
    return shape if isinstance(shape, Iterable) else ()


def _fitting(function: Function, cotangents: dict[int, Array]) -> Function:
    """An output of the wrong shape is the values check's finding; its gradient would be a meaningless second one."""

    def checked(*inputs: Any) -> Sequence[Any]:
        outputs = function(*inputs)
        if any(i >= len(outputs) or tuple(outputs[i].shape) != g.shape for i, g in cotangents.items()):
            raise Unsupported("the forward pass gives another shape than the cotangent's")
        return outputs

    return checked


def bind(call: Callable[..., Any], args: Args, names: list[str], has_out: bool) -> Function:
    def function(*inputs: Any) -> tuple[Any, ...]:
        values = list(substitute(args, {name: inputs[index] for index, name in enumerate(names)}).values())
        outputs = call(*values[:-1], out=values[-1]) if has_out else call(*values)
        return tuple(outputs) if isinstance(outputs, (tuple, list)) else (outputs,)

    return function
