"""Which derivative of a call is asked for, and along what."""

from typing import Literal, NamedTuple

import numpy as np

from opconform import dtypes
from opconform.dtypes import Array

Way = Literal["reverse", "forward", "reverse-over-reverse", "forward-over-reverse", "forward-over-forward"]
Seeds = Literal["random", "positive", "aligned", "whole", "cancelling", "ones", "cycling", "halves"]
"""The values of a cotangent or a tangent:

- `random`: 0.5 to 2 in magnitude.
- `positive`: so that a mean of them, which a normalisation's backward pass subtracts, is not nearly zero.
- `aligned`: with the sign of the output, so that the terms of a weight's gradient do not cancel.
- `whole`: 1 or 2. On whole inputs many gradients are then exact.
- `cancelling`: whole, positive and then negative, so that the partial sums are far wider than the total.
- `ones`, `cycling` through a few round numbers, and two `halves` that cancel: a script makes these in one line.
"""
LARGEST_SEED = 2


class Question(NamedTuple):
    way: Way = "reverse"
    seeds: Seeds = "random"
    only: tuple[str, ...] = ()  # the tensors that are differentiated; by default all that may be


def seeds_for(like: Array, dtype: str, seeds: Seeds, rng: np.random.Generator) -> Array:
    values = np.asarray(rng.uniform(0.5, LARGEST_SEED, like.shape))
    if seeds == "random":
        values = values * rng.choice((-1, 1), like.shape)
        values = values * np.exp(1j * rng.uniform(0, np.pi, like.shape)) if dtypes.row(dtype).is_complex else values
    elif seeds == "aligned":
        values = values * np.where(like == 0, 1, np.sign(like))
    elif seeds == "whole":
        values = np.rint(values + 0.25)
    elif seeds == "cancelling":
        values = np.rint(2 * values) * np.where(2 * np.arange(like.size) < like.size, 1, -1).reshape(like.shape)
    elif seeds in ("ones", "cycling"):
        values = np.resize([1.0] if seeds == "ones" else [1, 2, -1, 0.5, -2, 1.5, -0.5], like.shape)
    elif seeds == "halves":
        values = np.where(2 * np.arange(like.size) < like.size, 1.5, -1.5).reshape(like.shape)
    return dtypes.round_to(np.asarray(values), dtype)
