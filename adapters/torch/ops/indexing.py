from typing import Any

import torch

from opconform import composed, native

from ..vocabulary import function, given


def scale_sub_region(x: Any, indices: Any, value: float) -> Any:
    box = indices.reshape(x.shape[0], 6, 1, 1, 1)
    c, h, w = torch.meshgrid(*(torch.arange(1, length + 1) for length in x.shape[1:]), indexing="ij")
    inside = (box[:, 0] <= c) & (c <= box[:, 1]) & (box[:, 2] <= h) & (h <= box[:, 3])
    return torch.where(inside & (box[:, 4] <= w) & (w <= box[:, 5]), x * value, x)


def nonzero(x: Any, size: int | None = None) -> Any:
    return torch.nonzero(x) if size is None else torch.nonzero_static(x, size=size, fill_value=-1)


def embedding_bag(
    weight: Any, indices: Any, offsets: Any, mode: str, per_sample_weights: Any, padding_idx: int | None = None
) -> Any:
    return torch.nn.functional.embedding_bag(
        indices, weight, offsets, mode=mode, per_sample_weights=per_sample_weights, padding_idx=padding_idx
    )


OPS = {
    "take": native("torch.index_select", method=".index_select", out="torch.index_select"),
    "take_along_axis": function("gather"),
    "gather_nd": composed(lambda x, indices: x[indices.unbind(-1)]),
    "scatter": function("scatter"),
    "scatter_add": function("scatter_add"),
    "scatter_reduce": native(
        lambda x, axis, indices, updates, reduce, include_self: torch.scatter_reduce(
            x, axis, indices, updates, reduce, include_self=include_self
        ),
        inplace=lambda x, axis, indices, updates, reduce, include_self: x.scatter_reduce_(
            axis, indices, updates, reduce, include_self=include_self
        ),
    ),
    "index_put": native(
        lambda x, indices, values, accumulate: torch.index_put(x, indices.unbind(-1), values, accumulate),
        inplace=lambda x, indices, values, accumulate: x.index_put_(indices.unbind(-1), values, accumulate),
    ),
    "masked_fill": native("torch.masked_fill", method=".masked_fill", inplace=".masked_fill_"),
    "index_add": native(
        lambda x, axis, indices, source, alpha=None: torch.index_add(x, axis, indices, source, **given(alpha=alpha)),
        inplace=lambda x, axis, indices, source, alpha=None: x.index_add_(axis, indices, source, **given(alpha=alpha)),
        out=lambda *args, out, alpha=None: torch.index_add(*args, out=out, **given(alpha=alpha)),
    ),
    "segment_sum": composed(
        lambda x, segment_ids, count: x.new_zeros((count, *x.shape[1:])).index_add(0, segment_ids, x)
    ),
    "masked_scatter": native("torch.masked_scatter", inplace=".masked_scatter_"),
    "masked_select": function("masked_select"),
    "embedding": native(
        lambda weight, indices, padding_idx=None: torch.nn.functional.embedding(indices, weight, padding_idx),
        layer=lambda weight, indices, padding_idx=None: torch.nn.Embedding.from_pretrained(
            weight, padding_idx=padding_idx
        )(indices),
    ),
    "embedding_bag": native(embedding_bag),
    "one_hot": native("torch.nn.functional.one_hot"),
    "nonzero": native(nonzero, method=".nonzero"),
    "scale_sub_region": composed(scale_sub_region),
}
