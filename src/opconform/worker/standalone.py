"""Writes out a binding, with all that it refers to, as source that needs no opconform."""

import ast
import builtins
import inspect
import pkgutil
import sys
import textwrap
from contextlib import suppress
from functools import partial
from types import FunctionType, ModuleType
from typing import Any

from opconform import source
from opconform.adapter import Adapter, Unsupported
from opconform.worker.protocol import Standalone

_FRAMEWORKS = ("torch", "paddle", "jax", "jaxlib", "tensorflow", "numpy")


def standalone(op: str, form: str | None, adapter: Adapter) -> Standalone:
    binding = adapter.ops[op]
    call = binding.forms.get(form or "", binding.call)
    writer = _Writer()
    call = _undecorated(call)
    if isinstance(call, str):
        callee = call if call.startswith(".") else writer.dotted(call)
    else:
        callee = call.__name__ if _is_ours(call) and call.__name__.isidentifier() else "op"
        writer.define(callee, call)
    return Standalone(callee, sorted(writer.imports), list(writer.definitions.values()))


def _undecorated(value: Any) -> Any:
    """An adapter's function under its decorator, which its source shows again."""
    inner = inspect.unwrap(value) if callable(value) else value
    return inner if _is_ours(inner) else value


def _is_ours(value: object) -> bool:
    """A function of an adapter, and not of a framework."""
    top = getattr(value, "__module__", "").partition(".")[0]
    return isinstance(value, FunctionType) and top not in (*_FRAMEWORKS, *sys.stdlib_module_names)


class _Writer:
    def __init__(self) -> None:
        self.imports: set[str] = set()
        self.definitions: dict[str, str] = {}
        self._begun: set[str] = set()

    def dotted(self, name: str) -> str:
        parts = name.split(".")
        module = "jax.numpy" if parts[:2] == ["jax", "numpy"] else parts[0]
        self.imports.add(f"import {module}")
        return name

    def define(self, name: str, value: object) -> None:
        if name in self._begun:
            return
        self._begun.add(name)
        value = _undecorated(value)
        if isinstance(value, ModuleType):
            module = value.__name__.replace("._api.v2", "")  # TensorFlow's public modules go by private names
            self.imports.add(f"import {module}" + ("" if name == module else f" as {name}"))
        elif isinstance(value, FunctionType) and _is_ours(value):
            self.definitions[name] = self._function(name, value)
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
                self.define(used.id, outer[used.id])
        return ast.unparse(ast.fix_missing_locations(tree))

    def _expression(self, value: object) -> str:
        match value := _undecorated(value):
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
                return f"{self.dotted('functools.partial')}({', '.join(arguments)})"
            case FunctionType() if _is_ours(value):
                name = value.__name__ if value.__name__.isidentifier() else f"function{len(self._begun)}"
                self.define(name, value)
                return name
        return self._public_name(value)

    def _public_name(self, value: object) -> str:
        name, module = getattr(value, "__name__", ""), getattr(value, "__module__", "") or ""
        if getattr(builtins, name, None) is value:
            return name
        exported = [f"tensorflow.{alias}" for alias in getattr(value, "_tf_api_names", ())]
        parents = [f"{module.rsplit('.', depth)[0]}.{name}" for depth in range(module.count("."), -1, -1)]
        for candidate in (*exported, f"torch.{name}", f"jax.numpy.{name}", f"jax.nn.{name}", *parents, repr(value)):
            with suppress(ValueError, AttributeError, ImportError):
                if candidate.partition(".")[0] in sys.modules and pkgutil.resolve_name(candidate) is value:
                    return self.dotted(candidate)
        raise ValueError(f"the binding uses {value!r}, which has no importable name")


class _WithoutHints(ast.NodeTransformer):
    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        return ast.arg(node.arg)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        return node.value and ast.Assign([node.target], node.value, lineno=node.lineno)
