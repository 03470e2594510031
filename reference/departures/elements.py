"""What frameworks compute in place of a function of each element."""

import numpy as np

from opconform import Array, Expected, Rounded

from .. import binary, logic
from ..derivatives.parts import backward_of


@backward_of(binary.ldexp)
def ldexp_with_an_integer_power(g: Rounded, y: Array) -> Rounded:
    return g * np.where(y < 0, 0, np.power(y.dtype.type(2), np.maximum(y, 0)))


def isclose_within_a_further_1e_15(
    x: Array, y: Array, rtol: float, atol: float, equal_nan: bool, input_dtype: str
) -> Expected:
    return logic.isclose(x, y, rtol, atol + 1e-15, equal_nan, input_dtype)
