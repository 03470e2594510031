"""Reductions over groups of rows."""

import numpy as np

from opconform import Array, Rounded

from ..segments import bags_of, fold_bags
from .parts import Gradients, numbered, share_of_extreme


def segment_sum(g: Rounded, segment_ids: Array) -> Rounded:
    return g[segment_ids]


def embedding_bag(
    g: Rounded,
    weight: Rounded,
    indices: Array,
    offsets: Array,
    mode: str,
    per_sample_weights: Rounded | None,
    padding_idx: int | None = None,
) -> Gradients:
    bags, rows = bags_of(indices, offsets, weight.shape[0], padding_idx), weight[indices]
    counts = bags >= 0

    def of_its_bag(combine: np.ufunc, values: Array, start: float = 0.0) -> Array:
        return np.asarray(fold_bags(combine, values, bags, len(offsets), start)[bags])

    pulls, by_sample = g[bags], None
    if mode == "mean":
        pulls = pulls.scaled(1 / np.maximum(of_its_bag(np.add, np.ones((len(bags), 1))), 1)).widened(3)
    elif mode == "max":
        # A row that is in a bag twice does not tie with itself.
        _, firsts = np.unique(bags * weight.shape[0] + indices.astype(int), return_index=True)
        counts &= np.isin(np.arange(len(bags)), firsts)
        is_largest = counts[:, None] & (rows.value == of_its_bag(np.maximum, rows.value, -np.inf))
        pulls = pulls * share_of_extreme(weight, is_largest, of_its_bag(np.add, is_largest))
    elif per_sample_weights is not None:
        by_sample = (pulls * rows).sum(1).reshape(len(bags)).where(counts, 0)
        pulls = pulls * per_sample_weights[:, None]
    return pulls.scattered(np.where(counts[:, None], numbered(weight.shape)[indices], -1), weight.shape), by_sample
