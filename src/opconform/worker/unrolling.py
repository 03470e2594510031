"""Writes out a stock binding, for one call, as just the framework's functions that it reaches.

The binding runs on symbols, each of which stands for a piece of source. A symbol is worked out only where the binding
asks about its value, as for a shape. So the last call, which may be the one that crashes, is never made.
"""

import ast
import inspect
import math
import operator
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache, partial
from types import CellType, FunctionType, ModuleType
from typing import Any

import numpy as np

from opconform import source
from opconform.dialect import Dialect

WIDEST = 60  # an expression that is longer gets a line of its own
_FACTS = ("shape", "ndim")
OPERATORS = {
    "add": "+", "sub": "-", "mul": "*", "truediv": "/", "floordiv": "//", "mod": "%", "pow": "**", "matmul": "@",
    "and": "&", "or": "|", "xor": "^", "lshift": "<<", "rshift": ">>",
    "eq": "==", "ne": "!=", "lt": "<", "le": "<=", "gt": ">", "ge": ">=",
}  # fmt: skip


class Symbol:
    """`form` has a `{}` for each operand. Its own names start with `_`, so that all others are the value's."""

    def __init__(self, form: str, work: Callable[..., Any], *operands: Any, is_name: bool = False) -> None:
        self._form, self._operands, self._is_name = form, operands, is_name
        self._value = cache(lambda: work(*map(value_of, operands)))
        self._hint = ""
        self._users: list[Symbol] = []
        for symbol in _symbols_in(operands):
            symbol._users.append(self)
            symbol._hint = symbol._hint or _local_name(symbol)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        if name in _FACTS and not (self._is_name and isinstance(self._value(), ModuleType)):
            return getattr(self._value(), name)
        return Symbol(f"{{}}.{name}", operator.attrgetter(name), self, is_name=self._is_name)

    def __setattr__(self, name: str, value: Any) -> None:
        if not name.startswith("_"):
            raise TypeError("only expressions are written out")
        super().__setattr__(name, value)

    def __call__(self, *arguments: Any, **keywords: Any) -> "Symbol":
        def call(function: Callable[..., Any], *values: Any) -> Any:
            return function(*values[: len(arguments)], **dict(zip(keywords, values[len(arguments) :], strict=True)))

        places = ["{}"] * len(arguments) + [f"{name}={{}}" for name in keywords]
        return Symbol(f"{{}}({', '.join(places)})", call, self, *arguments, *keywords.values())

    def __getitem__(self, index: Any) -> "Symbol":
        return Symbol("{}[{}]", operator.getitem, self, index)

    def __iter__(self) -> Iterator[Any]:
        return (self[at] if hasattr(item, "shape") else item for at, item in enumerate(self._value()))

    def __len__(self) -> int:
        return len(self._value())

    def __bool__(self) -> bool:
        return bool(self._value())

    def __index__(self) -> int:
        return int(self._value())

    def __format__(self, spec: str) -> str:
        return format(self._value(), spec)

    def __neg__(self) -> "Symbol":
        return Symbol("(-{})", operator.neg, self)

    def __invert__(self) -> "Symbol":
        return Symbol("(~{})", operator.invert, self)

    def __abs__(self) -> "Symbol":
        return Symbol("abs({})", abs, self)


def _add_operator(name: str, sign: str) -> None:
    apply = partial(Symbol, f"({{}} {sign} {{}})", getattr(operator, f"__{name}__"))
    setattr(Symbol, f"__{name}__", lambda self, other: apply(self, other))
    setattr(Symbol, f"__r{name}__", lambda self, other: apply(other, self))


for _name, _sign in OPERATORS.items():
    _add_operator(_name, _sign)


def value_of(operand: Any) -> Any:
    if type(operand) in (tuple, list):
        return type(operand)(map(value_of, operand))
    return operand._value() if isinstance(operand, Symbol) else operand


def _symbols_in(operand: Any) -> Iterator[Symbol]:
    if isinstance(operand, Symbol):
        yield operand
    elif isinstance(operand, tuple | list):
        yield from (symbol for item in operand for symbol in _symbols_in(item))


def _local_name(symbol: Symbol) -> str:
    """What the binding calls it, if anything."""
    frame = sys._getframe()
    while frame.f_back and frame.f_globals is globals():
        frame = frame.f_back
    return next((name for name, value in frame.f_locals.items() if value is symbol and name.isidentifier()), "")


def is_stock(call: object) -> bool:
    """Others may do their work by side effects, which no expression shows."""
    function = inspect.unwrap(call) if callable(call) and not isinstance(call, Symbol) else call
    return isinstance(function, FunctionType) and function.__module__.startswith("opconform.adapters.")


def rebound(function: FunctionType, stand_in: Callable[[Any], Any]) -> FunctionType:
    """A copy that sees a stand-in for each global that it names, and for each value in its closure."""
    names = {name for code in source.nested_code(function.__code__) for name in code.co_names}
    scope = {name: stand_in(value) for name, value in function.__globals__.items() if name in names}
    cells = tuple(CellType(stand_in(cell.cell_contents)) for cell in function.__closure__ or ())
    copy = FunctionType(function.__code__, scope, None, function.__defaults__, cells)
    copy.__kwdefaults__ = function.__kwdefaults__
    return copy


class Unroller:
    def __init__(self, dialect: Dialect) -> None:
        self._dialect = dialect
        self.is_decorated = False  # whether a function that ran had lost its decorator, which compiles it
        self._modules: list[Symbol] = []

    @property
    def imports(self) -> list[str]:
        """Of the submodules that the binding has named, since their package need not load them."""
        return sorted({f"import {module._form}" for module in self._modules if "." in module._form})

    def result_of(self, binding: Any, in_order: list[Any], by_name: dict[str, Any]) -> Any:
        """Raises if the binding makes a call for its side effect, such as an optimizer's step."""
        result = self.on_symbols(binding)(*in_order, **by_name)
        returned = set(map(id, _symbols_in(result)))
        waiting, seen = [*self._modules, *_symbols_in([*in_order, *by_name.values()])], set()
        while waiting:
            if id(symbol := waiting.pop()) not in seen:
                seen.add(id(symbol))
                waiting += symbol._users
                is_used = symbol._users or symbol._value.cache_info().currsize or id(symbol) in returned
                if symbol._form.startswith("{}(") and not is_used:
                    raise TypeError("only expressions are written out")
        return result

    def on_symbols(self, value: Any) -> Any:
        """A stock function, in whose scope the framework's modules, and NumPy, are symbols."""
        if isinstance(value, ModuleType) and value.__name__.partition(".")[0] not in sys.stdlib_module_names:
            self._modules.append(Symbol(self._dialect.name_of_module(value), lambda: value, is_name=True))
            return self._modules[-1]
        return partial(self._run, value) if is_stock(value) else value

    def _run(self, decorated: Any, /, *arguments: Any, **keywords: Any) -> Any:
        function = inspect.unwrap(decorated)
        self.is_decorated |= function is not decorated
        return rebound(function, self.on_symbols)(*arguments, **keywords)


def written(result: Any, taken: Sequence[str]) -> tuple[list[str], str]:
    """Statements, and then an expression, for what a binding returned. They assign no name that is `taken`."""
    uses: Counter[int] = Counter()
    waiting = list(_symbols_in(result))
    while waiting:
        uses[id(symbol := waiting.pop())] += 1
        waiting += _symbols_in(symbol._operands) if uses[id(symbol)] == 1 else ()
    names: dict[int, str] = {}
    lines: list[str] = []

    def text_of(symbol: Symbol) -> str:
        if id(symbol) in names:
            return names[id(symbol)]
        is_index = symbol._form == "{}[{}]"
        text = symbol._form.format(
            *(_text(it, text_of, is_index and at == 1) for at, it in enumerate(symbol._operands))
        )
        is_long = len(text) > (WIDEST // 2 if symbol._hint else WIDEST) and text.endswith(")")
        if symbol is result or symbol._is_name or not (is_long or (uses[id(symbol)] > 1 and "(" in text)):
            return text
        stem = symbol._hint or "t"
        free = (
            name for at in range(1, 999) if (name := f"{stem}{at}".removesuffix("1")) not in (*taken, *names.values())
        )
        names[id(symbol)] = next(free)
        lines.append(f"{names[id(symbol)]} = {_tidy(text)}")
        return names[id(symbol)]

    return lines, _tidy(_text(result, text_of))


def _text(value: Any, text_of: Callable[[Symbol], str], is_index: bool = False) -> str:
    match value:
        case Symbol():
            return text_of(value)
        case np.generic():
            return _text(value.item(), text_of)
        case float() if not math.isfinite(value):
            return f"({'-' * (math.copysign(1, value) < 0)}numpy.{'nan' if math.isnan(value) else 'inf'})"
        case complex():
            return f"complex({_text(value.real, text_of)}, {_text(value.imag, text_of)})"
        case None | int() | float() | str():
            return f"({value!r})"
        case slice() if is_index:
            return ":".join("" if it is None else str(it) for it in (value.start, value.stop, value.step))
        case _ if value is Ellipsis or value is bool:
            return "..." if value is Ellipsis else "bool"
        case tuple() if is_index and value:
            return "".join(f"{_text(item, text_of, True)}, " for item in value)
        case list():
            return f"[{', '.join(_text(item, text_of) for item in value)}]"
    with suppress(TypeError):  # a tuple, a range, or a framework's own class for a shape
        if not isinstance(value, np.ndarray | Mapping):
            return f"({''.join(f'{_text(item, text_of)}, ' for item in value)})"
    raise TypeError(f"cannot write out {value!r}")


def _tidy(text: str) -> str:
    return ast.unparse(ast.parse(text, mode="eval"))
