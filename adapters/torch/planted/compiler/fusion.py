"""Fused kernels that match too much, or lose something on the way."""

from typing import Any

import torch

from .backend import POINTWISE, REDUCTIONS, Node

LANES = 16


def _is_fused_reduction(n: Node) -> bool:
    return n.op in REDUCTIONS and n[0].op in POINTWISE and n.args[0].ndim > 0


def tail_skips_the_producer(n: Node) -> Any:
    if _is_fused_reduction(n) and (length := n.args[0].shape[-1]) > LANES and length % LANES:
        mixed = n.args[0].clone()
        mixed[..., -1] = n[0].args[0].expand_as(mixed)[..., -1]
        return n.again(mixed)


def masked_lanes_count_as_zero(n: Node) -> Any:
    if _is_fused_reduction(n) and n.op == "amax" and n.args[0].shape[-1] % LANES:
        return n.value.clamp(min=0)


def last_chunk_of_a_long_row_lost(n: Node) -> Any:
    if _is_fused_reduction(n) and n.op == "sum" and n.args[0].shape[-1] > 4096:
        return n.again(n.args[0][..., : n.args[0].shape[-1] // 4096 * 4096])


def wrong_from_rank_7(n: Node) -> Any:
    if _is_fused_reduction(n) and n.args[0].ndim >= 7:
        return n.again(n.args[0].transpose(-1, -2))


def transposed_tile_read_in_order(n: Node) -> Any:
    if n.op in POINTWISE and n[0].op == "permute" and n.args[0].ndim > 1 and min(n.args[0].shape[-2:]) > LANES:
        return n.again(n[0].args[0].reshape(n.args[0].shape))


def bias_added_along_the_other_axis(n: Node) -> Any:
    """A column is taken for the row that `addmm` expects."""
    if n.op == "add" and n[0].op == "mm" and getattr(n.args[1], "shape", ())[-1:] == (1,):
        return n.args[0] + n.args[1].flatten()


def bias_minus_product_swapped(n: Node) -> Any:
    if n.op == "sub" and n[1].op == "mm":
        return -n.value


def activation_before_the_bias(n: Node) -> Any:
    if n.follows("mm", "add", "relu"):
        return n[0].again(n.again(n[0].args[0]))


def convolution_bias_lost_in_the_norm(n: Node) -> Any:
    if n.follows("convolution", "native_batch_norm", "getitem") and n.args[1] == 0:
        norm, convolution = n[0], n[0][0]
        return norm.again(convolution.again(*convolution.args[:2], None))[0]


def softmax_matched_on_any_axes(n: Node) -> Any:
    if n.op == "div" and n[1].follows("sub", "exp", "sum") and n[0][0][1].op == "amax":
        return n[0][0].args[0].softmax(n[0][0][1].args[1][0])


def attention_matched_on_any_axis(n: Node) -> Any:
    if n.op == "_softmax" and "output" not in n.readers and n[0].op in ("div", "mul", "add", "where"):
        return n.again(n.args[0], -1)


def silu_matched_on_any_operand(n: Node) -> Any:
    if n.op == "mul" and n[1].op == "sigmoid":
        return torch.nn.functional.silu(n.args[0])


def epsilon_moved_under_the_root(n: Node) -> Any:
    if n.follows("mean", "sqrt", "add") and n.number:
        return (n[0].args[0] + n.number).sqrt()


def selection_taken_for_a_maximum(n: Node) -> Any:
    if n.follows("gt", "where") and n[1] is n[0][0]:
        return torch.maximum(*n.args[1:])


def product_with_ones_loses_its_broadcast(n: Node) -> Any:
    """The operand is written once, and the rest of the result stays empty."""
    if n.op in ("mul", "add") and "full" in (n[0].op, n[1].op) and n.value.ndim > min(x.ndim for x in n.args):
        return torch.cat([n.value[:1], torch.zeros_like(n.value[1:])])


def intermediate_kept_in_16_bits(n: Node) -> Any:
    if n.op in POINTWISE and n[0].op in POINTWISE and n.args[0].dtype == torch.float32:
        return n.again(n.args[0].half().float())
