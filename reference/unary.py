"""Functions of each element."""

import numpy as np

from opconform import Array, Expected


def exp(x: Array) -> Expected:
    # A complex value with an infinite or NaN part has no agreed result.
    return Expected(np.exp(x), open=np.iscomplexobj(x) & ~np.isfinite(x))
