"""What frameworks compute instead of the frequencies of a transform."""

import numpy as np

from opconform import Array, dtypes


def fftfreq_in_its_dtype(n: int, d: float, dtype: str) -> Array:
    def held(values: Array | float) -> Array:
        return dtypes.widen(dtypes.round_to(np.asarray(values, float), dtype))

    half = held(n // 2)
    return np.asarray(held(held(held(held(np.arange(n)) + half) % held(n)) - half) / held(n * d))
