"""Differences between neighbours. Each cotangent goes to the later element, and with a minus to the earlier."""

import numpy as np

from opconform import Rounded


def diff(g: Rounded, x: Rounded, axis: int, n: int, prepend: Rounded | None) -> tuple[Rounded, ...]:
    lanes = g.moved(lambda y: np.moveaxis(y, axis, 0))
    for _ in range(n):
        padded = lanes.moved(lambda y: np.pad(y, [(1, 1)] + [(0, 0)] * (y.ndim - 1)))
        lanes = padded[:-1] - padded[1:]
    start = 0 if prepend is None else prepend.shape[axis]
    stop = start + x.shape[axis]
    parts = lanes[start:stop], lanes[:start], lanes[stop:]
    return tuple(part.moved(lambda y: np.moveaxis(y, 0, axis)) for part in parts)
