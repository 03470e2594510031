"""Data on which differences of the reference give a sure gradient."""

import numpy as np

from opconform.cases.data.operand import Operand, plain
from opconform.dtypes import Array


def tame(x: Operand) -> Array:
    if x.tensor.typical or x.tensor.domain or not x.is_float:
        return plain(x)
    return x.uniform(-2, 2) if x.accumulates else np.exp2(x.uniform(-6, 3)) * x.signs()


def tame_with_zeros(x: Operand) -> Array:
    """Gradients that divide by an input break here."""
    return np.asarray(tame(x) * (x.uniform(0, 1) > min(0.2, 4 / x.size))) if x.position == 0 else tame(x)


def tame_far(x: Operand) -> Array:
    """A derivative that is written with exponentials overflows here, and gives inf / inf."""
    return x.uniform(8, 120) * x.signs() if x.position == 0 and x.is_float else tame(x)
