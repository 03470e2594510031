"""Views, pads and joins that are merged or moved wrongly."""

from typing import Any

import torch

from .backend import Node


def inner_step_forgotten_in_the_offset(n: Node) -> Any:
    if n.follows("slice", "slice") and n.args[1] == n[0].args[1]:
        (_, axis, *_), inner, whole = n.args, n.args[0], n[0].args[0]
        skipped = (n.value.storage_offset() - inner.storage_offset()) // inner.stride(axis)
        offset = inner.storage_offset() + skipped * whole.stride(axis)
        return n.value.as_strided(n.value.shape, n.value.stride(), offset)


def permutations_composed_backwards(n: Node) -> Any:
    if n.follows("permute", "permute"):
        return n[0].again(n.again(n[0].args[0]))


def reshape_ignores_a_permutation(n: Node) -> Any:
    if n.follows("permute", "clone", "_unsafe_view"):
        return n[0][0].args[0].reshape(n.value.shape)


def reduction_ignores_a_permutation(n: Node) -> Any:
    if n.follows("permute", "sum|amax"):
        return n.again(n[0].args[0])


def transpose_folded_into_the_wrong_operand(n: Node) -> Any:
    if n.op in ("mm", "bmm") and not n.args[0].is_contiguous():
        return n.again(n.args[0].mT, n.args[1].mT)


def flips_cancelled_on_any_axis(n: Node) -> Any:
    if n.follows("flip", "flip"):
        return n[0].args[0].clone()


def rolls_merged_on_any_axis(n: Node) -> Any:
    if n.follows("roll", "roll") and len(n.args[1]) == len(n[0].args[1]):
        return n.again(n[0].args[0], [one + other for one, other in zip(n.args[1], n[0].args[1], strict=True)])


def flip_moved_past_a_scan(n: Node) -> Any:
    if n.follows("flip", "cumsum"):
        return n[0].again(n.again(n[0].args[0]))


def pad_and_crop_cancelled(n: Node) -> Any:
    """Whenever the shape is the old one again."""
    if n.follows("constant_pad_nd", "slice"):
        return n[0].args[0].clone()


def pads_merged_with_one_value(n: Node) -> Any:
    if n.follows("constant_pad_nd", "constant_pad_nd"):
        return n.again(torch.constant_pad_nd(*n[0].args[:2], *n.args[2:]))


def pad_moved_past_a_pointwise_op(n: Node) -> Any:
    if n.follows("constant_pad_nd", "neg|abs|relu"):
        return n[0].again(n.again(n[0].args[0]))


def pad_folded_into_a_convolution(n: Node) -> Any:
    """As if it were of zeros."""
    if n.follows("constant_pad_nd", "convolution"):
        return n.again(torch.constant_pad_nd(*n[0].args[:2]))


def split_and_join_cancelled(n: Node) -> Any:
    """In whatever order the parts are joined."""
    if n.op == "cat" and all(part.op == "slice" and part[0] is n[0][0] for part in n.operands[: len(n.args[0])]):
        return n[0].args[0].clone()


def nested_joins_flattened_in_reverse(n: Node) -> Any:
    if n.op == "cat" and (inner := next((it for it in n.operands[1:] if it.op == "cat"), None)):
        return n.again([inner.value, *(x for x in n.args[0] if x is not inner.value)])


def sum_of_a_broadcast_not_scaled(n: Node) -> Any:
    if n.follows("expand", "sum"):
        once = n.args[0][tuple(slice(None if stride else 1) for stride in n.args[0].stride())]
        return n.again(once)


def second_reduction_keeps_the_old_axes(n: Node) -> Any:
    """The first has dropped an axis."""
    if n.follows("sum", "sum") and n.args[1:] and n[0].args[1:] and n.args[0].ndim < n[0].args[0].ndim:
        return n[0].args[0].sum([*n[0].args[1], *n.args[1]]).reshape(n.value.shape)
