"""Recurrent cells. Each step has a value, and the error that the steps up to it may have made."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy import special

from opconform import Array, Expected, require
from opconform.dtypes import accumulator, finfo

from .checks import open_if, require_rank, require_shape


@dataclass(frozen=True)
class _Step:
    value: Array
    error: Array  # infinite after terms that overflow


def lstm_cell(
    x: Array,
    h: Array,
    c: Array,
    weight_ih: Array,
    weight_hh: Array,
    bias_ih: Array | None,
    bias_hh: Array | None,
    input_dtype: str,
) -> tuple[Expected, Expected]:
    cell = _Cell(x, h, (weight_ih, weight_hh), (bias_ih, bias_hh), 4, input_dtype)
    open_if(c.ndim > 2, "some frameworks broadcast the gates to c")
    require_shape(c, h.shape, "c needs the shape of h")
    i, f, g, o = map(cell.gate, range(4), (special.expit, special.expit, np.tanh, special.expit))
    kept = cell.plus(cell.times(f, _exact(c)), cell.times(i, g))
    return cell.result(cell.times(o, cell.squashed(np.tanh, kept))), cell.result(kept)


def gru_cell(
    x: Array,
    h: Array,
    weight_ih: Array,
    weight_hh: Array,
    bias_ih: Array | None,
    bias_hh: Array | None,
    input_dtype: str,
) -> Expected:
    cell = _Cell(x, h, (weight_ih, weight_hh), (bias_ih, bias_hh), 3, input_dtype)
    r, z = cell.gate(0, special.expit), cell.gate(1, special.expit)
    n = cell.squashed(np.tanh, cell.plus(cell.of_x[2], cell.times(r, cell.of_h[2])))
    value = (1 - z.value) * n.value + z.value * h
    # The roundings are those of either form: as written, or as n + z * (h - n).
    rounded = cell.eps * (np.abs(n.value) + z.value * np.abs(h) + np.abs(value) / 2)
    return cell.result(_Step(value, z.error * np.abs(h - n.value) + (1 - z.value + z.error) * n.error + rounded))


def _exact(x: Array) -> _Step:
    return _Step(x, np.zeros(()))


class _Cell:
    """The products of x and of h, in blocks of columns, and the arithmetic that follows them."""

    def __init__(
        self, x: Array, h: Array, weights: tuple[Array, Array], biases: tuple[Array | None, ...], gates: int, dtype: str
    ) -> None:
        require_rank(x, 2)
        require_rank(h, 2, "h")
        open_if(len(x) != len(h) and 1 in (len(x), len(h)), "some frameworks broadcast a batch of one")
        require(len(x) == len(h), "x and h need the same batch")
        rows = gates * h.shape[1]
        for name, each, weight, bias in zip("xh", (x, h), weights, biases, strict=True):
            require_shape(weight, (rows, each.shape[1]), f"the weight of {name} has another shape")
            open_if(bias is not None and bias.shape == (len(x), rows), "some frameworks take a bias for each sample")
            require_shape(bias, (rows,), f"the bias of {name} needs an element for each row of its weight")
        open_if((biases[0] is None) != (biases[1] is None), "fused kernels take both biases or neither")
        self.row, self.wide = finfo(dtype), accumulator(dtype)
        self.eps, self.roundings = self.row.eps, x.shape[1] + h.shape[1] + 4  # a tensor core truncates
        self.of_x, self.of_h = (self._blocks(*each, gates) for each in zip((x, h), weights, biases, strict=True))

    def _blocks(self, x: Array, weight: Array, bias: Array | None, gates: int) -> list[_Step]:
        """A product is rounded to the dtype, and so is each of the three sums that it may enter, in any order."""
        product, shift = x @ weight.T, np.zeros(()) if bias is None else bias
        terms = np.abs(x) @ np.abs(weight.T) + np.abs(shift)
        error = self.roundings * self.wide.eps * terms + 1.5 * self.eps * (np.abs(product) + np.abs(shift))
        overflows = ~(terms < self.wide.max / 2) | ~(np.abs(product) + np.abs(shift) < self.row.max / 2)
        parts = (np.split(each, gates, 1) for each in (product + shift, np.where(overflows, np.inf, error)))
        return [_Step(*pair) for pair in zip(*parts, strict=True)]

    def gate(self, block: int, function: Callable[[Array], Array]) -> _Step:
        return self.squashed(function, self.plus(self.of_x[block], self.of_h[block]))

    def squashed(self, function: Callable[[Array], Array], x: _Step) -> _Step:
        """The sigmoid and tanh may each be worked out from the other, which makes an absolute error."""
        value = function(x.value)
        swing = np.maximum(*(np.abs(function(x.value + side * x.error) - value) for side in (-1, 1)))
        error = swing + self.eps * np.abs(value) + 8 * self.wide.eps
        return _Step(value, np.where(np.isfinite(x.error), error, np.inf))

    def plus(self, a: _Step, b: _Step) -> _Step:
        return self._stored(a.value + b.value, a.error + b.error)

    def times(self, a: _Step, b: _Step) -> _Step:
        return self._stored(a.value * b.value, a.error * (np.abs(b.value) + b.error) + b.error * np.abs(a.value))

    def _stored(self, value: Array, error: Array) -> _Step:
        return _Step(value, error + self.eps / 2 * np.abs(value))

    def result(self, of: _Step) -> Expected:
        unknown = ~np.isfinite(of.error) & ~np.isnan(of.value)
        if self.row.is_low_precision:
            return Expected(of.value, np.abs(of.value), formula_error=of.error / self.eps, open=unknown)
        return Expected(of.value, of.error / self.eps / self.roundings, self.roundings, open=unknown)
