"""How an adapter says which API of its framework is which op."""

import importlib
import pkgutil
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any

Call = Callable[..., Any] | str
"""Takes the spec's arguments in order. As text, a function's dotted name, or `.name` for a method of the first.

Only a function that was written for the adapter gets the spec's keywords, and only those that it names.
"""


@dataclass(frozen=True)
class Binding:
    call: Call
    composed: bool = False
    forms: Mapping[str, Call] = field(default_factory=dict)
    without: tuple[str, ...] = ()


def native(call: Call, *, without: Iterable[str] = (), **forms: Call) -> Binding:
    """The framework's own API for an op, and its other `forms` by any names.

    Two names mean more: `inplace` must write into the first argument, and `out` into a keyword argument `out`.
    `without` lists the spec's argument forms that this API does not take, as in `sizes-as-tensor`.
    """
    return Binding(call, forms=forms, without=tuple(without))


def composed(call: Call) -> Binding:
    """A short composition of the framework's ops, for one that it lacks. `errors` and `forms` do not apply."""
    return Binding(call, composed=True)


def bindings_in(package: str) -> dict[str, Binding]:
    """The `OPS` of every module in a package."""
    modules = pkgutil.iter_modules(importlib.import_module(package).__path__, f"{package}.")
    return {
        op: binding
        for module in modules
        for op, binding in getattr(importlib.import_module(module.name), "OPS", {}).items()
    }


def resolve(call: Call) -> Callable[..., Any]:
    if not isinstance(call, str):
        return call
    if call.startswith("."):
        method = call[1:]
        return lambda tensor, *rest: getattr(tensor, method)(*rest)
    return _named(call)


@cache
def _named(name: str) -> Callable[..., Any]:
    function: Callable[..., Any] = pkgutil.resolve_name(name)
    return function
