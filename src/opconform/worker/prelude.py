"""What a vendor's adapter does to load its plug-in, as source that needs no opconform.

A device exists only once its plug-in is imported or set up. The adapter's module does that, but a script cannot import
it without opconform. So its statements, and its constructor's, are copied, less all that rest on opconform.
"""

import ast
import importlib.util
import inspect
import sys
import textwrap
from collections.abc import Iterator
from contextlib import suppress
from types import ModuleType

from opconform.adapter import Adapter

_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


def uses_opconform(module: ModuleType) -> bool:
    return any(map(_is_of_opconform, (module, *vars(module).values())))


def _is_of_opconform(value: object) -> bool:
    if isinstance(value, type) and issubclass(value, Adapter):
        return True
    origin = value.__name__ if isinstance(value, ModuleType) else getattr(value, "__module__", None)
    return isinstance(origin, str) and origin.partition(".")[0] == "opconform"


class Prelude:
    def __init__(self, adapter: Adapter, device: str) -> None:
        self._modules: list[ModuleType] = []
        self._unusable = {"self", "super"}
        lineage = [kind for kind in type(adapter).__mro__ if issubclass(kind, Adapter)]
        own = [kind for kind in lineage if kind.__module__.partition(".")[0] != "opconform"]
        statements = [statement for kind in own for statement in self._module(sys.modules[kind.__module__])]
        statements += [statement for kind in own for statement in self._constructor(kind, device)]
        kept = _with_effects(self._usable(statements))
        kept.sort(key=lambda statement: getattr(statement, "module", None) != "__future__")
        self.statements = list(dict.fromkeys(ast.unparse(statement) for statement in kept))
        names = {name for statement in kept for name in _bound(statement)}
        self.values = {name: value for each in self._modules for name, value in vars(each).items() if name in names}

    def _module(self, module: ModuleType) -> Iterator[ast.stmt]:
        if module in self._modules or _is_of_opconform(module):
            return
        self._modules.append(module)
        with suppress(OSError, TypeError):  # a compiled module has no source
            yield from self._block(ast.parse(inspect.getsource(module)).body, module)

    def _constructor(self, kind: type, device: str) -> Iterator[ast.stmt]:
        with suppress(KeyError, OSError, TypeError):
            definition = ast.parse(textwrap.dedent(inspect.getsource(vars(kind)["__init__"]))).body[0]
            assert isinstance(definition, ast.FunctionDef)
            _, *parameters = (node.arg for node in ast.walk(definition.args) if isinstance(node, ast.arg))
            self._unusable.update(parameters[1:])
            given = ast.parse("".join(f"{name} = {device!r}" for name in parameters[:1])).body
            yield from self._block([*given, *definition.body], sys.modules[kind.__module__])

    def _block(self, statements: list[ast.stmt], module: ModuleType) -> Iterator[ast.stmt]:
        for statement in statements:
            if ast.unparse(statement).startswith("if __name__ == '__main__':"):
                continue
            statement = _InModule(module).visit(statement)
            if isinstance(statement, ast.Import | ast.ImportFrom):
                for alias in statement.names:
                    yield from self._import(statement, alias, module)
            else:
                yield statement

    def _import(self, statement: ast.Import | ast.ImportFrom, alias: ast.alias, into: ModuleType) -> Iterator[ast.stmt]:
        """The import of one name; or, from a module that uses opconform, that module's own statements."""
        single: ast.stmt = ast.Import([alias])
        names = [alias.name]
        if isinstance(statement, ast.ImportFrom):
            origin = importlib.util.resolve_name("." * statement.level + (statement.module or ""), into.__package__)
            single, names = ast.ImportFrom(origin, [alias], 0), [f"{origin}.{alias.name}", origin]
        source = next((sys.modules[name] for name in names if name in sys.modules), None)
        if source and uses_opconform(source):
            if _is_of_opconform(source) or alias.asname or source.__name__ == names[0]:
                self._unusable |= _bound(single)
            yield from self._module(source)
        else:
            yield single

    def _usable(self, statements: list[ast.stmt]) -> list[ast.stmt]:
        """Without those that rest on opconform or on the adapter, however indirectly."""
        while dropped := [each for each in statements if names_used(each) & self._unusable or _returns(each)]:
            self._unusable.update(*map(_bound, dropped))
            statements = [each for each in statements if each not in dropped]
        return statements


class _InModule(ast.NodeTransformer):
    """A plug-in's shared library is often found from its module's own path."""

    def __init__(self, module: ModuleType) -> None:
        self._facts = {"__file__": module.__file__, "__name__": module.__name__}

    def visit_Name(self, node: ast.Name) -> ast.expr:
        return ast.Constant(self._facts[node.id]) if node.id in self._facts else node


def _with_effects(statements: list[ast.stmt]) -> list[ast.stmt]:
    """Those that do something, and those that define what these use."""
    kept = set(filter(_has_effect, statements))
    while more := {each for each in statements if _bound(each) & set().union(*map(names_used, kept))} - kept:
        kept |= more
    return [each for each in statements if each in kept]


def _has_effect(statement: ast.stmt) -> bool:
    match statement:
        case ast.Import(names=[ast.alias(name=module)]) | ast.ImportFrom(module=str(module)):
            return module == "__future__" or module.partition(".")[0] not in sys.stdlib_module_names
        case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
            return bool(statement.decorator_list)  # which may register it
        case ast.Assign(targets=[ast.Name()]) | ast.AnnAssign(target=ast.Name()) | ast.Expr():
            return any(isinstance(node, ast.Call) for node in ast.walk(statement))
    return True


def _returns(statement: ast.stmt) -> bool:
    return not isinstance(statement, _DEFINITIONS) and any(isinstance(n, ast.Return) for n in ast.walk(statement))


def names_used(statement: ast.stmt) -> set[str]:
    nodes = list(ast.walk(statement))
    names = {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)}
    if isinstance(statement, ast.ClassDef):
        names.discard("super")
    return names - {node.arg for node in nodes if isinstance(node, ast.arg)}


def _bound(node: ast.AST) -> set[str]:
    match node:
        case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
            return {node.name}
        case ast.alias():
            return {node.asname or node.name.partition(".")[0]}
        case ast.Name(ctx=ast.Store()):
            return {node.id}
    return {name for child in ast.iter_child_nodes(node) for name in _bound(child)}
