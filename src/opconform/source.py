"""Reads the source of bindings, for reports and listings."""

import ast
import inspect
import textwrap
from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path
from types import CodeType

from opconform.binding import Call


def describe(call: Call) -> str:
    """The API that a binding calls, as its author wrote it."""
    if isinstance(call, str):
        return call
    if isinstance(call, partial):
        return describe(call.func)
    call = inspect.unwrap(call)
    if not inspect.isfunction(call) or not Path(call.__code__.co_filename).is_file():
        return str(getattr(call, "__qualname__", type(call).__name__))
    if call.__name__ == "<lambda>":
        return ast.unparse(lambda_node(call.__code__).body)
    return textwrap.dedent(inspect.getsource(call)).strip()


def nested_code(code: CodeType) -> Iterator[CodeType]:
    """With that of the lambdas and comprehensions in it."""
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from nested_code(constant)


def reached(call: Call, framework: str) -> list[object]:
    """A binding and the functions that it names, and those that they do, short of the framework's own."""
    found: list[object] = []
    waiting: list[object] = [call]
    while waiting:
        value = waiting.pop()
        package = str(getattr(value, "__module__", "")).partition(".")[0]
        if not callable(value) or package in (framework, "numpy") or any(value is other for other in found):
            continue
        found.append(value)
        if isinstance(value, partial):
            waiting += [value.func, *value.args, *value.keywords.values()]
        elif inspect.isfunction(value):
            names = (name for code in nested_code(value.__code__) for name in code.co_names)
            waiting += [*map(value.__globals__.get, names), *inspect.getclosurevars(value).nonlocals.values()]
    return found


def lambda_node(code: CodeType) -> ast.Lambda:
    """Of the lambdas that start on the code's line, the innermost one that holds its last instruction."""
    spans = [(line, column) for line, _, column, end in code.co_positions() if line and column is not None and end]
    candidates = [node for node in _lambdas(Path(code.co_filename)) if node.lineno == code.co_firstlineno]
    holding = [
        node
        for node in candidates
        if all((node.lineno, node.col_offset) <= span <= (node.end_lineno, node.end_col_offset) for span in spans)
    ]
    return max(holding or candidates, key=lambda node: node.col_offset)


def bound_ops(folder: Path) -> dict[str, bool]:
    """The ops that a folder of binding modules has, and whether each is composed, without importing a framework."""
    tables = [
        statement.value
        for path in folder.glob("*.py")
        for statement in ast.parse(path.read_bytes()).body
        if isinstance(statement, ast.Assign) and ast.unparse(statement.targets[0]) == "OPS"
    ]
    return {
        str(key.value): isinstance(binding, ast.Call) and ast.unparse(binding.func).startswith("composed")
        for table in tables
        if isinstance(table, ast.Dict)
        for key, binding in zip(table.keys, table.values, strict=True)
        if isinstance(key, ast.Constant)
    }


@cache
def _lambdas(path: Path) -> list[ast.Lambda]:
    return [node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Lambda)]
