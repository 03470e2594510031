"""What a reference may return or raise, beyond plain arrays."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

import numpy as np

from opconform.dtypes import Array


class Invalid(Exception):
    """The call is invalid: a framework must raise."""


class Unspecified(Exception):
    """The standards leave this call open: any result or a clean error passes, and a crash never does."""


def require(condition: object, why: str) -> None:
    if not condition:
        raise Invalid(why)


@dataclass(frozen=True)
class Expected:
    """One output, with what else is right. Each field is a scalar or broadcasts to `value`.

    On top of the spec's ulps, an element may be off by
    `roundings * magnitude` times the accumulator's eps, plus `formula_error` times the eps of the dtype itself.
    """

    value: Array
    magnitude: Array | float = 0.0  # of the intermediate terms; past the accumulator's range, overflow is right too
    roundings: Array | float = 0.0
    formula_error: Array | float = 0.0  # for a usual formula that cancels; the spec's `accuracy.reason` says why
    integer_slack: float | None = None  # the error allowed when all inputs are integers and `magnitude` is exact
    also: tuple[Array, ...] = ()  # other right values
    open: Array | bool = False  # elements for which anything is right
    may_raise: bool = False  # whether an open element also makes a clean error right
    singular: Array | bool = False  # elements whose value is judged, but which have no derivative
    steepness: float = 0.0  # the size of terms that cancel inside the gradient, where it exceeds 1
    dtype: str | None = None  # overrides the spec's `result`
    differentiated: bool = True  # false for an output that gets no cotangent, such as a vector of arbitrary sign


def accumulated(value: Array, magnitude: Array, terms: Array | int, integer_slack: float | None = 0.0) -> Expected:
    """A sum of `terms` products whose magnitudes add up to `magnitude`, in any order.

    On small integers every order is exact. Pass a slack below 1 where a right algorithm is not (Winograd, FFT).
    """
    roundings = (terms + 2) / 2 * (2 if np.iscomplexobj(value) else 1)
    return Expected(value, magnitude, roundings, integer_slack=integer_slack)


Claim = tuple[str, Array, Array | Expected]
"""A name, something worked out from a framework's outputs, and what that must equal."""


@dataclass(frozen=True)
class AnyOf:
    """Several answers are right. `example` is one, and gives shapes; `claims(*outputs)` must hold of each."""

    example: tuple[Array | Expected, ...]
    claims: Callable[..., Iterable[Claim]]
