import math
from typing import Any

import paddle

from opconform import composed, native

from ..vocabulary import given, known_lengths


def scale_sub_region(x: Any, indices: Any, value: float) -> Any:
    box = [column.reshape([-1, 1, 1, 1]) for column in paddle.unstack(indices, 1)]
    c, h, w = (paddle.arange(1, length + 1, dtype=indices.dtype) for length in known_lengths(x.shape[1:]))
    c, h = c[:, None, None], h[:, None]
    inside = (box[0] <= c) & (c <= box[1]) & (box[2] <= h) & (h <= box[3]) & (box[4] <= w) & (w <= box[5])
    return paddle.where(inside, x * paddle.full([], value, x.dtype), x)


def segment_sum(x: Any, segment_ids: Any, count: int, is_sorted: bool = False) -> Any:
    if is_sorted:
        return paddle.geometric.segment_sum(x, segment_ids)
    return paddle.index_add(paddle.zeros([count, *known_lengths(x.shape[1:])], x.dtype), segment_ids, 0, x)


def embedding_bag(weight: Any, indices: Any, offsets: Any, mode: str, per_sample_weights: Any) -> Any:
    """Each bag reduces all the rows, under a mask."""
    count, bags = known_lengths([*indices.shape, *offsets.shape])
    rows = paddle.nn.functional.embedding(indices, weight)
    rows = rows if per_sample_weights is None else rows * per_sample_weights.unsqueeze(1)
    started = (offsets.unsqueeze(1) <= paddle.arange(count, dtype=offsets.dtype)).sum(0)
    inside = (started == paddle.arange(1, bags + 1).unsqueeze(1)).unsqueeze(2)
    masked, sizes = (
        paddle.where(inside, rows, paddle.full([], -math.inf if mode == "max" else 0, rows.dtype)),
        inside.sum(1),
    )
    if mode == "max" and count:
        return paddle.where(sizes > 0, masked.amax(1), paddle.zeros([], rows.dtype))
    return masked.sum(1) / sizes.clip(1).astype(rows.dtype) if mode == "mean" else masked.sum(1)


OPS = {
    "take": native(
        lambda x, axis, indices: paddle.index_select(x, indices, axis),
        method=lambda x, axis, indices: x.index_select(indices, axis),
        gather=lambda x, axis, indices: paddle.gather(x, indices, axis),
    ),
    "take_along_axis": native(
        lambda x, axis, indices: paddle.take_along_axis(x, indices, axis),
        without_broadcast=lambda x, axis, indices: paddle.take_along_axis(x, indices, axis, broadcast=False),
    ),
    "gather_nd": native("paddle.gather_nd", method=".gather_nd"),
    "scatter": native(
        lambda x, axis, indices, updates: paddle.put_along_axis(x, indices, updates, axis),
        inplace=lambda x, axis, indices, updates: x.put_along_axis_(indices, updates, axis),
    ),
    "scatter_add": native("paddle.scatter_add", method=".scatter_add", inplace=".scatter_add_"),
    "scatter_reduce": native(
        lambda x, axis, indices, updates, reduce, include_self: paddle.scatter_reduce(
            x, axis, indices, updates, reduce, include_self=include_self
        )
    ),
    "index_put": native(
        lambda x, indices, values, accumulate: paddle.index_put(x, paddle.unbind(indices, -1), values, accumulate),
        inplace=lambda x, indices, values, accumulate: x.index_put_(paddle.unbind(indices, -1), values, accumulate),
    ),
    "masked_fill": native("paddle.masked_fill", method=".masked_fill", inplace=".masked_fill_"),
    "index_add": native(
        lambda x, axis, indices, source, alpha=None: paddle.index_add(x, indices, axis, source, **given(alpha=alpha)),
        inplace=lambda x, axis, indices, source: x.index_add_(indices, axis, source),
    ),
    "segment_sum": composed(segment_sum),
    "masked_scatter": native("paddle.masked_scatter", inplace=".masked_scatter_"),
    "masked_select": native("paddle.masked_select", method=".masked_select"),
    "embedding": native(
        lambda weight, indices, padding_idx=None: paddle.nn.functional.embedding(indices, weight, padding_idx)
    ),
    "embedding_bag": composed(embedding_bag),
    "one_hot": native("paddle.nn.functional.one_hot"),
    "nonzero": native("paddle.nonzero", method=".nonzero"),
    "scale_sub_region": composed(scale_sub_region),
}
