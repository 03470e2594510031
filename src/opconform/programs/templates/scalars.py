"""Programs whose steps read one Python number, which a compiler may keep variable for one step and not for another."""

from collections.abc import Callable

from opconform.dtypes import DType, row
from opconform.programs.builder import Builder
from opconform.programs.model import Ref
from opconform.programs.templates.chains import Outputs

Use = Callable[[Builder, Ref, float], Ref]


def _operand_of(op: str) -> Use:
    return lambda b, x, number: b(op, x, number)


ARITHMETIC = ("multiply", "add", "subtract", "divide")
USES: dict[str, Use] = {
    **{op: _operand_of(op) for op in (*ARITHMETIC, "floor_divide", "remainder", "pow", "greater", "elu", "leaky_relu")},
    "ceiling": lambda b, x, number: b("clip", x, None, number),
    "bounds": lambda b, x, number: b("clip", x, number, number + 8),
    "where": lambda b, x, number: b("where", b.tensor(dtype="bool"), x, number),
    "masked_fill": lambda b, x, number: b("masked_fill", x, b.tensor(dtype="bool"), number),
    "lerp": lambda b, x, number: b("lerp", x, b.like(x), number),
    "pad": lambda b, x, number: b("pad", x, ((1, 0),) * len(b[x].shape), "constant", number),
    "full": lambda b, x, number: b("add", x, b("full", b[x].shape, number, DType(b[x].dtype))),
}
"""The ways in which a step may read a number."""


def shared(b: Builder, first: str, second: str) -> Outputs:
    """The second step reads the first one's result, and the same number."""
    b.shape, number = (3, 19), 2.0 if row(b.dtype).is_float else 2
    return [USES[second](b, USES[first](b, b.tensor(fill="nonzero"), number), number)]


def parting(b: Builder, first: str, second: str) -> Outputs:
    """The same, but in the dynamic mode the two numbers are equal only in the first call."""
    return shared(b, first, second)


TEMPLATES = (shared, parting)
