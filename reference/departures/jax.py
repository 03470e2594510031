"""What JAX computes or differentiates in an op's stead."""

import math

import numpy as np

from opconform import Array, Expected, Rounded
from opconform.dtypes import finfo, widen

from .. import activation, reduction, statistics, unary
from ..checks import open_if
from ..derivatives import reduction as formulas
from ..derivatives.parts import backward_of, shifted

SCAN_BLOCK = 16  # elements; XLA cuts a longer scan into blocks


def hypot_of_the_mean(x: Array, y: Array) -> Array:
    """Where the magnitudes tie, their maximum and their minimum both move as their mean does."""
    return np.asarray((np.abs(x) + np.abs(y)) / math.sqrt(2))


@backward_of(lambda x: np.arccosh(x))
def acosh_with_one_root(g: Rounded, x: Rounded) -> Rounded:
    return g / (x * x - 1).map(np.sqrt)


@backward_of(unary.exp2)
def exp2_through_exp(g: Rounded, x: Rounded) -> Rounded:
    return g * (x * math.log(2)).map(np.exp) * math.log(2)


def histogram_with_rounded_edges(x: Array, bins: int, min: float, max: float, input_dtype: str) -> Expected:
    """An edge is min * (1 - k / bins) + max * k / bins in the dtype, which is exact only for a power of two."""
    open_if(bins.bit_count() == 1, "the fractions are exact")
    values, eps = np.sort(x[(x >= min) & (x <= max)]), finfo(input_dtype).eps
    inner, slip = np.linspace(min, max, bins + 1)[1:-1], 2 * eps * (abs(min) + abs(max))
    low, high = statistics.count_ranges(values, inner - slip, inner + slip)
    return Expected((low + high) / 2, formula_error=(high - low) / 2 / eps)


@backward_of(activation.softmax)
def softmax_squaring_its_sum(g: Rounded, x: Rounded, axis: int) -> Rounded:
    """The term of the divisor is lost once its square overflows, and is added up from subnormals before that."""
    powers = shifted(x, axis).map(np.exp)
    total = powers.sum(axis)
    inverse_square = 1 / total / total * (math.sqrt(total.row.max) - total).step()
    return powers * (g / total - (g * inverse_square * powers).sum(axis))


def cumulative_prod_in_blocks(x: Array, axis: int, input_dtype: str) -> Array:
    """Every product is rounded, so one that leaves the normal range spoils those that are made from it."""
    return widen(np.moveaxis(_products_in_blocks(np.moveaxis(x, axis, 0).astype(input_dtype)), 0, axis))


def _products_in_blocks(factors: Array) -> Array:
    """In turn within each block, and then times the product of the blocks before, which is made in the same way."""
    starts = range(SCAN_BLOCK, len(factors), SCAN_BLOCK)
    first, *later = (np.cumprod(block, 0, block.dtype) for block in np.split(factors, starts))
    if not later:
        return first
    before = _products_in_blocks(np.stack([block[-1] for block in (first, *later[:-1])]))
    return np.concatenate([first, *map(np.multiply, later, before)])


@backward_of(reduction.cumulative_prod)
def cumulative_prod_by_runs(g: Rounded, x: Rounded, axis: int) -> Rounded:
    """A scan multiplies runs of factors. Anything comes out where a run, or its cotangent, overflows."""
    sizes, weights = (np.moveaxis(np.abs(each.value), axis, 0) for each in (x, g))
    steps = np.log(np.where(sizes > 0, sizes, 1))
    logs = np.cumsum(steps, 0)
    largest_run = (logs - np.minimum.accumulate(logs - steps)).max(0, initial=0)
    least_run_through = np.minimum.accumulate(logs[::-1])[::-1] - np.maximum.accumulate(logs - steps)
    cotangent = np.logaddexp.accumulate((np.log(weights) + logs)[::-1])[::-1] - least_run_through
    overflows = np.moveaxis(np.maximum(largest_run, cotangent) > math.log(x.row.max), 0, axis)
    return formulas.cumulative_prod(g, x, axis).where(~overflows, np.nan)
