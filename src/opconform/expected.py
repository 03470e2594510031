"""What a reference may return or raise, beyond plain arrays."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from opconform.dtypes import Array

MOST_ELEMENTS = 2**28  # that a reference builds in one array


class Invalid(Exception):
    """The call is invalid: a framework must raise."""


class Unspecified(Exception):
    """The standards leave this call open: any result or a clean error passes, and a crash never does."""


class OutOfRange(Unspecified):
    """An index lies outside its axis. A framework may raise, or clamp, wrap, fill or skip as it documents."""


class TooLarge(Unspecified):
    """The call is valid, but needs more memory than a test can have."""

    def __init__(self, elements: int) -> None:
        super().__init__(f"it takes {elements:,} elements, which is too large to build")
        self.elements = elements


def require(condition: object, why: str) -> None:
    if not condition:
        raise Invalid(why)


def require_buildable(shape: Sequence[int], is_result: bool = True) -> None:
    """Call it before allocating. What is not the result, a kernel need never build, so no size of it is invalid."""
    lengths = list(map(int, shape))
    require(min(lengths, default=0) >= 0, "a length is negative")
    require(not is_result or max([math.prod(lengths), *lengths]) < 2**63, "the size of the result overflows int64")
    if (elements := math.prod(filter(None, lengths))) > MOST_ELEMENTS:
        raise TooLarge(elements)


@dataclass(frozen=True)
class Expected:
    """One output, with what else is right. An array in any field broadcasts to `value`.

    The fields of the bound are the factors of terms that add to the spec's ulps: `judge/bound.py` has them all.
    """

    value: Array
    # The term for accumulation: roundings * magnitude * the accumulator's eps.
    magnitude: Array | float = 0.0  # of the intermediate terms; past the accumulator's range, overflow is right too
    roundings: Array | float = 0.0
    # The term for a usual formula that cancels, in eps of the dtype itself; the spec's `accuracy.reason` says why.
    formula_error: Array | float = 0.0
    # The term that replaces them when all inputs are integers and the accumulator holds `magnitude` exactly.
    integer_slack: float | None = None

    also: tuple[Array, ...] = ()  # other right values
    open: Array | bool = False  # elements for which anything is right
    is_unwritten: bool = False  # with `open`: the op gives it no values, so its shape and dtype alone are a pass
    may_raise: bool = False  # whether an open element also makes a clean error right
    singular: Array | bool = False  # elements whose value is judged, but which have no derivative
    steepness: float = 0.0  # the size of terms that cancel inside the gradient, where it exceeds 1
    dtype: str | None = None  # overrides the spec's `result`
    differentiated: bool = True  # false for an output that gets no cotangent, such as a basis that is arbitrary
    gradient_error: float = 0.0  # by how many eps a right gradient may be off, for a cotangent of 1
    up_to_sign: bool = False  # true for vectors of arbitrary sign: the squares of their magnitudes are differentiated
    of_hermitian: bool = False  # true if the op is defined on Hermitian matrices, so that a tangent must be one too
    gradient_bias: float = 0.0  # by how many eps the rounding of a saved result may scale a whole gradient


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
