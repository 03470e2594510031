"""Arguments for reductions over groups of rows."""

from typing import Any

import numpy as np

from opconform import Draw, Tensor, Unfit

from .indexing import positions


def segment_sum(draw: Draw) -> dict[str, Any]:
    shape, segments = draw.shape((1, 5)), draw.size("segments", least=1)
    if draw.variant("wide-rows", (False, True), in_every_dtype=1):
        shape, segments = (3, 33_001), 2
    return {"x": Tensor(shape), "segment_ids": positions(draw, segments, shape[0]), "num_segments": segments}


def sorted_segment_sum(draw: Draw) -> dict[str, Any]:
    args = segment_sum(draw)
    if not args["segment_ids"].size:
        raise Unfit
    return args | {"segment_ids": np.sort(args["segment_ids"]), "is_sorted": True}


def embedding_bag(draw: Draw) -> dict[str, Any]:
    """Bags of uneven lengths. The first holds half of the indices or more, so that a long call has a long sum."""
    rows, width = draw.size("rows", least=1), draw.size("width")
    bags, count = draw.size("bags", least=1, most=67), draw.size("count", most=8209)
    indices = positions(draw, rows, count + 6 * (1 < count < 6))
    offsets = np.sort([0, *draw.rng.integers(len(indices) // 2, len(indices) + 1, bags - 1)]).astype(indices.dtype)
    mode = draw.pick("mode", ("sum", "weighted", "mean", "max"))
    return {
        "weight": Tensor((rows, width)),
        "indices": indices,
        "offsets": offsets,
        "mode": "sum" if mode == "weighted" else mode,
        "per_sample_weights": Tensor(indices.shape) if mode == "weighted" else None,
    }


def embedding_bag_with_padding(draw: Draw) -> dict[str, Any]:
    """Both ends of the table are always among the indices."""
    return embedding_bag(draw) | {"padding_idx": draw.pick("padding", (0, -1))}
