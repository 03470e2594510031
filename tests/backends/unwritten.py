"""NumPy backends whose `empty` and `empty_like` hold noise, as they may, and two that get the rest wrong."""

import numpy as np
from careless import Viewing

from opconform import native


def noise(shape, dtype):
    return np.asarray(np.random.default_rng().choice([np.nan, -np.inf, 7], shape)).astype(dtype)


def backend(empty):
    ops = {"empty": native(empty), "empty_like": native(lambda x, dtype=None: empty(x.shape, dtype or x.dtype))}
    return type("Unwritten", (Viewing,), {"name": "unwritten", "ops": ops})


Noisy = backend(noise)
Flat = backend(lambda shape, dtype: noise(shape, dtype).ravel())
AlwaysDouble = backend(lambda shape, _: noise(shape, "float64"))
