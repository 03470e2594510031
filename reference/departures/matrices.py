"""What frameworks compute in place of a function of matrices, or of its gradient."""

import math
from dataclasses import replace

import numpy as np

from opconform import Array, Expected, Rounded, dtypes

from .. import linalg, matrix_functions, spectra
from ..derivatives import linalg as backward
from ..derivatives.parts import backward_of
from ..derivatives.unary import conj
from ..matrices import largest_of


@backward_of(spectra.eigvalsh)
def eigvalsh_of_the_lower_triangle(g: Rounded, a: Rounded) -> Rounded:
    return backward.eigvalsh(g, a).scaled(2 * np.tri(a.shape[-1]) - np.eye(a.shape[-1]))


@backward_of(matrix_functions.matrix_power)
def matrix_power_with_no_conjugates(g: Rounded, a: Rounded, n: int) -> Rounded:
    return backward.matrix_power(g, conj(a), n)


@backward_of(linalg.slogdet)
def slogdet_with_a_constant_sign(g: list[Rounded], a: Rounded) -> Rounded:
    return backward.slogdet(g[1], a)


def rank_above_an_absolute_cutoff(a: Array, rtol: float) -> Expected:
    """A value that is within rounding of the cutoff, or of 0, may count or not."""
    values = spectra.svdvals(a)
    error = values.roundings * values.magnitude * np.finfo("float32").eps
    least, most = ((values.value + side * error > rtol).sum(-1) for side in (-1, 1))
    return Expected(least, open=least != most)


def lstsq_stopping_at_too_low_a_rank(a: Array, b: Array, rcond: float, input_dtype: str) -> Expected:
    """Only if the columns are dependent. What it still solves for is above the cutoff, which limits the solution."""
    right = spectra.lstsq(a, b, rcond, input_dtype)
    largest = largest_of(np.linalg.svd(a, compute_uv=False), -1)[..., None]
    longest = np.linalg.norm(b, axis=-2, keepdims=True) / (rcond * largest)
    reach = np.where(right.singular | (a.shape[-2] < a.shape[-1]), 2 * longest / dtypes.finfo(input_dtype).eps, 0)
    return replace(right, formula_error=right.formula_error + reach)


def conjugate_pinv(a: Array, rtol: float | None, input_dtype: str) -> Expected:
    return spectra.pinv(a.conj(), rtol, input_dtype)


@backward_of(spectra.pinv)
def pinv_mixing_the_phases(g: Rounded, a: Rounded, rtol: float | None) -> Rounded:
    """The gradient of the conjugate, in which each pair of singular vectors turns as fast as all of them together."""
    gradient = backward.pinv(conj(g), a, rtol)
    u, _, vh = np.linalg.svd(a.value.conj(), full_matrices=False)
    turns = np.diagonal(u.mT.conj() @ gradient.value @ vh.mT.conj(), 0, -2, -1).imag[..., None, :]
    surplus = 1j * u * (turns.sum(-1, keepdims=True) - turns) @ vh
    return replace(gradient, value=gradient.value + surplus, error=gradient.error.sum((-2, -1), keepdims=True))


def matrix_exp_halved_too_seldom(a: Array, input_dtype: str) -> Expected:
    """Padé's approximant, of a matrix that is up to twice as large as the degree is good for."""
    right, (degree, reach) = (
        matrix_functions.matrix_exp(a),
        (13, 5.37192) if dtypes.row(input_dtype).is_double else (7, 3.92572),
    )
    norm = largest_of(np.abs(a).sum(-2, keepdims=True))
    halvings = np.floor(np.log2(np.maximum(norm / reach, 1)))
    terms = [
        math.comb(degree, k) / math.perm(2 * degree, k) * np.linalg.matrix_power(a / 2**halvings, k)
        for k in range(degree + 1)
    ]
    even, odd = np.sum(terms[::2], 0), np.sum(terms[1::2], 0)
    value = np.linalg.solve(even - odd, even + odd)
    for done in range(int(halvings.max(initial=0))):
        value = np.where(done < halvings, value @ value, value)
    # So large a matrix also makes the terms of the denominator cancel.
    magnitude = right.magnitude * np.exp(np.maximum(norm / 2**halvings - reach / 2, 0))
    return replace(right, value=value, magnitude=magnitude, steepness=float(np.max(magnitude, initial=0)))


def matrix_exp_of_wild_coefficients(a: Array) -> Expected:
    """In bfloat16. Those of the identity and the cube are huge, so this gives only the elements in which both are 0."""
    right, size = matrix_functions.matrix_exp(a), np.abs(a)
    cancels = np.abs(a @ a @ a) <= dtypes.finfo("bfloat16").eps * (size @ size @ size)
    is_tame = cancels & ~np.eye(a.shape[-1], dtype=bool)
    return replace(right, value=np.where(is_tame, 0.80078125 * a - 1.4453125 * a @ a, right.value))


def det_open_at_equal_singular_values(a: Array, input_dtype: str) -> Expected:
    """Its derivatives are anything for such a matrix, and right for the others."""
    values = np.linalg.svdvals(a)
    is_tied = (-np.diff(values) <= 1e-6 * values[..., :1]).any(-1)
    return replace(linalg.det(a, input_dtype), open=np.asarray(is_tied))


def det_open_if_also_singular(a: Array, input_dtype: str) -> Expected:
    """Likewise, but a regular matrix is always right."""
    tied = det_open_at_equal_singular_values(a, input_dtype)
    return replace(tied, open=tied.open & (np.linalg.matrix_rank(a) < a.shape[-1]))


def det_open_at_an_early_zero_pivot(a: Array, input_dtype: str) -> Expected:
    """Likewise for a matrix that is singular even without its last column."""
    return replace(linalg.det(a, input_dtype), open=np.asarray(np.linalg.matrix_rank(a[..., :-1]) < a.shape[-1] - 1))
