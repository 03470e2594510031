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


def conjugate_pinv(a: Array, rtol: float | None, input_dtype: str) -> Expected:
    return spectra.pinv(a.conj(), rtol, input_dtype)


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
