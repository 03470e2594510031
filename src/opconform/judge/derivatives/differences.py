"""The derivatives of any op, from differences of its float64 reference."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import ArrayLike

from opconform import dtypes
from opconform.dtypes import Array
from opconform.judge.derivatives.point import Point, flat
from opconform.judge.derivatives.question import LARGEST_SEED
from opconform.rounded import Rounded

STEP = 2.0**-14
STRAIGHT = 2.0**-42  # a bend that is only rounding
ROUNDINGS = 32  # that any backward pass may take in the accumulator, besides its sums
NARROW_ROUNDINGS = 8  # in a 16-bit dtype, of steps and of saved results that no formula lists
MODERATE = 128  # beyond, a step in proportion to the input may span a whole wave


def slope_and_doubt(rise: Callable[[int], Array], step: Array | float) -> tuple[Array, Array]:
    """By the five-point formula, from how far a function rises in -2, -1, 1 and 2 steps."""
    down2, down, up, up2 = map(rise, (-2, -1, 1, 2))
    near, far = (up - down) / (2 * step), (up2 - down2) / (4 * step)
    # Curvature cancels in this difference, and the jump in slope at a kink remains: any subgradient then passes.
    jump = 2 * (up + down) / step - (up2 + down2) / (2 * step)
    bend = np.abs(near - far)
    is_a_step = bend > np.maximum(np.abs(near) / 4, 1)
    return np.asarray((4 * near - far) / 3), np.where(is_a_step, np.inf, np.abs(jump) / 2 + bend)


def pull_back(point: Point, cotangents: Sequence[Array]) -> list[Rounded]:
    """The gradients of an elementwise op are still broadcast."""
    method = _elementwise if point.spec.model.elementwise else _by_columns
    gradients = []
    for at, x in enumerate(point.inputs):
        units = (1, 1j) if np.iscomplexobj(x) else (1,)
        parts = [method(point, at, unit, cotangents) for unit in units]
        value = np.asarray(sum(unit * part[0] for unit, part in zip(units, parts, strict=True)))
        gradients.append(_with_error(point, value, *np.sum(parts, 0)[1:]))
    return gradients


def push_forward(point: Point, tangents: Sequence[Array]) -> list[Rounded]:
    """Along the tangents' magnitudes too, which shows how large the terms are that their signs cancel."""
    centre = point.values()
    signed, unsigned = (
        {steps: point.along(directions, steps * STEP).values() for steps in (-2, -1, 1, 2)}
        for directions in (tangents, [np.abs(tangent) for tangent in tangents])
    )
    terms = sum(x.size for x in point.inputs) / max(sum(value.size for value in centre), 1)

    def of_output(at: int) -> Rounded:
        slope, doubt = slope_and_doubt(lambda steps: signed[steps][at] - centre[at], STEP)
        size = np.abs(slope) + np.abs(unsigned[1][at] - unsigned[-1][at]) / (2 * STEP)
        return _with_error(point, slope, size, doubt, np.asarray(terms))

    return [of_output(at) for at in range(len(centre))]


def _with_error(point: Point, value: Array, size: Array, doubt: Array, terms: Array) -> Rounded:
    """With no formula to follow, terms as large as a seed are taken to cancel, as they do in the slope of tanh."""
    row, wide = point.row, dtypes.accumulator(point.row.name)
    outputs = [output.expected for output in point.outputs]
    size = size + LARGEST_SEED * max(1.0, *(output.steepness for output in outputs))
    further = LARGEST_SEED * max(output.gradient_error for output in outputs) * wide.eps
    share = terms / 2 * wide.eps + NARROW_ROUNDINGS * row.eps * row.is_low_precision
    return Rounded(value, point.cotangent_row, np.asarray(size), np.asarray(share * size + further), np.asarray(doubt))


def _elementwise(point: Point, at: int, unit: complex, cotangents: Sequence[Array]) -> Array:
    """Each element takes the step that leaves the least doubt: one in proportion to it, or a fixed one."""
    x, (output,), (g,), (centre,) = point.inputs[at], point.outputs, cotangents, point.values()

    def with_step(step: Array) -> tuple[Array, Array]:
        def rise(steps: int) -> Array:
            return np.asarray(_moved(point, at, x + steps * unit * step).values()[0] - centre)

        slope, doubt = slope_and_doubt(rise, step)
        noise = np.finfo(float).eps * (np.abs(centre) + np.abs(slope * x)) / step
        return slope, np.where(x + step == x, np.inf, doubt + noise)

    relative = STEP * np.exp2(np.floor(np.log2(np.where(x == 0, 1, np.abs(x)))))
    (slope, doubt), (fixed, fixed_doubt) = with_step(relative), with_step(np.full(x.shape, STEP))
    if np.any(np.abs(x) > MODERATE):
        is_steady = np.abs(with_step(relative * 0.8125)[0] - slope) <= 1e-6 * np.abs(slope)
        doubt = np.where(is_steady | (np.abs(x) <= MODERATE), doubt, np.inf)
    slope, doubt = np.where(fixed_doubt < doubt, fixed, slope), np.fmin(doubt, fixed_doubt)
    term = np.where(output.rough, np.nan, (slope * np.conj(g)).real)
    return np.stack(np.broadcast_arrays(term, np.abs(slope * g), doubt * np.abs(g), 1))


def _by_columns(point: Point, at: int, unit: complex, cotangents: Sequence[Array]) -> Array:
    """For each element: its gradient, the size of the terms, how unsure they are, and how many count at all."""
    x = point.inputs[at]
    g, centre, rough = map(flat, (cotangents, point.values(), [output.rough for output in point.outputs]))

    def of_column(column: int) -> list[ArrayLike]:
        def rise(steps: int) -> Array:
            moved = x.copy()
            moved.flat[column] += steps * unit * STEP
            return np.asarray(flat(_moved(point, at, moved).values()) - centre)

        # Most costly ops are linear in each element. Unequal steps show an odd function's bend too.
        up, down2 = rise(1), rise(-2)
        is_bent = (np.abs(2 * up + down2) > STRAIGHT).any()
        rises = {-2: down2, -1: rise(-1) if is_bent else -up, 1: up, 2: rise(2) if is_bent else -down2}
        slope, doubt = slope_and_doubt(rises.__getitem__, STEP)
        value = np.nan if (up[rough] != 0).any() else (slope @ np.conj(g)).real
        return [value, np.abs(slope) @ np.abs(g), doubt @ np.abs(g), np.count_nonzero(slope)]

    sums = np.full((4, x.size), np.nan)
    # The test of bias, which only 16-bit dtypes get, needs many elements.
    most, work = (1024, 1_000_000) if point.row.is_low_precision else (64, 60_000)
    for column in sample_of(x.size, int(np.clip(work // max(x.size, g.size, 1), 8, most))):
        sums[:, column] = of_column(column)
    return sums.reshape(4, *x.shape)


def sample_of(count: int, most: int) -> list[int]:
    """All the places or, of too many, the ends and some between."""
    ends = {0, *range(count - most // 4, count)}
    between = np.random.default_rng(count).integers(max(count, 1), size=most - len(ends))
    return [*(range(count) if count <= most else {*ends, *between.tolist()})]


def _moved(point: Point, at: int, x: Array) -> Point:
    return point.at([x if index == at else other for index, other in enumerate(point.inputs)])
