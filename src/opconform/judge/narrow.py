"""What is right where a result is one that a narrow float cannot hold. docs/narrow.md states these rules."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from opconform.dtypes import Array, Shape, widen
from opconform.judge.target import Target


def in_narrow_float(target: Target) -> Target:
    """With the spec's rule for overflow, and the answers that a missing NaN, sign or zero leaves."""
    facts, expected = target.row, target.expected
    if not facts.is_narrow_float:
        return target
    value, also, left_open = expected.value.astype(float), expected.also, expected.open
    if not facts.holds(np.nan):
        left_open = left_open | np.isnan(value)
    if facts.min > 0:
        left_open = left_open | (value < 0)
        too_small = value < facts.min
        also += (np.where(too_small, facts.min, value), np.where(too_small, np.nan, value))
    if target.accuracy.overflow != "non-finite":  # hardware that saturates disagrees on what an infinity becomes
        also += (value, np.where(np.isinf(value), np.sign(value) * facts.max, value))
    target = replace(target, expected=replace(expected, value=value, also=also, open=left_open))
    return _saturated(target) if target.accuracy.overflow == "saturates" else target


def as_it_overflows(got: Array, target: Target) -> Target:
    """A kernel that has the choice must make one for the whole output. The largest element shows which."""
    if not (target.row.is_narrow_float and target.accuracy.overflow == "either" and got.size):
        return target
    value = target.expected.value
    largest = np.argmax(np.where(np.isfinite(value) & ~target.open, np.abs(value), 0))
    return _saturated(target) if np.isfinite(widen(got).flat[largest]) else target


def how_it_rounds(target: Target, index: Shape, place: str) -> Iterator[str]:
    """For a failure: where the exact value of an element lies among the few that a narrow float has."""
    if not target.row.is_narrow_float:
        return
    facts, exact, rule = target.row, float(target.expected.value[index]), target.accuracy.overflow
    if facts.min <= exact <= facts.max and exact % (step := float(target.spacing[index])):
        below = exact // step * step
        where = "is the tie" if exact == below + step / 2 else "lies"
        yield f"before rounding, {place} is {exact!r}, which {where} between {below:g} and {below + step:g}"
    elif abs(exact) > facts.max or (abs(exact) == facts.max and rule != "non-finite"):
        yield f"{target.dtype} ends at {facts.max:g}; {_OVERFLOW[rule]}"


_OVERFLOW = {
    "non-finite": "what rounds to more is infinite or NaN, unless the spec's `accuracy.overflow` lets it saturate",
    "saturates": "the spec has what is larger saturate",
    "either": "the finite numbers that round to more must all saturate, or none",
}


def _saturated(target: Target) -> Target:
    expected, most = target.expected, np.float64(target.row.max)
    also = tuple(np.where(np.isinf(each), each, np.clip(each, -most, most)) for each in expected.also)
    return replace(
        target, expected=replace(expected, value=np.asarray(np.clip(expected.value, -most, most)), also=also)
    )
