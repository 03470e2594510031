"""Reads the source of bindings, for reports and listings."""

import ast
import inspect
import textwrap
from functools import cache
from pathlib import Path
from types import CodeType

from opconform.binding import Call


def describe(call: Call) -> str:
    """The API that a binding calls, as its author wrote it."""
    if isinstance(call, str):
        return call
    call = inspect.unwrap(call) if not inspect.isfunction(call) else call
    if not inspect.isfunction(call) or not Path(call.__code__.co_filename).is_file():
        return str(getattr(call, "__qualname__", type(call).__name__))
    if call.__name__ == "<lambda>":
        return ast.unparse(lambda_node(call.__code__).body)
    return textwrap.dedent(inspect.getsource(call)).strip()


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
