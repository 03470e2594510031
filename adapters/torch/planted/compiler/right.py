"""Rewrites that change bits, or buffers, and are right."""

from typing import Any

import torch

from .backend import POINTWISE, Node


def _widened(n: Node, dtype: Any) -> Any:
    """With the pointwise ops before it fused in, and nothing rounded on the way."""
    if n.op not in (*POINTWISE, "exp", "sqrt", "rsqrt", "sigmoid", "erf"):
        return n.value.to(dtype) if isinstance(n.value, torch.Tensor) else n.value
    return n.again(*(_widened(each, dtype) for each in n.operands))


def _is_pure(n: Node) -> bool:
    """Nothing has been written so far, so an operand may be read again."""
    return not any(each.writes for each in n.earlier)


def fused_multiply_add(n: Node) -> Any:
    if n.follows("mul", "add|sub") and n.value.dtype == torch.float32 and _is_pure(n):
        return n.again(n[0].again(n[0].args[0].double())).float()


def chains_in_a_wider_dtype(n: Node) -> Any:
    if n.op in POINTWISE and n[0].op and n.value.is_floating_point() and _is_pure(n):
        return _widened(n, torch.float64).to(n.value.dtype)


def rounding_cast_dropped(n: Node) -> Any:
    if n.follows("_to_copy", "_to_copy") and all(it.value.is_floating_point() for it in (n, n[0], n[0][0])):
        return n[0].args[0].to(n.value.dtype, copy=True)


def sum_in_another_order(n: Node) -> Any:
    if n.op == "sum" and len(n.args[1:] and (n.args[1] or ())) == 1 and n.value.is_floating_point() and n.args[0].ndim:
        wide = n.args[0].flip(n.args[1]).float() if n.value.itemsize < 4 else n.args[0].flip(n.args[1])
        return sum(n.again(part) for part in wide.chunk(3, n.args[1][0])).to(n.value.dtype)


def bias_fused_into_the_product(n: Node) -> Any:
    if n.follows("mm", "add") and isinstance(n.args[1], torch.Tensor) and not n.kwargs and _is_pure(n):
        return torch.addmm(n.args[1], *n[0].args)


def softmax_matched(n: Node) -> Any:
    is_softmax = n.op == "div" and n[1].follows("sub", "exp", "sum") and n[0][0][1].op == "amax"
    if is_softmax and n[0][0][1].args[1] == n[1].args[1]:
        return n[0][0].args[0].softmax(n[1].args[1][0])


def adding_zero_is_a_copy(n: Node) -> Any:
    """It keeps the sign of -0.0."""
    if n.op == "add" and n.number == 0:
        return n.args[0].clone()


def dead_buffer_reused(n: Node) -> Any:
    if n.op in POINTWISE and n[0].op in POINTWISE and len(n[0].readers) == 1 and n.args[0].dtype == n.value.dtype:
        return n.args[0].copy_(n.value) if n.args[0].shape == n.value.shape else None


def results_in_another_layout(n: Node) -> Any:
    if n.op in POINTWISE and n.value.ndim > 1 and n.readers == ["output"]:
        return n.value.mT.contiguous().mT
