"""What a compiler took for constant in one call, and still uses in the next."""

from typing import Any

import torch

from .backend import POINTWISE, Node


def _first(n: Node, value: Any) -> Any:
    return n.memory.setdefault("first", value)


def factor_of_the_first_call(n: Node) -> Any:
    if n.op == "mul" and n.number is not None:
        return n.again(n.args[0], _first(n, n.number))


def bound_of_the_second_call(n: Node) -> Any:
    """Only where another op reads the same number."""
    if n.op == "clamp" and n[0].number is not None and n[0].number in n.args[1:3]:
        seen = n.memory.setdefault("seen", [])
        seen.append(n.args[1:])
        return n.again(n.args[0], *seen[:2][-1])


def pad_value_of_the_first_call(n: Node) -> Any:
    if n.op == "constant_pad_nd":
        return n.again(*n.args[:2], *_first(n, n.args[2:]))


def equal_numbers_taken_for_one(n: Node) -> Any:
    if n.op in POINTWISE and n.number is not None and n[0].number is not None and _first(n, n.number == n[0].number):
        return n.again(n.args[0], n[0].number)


def mean_divides_by_the_first_length(n: Node) -> Any:
    if n.op == "mean" and n.value.numel():
        count = n.args[0].numel() // n.value.numel()
        return n.value * count / _first(n, count)


def loop_ends_at_the_first_length(n: Node) -> Any:
    if n.op in POINTWISE and n[0].op and n.value.ndim:
        written = n.value.clone()
        written[..., _first(n, n.value.shape[-1]) :] = 0
        return written


def stride_of_the_first_call(n: Node) -> Any:
    if n.op == "permute" and n.value.numel() and 1 not in n.value.shape:
        return n.value.as_strided(n.value.shape, _first(n, n.value.stride()))


def negative_index_of_the_first_call(n: Node) -> Any:
    """It is made an offset from the start, with the first length."""
    if n.op == "flip" and n.value.ndim:
        axis = n.args[1][0]
        return torch.roll(n.value, _first(n, n.value.shape[axis]) - n.value.shape[axis], axis)


def empty_sum_keeps_the_last_result(n: Node) -> Any:
    if n.op == "sum":
        if not n.args[0].numel() and "last" in n.memory:
            return n.memory["last"].flatten()[:1].sum().expand_as(n.value)
        n.memory["last"] = n.value
