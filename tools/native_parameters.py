"""Holds `adapters/FRAMEWORK/parameters.yaml` against the installed framework and the stock bindings.

    python tools/native_parameters.py torch

prints each function or parameter that the list lacks or gets wrong, and exits with 1 if there is one. With `--gaps` it
prints the parameters that are not covered yet, and loads no framework.
"""

import argparse
import ast
import importlib
import inspect
import pkgutil
import re
import sys
import textwrap
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import reduce
from types import FunctionType, ModuleType
from typing import Any, NamedTuple

from opconform import yamlfile
from opconform.binding import Call, bindings_in
from opconform.registry import STOCK
from opconform.source import lambda_node, reached
from opconform.spec.catalog import Catalog
from opconform.spec.files import stock_folder

GAP = "not covered yet: "
VERDICTS = ("covered: ", "no effect: ", "no reference: ", GAP)


class Use(NamedTuple):
    """What a binding passes to a function."""

    positional: int
    keywords: frozenset[str] = frozenset()


Uses = dict[str, list[Use | None]]
"""By dotted name. None where the source does not show it, as when the function is handed to another."""


def listing(framework: str) -> dict[str, Any]:
    return yamlfile.read(stock_folder("adapters") / framework / "parameters.yaml")


def complaints(listed: dict[str, Any], uses: Uses) -> Iterator[str]:
    for name in sorted(uses.keys() - listed["functions"].keys() - set(listed["helpers"])):
        if signatures := signatures_of(name):
            yield f"{name} is not listed: {' '.join(_names(signatures))}"
    for name, entry in listed["functions"].items():
        signatures, given = signatures_of(name), entry["given"].split()
        explained = {key: why for key, why in entry.items() if key != "given"}
        native = _names(signatures)
        unlisted = [it for it in native if it not in (*given, *explained, *listed["everywhere"])]
        yield from (f"{name}: {it} is not listed" for it in unlisted)
        yield from (f"{name}: it has no {it}" for it in (*given, *explained) if it not in native)
        if passed := _passed(signatures, uses.get(name, [None])):
            yield from (f"{name}: no binding gives {it}" for it in given if it in native and it not in passed)
    for name, entry in {"everywhere": listed["everywhere"], **listed["functions"]}.items():
        unclear = (key for key, why in entry.items() if key != "given" and not why.startswith(VERDICTS))
        yield from (f"{name}: the note on {key} must start with one of {VERDICTS}" for key in unclear)


def uses_in(framework: str) -> Uses:
    """Of the native bindings and their forms. A method or a layer repeats the parameters of its function."""
    uses: Uses = defaultdict(list)
    catalog = Catalog()
    for op, binding in bindings_in(f"opconform.adapters.{framework}.ops").items():
        for form, call in () if binding.composed else {"": binding.call, **binding.forms}.items():
            if not isinstance(call, str):
                for name, use in _uses_in_source(call, framework):
                    uses[name].append(use)
            elif not call.startswith("."):
                uses[call].append(Use(len(catalog[op].model.in_order), frozenset({form} & {"out"})))
    return uses


def _uses_in_source(call: Call, framework: str) -> Iterator[tuple[str, Use | None]]:
    functions: list[Any] = reached(inspect.unwrap(call), framework)  # type: ignore[arg-type]
    for function in (each for each in map(inspect.unwrap, functions) if isinstance(each, FunctionType)):
        nodes = [node for statement in _body(function) for node in ast.walk(statement)]
        calls = {node.func: node for node in nodes if isinstance(node, ast.Call)}
        attributes = [node for node in nodes if isinstance(node, ast.Attribute)]
        for node in set(attributes) - {node.value for node in attributes}:
            first, _, rest = ast.unparse(node).partition(".")
            module = function.__globals__.get(first)
            if isinstance(module, ModuleType) and module.__name__.startswith(framework) and "(" not in rest:
                yield f"{module.__name__}.{rest}", _use(calls[node]) if node in calls else None


def _body(function: FunctionType) -> list[ast.AST]:
    if function.__name__ == "<lambda>":
        return [lambda_node(function.__code__).body]
    (definition,) = ast.parse(textwrap.dedent(inspect.getsource(function))).body
    assert isinstance(definition, ast.FunctionDef)
    return [*definition.body]


def _use(call: ast.Call) -> Use | None:
    """It sees through `**given(alpha=alpha)`."""
    spread = ([it] if it.arg else getattr(it.value, "keywords", None) or [it] for it in call.keywords)
    names = [keyword.arg or "" for keywords in spread for keyword in keywords]
    is_hidden = "" in names or any(isinstance(argument, ast.Starred) for argument in call.args)
    return None if is_hidden else Use(len(call.args), frozenset(names))


def _passed(signatures: list[list[str]], uses: list[Use | None]) -> set[str] | None:
    if None in uses:
        return None
    in_order = {it for use in uses if use for names in signatures for it in names[: use.positional]}
    return in_order - {"out"} | {it for use in uses if use for it in use.keywords}


def _names(signatures: Iterable[list[str]]) -> list[str]:
    return list(dict.fromkeys(name for names in signatures for name in names))


def signatures_of(name: str) -> list[list[str]]:
    """The parameters of each overload; none for what is no function, such as a layer or a dtype."""
    first, *rest = name.split(".")
    if name.startswith("torch.ops.quantized_decomposed"):
        importlib.import_module("torch.ao.quantization.fx._decomposed")
    try:
        function = reduce(getattr, rest, importlib.import_module(first))
    except AttributeError:
        function = pkgutil.resolve_name(name)
    if isinstance(function, type) or inspect.ismethod(function) or not callable(function):
        return []
    return _of_torch(function) if first == "torch" else [[*inspect.signature(function).parameters]]


def _of_torch(function: Any) -> list[list[str]]:
    """A function that is written in C++ has schemas, and some in Python only choose between two others."""
    import torch

    if isinstance(function, FunctionType):
        if choice := torch._jit_internal.boolean_dispatched.get(function):
            return _of_torch(choice["if_true"]) + _of_torch(choice["if_false"])
        return [[*inspect.signature(function).parameters]]
    if not hasattr(function, "overloads") and not hasattr(torch.ops.aten, function.__name__):
        # Such as asarray, which is no ATen op. Its docstring starts with its signature.
        return [re.findall(r"[(,] ?(\w+)(?=[:=,)])", function.__doc__.strip().partition("\n")[0])]
    packet = function if hasattr(function, "overloads") else getattr(torch.ops.aten, function.__name__)
    schemas = (getattr(packet, overload)._schema for overload in packet.overloads())
    return [
        ["out" if argument.is_out else argument.name for argument in schema.arguments]
        for schema in schemas
        if any("Tensor" in str(result.type) for result in schema.returns)  # the others are TorchScript's, on numbers
    ]


def gaps(listed: dict[str, Any]) -> Iterator[str]:
    for name, entry in {"everywhere": listed["everywhere"], **listed["functions"]}.items():
        yield from (f"{name}({key}): {why.removeprefix(GAP)}" for key, why in entry.items() if why.startswith(GAP))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("framework", choices=STOCK)
    parser.add_argument("--gaps", action="store_true", help="print what is not covered yet")
    flags = parser.parse_args()
    listed = listing(flags.framework)
    lines = list(gaps(listed) if flags.gaps else complaints(listed, uses_in(flags.framework)))
    sys.stdout.writelines(f"{line}\n" for line in lines)
    return int(bool(lines) and not flags.gaps)


if __name__ == "__main__":
    sys.exit(main())
