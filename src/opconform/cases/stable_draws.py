"""Hypothesis strategies that draw the same from the same seed, whatever else the process has loaded.

Hypothesis scans the source of the loaded modules for numbers, and now and then draws one of those. It passes over
numbers of two digits, so a greater range is drawn two digits at a time.
"""

from collections.abc import Sequence
from functools import cache
from typing import TypeVar

from hypothesis import strategies

T = TypeVar("T")
_BASE = 100


@cache
def integers(low: int, high: int) -> strategies.SearchStrategy[int]:
    if max(-low, high) < _BASE:
        return strategies.integers(low, high)
    span = high - low
    digits = strategies.tuples(integers(0, span // _BASE), integers(0, min(span, _BASE - 1)))
    return digits.map(lambda drawn: low + (drawn[0] * _BASE + drawn[1]) % (span + 1))


def one_of(options: Sequence[T]) -> strategies.SearchStrategy[T]:
    return integers(0, len(options) - 1).map(options.__getitem__)
