"""Writes a call of a stock binding as its user would, by running the binding on symbols instead of tensors."""

import inspect
import operator
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial, partialmethod
from types import FunctionType, ModuleType
from typing import Any

from opconform.adapter import Adapter, Unsupported
from opconform.arguments import Args, leaves, substitute, tensors
from opconform.dtypes import DType
from opconform.worker.standalone import expression_for, standalone
from opconform.worker.unrolling import OPERATORS, is_stock, rebound

_LONGEST = 400


def usages(examples: dict[str, Args], adapter: Adapter) -> dict[str, str]:
    """By op. A vendor's function is never run on symbols, since it may do anything."""
    written = {}
    for op, args in examples.items():
        call = adapter.ops[op].call
        if isinstance(call, str) or is_stock(call):
            with suppress(Exception):
                written[op] = _Tracer(adapter).text_of(call, args)
            if op not in written:  # it needs a tensor's values, or writes into one
                with suppress(Exception):
                    written[op] = _whole_source(op, args, adapter)
    return written


def _whole_source(op: str, args: Args, adapter: Adapter) -> str:
    source = standalone(op, None, "cpu", adapter)
    return "\n\n".join(["\n".join(source.imports), *source.definitions, f"{source.callee}({', '.join(args)})"])


class _Shape(tuple[int, ...]):
    rank = property(len)


class _Symbol:
    """An expression. What would need its value raises, and so does what would change it."""

    __slots__ = ("_facts", "_is_compound", "_text", "_tracer")
    __array_ufunc__ = None

    def __init__(self, tracer: "_Tracer", text: str, is_compound: bool = False, **facts: object) -> None:
        self._tracer, self._text, self._is_compound, self._facts = tracer, text, is_compound, facts

    def __getattr__(self, name: str) -> Any:
        if name in self._facts:
            return self._facts[name]
        return _Symbol(self._tracer, f"{self._tracer.operand(self)}.{name}")

    def __call__(self, *args: object, **keywords: object) -> "_Symbol":
        write = self._tracer.write
        given = [*map(write, args), *(f"{name}={write(value)}" for name, value in keywords.items())]
        self._tracer.calls.append(text := f"{self._text}({', '.join(given)})")
        return _Symbol(self._tracer, text)

    def __getitem__(self, index: object) -> "_Symbol":
        parts = map(self._tracer.write, index if isinstance(index, tuple) else [index])
        return _Symbol(self._tracer, f"{self._tracer.operand(self)}[{', '.join(parts)}]")

    def __bool__(self) -> bool:
        raise TypeError("a symbol has no value")

    __iter__ = None

    def _prefixed(self, sign: str) -> "_Symbol":
        return _Symbol(self._tracer, sign + self._tracer.operand(self), is_compound=True)

    def _combined(self, sign: str, is_right: bool, other: object) -> "_Symbol":
        operands = map(self._tracer.operand, (other, self) if is_right else (self, other))
        return _Symbol(self._tracer, f" {sign} ".join(operands), is_compound=True)

    __neg__, __pos__, __invert__ = (partialmethod(_prefixed, "-"), partialmethod(_prefixed, "+"),
                                    partialmethod(_prefixed, "~"))  # fmt: skip


for _name, _sign in OPERATORS.items():
    setattr(_Symbol, f"__{_name}__", partialmethod(_Symbol._combined, _sign, False))
    setattr(_Symbol, f"__r{_name}__", partialmethod(_Symbol._combined, _sign, True))


class _Tracer:
    def __init__(self, adapter: Adapter) -> None:
        self._adapter = adapter
        self.calls: list[str] = []

    def text_of(self, call: Any, args: Args) -> str:
        symbols = {
            name: _Symbol(self, name, shape=_Shape(array.shape), ndim=array.ndim)
            for name, array in tensors(args).items()
        }
        types = {name: self._dtype(str(dtype)) for name, dtype in leaves(args, DType)}
        result = self._callee(call)(*substitute(args, symbols | types).values())
        text = self.write(result)
        if len(text) > _LONGEST or any(made not in text for made in self.calls):
            raise ValueError("it is no one short expression")
        return text

    def write(self, value: Any) -> str:
        match value:
            case _Symbol():
                return value._text
            case list():
                return f"[{', '.join(map(self.write, value))}]"
            case tuple():
                return f"({', '.join(map(self.write, value))}{',' * (len(value) == 1)})"
            case slice():
                ends = ("" if end is None else self.write(end) for end in (value.start, value.stop, value.step))
                return ":".join(ends).removesuffix(":")
            case float() if re.fullmatch(r"[-\d.e+]+", text := str(value)):
                return text
            case FunctionType() if is_stock(value):
                raise ValueError("a function of the adapter has no name that a user knows")
        return "..." if value is ... else expression_for(value, self._adapter)

    def operand(self, value: object) -> str:
        text = self.write(value)
        return f"({text})" if isinstance(value, _Symbol) and value._is_compound else text

    def _dtype(self, name: str) -> object:
        """By its name as text, where the framework's object for it has no name to be written by."""
        with suppress(ValueError):
            return _Symbol(self, self.write(self._adapter.to_dtype(name)))
        return name

    def _callee(self, call: Any) -> Callable[..., Any]:
        if not isinstance(call, str):
            traced: Callable[..., Any] = self._symbolic(call)
            return traced
        if call.startswith("."):
            return lambda tensor, *rest: getattr(tensor, call[1:])(*rest)
        return getattr(operator, call.partition(".")[2]) if call.startswith("operator.") else _Symbol(self, call)

    def _symbolic(self, value: Any) -> Any:
        """A stock function that sees the framework only through symbols; or the symbol of a part of the framework."""
        if isinstance(value, ModuleType):
            is_plain = value.__name__.partition(".")[0] in (*sys.stdlib_module_names, "numpy")
            return value if is_plain else _Symbol(self, self._adapter._dialect.name_of_module(value))
        if isinstance(value, dict):
            return {key: self._symbolic(item) for key, item in value.items()}
        if isinstance(value, partial):
            return partial(
                self._symbolic(value.func), *map(self._symbolic, value.args), **self._symbolic(value.keywords)
            )
        if not callable(value) or value is Unsupported:
            return value
        if is_stock(value):
            return lambda *args, **keywords: rebound(inspect.unwrap(value), self._symbolic)(*args, **keywords)
        is_plain = str(getattr(value, "__module__", "")).partition(".")[0] in sys.stdlib_module_names
        return value if is_plain else _Symbol(self, self.write(value))
