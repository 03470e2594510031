"""Arguments for the random ops. The first option of each pick is the usual one, which gets the longest streams."""

import math
from typing import Any

import numpy as np

from opconform import Array, Draw, Tensor, Unfit, dtypes

VOCABULARY = 50_257


def uniform(draw: Draw) -> dict[str, Any]:
    low, high = draw.pick("range", ((0.0, 1.0), (-0.125, 0.125), (2.0, 5.0)))
    return {"shape": draw.shape(), "low": low, "high": high}


def normal(draw: Draw) -> dict[str, Any]:
    mean, std = draw.pick("moments", ((0.0, 1.0), (0.0, 0.02), (-1.5, 3.0)))
    return {"shape": draw.shape(), "mean": mean, "std": std}


def truncated_normal(draw: Draw) -> dict[str, Any]:
    """Two deviations each way; the same, moved; cuts that are never reached; and a part of one tail."""
    options = ((0.0, 1.0, -2.0, 2.0), (1.0, 0.25, 0.5, 1.5), (0.0, 0.02, -2.0, 2.0), (0.0, 1.0, 0.75, 3.0))
    return {"shape": draw.shape(), **dict(zip(("mean", "std", "low", "high"), draw.pick("law", options), strict=True))}


def randint(draw: Draw) -> dict[str, Any]:
    """A remainder of random bits is most biased in a span of three quarters of their range."""
    row = dtypes.row(draw.dtype)
    start = max(int(row.min), -3)
    ranges = [(0, min(1000, int(row.max))), (0, 2), (start, start + 10), (5, 6)]
    ranges += [(0, 3 << bits - 2) for bits in (16, 28, 32, 56) if bits < row.bits]
    ranges.append((int(row.min), int(row.min) + (3 << row.bits - 2)))
    low, high = draw.pick("range", ranges)
    return {"shape": draw.shape(), "low": low, "high": high}


def randperm(draw: Draw) -> dict[str, Any]:
    return {"n": math.prod(draw.shape((1, 2)))}


def bernoulli(draw: Draw) -> dict[str, Any]:
    shape = draw.shape()
    option = draw.pick("probabilities", ("varied", 0.9, 0.001, "equal", "edges"))
    if isinstance(option, float):
        return {"x": Tensor(shape, tame=True), "p": option}
    if option == "varied":
        return {"x": Tensor(shape, domain=(0, 1), typical=(0.05, 0.95), tame=True), "p": None}
    values = draw.rng.choice([0.3] if option == "equal" else [0, 1, 2.0**-9, 1 - 2.0**-8, 0.5], shape)
    return {"x": dtypes.round_to(np.asarray(values), draw.dtype), "p": None}


def multinomial(draw: Draw) -> dict[str, Any]:
    """The main shape gives the number of draws, since the evidence grows with those alone."""
    shape = draw.shape((1, 2))
    if not (size := math.prod(shape)):
        raise Unfit
    layouts = {
        "one-each": ((max(size // 8, 1), 8), 1, False),
        "many-of-few": ((*shape[:-1], 11), shape[-1], True),
        "one-row": ((100,), size, True),
        "vocabulary": ((2, VOCABULARY if size > VOCABULARY else 1031), max(size // 2, 1), True),
        "several-each": ((max(size // 12, 1), 12), 4, False),
        "all-of-each": ((max(size // 5, 1), 5), 5, False),
    }
    places, count, replacement = layouts[draw.pick("layout", list(layouts))]
    weights = _weights(draw, places, zeros=count < places[-1] or replacement)
    return {"weights": weights, "num_samples": count, "replacement": replacement}


def _weights(draw: Draw, shape: tuple[int, ...], zeros: bool) -> Array:
    """Unlike, and not normalised. Some rows have a zero at an end, where a search of the sums goes astray."""
    weights = np.exp(draw.rng.uniform(-3, 1, shape))
    if zeros:
        rows = weights.reshape(-1, shape[-1])
        rows[1::3, 0], rows[2::3, -1], rows[:, shape[-1] // 2] = 0, 0, 0
    return dtypes.round_to(weights, draw.dtype)


def dropout(draw: Draw) -> dict[str, Any]:
    call = {"x": Tensor(draw.shape()), "p": draw.pick("p", (0.1, 0.5, 0.9, 0.001)), "training": True}
    modes: dict[str, dict[str, Any]] = {
        "drawing": {},
        "not-training": {"training": False},
        "none-dropped": {"p": 0.0},
        "all-dropped": {"p": 1.0},
    }
    return call | modes[draw.variant("mode", list(modes), in_every_dtype=3)]
