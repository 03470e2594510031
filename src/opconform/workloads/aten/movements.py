"""Views, copies and indexing."""

from dataclasses import replace
from itertools import pairwise
from typing import Any

import numpy as np

from opconform.dtypes import DType, Shape
from opconform.workloads.operands import Operand, Rule, SpecCall, needs, spec, unless_one

_WHOLE = (None, None, None)


def _reshape(self: Operand, result: Operand) -> SpecCall:
    needs(self.dtype == result.dtype, "another dtype")
    return spec("reshape", x=self, shape=result.shape)


def _clone(self: Operand, memory_format: str | None) -> SpecCall:
    """To flatten a tensor whose elements are not evenly spaced, a framework makes just the copy that reorders them."""
    axes = [axis for axis in zip(self.shape, self.strides or (), strict=False) if axis[0] > 1]
    is_uneven = any(outer != length * inner for (_, outer), (length, inner) in pairwise(axes))
    if is_uneven and memory_format == "contiguous_format":
        return spec("reshape", x=self, shape=(self.size,))
    return spec("copy", x=self)


def _copy(self: Operand, src: Operand) -> SpecCall:
    if self.dtype == src.dtype:
        return spec("copy", x=self, source=src)
    needs(self.shape == src.shape, "a source of another dtype and shape")
    return spec("astype", x=src, dtype=DType(self.dtype))


def _as_strided(self: Operand, size: Shape, stride: Shape, storage_offset: int | None) -> SpecCall:
    """It reads the storage, whatever view of it `self` is."""
    offset = self.offset if storage_offset is None else storage_offset
    last = offset + sum(max(length - 1, 0) * step for length, step in zip(size, stride, strict=True))
    storage = replace(self, shape=(last + 1,), strides=None, offset=0)
    return spec("as_strided", x=storage, shape=size, strides=stride, offset=offset)


def _transpose(self: Operand, dim0: int = 0, dim1: int = -1) -> SpecCall:
    axes = list(range(self.rank))
    if axes:
        axes[dim0], axes[dim1] = axes[dim1], axes[dim0]
    return spec("permute_dims", x=self, axes=tuple(axes))


def _slice(self: Operand, dim: int, start: int | None, end: int | None, step: int) -> SpecCall:
    bounds = slice(start, end, step).indices(self.shape[dim])
    return spec("slice", x=self, slices=(*[_WHOLE] * (dim % self.rank), bounds))


def _squeeze(self: Operand, dim: int | Shape | None = None) -> SpecCall:
    """torch passes over an axis that is longer than 1."""
    named = range(self.rank) if dim is None or not self.rank else (dim,) if isinstance(dim, int) else dim
    if axes := tuple(axis for axis in named if self.shape[axis] == 1):
        return spec("squeeze", x=self, axis=axes if axes[1:] else axes[0])
    return spec("reshape", x=self, shape=self.shape)


def _split(self: Operand, split_size: int, dim: int) -> SpecCall:
    whole, rest = divmod(self.shape[dim], split_size)
    needs(whole <= 2**16, "so many parts")
    return spec("split", x=self, parts=(split_size,) * whole + (rest,) * bool(rest), axis=dim)


def _concat(tensors: tuple[Operand, ...], dim: int) -> SpecCall:
    """torch passes over an empty vector among tensors of another rank, which is how a cache starts."""
    kept = [x for x in tensors if x.shape != (0,)] if len({x.rank for x in tensors}) > 1 else list(tensors)
    return spec("concat", xs=kept, axis=dim)


def _pad(self: Operand, amounts: Shape, **how: Any) -> SpecCall:
    needs(min(amounts, default=0) >= 0, "a negative pad")
    pairs = list(zip(amounts[::2], amounts[1::2], strict=True))
    return spec("pad", x=self, pads=(*[(0, 0)] * (self.rank - len(pairs)), *reversed(pairs)), **how)


def _padded_by(mode: str) -> Rule:
    return lambda self, padding: _pad(self, padding, mode=mode)


def _coordinates(x: Operand, indices: tuple[Operand | None, ...]) -> Operand:
    given = [each for each in indices if each]
    needs(len(given) == len(indices), "whole axes before an indexed one")
    needs(all("int" in each.dtype and each.dtype != "uint8" for each in given), "masks")
    shape = np.broadcast_shapes(*(each.shape for each in given))
    return Operand(given[0].dtype, (*shape, len(given))).into(*x.shape[: len(given)])


def _index(self: Operand, indices: tuple[Operand | None, ...]) -> SpecCall:
    *whole, last = indices
    if whole and not any(whole) and last and last.rank == 1 and last.dtype in ("int32", "int64"):
        return spec("take", x=self, axis=len(whole), indices=last.into(self.shape[len(whole)]))
    return spec("gather_nd", x=self, indices=_coordinates(self, indices))


def _index_put(self: Operand, indices: tuple[Operand | None, ...], values: Operand, accumulate: bool) -> SpecCall:
    return spec("index_put", x=self, indices=_coordinates(self, indices), values=values, accumulate=accumulate)


def _scatter(op: str, x: Operand, axis: int, indices: Operand, updates: Operand, **more: Any) -> SpecCall:
    return spec(op, x=x, axis=axis, indices=indices.into(x.shape[axis]), updates=updates, **more)


def _embedding(weight: Operand, indices: Operand, padding_idx: int, scale_grad_by_freq: bool, sparse: bool) -> SpecCall:
    needs(not (weight.tracked and (scale_grad_by_freq or sparse)), "a sparse or scaled gradient")
    padding = padding_idx if weight.tracked and padding_idx >= 0 else None  # it bears only on the gradient
    return spec("embedding", weight=weight, indices=indices.into(weight.shape[0]), padding_idx=padding)


def _embedding_bag(
    weight: Operand,
    indices: Operand,
    offsets: Operand,
    scale_grad_by_freq: bool,
    mode: int,
    sparse: bool,
    per_sample_weights: Operand | None,
    include_last_offset: bool,
    padding_idx: int = -1,
) -> SpecCall:
    needs(not (weight.tracked and (scale_grad_by_freq or sparse)), "a sparse or scaled gradient")
    return spec(
        "embedding_bag",
        weight=weight,
        indices=indices.into(weight.shape[0]),
        offsets=Operand(offsets.dtype, (offsets.size - include_last_offset,)).into(indices.size),
        mode=("sum", "mean", "max")[mode],
        per_sample_weights=per_sample_weights,
        padding_idx=padding_idx if padding_idx >= 0 else None,
    )


def _masked_scatter(self: Operand, mask: Operand, source: Operand) -> SpecCall:
    """The traced mask is not known, so the source gets enough elements for any."""
    enough = source if source.size >= self.size else replace(source, shape=self.shape, strides=None, offset=0)
    return spec("masked_scatter", x=self, mask=mask, source=enough)


RULES: dict[str, Rule] = {
    **dict.fromkeys(("view", "_unsafe_view", "_reshape_alias"), _reshape),
    **dict.fromkeys(("t", "transpose"), _transpose),
    "clone": _clone,
    "copy": _copy,
    "as_strided": _as_strided,
    "permute": lambda self, dims: spec("permute_dims", x=self, axes=dims),
    "expand": lambda self, result: spec("broadcast_to", x=self, shape=result.shape),
    "unsqueeze": lambda self, dim: spec("expand_dims", x=self, axis=dim),
    "squeeze": _squeeze,
    "slice": _slice,
    "select": lambda self, dim, index: _slice(self, dim, index, index + 1 or None, 1),
    "select_scatter": lambda self, src, dim, index: spec("select_scatter", x=self, source=src, axis=dim, index=index),
    "slice_scatter": lambda self, src, dim, start, end, step: spec(
        "slice_scatter", x=self, source=src, axis=dim, start=start, stop=end, step=step
    ),
    **dict.fromkeys(("split", "unsafe_split"), _split),
    "split_with_sizes": lambda self, split_sizes, dim: spec("split", x=self, parts=split_sizes, axis=dim),
    "unbind": lambda self, dim: spec("unstack", x=self, axis=dim),
    "cat": _concat,
    "stack": lambda tensors, dim: spec("stack", xs=list(tensors), axis=dim),
    "repeat": lambda self, repeats: spec("tile", x=self, repetitions=repeats),
    "roll": lambda self, shifts, dims: spec("roll", x=self, shift=shifts if dims else shifts[0], axis=dims or None),
    "constant_pad_nd": lambda self, pad, value: _pad(self, pad, value=value),
    **{f"reflection_pad{rank}d": _padded_by("reflect") for rank in (1, 2, 3)},
    **{f"replication_pad{rank}d": _padded_by("edge") for rank in (1, 2, 3)},
    "im2col": lambda self, kernel_size, dilation, padding, stride: spec(
        "unfold", x=self, kernel=kernel_size, dilation=dilation, padding=padding, stride=stride
    ),
    "col2im": lambda self, output_size, kernel_size, dilation, padding, stride: spec(
        "fold", x=self, size=output_size, kernel=kernel_size, dilation=dilation, padding=padding, stride=stride
    ),
    "embedding": _embedding,
    **dict.fromkeys(("_embedding_bag", "_embedding_bag_forward_only"), _embedding_bag),
    "index_add": lambda self, dim, index, source, alpha: spec(
        "index_add", x=self, axis=dim, indices=index.into(self.shape[dim]), source=source, alpha=unless_one(alpha)
    ),
    "masked_scatter": _masked_scatter,
    "index_select": lambda self, dim, index: spec("take", x=self, axis=dim, indices=index.into(self.shape[dim])),
    "gather": lambda self, dim, index: spec("take_along_axis", x=self, axis=dim, indices=index.into(self.shape[dim])),
    "index": _index,
    **dict.fromkeys(("index_put", "_index_put_impl"), _index_put),
    "scatter.src": lambda self, dim, index, src: _scatter("scatter", self, dim, index, src),
    "scatter_add": lambda self, dim, index, src: _scatter("scatter_add", self, dim, index, src),
    "scatter_reduce": lambda self, dim, index, src, reduce, include_self: _scatter(
        "scatter_reduce", self, dim, index, src, reduce=reduce, include_self=include_self
    ),
}
