"""Measures a function's own rounding error, and the kinks of its derivative. It needs NumPy alone.

One call is no measure: in some elements its roundings cancel by luck, and no other kernel's would. So the function
is also called on inputs close by, where it rounds otherwise.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

import numpy as np

from opconform import dtypes
from opconform.arguments import Args, map_tensors, substitute, tensors
from opconform.dtypes import Array
from opconform.judge.bound import REFERENCE_ULP
from opconform.worker.borrowed.function import Failed

Evaluate = Callable[[Args, bool], list[Array]]
"""Takes the arguments, and whether to compute in float64."""

# How many calls are made close by, and how many times their root mean square an error may then be. Another draw from
# the same normal distribution exceeds twice that about once in 10^9, by Student's t.
USUAL_TRIALS, TRIALS_OF_LARGE = (16, 6.0), (4, 128.0)
LARGE = 2**17  # elements
WITNESSES = 32  # errors of at least half the largest, which show that the largest is no lucky one
NUDGE_ULPS, LEAST_NUDGE = 2, 2.0**-13  # of each element, and again of a whole tensor
TINY_STEP = 2.0**-32  # of a float64; its square is far below rounding


def own_errors(evaluate: Evaluate, args: Args) -> list[Array]:
    """For each element; infinite where the function overflows or loses a NaN."""
    rng = np.random.default_rng(0)
    floats = {name: x for name, x in tensors(args).items() if dtypes.row_of(x).is_inexact}
    exact = evaluate(map_tensors(args, dtypes.widen), True)
    count, spread = TRIALS_OF_LARGE if max(x.size for x in [*exact, *floats.values()]) > LARGE else USUAL_TRIALS
    in_float64 = bool(floats) and all(dtypes.row_of(x).is_double for x in floats.values())
    here = list(map(_least_in_float64, exact)) if in_float64 else _distances(evaluate(args, False), exact)

    def trial() -> list[Array]:
        if in_float64:
            return _noise(evaluate, args, floats, exact, rng)
        near = substitute(args, {name: _nudged(x, rng) for name, x in floats.items()})
        return _distances(evaluate(near, False), evaluate(map_tensors(near, dtypes.widen), True))

    trials = [here, *_answered(trial, count, exact)]
    return [_summary(np.stack([errors[at] for errors in trials]), spread) for at in range(len(exact))]


def jumps(evaluate: Evaluate, wide_args: Args, wrt: Sequence[str]) -> list[Array]:
    """Autodiff picks one slope at a kink. Steps up, down and either way at random find the others."""
    rng, centre = np.random.default_rng(0), evaluate(wide_args, True)
    inputs = {name: tensors(wide_args)[name] for name in wrt}
    mixed = [{name: rng.uniform(-1, 1, x.shape) for name, x in inputs.items()} for _ in range(2)]
    directions = [dict.fromkeys(wrt, np.ones(())), *mixed]
    sides = iter([{name: sign * each for name, each in it.items()} for it in directions for sign in (1, -1)])

    def trial() -> list[Array]:
        steps = {
            name: TINY_STEP * it * np.where(inputs[name], abs(inputs[name]), 1) for name, it in next(sides).items()
        }
        beside = evaluate(substitute(wide_args, {name: np.asarray(inputs[name] + steps[name]) for name in wrt}), True)
        return _distances(beside, centre)

    found = [np.zeros(each.shape) for each in centre]
    for distances in _answered(trial, 2 * len(directions), centre):
        found = [np.fmax(most, np.where(it < np.inf, it, 0)) for most, it in zip(found, distances, strict=True)]
    return found


def _answered(trial: Callable[[], list[Array]], count: int, like: list[Array]) -> Iterator[list[Array]]:
    """Inputs close by may be invalid, or give a result of another shape."""
    for _ in range(count):
        with suppress(Failed, ValueError):
            found = trial()
            if [each.shape for each in found] == [each.shape for each in like]:
                yield found


def _nudged(x: Array, rng: np.random.Generator) -> Array:
    """The whole tensor moves too, or a mean of many elements would round the same way each time."""
    row = dtypes.row_of(x)
    most = max(NUDGE_ULPS * row.eps, LEAST_NUDGE)
    factors = 1 + rng.uniform(-most, most) + rng.uniform(-most, most, x.shape)
    nudged = dtypes.round_to(np.asarray(dtypes.widen(x) * factors), row.name)
    return np.where(np.isfinite(dtypes.widen(nudged)), nudged, x)


def _least_in_float64(exact: Array) -> Array:
    """A step that is saturated, as 1 + exp(-20) is, rounds the same way in every trial."""
    return REFERENCE_ULP * dtypes.ulp(np.where(np.isfinite(exact), exact, 0), "float64")


def _noise(
    evaluate: Evaluate, args: Args, floats: dict[str, Array], centre: list[Array], rng: np.random.Generator
) -> list[Array]:
    """Nothing is more exact than float64. But over a tiny step a function is straight, so what bends is rounding."""
    steps = {name: np.where(np.isfinite(x), _exact_step(x, rng), 0) for name, x in floats.items()}
    up, down = (
        evaluate(substitute(args, {name: np.asarray(x + sign * steps[name]) for name, x in floats.items()}), True)
        for sign in (1, -1)
    )
    return [
        abs((a - c) + (b - c)) / 2 if c.dtype.kind in "fc" else c * 0.0
        for a, b, c in zip(up, down, centre, strict=True)
    ]


def _exact_step(x: Array, rng: np.random.Generator) -> Array:
    """One that can be added and subtracted with no rounding."""
    return np.asarray((x * (1 + TINY_STEP * rng.uniform(0.5, 1, x.shape)) - x) * rng.choice((-1, 1), x.shape))


def _distances(got: list[Array], exact: list[Array]) -> list[Array]:
    def distance(a: Array, b: Array) -> Array:
        is_same = (a == b) | (np.isnan(a) & np.isnan(b))
        return np.where(is_same, 0, np.nan_to_num(abs(a * 1.0 - b), nan=np.inf, posinf=np.inf))

    return [distance(a, b) for a, b in zip(got, exact, strict=True)]


def _summary(errors: Array, spread: float) -> Array:
    """The first of the trials is the case itself. What overflows only in the others says nothing of it."""
    finite = np.where(np.isfinite(errors), errors, 0)
    worst = finite.max(0)
    relative = np.divide(finite, worst, out=np.zeros(finite.shape), where=worst > 0)  # whose squares cannot overflow
    estimate = np.fmax(worst, spread * worst * np.sqrt(np.square(relative).mean(0)))
    largest = worst.max(initial=0)
    if np.count_nonzero(finite >= largest / 2) >= WITNESSES:
        estimate = np.fmin(estimate, largest)
    return np.where(np.isinf(errors[0]), np.inf, estimate)
