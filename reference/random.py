"""The laws of the random ops."""

import math
from dataclasses import replace

import numpy as np
from scipy.special import ndtr, ndtri

from opconform import (
    Array,
    Categorical,
    Continuous,
    Either,
    Expected,
    Integers,
    Permutation,
    dtypes,
    require,
    require_buildable,
)
from opconform.distributions import DOUBT
from opconform.dtypes import Shape

from .checks import open_if

# A draw lies further out with a probability under 1e-22.
MOST_DEVIATIONS, MOST_MEANS = 10, 52


def uniform(shape: Shape, low: float, high: float, dtype: str) -> Continuous:
    """A kernel may scale a number of [0, 1) that has only the dtype's digits."""
    require_buildable(shape)
    row = dtypes.row(dtype)
    open_if(not low < high, "frameworks differ on a range that is empty")
    _open_if_beyond(max(abs(low), abs(high), high - low), dtype)
    last = 1 - row.eps / 2 if (low, high) == (0, 1) else high
    return Continuous(shape, dtype, lambda z: np.clip(z, 0, 1), lambda p: p, low, last, low, high - low, row.eps)


def normal(shape: Shape, mean: float, std: float, dtype: str) -> Continuous | Array:
    require_buildable(shape)
    open_if(not std >= 0, "some frameworks refuse a negative deviation, and others multiply by it")
    reach = MOST_DEVIATIONS * std + 2 * dtypes.row(dtype).eps * abs(mean)
    _open_if_beyond(abs(mean) + reach, dtype)
    if not std:
        return np.full(shape, float(mean))
    return Continuous(shape, dtype, ndtr, ndtri, mean - reach, mean + reach, mean, std)


def truncated_normal(shape: Shape, mean: float, std: float, low: float, high: float, dtype: str) -> Continuous:
    open_if(not (std > 0 and low < high), "frameworks differ where no normal distribution has any of the range")
    whole = normal(shape, mean, std, dtype)
    assert isinstance(whole, Continuous)
    below, mass = ndtr((low - mean) / std), ndtr((high - mean) / std) - ndtr((low - mean) / std)
    open_if(mass < 1e-4, "the range lies so far out in a tail that the usual algorithms lose it")
    return replace(
        whole,
        cdf=lambda z: np.clip((ndtr(z) - below) / mass, 0, 1),
        quantile=lambda p: ndtri(below + p * mass),
        low=np.maximum(low, whole.low),
        high=np.minimum(high, whole.high),
        doubt=DOUBT * dtypes.accumulator(dtype).eps / mass,  # of a kernel that inverts the whole normal's cdf
    )


def exponential(shape: Shape, rate: float, dtype: str) -> Continuous:
    require_buildable(shape)
    open_if(not 0 < rate < math.inf, "frameworks differ on a rate that is not positive and finite")
    _open_if_beyond(max(MOST_MEANS / rate, rate), dtype)
    return Continuous(
        shape, dtype, lambda z: -np.expm1(-np.maximum(z, 0)), lambda p: -np.log1p(-p), 0, MOST_MEANS / rate, 0, 1 / rate
    )


def randint(shape: Shape, low: int, high: int, dtype: str) -> Integers:
    require_buildable(shape)
    row = dtypes.row(dtype)
    open_if(not math.prod(shape) and low >= high, "some frameworks look at the range only to draw from it")
    open_if(
        min(low, high) < row.min or max(low, high) > row.max, "frameworks differ on an end that the dtype cannot hold"
    )
    require(low < high, "the range is empty")
    return Integers(shape, dtype, low, high)


def randperm(n: int, dtype: str) -> Permutation:
    require_buildable((n,))
    return Permutation(n)


def bernoulli(x: Array, p: float | None, input_dtype: str) -> Either:
    probability = x if p is None else np.array(p)
    open_if(not np.all((probability >= 0) & (probability <= 1)), "a device cannot refuse a probability outside 0 to 1")
    # A kernel may fill a tensor of the dtype with p.
    rounding = 0 if p is None else abs(float(dtypes.round_to(probability, input_dtype)) - p)
    return Either(input_dtype, 0.0, 1.0, np.broadcast_to(probability, x.shape), doubt=rounding)


def multinomial(weights: Array, num_samples: int, replacement: bool, input_dtype: str) -> Categorical:
    require(weights.ndim > 0, "the weights need an axis")
    open_if(weights.ndim > 2, "some frameworks take several axes of rows")
    open_if(not weights.size, "some frameworks refuse to draw from nothing")
    require(replacement or num_samples <= weights.shape[-1], "there are fewer places than samples")
    require_buildable((*weights.shape[:-1], num_samples))
    open_if(not num_samples, "some frameworks refuse to draw nothing")
    totals, least = weights.sum(-1), dtypes.row(input_dtype).smallest_normal
    is_valid = np.all(weights >= 0) and np.all(np.isfinite(totals) & (totals > 0))
    open_if(not is_valid, "a device cannot refuse weights that are negative or not finite, or are all zero")
    is_moderate = np.all((weights == 0) | (weights >= least)) and np.all(
        totals < dtypes.accumulator(input_dtype).max / 2
    )
    open_if(not is_moderate, "a weight may be flushed to zero, or their sum may overflow")
    has_enough = replacement or np.count_nonzero(weights, axis=-1).min() >= num_samples
    open_if(not has_enough, "frameworks differ where fewer weights than samples are above 0")
    return Categorical(weights, input_dtype, num_samples, replacement)


def dropout(x: Array, p: float, training: bool, input_dtype: str) -> Either | Expected | Array:
    open_if(math.isnan(p) or not (training or 0 <= p <= 1), "not every framework looks at such a probability")
    require(0 <= p <= 1, "p is no probability")
    if not training or not p:
        return x
    if p == 1:
        return Expected(np.zeros(x.shape), also=(0 * x,))
    row, accumulator = dtypes.row(input_dtype), dtypes.accumulator(input_dtype)
    kept = x / (1 - p)
    # The scale and the product are each rounded, and 1 - p magnifies the rounding of p.
    is_exact = math.frexp(1 - p)[0] == 0.5
    share = 0 if is_exact else 1.5 * row.eps + accumulator.eps / (1 - p)
    is_flushed = np.abs(x) < row.smallest_normal
    error = np.where(is_flushed, np.abs(kept) * (1 + share) + row.smallest_subnormal, share * np.abs(kept))
    # A kernel that multiplies by its mask makes NaN of what has overflowed.
    return Either(input_dtype, 0.0, kept, 1 - p, error, open=~(np.abs(kept) + error <= row.max))


def _open_if_beyond(size: float, dtype: str) -> None:
    open_if(not size <= dtypes.row(dtype).max, "a draw may overflow")
