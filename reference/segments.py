"""Reductions over groups of rows."""

from dataclasses import replace

import numpy as np

from opconform import Array, Expected, accumulated, require, require_buildable
from opconform.dtypes import finfo

from .checks import open_if, require_shape
from .indexing import check_indices, index_add
from .pooling import mean_of_sums


def segment_sum(
    x: Array, segment_ids: Array, num_segments: int, input_dtype: str, is_sorted: bool = False
) -> Array | Expected:
    open_if(segment_ids.ndim != 1 or not x.ndim, "some libraries take ids for several leading axes, or for none")
    require_shape(segment_ids, x.shape[:1], "each row needs one id")
    is_kept = np.all(segment_ids[1:] >= segment_ids[:-1]) and segment_ids[-1:].tolist() == [num_segments - 1]
    open_if(is_sorted and not is_kept, "the ids do not ascend to the last segment, as was promised")
    require_buildable(shape := (num_segments, *x.shape[1:]))
    return index_add(np.zeros(shape, x.dtype), 0, segment_ids, x, input_dtype)


def embedding_bag(
    weight: Array,
    indices: Array,
    offsets: Array,
    mode: str,
    per_sample_weights: Array | None,
    input_dtype: str,
    padding_idx: int | None = None,
) -> Array | Expected:
    require(mode in ("sum", "mean", "max"), f"there is no mode {mode}")
    require(weight.ndim == 2, "the table must be a matrix")
    require(padding_idx is None or -len(weight) <= padding_idx < len(weight), "padding_idx must name a row")
    open_if((indices.ndim, offsets.ndim) != (1, 1), "some libraries take bags of one length as a matrix")
    open_if(per_sample_weights is not None and mode != "sum", "only some libraries weigh a mean or a maximum")
    require_shape(per_sample_weights, indices.shape, "each index needs one weight")
    open_if(not offsets.size, "libraries differ on indices that are in no bag")
    check_indices(indices, len(weight))
    check_indices(offsets, len(indices) + 1)
    open_if(offsets[0] or np.any(offsets[1:] < offsets[:-1]), "the offsets do not ascend from 0")
    bags = bags_of(indices, offsets, len(weight), padding_idx)
    rows = weight[indices] * (1 if per_sample_weights is None else per_sample_weights[:, None])
    counts = fold_bags(np.add, np.ones((len(bags), 1)), bags, len(offsets))
    if mode == "max":
        return np.where(counts > 0, fold_bags(np.maximum, rows, bags, len(offsets), -np.inf), 0)
    totals, sizes = (fold_bags(np.add, each, bags, len(offsets)) for each in (rows, np.abs(rows)))
    if mode == "mean":
        return mean_of_sums(totals, sizes, np.maximum(counts, 1))
    sums, own = accumulated(totals, sizes, counts), finfo(input_dtype)
    if per_sample_weights is None or not own.is_low_precision:
        return sums
    overflows = fold_bags(np.add, np.isfinite(rows) & (np.abs(rows) > own.max), bags, len(offsets)) > 0
    rounding = (sizes + counts * own.smallest_normal) / 2
    return replace(sums, formula_error=rounding, integer_slack=None, open=overflows)


def bags_of(indices: Array, offsets: Array, rows: int, padding_idx: int | None) -> Array:
    """The bag of each index, or -1 for padding."""
    bags = np.searchsorted(offsets.astype(int), np.arange(len(indices)), "right") - 1
    return bags if padding_idx is None else np.where(indices == padding_idx % rows, -1, bags)


def fold_bags(combine: np.ufunc, rows: Array, bags: Array, count: int, start: float = 0.0) -> Array:
    out = np.full((count + 1, rows.shape[1]), start)
    combine.at(out, bags, rows)
    return out[:count]
