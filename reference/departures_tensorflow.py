"""What TensorFlow differentiates in an op's stead. These serve known entries, as `departures` do."""

import math
from collections.abc import Callable
from typing import TypeVar

import numpy as np

from opconform import Array, Expected, Rounded
from opconform.dtypes import widen

from . import reduction
from .derivatives import reduction as derivatives

F = TypeVar("F")
REACH = 2.0**-8  # of a tie: wider than the steps with which these functions are differentiated


def hypot_of_x_at_a_tie(x: Array, y: Array) -> Array:
    """Where the magnitudes tie, their maximum and their minimum both move as x does."""
    is_tie = np.abs(np.abs(x) - np.abs(y)) <= REACH * np.abs(x)
    return np.where(is_tie, math.sqrt(2) * np.abs(x), np.hypot(x, y))


def logaddexp_of_x_at_a_tie(x: Array, y: Array) -> Array:
    """At a tie the maximum moves as x does, and the distance between the two does not move."""
    return np.where(np.abs(x - y) <= REACH * np.maximum(np.abs(x), 1), x + math.log(2), np.logaddexp(x, y))


def _with_derivative(backward: Callable[..., Rounded]) -> Callable[[F], F]:
    def attach(function: F) -> F:
        vars(function)["derivative"] = backward
        return function

    return attach


def _sums_in_the_dtype(g: Rounded, axis: int) -> Rounded:
    sums = np.add.accumulate(np.flip(g.value, axis).astype(g.row.name), axis, g.row.name)
    return Rounded.exact(np.flip(widen(sums), axis), g.row)


@_with_derivative(_sums_in_the_dtype)
def cumulative_sum_rounding_backwards(x: Array, axis: int) -> Array | Expected:
    return reduction.cumulative_sum(x, axis)


@_with_derivative(lambda g, x, axis: derivatives.cumulative_prod(g, x.moved(np.conj), axis))
def cumulative_prod_without_conjugates(x: Array, axis: int, input_dtype: str) -> Array | Expected:
    return reduction.cumulative_prod(x, axis, input_dtype)
