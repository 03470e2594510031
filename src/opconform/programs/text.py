"""A program as Python: what the worker runs, a failure shows and a script holds."""

import math
from collections.abc import Callable

from opconform.dtypes import DType
from opconform.programs.model import Program, Ref, Step


def literal(value: object) -> str:
    match value:
        case Ref():
            return str(value)
        case DType():
            return f"dtype_{value}"
        case list():
            return f"[{', '.join(map(literal, value))}]"
        case tuple():
            return f"({', '.join(map(literal, value))}{',' * (len(value) == 1)})"
        case float() if not math.isfinite(value):
            return f'float("{value}")'
        case None | int() | float() | complex() | str():
            return repr(value)
    raise TypeError(f"{value!r} is no plain value")


def call(step: Step, callee: str) -> str:
    """A callee that starts with a dot is a method of the first argument."""
    words = [literal(value) for name, value in step.args.items() if name not in step.keywords]
    words += [f"{name}={literal(value)}" for name, value in step.args.items() if name in step.keywords]
    return f"{words[0]}{callee}({', '.join(words[1:])})" if callee.startswith(".") else f"{callee}({', '.join(words)})"


def statement(step: Step, callee: str) -> str:
    results = f"[{', '.join(step.results)}]" if step.is_sequence else "".join(step.results)
    return f"{results} = {call(step, callee)}" if results else call(step, callee)


def function(program: Program, statement_of: Callable[[Step], str]) -> str:
    """The definition of `program`, without the writes that come after it."""
    body = [statement_of(step) for step in program.steps if not step.is_later]
    lines = [f"def program({', '.join(program.inputs)}):", *body, f"return {literal(program.outputs)}"]
    return "\n    ".join(lines)


def shown(program: Program) -> list[str]:
    """In the catalogue's names. One that ends in `_` is the op's in-place form."""
    lines = function(program, lambda step: statement(step, step.word)).replace("dtype_", "").splitlines()
    return lines + [f"and after the call: {statement(step, step.word)}" for step in program.steps if step.is_later]
