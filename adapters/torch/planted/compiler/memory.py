"""Writes that are lost or reordered, copies that are left out, and buffers that are reused too early."""

from typing import Any

import torch

from .backend import POINTWISE, Node

VIEWS = ("slice", "permute", "diagonal", "view", "select", "unsqueeze", "getitem", "alias")


def _shares(one: Any, other: Any) -> bool:
    are_tensors = isinstance(one, torch.Tensor) and isinstance(other, torch.Tensor)
    return are_tensors and one.untyped_storage().data_ptr() == other.untyped_storage().data_ptr()


def write_to_an_input_not_copied_back(n: Node) -> Any:
    if n.writes and not n[0].op:
        target, old = n.args[0], n.args[0].clone()
        n.at_the_end.append(lambda: target.copy_(old))
        return n.again()


def write_through_a_diagonal_lost(n: Node) -> Any:
    if n.writes and n[0].op == "diagonal":
        return n.again(n.args[0].clone())


def strided_write_made_dense(n: Node) -> Any:
    if n.writes and (target := n.args[0]).ndim == 2 and n[0].op == "slice" and target.stride(1) > 1:
        return n.again(target.as_strided(target.shape, (target.stride(0), 1)))


def copy_between_inputs_put_off(n: Node) -> Any:
    source = n[1]
    while source.op in VIEWS:
        source = source[0]
    if n.op == "copy_" and not source.op and n.readers in ([], ["output"]):
        n.at_the_end.append(n.again)
        return n.args[0]


def read_sunk_past_a_write(n: Node) -> Any:
    if n.op == "mul" and n.readers == ["output"]:
        n.at_the_end.append(lambda: n.value.copy_(n.again()))
        return n.value


def read_reused_across_a_write(n: Node) -> Any:
    if n.op == "mul" and n.number:
        twins = (it for it in n.earlier if it.op == n.op and it.number == n.number and _shares(it.args[0], n.args[0]))
        return next((it.value.clone() for it in twins if it.args[0].stride() == n.args[0].stride()), None)


def other_view_not_refreshed(n: Node) -> Any:
    """A view that was taken before a write through another one keeps the old values."""
    if n.writes:
        for view in (it for it in n.earlier if (it.op in VIEWS or it.writes) and it.readers == ["mul"]):
            view.value = view.value.clone() if _shares(view.value, n.args[0]) else view.value
        return n.again()


def update_fused_into_its_own_target(n: Node) -> Any:
    """Row by row, so that later rows read what earlier ones wrote."""
    if n.op in ("copy_", "add_") and n[1].op == "mul" and _shares(n[1].args[0], n.args[0]):
        for row in range(len(n.args[0])):
            n.again(n.args[0][row], n[1].again()[row])
        return n.args[0]


def neutral_op_returns_its_operand(n: Node) -> Any:
    if (n.op, n.number) in (("add", 0), ("mul", 1)):
        return n.args[0]


def join_of_one_returns_its_operand(n: Node) -> Any:
    if n.op == "cat" and len(n.args[0]) == 1:
        return n.args[0][0]


def equal_outputs_share_a_buffer(n: Node) -> Any:
    if n.op in ("neg", "abs", "pow") and "output" in n.readers:
        return next((it.value for it in n.earlier if it.op == n.op and it[0] is n[0] and it.number == n.number), None)


def output_view_copied(n: Node) -> Any:
    if n.op in VIEWS and n.readers == ["output"] and isinstance(n.value, torch.Tensor):
        return n.value.clone()


def _into_its_operand(n: Node) -> Any:
    is_alike = (n.args[0].shape, n.args[0].dtype) == (n.value.shape, n.value.dtype)
    return n.args[0].copy_(n.value) if is_alike else None


def buffer_reused_before_its_last_reader(n: Node) -> Any:
    if n.op in POINTWISE and n[0].op in POINTWISE and "output" not in n[0].readers:
        return _into_its_operand(n)


def buffer_of_an_output_reused(n: Node) -> Any:
    if n.op in POINTWISE and n[0].op in POINTWISE and "output" in n[0].readers:
        return _into_its_operand(n)


def buffer_reused_through_a_view_of_an_input(n: Node) -> Any:
    if n.op in POINTWISE and n[0].op in ("permute", "view", "slice") and len(n[0].readers) == 1:
        return _into_its_operand(n)


def scatter_made_in_place(n: Node) -> Any:
    if n.op in ("scatter", "scatter_add", "index_put") and n[0].op:
        return _into_its_operand(n) if n[0].readers[1:] else None
