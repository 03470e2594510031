"""The update rules of optimizers. Each is run in `Rounded` arithmetic, which gives its bound along with its value."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import partial, reduce, wraps

import numpy as np

from opconform import Array, Expected, Rounded, dtypes
from opconform.dtypes import Row

from .checks import broadcasting, open_if, require_shape

Outputs = tuple[Expected, ...]
MOST_STEPS = 2**24  # that a float32 counts


@broadcasting
def addcmul(x: Array, tensor1: Array, tensor2: Array, value: float, input_dtype: str) -> Expected:
    return _scaled_and_added(x, tensor1, tensor2, tensor1 * tensor2, value, input_dtype)


@broadcasting
def addcdiv(x: Array, tensor1: Array, tensor2: Array, value: float, input_dtype: str) -> Expected:
    return _scaled_and_added(x, tensor1, 1 / tensor2, tensor1 / tensor2, value, input_dtype)


def _scaled_and_added(x: Array, first: Array, second: Array, product: Array, value: float, dtype: str) -> Expected:
    """`value` may multiply either factor or their product. Any of those steps may overflow, or be flushed to zero."""
    row, term = dtypes.row(dtype), value * product
    open_if(value and not row.smallest_normal <= abs(value) <= row.max, "the dtype does not hold the value")
    steps = [np.where(np.isfinite(each), np.abs(each), 0) for each in (first, second)]
    is_finite = np.isfinite(first) & np.isfinite(second)
    largest = reduce(
        np.maximum, [abs(value) * steps[0], abs(value) * steps[1], np.abs(np.where(is_finite, product, 0))]
    )
    overflows = (largest > row.max / 2) | (is_finite & (np.abs(term) > row.max / 2))
    least = row.smallest_kept
    # An infinity times what was flushed is NaN.
    vanishes = ~is_finite & (np.abs(value) * np.minimum(np.abs(first), np.abs(second)) < row.smallest_normal)
    flushed = least / row.eps * (1 + abs(value) + steps[0] + steps[1])
    return Expected(x + term, formula_error=np.abs(x) + 3 * np.abs(term) + flushed, open=overflows | vanishes)


@dataclass(frozen=True)
class Arithmetic:
    """How an optimizer computes. A framework's departure is another such, or another rule."""

    row: Row
    hyperparameters: Row  # in which they are held, and in which 1 - beta and the bias corrections are worked out

    @classmethod
    def of(cls, dtype: str) -> "Arithmetic":
        return cls(dtypes.row(dtype), dtypes.accumulator(dtype))

    def exact(self, x: Array) -> Rounded:
        return Rounded.exact(x, self.row)

    def number(self, value: float, cancelled: float = 0.0) -> Rounded:
        """A hyperparameter, or what is left of terms of size `cancelled`. A kernel may round it to the dtype."""
        rounded = self.exact(np.zeros(())).constant(value)
        own = self.hyperparameters.eps * (abs(value) * (self.hyperparameters.eps > self.row.eps) + cancelled)
        return replace(rounded, error=rounded.error + own)

    def rest(self, beta: float, power: int = 1) -> Rounded:
        """1 - beta ** power."""
        return self.number(1 - beta**power, beta**power * (power / 2 + 2 * (power > 1)))

    def average(self, old: Rounded, new: Rounded, beta: float) -> Rounded:
        """Also as old + (1 - beta) (new - old), which rounds the old value once more."""
        mean = self.number(beta) * old + self.rest(beta) * new
        return replace(mean, error=mean.error + (self.rest(beta) * old).error)

    def decayed(self, grad: Array, param: Rounded, weight_decay: float) -> Rounded:
        """A kernel may multiply by a decay of 0, which gives NaN once the parameter has overflowed."""
        if weight_decay:
            return self.exact(grad) + self.number(weight_decay) * param
        return replace(self.exact(grad), error=np.where(np.isfinite(param.value + param.error), 0.0, np.inf))

    def outputs(self, results: Iterable[Rounded | None], grads: list[Array], *state: Array | None) -> Outputs:
        """Frameworks order their steps differently, so an element is open where one may overflow, or state is NaN."""
        is_wild = reduce(
            np.logical_or,
            [
                *(np.abs(g) > math.sqrt(self.row.max) / 2 for g in grads),
                *(~(np.abs(x) < self.row.max / 4) for x in state if x is not None),
            ],
        )
        has_nan = reduce(np.logical_or, map(np.isnan, grads))
        return tuple(
            Expected(
                each.value,
                formula_error=each.error / self.row.eps,
                open=is_wild | (~np.isfinite(each.error + each.value) & ~has_nan),
            )
            for each in results
            if each is not None
        )


def either(first: Rounded, second: Rounded) -> Rounded:
    """Of two orders of the same steps, each of which may overflow or underflow where the other does not."""
    return replace(first, error=np.maximum(first.error, second.error))


def step_of(rate: Rounded, numerator: Rounded, denominator: Rounded) -> Rounded:
    return either(rate * (numerator / denominator), rate * numerator / denominator)


def root(x: Rounded) -> Rounded:
    rooted = x.map(lambda value: np.sqrt(np.maximum(value, 0)))
    return replace(rooted, error=np.where(np.isfinite(x.error), rooted.error, np.inf))


def _check(
    param: Array, grads: list[Array], state: Iterable[Array | None], rates: Iterable[float], betas: Iterable[float] = ()
) -> None:
    for tensor in (*grads, *state):
        require_shape(tensor, param.shape, "a gradient or a state has another shape than the parameter")
    open_if(not grads, "there is no step to take")
    is_usual = all(0 <= rate < math.inf for rate in rates) and all(0 <= beta < 1 for beta in betas)
    open_if(not is_usual, "some frameworks refuse such a hyperparameter, and others use it")


def _open_if_negative(*squares: Array | None) -> None:
    open_if(any(np.any(each < 0) for each in squares if each is not None), "a sum of squares is negative")


def sgd_step(
    param: Array,
    grads: list[Array],
    momentum_buffer: Array | None,
    lr: float,
    momentum: float,
    dampening: float,
    weight_decay: float,
    nesterov: bool,
    input_dtype: str,
    *,
    arithmetic: Arithmetic | None = None,
    buffers_the_step: bool = False,
) -> Outputs:
    _check(param, grads, [momentum_buffer], [lr, weight_decay], [momentum, dampening])
    open_if((momentum_buffer is None) != (not momentum), "there is a buffer just where there is momentum")
    open_if(nesterov and (dampening or not momentum), "some frameworks refuse Nesterov's rule with such arguments")
    a = arithmetic or Arithmetic.of(input_dtype)
    p, buffer = a.exact(param), None if momentum_buffer is None else a.exact(momentum_buffer)
    for grad in grads:
        g = a.decayed(grad, p, weight_decay)
        g = -(a.number(lr) * g) if buffers_the_step else g
        if buffer is not None:
            buffer = a.number(momentum) * buffer + (a.rest(dampening) * g if dampening else g)
            g = g + a.number(momentum) * buffer if nesterov else buffer
        # Under Nesterov's rule a kernel may subtract each of the two terms by itself.
        p = (p + g if buffers_the_step else p - a.number(lr) * g).widened(nesterov)
    return a.outputs([p, buffer], grads, param, momentum_buffer)


def adam_step(
    param: Array,
    grads: list[Array],
    exp_avg: Array,
    exp_avg_sq: Array,
    max_exp_avg_sq: Array | None,
    step: int,
    lr: float,
    beta1: float,
    beta2: float,
    eps: float,
    weight_decay: float,
    input_dtype: str,
    *,
    arithmetic: Arithmetic | None = None,
    is_decoupled: bool = False,
    corrects_eps: bool = False,
) -> Outputs:
    state = exp_avg, exp_avg_sq, max_exp_avg_sq
    _check(param, grads, state, [lr, eps, weight_decay], [beta1, beta2])
    _open_if_negative(exp_avg_sq, max_exp_avg_sq)
    open_if(not 0 <= step < MOST_STEPS - len(grads), "no framework counts so many steps")
    a = arithmetic or Arithmetic.of(input_dtype)
    p, m, v = map(a.exact, (param, exp_avg, exp_avg_sq))
    most = None if max_exp_avg_sq is None else a.exact(max_exp_avg_sq)
    for count, grad in enumerate(grads, step + 1):
        g = a.decayed(grad, p, 0 if is_decoupled else weight_decay)
        p = a.number(1 - lr * weight_decay) * p if is_decoupled and weight_decay else p
        m, v = a.average(m, g, beta1), a.average(v, g * g, beta2)
        if most is not None:
            most = replace(v, value=np.maximum(most.value, v.value), error=np.maximum(most.error, v.error))
        first, second, below = a.rest(beta1, count), a.rest(beta2, count), v if most is None else most
        # As Algorithm 1 has it, or with both corrections moved into the rate, as its Section 2 does.
        given = a.number(eps)
        plain, hat = (given / root(second), given) if corrects_eps else (given, given * root(second))
        p = p - either(
            step_of(a.number(lr), m / first, root(below / second) + plain),
            step_of(a.number(lr) * root(second) / first, m, root(below) + hat),
        )
    outputs = a.outputs([p, m, v, most], grads, param, *state)
    # A maximum may pass over a NaN, which the other states keep.
    return (*outputs[:3], *(replace(each, open=each.open | np.isnan(each.value)) for each in outputs[3:]))


adamw_step = wraps(adam_step)(partial(adam_step, is_decoupled=True))


def rmsprop_step(
    param: Array,
    grads: list[Array],
    square_avg: Array,
    grad_avg: Array | None,
    momentum_buffer: Array | None,
    lr: float,
    alpha: float,
    eps: float,
    weight_decay: float,
    momentum: float,
    input_dtype: str,
    *,
    arithmetic: Arithmetic | None = None,
    has_eps_in_the_root: bool = False,
    buffers_the_step: bool = False,
) -> Outputs:
    state = square_avg, grad_avg, momentum_buffer
    _check(param, grads, state, [lr, eps, weight_decay], [alpha, momentum])
    _open_if_negative(square_avg)
    open_if((momentum_buffer is None) != (not momentum), "there is a buffer just where there is momentum")
    a = arithmetic or Arithmetic.of(input_dtype)
    p, v = a.exact(param), a.exact(square_avg)
    mean, buffer = (None if each is None else a.exact(each) for each in (grad_avg, momentum_buffer))
    for grad in grads:
        g = a.decayed(grad, p, weight_decay)
        variance = v = a.average(v, g * g, alpha)
        if mean is not None:
            mean = a.average(mean, g, alpha)
            variance = v - mean * mean
            # What may come out negative has no root.
            variance = replace(variance, error=np.where(variance.value < variance.error, np.inf, variance.error))
        below = root(variance + a.number(eps)) if has_eps_in_the_root else root(variance) + a.number(eps)
        if buffer is None:
            p = p - step_of(a.number(lr), g, below)
        else:
            buffer = a.number(momentum) * buffer + (step_of(a.number(lr), g, below) if buffers_the_step else g / below)
            p = p - (buffer if buffers_the_step else a.number(lr) * buffer)
    return a.outputs([p, v, mean, buffer], grads, param, *state)


def adagrad_step(
    param: Array,
    grads: list[Array],
    state_sum: Array,
    lr: float,
    eps: float,
    weight_decay: float,
    input_dtype: str,
    *,
    arithmetic: Arithmetic | None = None,
    has_eps_in_the_root: bool = False,
) -> Outputs:
    _check(param, grads, [state_sum], [lr, eps, weight_decay])
    _open_if_negative(state_sum)
    a = arithmetic or Arithmetic.of(input_dtype)
    p, total = a.exact(param), a.exact(state_sum)
    for grad in grads:
        g = a.decayed(grad, p, weight_decay)
        total = total + g * g
        p = p - step_of(
            a.number(lr), g, root(total + a.number(eps)) if has_eps_in_the_root else root(total) + a.number(eps)
        )
    return a.outputs([p, total], grads, param, state_sum)


def clip_by_global_norm(
    xs: list[Array], max_norm: float, input_dtype: str, *, guard: float = 0.0, squares_in_the_dtype: bool = False
) -> Outputs:
    """`guard` is what a framework adds to the norm before it divides."""
    open_if(not xs, "frameworks differ on the norm of no tensors")
    open_if(not 0 < max_norm < math.inf, "frameworks differ on a limit that is not positive and finite")
    row, accumulator = dtypes.row(input_dtype), dtypes.accumulator(input_dtype)
    squares = row if squares_in_the_dtype else accumulator
    flat = np.concatenate([x.ravel() for x in xs])
    norm = (
        np.hypot.reduce(flat, initial=0.0)
        if np.abs(flat).max(initial=0) > 1e100 and not np.isnan(flat).any()
        else np.sqrt(flat @ flat)
    )
    # The root halves the error of the sum. A norm is taken of each tensor, and squared again.
    is_exact = norm**2 <= 2.0**accumulator.digits and bool(np.all(np.rint(flat) == flat))
    roundings = (0 if is_exact else flat.size / 4) + len(xs) / 2 + 2
    least = row.smallest_kept
    flushed = (math.sqrt(flat.size * squares.smallest_normal) + len(xs) * least) / row.eps
    overflows = bool(np.isfinite(flat).all()) and not (norm < row.max / 2 and norm**2 < squares.max / 2)
    scale = np.minimum(max_norm / (norm + guard), 1)
    is_untouched = (norm + guard) * (1 + 2 * roundings * accumulator.eps + 4 * row.eps) < max_norm
    clipped = (
        Expected(
            (y := x * scale),
            np.abs(y),
            0 if is_untouched else roundings,
            np.abs(y) * (3 + np.nan_to_num(flushed / norm)) + least / row.eps * (1 + np.abs(x) * (1 + max_norm)),
            open=overflows or not np.isfinite(norm),
        )
        for x in xs
    )
    return (*clipped, Expected(np.asarray(norm), norm, roundings, norm + flushed, open=overflows))
