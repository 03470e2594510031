"""Writes out a binding, with all that it refers to, as source that needs no opconform."""

import ast
import builtins
import inspect
import pkgutil
import sys
import textwrap
from contextlib import suppress
from dataclasses import replace
from functools import partial
from types import FunctionType, MethodType, ModuleType
from typing import Any

from opconform import source
from opconform.adapter import Adapter, Unsupported
from opconform.binding import Call
from opconform.dialect import Dialect
from opconform.worker.harness import Harness
from opconform.worker.prelude import Prelude, names_used, uses_opconform
from opconform.worker.protocol import Standalone


def standalone(op: str, form: str | None, device: str, adapter: Adapter) -> Standalone:
    (callee,), needs = _written({"op": (op, form)}, device, adapter)
    return replace(needs, callee=callee)


def standalone_of_several(
    bindings: dict[str, tuple[str, str | None]], device: str, adapter: Adapter
) -> tuple[dict[str, str], Standalone]:
    """For each word's op and form, the name to call; and what they all need."""
    callees, needs = _written({f"op_{word}": binding for word, binding in bindings.items()}, device, adapter)
    return dict(zip(bindings, callees, strict=True)), needs


def expression_for(value: object, adapter: Adapter) -> str:
    """Of a plain value, or of a part of the framework by its public name."""
    return _Writer({}, adapter._dialect)._expression(value)


def _written(
    bindings: dict[str, tuple[str, str | None]], device: str, adapter: Adapter
) -> tuple[list[str], Standalone]:
    """Each op and form is under the name that its binding gets if it has none of its own."""
    prelude, harness = Prelude(adapter, device), Harness(adapter)
    writer = _Writer(prelude.values, adapter._dialect)
    callees = [writer.callee(harness.call_of(op, form), nameless) for nameless, (op, form) in bindings.items()]
    statements = [*adapter._dialect.prelude, *prelude.statements]
    return callees, Standalone("", sorted(writer.imports), list(writer.definitions.values()), statements)


def _is_importable(value: object) -> bool:
    """By its own name, from a module that does without opconform."""
    module = sys.modules.get(getattr(value, "__module__", ""))
    return bool(module and vars(module).get(getattr(value, "__name__", "")) is value and not uses_opconform(module))


class _Writer:
    def __init__(self, given: dict[str, object], dialect: Dialect) -> None:
        self._given = given  # what the prelude has defined
        self._dialect = dialect
        self.imports: set[str] = set()
        self.definitions: dict[str, str] = {}
        self._begun: set[str] = set()

    def callee(self, call: Call, nameless: str) -> str:
        """The name by which the script calls the binding."""
        call = self._undecorated(call)
        if isinstance(call, str):
            return call if call.startswith(".") else self._dotted(call)
        name = call.__name__ if self._is_ours(call) and call.__name__.isidentifier() else nameless
        self._define(name, call)
        return name

    def _undecorated(self, value: Any) -> Any:
        """An adapter's function under its decorator, which its source shows again."""
        inner = inspect.unwrap(value) if callable(value) and not _is_importable(value) else value
        return inner if self._is_ours(inner) else value

    def _is_ours(self, value: object) -> bool:
        """A function or a class of an adapter, and not of a framework or a library of kernels."""
        if not isinstance(value, FunctionType | type) or _is_importable(value):
            return False
        package = (value.__module__ or "").partition(".")[0]
        return package not in (*self._dialect.packages, "numpy", *sys.stdlib_module_names)

    def _dotted(self, name: str) -> str:
        name = name.replace(":", ".")
        self.imports.add(f"import {self._dialect.module_to_import(name)}")
        return name

    def _define(self, name: str, value: object) -> None:
        if name in self._begun or (name in self._given and self._given[name] is value):
            return
        self._begun.add(name)
        value = self._undecorated(value)
        if isinstance(value, ModuleType):
            module = self._dialect.name_of_module(value)
            self.imports.add(f"import {module}" + ("" if name == module else f" as {name}"))
        elif isinstance(value, FunctionType) and self._is_ours(value):
            self.definitions[name] = self._function(name, value)
        elif isinstance(value, type) and value is not Unsupported and self._is_ours(value):
            self.definitions[name] = self._class(name, value)
        else:
            self.definitions[name] = f"{name} = {self._expression(value)}"

    def _function(self, name: str, function: FunctionType) -> str:
        if function.__name__ == "<lambda>":
            node = source.lambda_node(function.__code__)
            text = f"def {name}({ast.unparse(node.args)}): return {ast.unparse(node.body)}"
        else:
            text = textwrap.dedent(inspect.getsource(function))
        definition = ast.parse(text).body[0]
        assert isinstance(definition, ast.FunctionDef)
        definition.name = name
        tree = _WithoutHints().visit(definition)
        cells = zip(function.__code__.co_freevars, function.__closure__ or (), strict=True)
        outer = function.__globals__ | {free: cell.cell_contents for free, cell in cells}
        own = {*function.__code__.co_varnames, *function.__code__.co_cellvars}
        for used in ast.walk(tree):
            if isinstance(used, ast.Name) and used.id in outer and used.id not in own:
                self._define(used.id, outer[used.id])
        return ast.unparse(ast.fix_missing_locations(tree))

    def _class(self, name: str, kind: type) -> str:
        definition = ast.parse(textwrap.dedent(inspect.getsource(kind))).body[0]
        assert isinstance(definition, ast.ClassDef)
        outer = vars(sys.modules[kind.__module__])
        for used in sorted(names_used(definition) & outer.keys() - {kind.__name__}):
            self._define(used, outer[used])
        return ast.unparse(definition) + ("" if name == kind.__name__ else f"\n{name} = {kind.__name__}")

    def _expression(self, value: object) -> str:
        match value := self._undecorated(value):
            case _ if value is Unsupported:
                return "NotImplementedError"
            case dict():
                return "{" + ", ".join(f"{key!r}: {self._expression(item)}" for key, item in value.items()) + "}"
            case tuple() | list():
                return "(" + "".join(f"{self._expression(item)}, " for item in value) + ")"
            case float():
                return f"float('{value}')"
            case None | int() | str() | slice():
                return repr(value)
            case partial():
                keywords = [f"{key}={self._expression(item)}" for key, item in value.keywords.items()]
                arguments = [*map(self._expression, (value.func, *value.args)), *keywords]
                return f"{self._dotted('functools.partial')}({', '.join(arguments)})"
            case MethodType() if isinstance(value.__self__, type):
                return f"{self._expression(value.__self__)}.{value.__name__}"
            case FunctionType() | type() if self._is_ours(value):
                name = value.__name__ if value.__name__.isidentifier() else f"function{len(self._begun)}"
                self._define(name, value)
                return name
        return self._public_name(value)

    def _public_name(self, value: object) -> str:
        name, module = getattr(value, "__name__", ""), getattr(value, "__module__", "") or ""
        if getattr(builtins, name, None) is value:
            return name
        parents = [f"{module.rsplit('.', depth)[0]}.{name}" for depth in range(module.count("."), -1, -1)]
        in_python = parents[0].lstrip("_")  # of what a module such as `_functools` has in C
        for candidate in (*self._dialect.public_names(value), in_python, *parents, repr(value)):
            with suppress(ValueError, AttributeError, ImportError):
                if candidate.partition(".")[0] in sys.modules and pkgutil.resolve_name(candidate) is value:
                    return self._dotted(candidate)
        for alias, given in self._given.items():  # an object that a plug-in made, such as a loaded kernel
            members = vars(given) if isinstance(given, ModuleType) else {}
            for expression, member in {alias: given, **{f"{alias}.{key}": it for key, it in members.items()}}.items():
                if member is value:
                    return expression
        raise ValueError(f"the binding uses {value!r}, which has no importable name")


class _WithoutHints(ast.NodeTransformer):
    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        return ast.arg(node.arg)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        return node.value and ast.Assign([node.target], node.value, lineno=node.lineno)
