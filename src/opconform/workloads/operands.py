"""What a rule of `aten/` works with: the tensors of a traced call, and the call of a spec that it makes of them."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from opconform.dtypes import Shape


class Uncovered(Exception):
    """No spec can make this call."""


@dataclass(frozen=True)
class Operand:
    """A tensor whose values are still to come."""

    dtype: str
    shape: Shape
    strides: Shape | None = None
    offset: int = 0
    tracked: bool = False  # whether the script took its gradient
    is_apart: bool = False  # whether its dtype has nothing to do with that of the call, as for indices
    limits: Shape = ()  # of indices: the length of their axis, or of one axis for each element of their last
    number: Any = None  # if the script passed a Python number

    @property
    def rank(self) -> int:
        return len(self.shape)

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    def into(self, *lengths: int) -> "Operand":
        return replace(self, is_apart=True, limits=lengths)


@dataclass(frozen=True)
class SpecCall:
    op: str
    args: dict[str, Any]


Rule = Callable[..., SpecCall]
"""Gets those of ATen's arguments that it names, with lists as tuples; and `result`, the first result, if it does.

A name that Python reserves gets an underscore, as in `from_`.
"""


def spec(op: str, /, **args: Any) -> SpecCall:
    """What is left out has the spec's default."""
    return SpecCall(op, args)


def needs(condition: object, what: str) -> None:
    if not condition:
        raise Uncovered(f"no spec has it with {what}")


def unless_one(alpha: float) -> float | None:
    return None if alpha == 1 else alpha
