"""The vector-Jacobian product, from differences of the float64 reference, and the error allowed in it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np

from opconform import dtypes
from opconform.arguments import map_tensors, substitute, tensors
from opconform.dtypes import Array, Shape
from opconform.expected import Expected, Invalid, Unspecified
from opconform.judge.answer import Result, call_reference, outputs_of
from opconform.judge.bound import Term, eps_of
from opconform.judge.outputs import Judgement, aligned_inputs, form_problems
from opconform.judge.problem import Mismatch, Problem
from opconform.judge.target import Target
from opconform.spec.model import Accuracy

STEP = 2.0**-14
STRAIGHT = 2.0**-42  # a bend that is only rounding
ROUNDINGS = 32  # that any backward pass may take, besides the sum over outputs
LARGEST_COTANGENT = 2
FLOAT64_TOLERANCE = 1e-8  # the differences themselves are good to 1e-9
_ACCUMULATED = Accuracy(kind="accumulated")


@dataclass(frozen=True)
class ExpectedGradients:
    cotangents: list[Array | None]  # for each output; None for one that is not a float
    targets: dict[str, Target]  # for each differentiable input


def is_differentiated(target: Target) -> bool:
    """Whether an output gets a cotangent."""
    return target.row.is_inexact and not target.row.is_narrow and target.expected.differentiated


def expect_gradients(result: Result, rng: np.random.Generator) -> ExpectedGradients:
    """Of the real part of the sum of conj(cotangent) * output; for a complex input, d/d(real) + i d/d(imag)."""
    spec = result.spec
    cotangents = [_cotangent(target, rng) if is_differentiated(target) else None for target in result.targets]
    flat = np.concatenate([dtypes.widen(g).ravel() for g in cotangents if g is not None] or [np.zeros(0)])
    weights, turns = np.abs(flat), np.conj(flat) / np.abs(flat)
    steepness = max(_steepness(target.expected) for target in result.targets)
    wide = map_tensors(result.args, dtypes.widen)

    def evaluate(name: str, x: Array) -> Array:
        """How far each output reaches along its cotangent."""
        try:
            outputs = outputs_of(call_reference(spec, substitute(wide, {name: x}), result.dtype))
        except (Invalid, Unspecified):  # the step left the op's domain
            return np.full(weights.shape, np.nan)
        values = [_smooth_part(output) for output, g in zip(outputs, cotangents, strict=True) if g is not None]
        return np.asarray((np.concatenate(values) * turns).real)

    targets = {}
    for name, x in tensors(wide).items():
        if name.partition("[")[0] in spec.model.gradient and x.dtype.kind in "fc":
            function, units = partial(evaluate, name), (1, 1j) if x.dtype.kind == "c" else (1,)
            if spec.model.elementwise:
                shape = result.targets[0].expected.value.shape
                parts = [_elementwise(function, x, unit, weights, shape) for unit in units]
            else:
                columns = _columns(x.size, weights.size, rng)
                parts = [_by_columns(function, x, unit, weights, columns) for unit in units]
            value = sum(unit * part[0] for unit, part in zip(units, parts, strict=True))
            targets[name] = _target(np.asarray(value), np.sum(parts, 0)[1:], steepness, result.dtype)
    return ExpectedGradients(cotangents, targets)


def judge_gradients(result: Result, expected: ExpectedGradients, passes: list[list[Array | None]]) -> Judgement:
    """`passes` holds the gradients after one backward pass and, where a framework accumulates, after a second."""
    judgement = Judgement()
    for index, (name, target) in enumerate(expected.targets.items()):
        label, first = f"grad {name}", passes[0][index]
        if first is None:  # how frameworks say that the output does not depend on the input
            first = np.zeros(target.expected.value.shape, target.dtype)
            label = f"grad {name} (none was returned)"
        if misshapen := list(form_problems(label, first, target)):
            judgement.problems += misshapen
            continue
        checks = [(label, first)]
        if len(passes) > 1 and (second := passes[1][index]) is not None and second.shape == first.shape:
            checks.append((f"half of {label} after two backward passes", np.asarray(second / 2)))
        for label, got in checks:
            if (wrong := judgement.compare(got, target)) is not None:
                mismatch = Mismatch(label, got, target, wrong, aligned_inputs(result, got), name)
                judgement.problems.append(Problem("gradient", mismatch=mismatch))
                break
    return judgement


def _cotangent(target: Target, rng: np.random.Generator) -> Array:
    shape = target.expected.value.shape
    values = rng.uniform(0.5, LARGEST_COTANGENT, shape) * rng.choice((-1, 1), shape)
    if target.row.is_complex:
        values = values * np.exp(1j * rng.uniform(0, np.pi, shape))
    return dtypes.round_to(np.asarray(values), target.dtype)


def _smooth_part(output: Expected) -> Array:
    rough = output.open | output.singular
    return (output.value if rough is False else np.where(rough, np.nan, output.value)).ravel()


def _terms(rises: dict[int, Array], step: Array | float, weights: Array) -> Array:
    """For each output: its term of the product, that term's size, how unsure it is, and whether it counts at all."""
    down2, down, up, up2 = (rises[steps] for steps in (-2, -1, 1, 2))
    near, far = (up - down) / (2 * step), (up2 - down2) / (4 * step)
    slope = (4 * near - far) / 3
    # Curvature cancels in this difference, and the jump in slope at a kink remains: any subgradient then passes.
    jump = 2 * (up + down) / step - (up2 + down2) / (2 * step)
    doubt = np.abs(jump) / 2 + np.abs(near - far)
    return np.stack([slope * weights, np.abs(slope * weights), doubt * np.abs(weights), slope != 0])


def _rises(shifted: Callable[[int, int], Array], directions: int, centre: Array) -> dict[int, Array]:
    """By how much the outputs change after -2, -1, 1 and 2 steps, with a row for each direction."""
    up, down2 = (np.array([shifted(row, steps) for row in range(directions)]) - centre for steps in (1, -2))
    # Most costly ops are linear in each element. Unequal steps show an odd function's bend too.
    down, up2 = -up, -down2
    for row in np.flatnonzero((np.abs(2 * up + down2) > STRAIGHT).any(1)).tolist():
        down[row], up2[row] = shifted(row, -1) - centre, shifted(row, 2) - centre
    return {-2: down2, -1: down, 1: up, 2: up2}


def _elementwise(function: Callable[[Array], Array], x: Array, unit: complex, weights: Array, shape: Shape) -> Array:
    step = STEP * np.exp2(np.floor(np.log2(np.where(x == 0, 1, np.minimum(np.abs(x), 1)))))
    rises = _rises(lambda _, steps: function(x + steps * unit * step), 1, function(x))
    terms = _terms(rises, np.broadcast_to(step, shape).ravel(), weights)
    padded = (1,) * (len(shape) - x.ndim) + x.shape
    broadcast = tuple(axis + 1 for axis, length in enumerate(padded) if length != shape[axis])
    return np.asarray(terms.reshape(4, *shape).sum(broadcast).reshape(4, *x.shape))


def _columns(inputs: int, outputs: int, rng: np.random.Generator) -> list[int]:
    """A column of the Jacobian costs up to four calls, so of a large input only the ends and a sample are judged."""
    budget = int(np.clip(60_000 // max(inputs, outputs, 1), 4, 64 if inputs <= 64 else 32))
    ends = {0, *range(inputs - budget // 4, inputs)}
    return [*(range(inputs) if inputs <= budget else {*ends, *rng.integers(inputs, size=budget - len(ends))})]


def _by_columns(
    function: Callable[[Array], Array], x: Array, unit: complex, weights: Array, columns: list[int]
) -> Array:
    def shifted(row: int, steps: int) -> Array:
        moved = x.copy()
        moved.flat[columns[row]] += steps * unit * STEP
        return function(moved)

    sums = np.full((4, x.size), np.nan)
    if columns:
        sums[:, columns] = _terms(_rises(shifted, len(columns), function(x)), STEP, weights).sum(2)
    return sums.reshape(4, *x.shape)


def _steepness(output: Expected) -> float:
    """The size of what cancels inside a right gradient, for a cotangent of 1."""
    return max(1.0, output.steepness, output.gradient_error / ROUNDINGS)


def _target(value: Array, sums: Array, steepness: float, dtype: str) -> Target:
    size, doubt, outputs = (np.asarray(row) for row in sums)
    relative: dict[str, Array | float]
    if dtypes.row(dtype).is_double:
        relative = {"tolerance of differences": FLOAT64_TOLERANCE}
    else:
        relative = {"roundings": ROUNDINGS + outputs / 2, **eps_of(dtype)}
    terms = (
        Term("the backward pass", {"magnitude": size} | relative),
        # Relative to the gradient alone, right kernels err by thousands of eps.
        Term("cancellation", {"largest cotangent": LARGEST_COTANGENT, "steepness": steepness} | relative),
        Term("a kink or a sharp bend", {"disagreement of differences": doubt}),
    )
    # Near the top of the range the derivative, or the sum of two passes, may overflow.
    unknown = ~np.isfinite(value + sum(term.product for term in terms)) | (size > dtypes.row(dtype).max / 4)
    expected = Expected(value, size + LARGEST_COTANGENT * steepness, open=unknown)
    return Target(expected, dtype, _ACCUMULATED, further=terms)
