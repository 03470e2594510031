"""Pairs of ops for which an identity holds on a condition: a positive factor, whole numbers, no ties, one axis."""

from opconform.programs.builder import Builder
from opconform.programs.templates.chains import Outputs

ORDER_READERS = ("relu", "abs", "sign", "clip", "maximum", "greater", "max", "min", "argmax", "sort", "softmax")
BEFORE_A_CAST = ("add", "subtract", "multiply", "square", "sum", "cumulative_sum", "matmul")
BIASES = {"row": (4,), "column": (4, 1), "whole": (4, 4), "one": ()}
COMPARISONS = ("greater", "greater_equal", "less", "less_equal", "equal", "not_equal")


def scaled_then(b: Builder, scaling: str, op: str) -> Outputs:
    """A negative number turns the order round, so it cannot be moved past an op that depends on the order."""
    return list(b.apply(op, b(scaling, b.tensor(), b.pick(-2, -4))))


def truncated(b: Builder, op: str) -> Outputs:
    """Fractions add up before a cast drops them."""
    b.fill = "quarters"
    return [b.cast(b.pick(*b.start(op)), b.pick("int32", "int64"))]


def negated(b: Builder, comparison: str) -> Outputs:
    """On operands with ties, where `not greater` is not `less`."""
    return [b("logical_not", b(comparison, b.tensor((4, 19), fill="small"), b.tensor((4, 19), fill="small")))]


def reduced_cube(b: Builder, reduction: str) -> Outputs:
    """Two reductions are one only if the second's axis is renumbered. Equal lengths leave the shape no witness."""
    return [b(reduction, b(reduction, b.tensor((3, 3, 3)), 0, False), 1, False)]


def biased(b: Builder, bias: str, order: str) -> Outputs:
    """A square product takes a row and a column alike, and a fused kernel only one of them."""
    terms = [b("matmul", b.tensor((4, 5)), b.tensor((5, 4))), b.tensor(BIASES[bias])]
    return [b("relu", b("add", *(terms if order == "last" else terms[::-1])))]


TEMPLATES = (scaled_then, truncated, negated, reduced_cube, biased)
