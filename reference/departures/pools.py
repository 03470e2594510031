"""Average pools that add up each window in row-major order in the 16-bit type itself, and a tangent likewise.

XLA takes some windows in another order. TensorFlow counts the elements of a volume exactly.
"""

import math
from functools import partial, reduce

import numpy as np

from opconform import Array, Expected
from opconform.dtypes import finfo, widen

from .. import drifts, pooling
from ..derivatives import resampling as bin_formulas
from ..derivatives import windows as window_formulas
from ..derivatives.parts import Function, backward_of, tangent_of
from ..windows import Padding, Sizes, padded, windows
from .sums import adaptive_avg_pool_rounding_each_step
from .tangents import Tensors


def _counted(counts: Array, dtype: str, is_exact: bool) -> Array:
    """Unless it is exact, a count is a sum of ones."""
    return counts if is_exact else np.asarray(np.minimum(counts, 2 ** finfo(dtype).digits))


def _of_windows(
    counts_a_volume: bool,
    may_reorder: bool,
    x: Array,
    kernel: Sizes,
    stride: Sizes,
    padding: Padding,
    ceil_mode: bool,
    count_include_pad: bool,
    input_dtype: str,
) -> Expected:
    dense, row = (1,) * len(kernel), finfo(input_dtype)
    pads, overhang = pooling.pads_and_overhang(x, kernel, stride, padding, dense, ceil_mode)

    def terms(x: Array, fill: bool = False) -> Array:
        patches = windows(padded(padded(x, pads, fill), overhang), kernel, stride, dense)
        return patches.reshape(*x.shape[:2], math.prod(kernel), *patches.shape[x.ndim :])

    counts = terms(np.ones((1, 1, *x.shape[2:])), count_include_pad).sum(2)
    divisors = _counted(counts, input_dtype, counts_a_volume and len(kernel) == 3)
    if may_reorder and math.prod(kernel) <= 2 ** (row.digits + 1):  # a longer sum may drift nearly anywhere
        sums = drifts.sum(terms(x), 2, False, input_dtype)
        error = sums.formula_error + np.abs(sums.value) * (1 + (1 - divisors / counts) / row.eps)
        return Expected(
            sums.value / divisors, formula_error=error / divisors, also=tuple(s / divisors for s in sums.also)
        )
    means = widen(np.add.accumulate(terms(x).astype(input_dtype), 2, input_dtype)[:, :, -1]) / divisors
    return Expected(means, formula_error=np.abs(means) + row.smallest_normal)


def _avg_pool(counts_a_volume: bool, may_reorder: bool) -> Function:
    def tangent(
        tangents: Tensors,
        saved: Tensors,
        kernel: Sizes,
        stride: Sizes,
        padding: Padding,
        ceil_mode: bool,
        count_include_pad: bool,
        input_dtype: str,
    ) -> Array:
        call = tangents["x"], kernel, stride, padding, ceil_mode, count_include_pad, input_dtype
        return _of_windows(counts_a_volume, False, *call).value

    pool = partial(_of_windows, counts_a_volume, may_reorder)
    return tangent_of(backward_of(pool)(window_formulas.avg_pool))(tangent)


avg_pool_of_xla = _avg_pool(counts_a_volume=False, may_reorder=True)
avg_pool_of_tensorflow = _avg_pool(counts_a_volume=True, may_reorder=False)


def _of_bins(x: Array, size: Sizes, input_dtype: str) -> Expected:
    lengths = ([span.stop - span.start for span in spans] for spans in map(pooling.bins, x.shape[2:], size))
    counts = reduce(np.multiply.outer, map(np.array, lengths))
    share = counts / _counted(counts, input_dtype, len(size) == 3)
    means = adaptive_avg_pool_rounding_each_step(x, size, input_dtype)
    return Expected(means.value * share, formula_error=means.formula_error * share)


@tangent_of(backward_of(_of_bins)(bin_formulas.adaptive_avg_pool))
def adaptive_avg_pool_of_tensorflow(tangents: Tensors, saved: Tensors, size: Sizes, input_dtype: str) -> Array:
    return _of_bins(tangents["x"], size, input_dtype).value
