"""Identities of real numbers, used where they do not hold."""

from typing import Any

import torch

from .backend import Node


def _is_integer(node: Node) -> bool:
    return not (node.value.is_floating_point() or node.value.is_complex() or node.value.dtype == torch.bool)


def cast_and_back_dropped(n: Node) -> Any:
    if n.follows("_to_copy", "_to_copy") and _is_integer(n[0]):
        return n[0].args[0].to(n.value.dtype)


def narrow_sum_does_not_wrap(n: Node) -> Any:
    if n.follows("add|sub|mul", "_to_copy") and n[0].value.itemsize == 1 and _is_integer(n[0]):
        return n[0].again(n[0].args[0].to(n.value.dtype)).to(n.value.dtype)


def cast_moved_before_a_product(n: Node) -> Any:
    if n.follows("mul", "_to_copy") and _is_integer(n) and n[0].value.is_floating_point():
        return n[0].again(n[0].args[0].to(n.value.dtype)).to(n.value.dtype)


def narrow_product_widened(n: Node) -> Any:
    if n.op in ("mm", "bmm") and n.value.itemsize == 1 and 1 in n.value.shape[-2:]:
        return n.value.long()


def divide_then_multiply_cancelled(n: Node) -> Any:
    if n.follows("floor_divide", "mul") and (n[1] is n[0][1] or (n.number and n.number == n[0].number)):
        return n[0].args[0].clone()


def floor_divisions_merged(n: Node) -> Any:
    """It holds if the second divisor is positive."""
    if n.follows("floor_divide", "floor_divide"):
        return n.again(n[0].args[0], n[0].args[1] * n.args[1])


def remainder_of_a_remainder_dropped(n: Node) -> Any:
    if n.follows("remainder", "remainder"):
        return n.again(n[0].args[0])


def index_division_truncates(n: Node) -> Any:
    source = n[0]
    while source.op not in ("arange", ""):
        source = source[0]
    if n.op == "floor_divide" and source.op:
        return torch.div(*n.args, rounding_mode="trunc")


def shifts_cancelled(n: Node) -> Any:
    if n.follows("bitwise_right_shift", "bitwise_left_shift") and (n[1] is n[0][1] or n.number):
        return n[0].args[0].clone() if n.number == n[0].number else None


def root_of_a_square_dropped(n: Node) -> Any:
    if n.follows("pow", "sqrt") and n[0].number == 2:
        return n[0].args[0].clone()


def negation_moved_past_a_maximum(n: Node) -> Any:
    if n.follows("neg", "amax|amin"):
        return -n.again(n[0].args[0])


def factor_moved_past_relu(n: Node) -> Any:
    """It holds for a positive factor."""
    if n.follows("mul", "relu") and n[0].number is not None:
        return n[0].args[0].relu() * n[0].number


def magnitude_of_a_product_dropped(n: Node) -> Any:
    if n.follows("mul", "abs"):
        return n.args[0].clone()


def comparison_divided_through(n: Node) -> Any:
    """a * c < b is a < b / c only for a positive c."""
    if n.follows("mul", "lt|gt"):
        return n.again(n[0].args[0], n.args[1] / n[0].args[1])


def negated_comparison_loses_equality(n: Node) -> Any:
    if n.follows("gt", "logical_not"):
        return torch.lt(*n[0].args)


def differences_reassociated(n: Node) -> Any:
    if n.follows("sub", "sub") and not n.kwargs:
        return n[0].args[0] - (n[0].args[1] - n.args[1])


def clamps_merged(n: Node) -> Any:
    if n.follows("clamp", "clamp"):
        return n.again(n[0].args[0])


def matrices_commuted(n: Node) -> Any:
    """x @ y + z @ x is taken for x @ (y + z)."""
    if n.op == "add" and n[0].op == n[1].op == "mm" and n[0][0] is n[1][1]:
        return n[0].args[0] @ (n[0].args[1] + n[1].args[0])


def operands_sorted_in_cse(n: Node) -> Any:
    twins = (it for it in n.earlier if it.op == n.op == "sub" and it[0] is n[1] and it[1] is n[0])
    return next((it.value.clone() for it in twins), None)


def attributes_ignored_in_cse(n: Node) -> Any:
    if n.op in ("cumsum", "flip", "roll", "tril", "_softmax"):
        return next((it.value.clone() for it in n.earlier if it.op == n.op and it[0] is n[0]), None)
