"""The backward pass of a random op depends on what its forward pass drew, which a formula gets as `out`."""

import numpy as np

from opconform import Array, Rounded


def dropout(g: Rounded, x: Rounded, p: float, training: bool, out: Array) -> Rounded:
    """Where x is 0, the output does not tell whether it was kept."""
    if not training or p in (0, 1):
        return g.scaled(0.0 if training and p else 1.0)
    is_hidden = np.abs(x.value) < x.row.smallest_normal
    kept = Rounded.exact(np.where(is_hidden, 0.0, np.where(out != 0, 1.0, -1.0)), x.row).step()
    return (g * (1 / (1 - p))) * kept
