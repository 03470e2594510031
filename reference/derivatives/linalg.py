"""Solvers, spectra and functions of matrices."""

from dataclasses import replace
from functools import reduce
from operator import add

import numpy as np

from opconform import Array, Expected, Rounded
from opconform.dtypes import Row, accumulator

from .. import matrix_functions, spectra
from ..linalg import rounded_inverse
from ..matrices import hermitian_part, identity_like, largest_of, near
from .parts import Gradients, direction, magnitude, share_of_extreme, unreduced
from .reduction import vector_norm
from .unary import conj


def inv(g: Rounded, a: Rounded) -> Rounded:
    inverse = rounded_inverse(a.value, a.row).mT
    return -(inverse @ g @ inverse)


def solve(g: Rounded, a: Rounded, b: Rounded) -> Gradients:
    return _solution(g, rounded_inverse(a.value, a.row), b)


def solve_triangular(g: Rounded, a: Rounded, b: Rounded, upper: bool, unit_diagonal: bool) -> Gradients:
    diagonal = np.eye(a.shape[-1], dtype=bool)
    lower = np.tri(a.shape[-1], dtype=bool) & ~(diagonal & unit_diagonal)
    is_read = lower.T if upper else lower
    by_a, by_b = _solution(g, rounded_inverse(np.where(is_read, a.value, diagonal), a.row), b)
    return by_a.where(is_read, 0), by_b


def _solution(g: Rounded, inverse: Rounded, b: Rounded) -> tuple[Rounded, Rounded]:
    columns, pulls = (b[:, None], g[..., None]) if b.ndim == 1 else (b, g)
    by_columns = inverse.mT @ pulls
    return -(by_columns @ (inverse @ columns).mT), by_columns[..., 0] if b.ndim == 1 else by_columns


def slogdet(g: Rounded | list[Rounded], a: Rounded) -> Rounded:
    """The sign of a complex determinant turns with the imaginary part of the logarithm."""
    sign = np.linalg.slogdet(a.value).sign
    if isinstance(g, list):
        turned = g[0] * sign
        g = g[1] + (turned - conj(turned)) / 2
    regular = np.where(sign[..., None, None] == 0, identity_like(a.value), a.value)  # the others have no cotangent
    return g[..., None, None] * rounded_inverse(regular, a.row).mT


def eigvalsh(g: Rounded, a: Rounded) -> Rounded:
    values, vectors = np.linalg.eigh(hermitian_part(a.value))
    columns = _vectors(vectors, values, spectra.gaps_of(values), a)
    return (conj(columns) * g[..., None, :]) @ columns.mT


def svdvals(g: Rounded, a: Rounded) -> Rounded:
    u, values, vh = np.linalg.svd(a.value, full_matrices=False)
    left, right = (_vectors(each.conj(), values, spectra.gaps_of(values, from_zero=True), a) for each in (u, vh.mT))
    return (left * g[..., None, :]) @ right.mT


def matrix_norm(g: Rounded, a: Rounded, ord: float | str) -> Rounded:
    if ord == "fro":
        return vector_norm(g, a, (-2, -1), 2)
    g = unreduced(g, a, (-2, -1))
    if isinstance(ord, str):
        return svdvals(g[..., 0], a)
    if abs(ord) == 2:
        is_first = np.arange(min(a.shape[-2:])) == 0
        return svdvals(g[..., 0].where(is_first if ord > 0 else is_first[::-1], 0), a)
    sums = magnitude(a).sum(-2 if abs(ord) == 1 else -1).scaled(np.sign(ord))
    # Sums that rounding may make equal are tied.
    is_extreme = sums.value + sums.error >= (sums.value - sums.error).max((-2, -1), keepdims=True)
    return g * share_of_extreme(sums, is_extreme, is_extreme.sum((-2, -1), keepdims=True)) * direction(a)


def pinv(g: Rounded, a: Rounded, rtol: float | None) -> Rounded:
    """The saved result is off by a matrix of small norm. Carried as a norm, that error does not grow with the sums."""
    p = _saved(spectra.pinv(a.value, rtol, a.row.name), a.row)
    loose, tight = _through_pinv(g, a, p), _through_pinv(g, a, Rounded.exact(p.value, p.row))
    finite = (np.where(np.isfinite(each.value), each.value, 0) for each in (g, a, p))  # LAPACK raises for a NaN
    of_g, of_a, of_p = (largest_of(np.linalg.svdvals(each)[..., None]) for each in finite)
    moved = largest_of(np.broadcast_to(p.error, p.shape)) * of_g * of_p * (6 + 2 * of_a * of_p)
    return replace(loose, error=np.fmin(loose.error, tight.error + moved))


def _through_pinv(g: Rounded, a: Rounded, p: Rounded) -> Rounded:
    """Beside the terms of an inverse, a moves the spaces that its rows and its columns span."""
    beside_columns, beside_rows = (identity_like(each.value) - each for each in (a @ p, p @ a))
    turns = beside_columns @ g.mT @ p @ conj(p).mT + conj(p).mT @ p @ g.mT @ beside_rows
    return conj(turns) - p.mT @ g @ p.mT


def lstsq(g: Rounded, a: Rounded, b: Rounded, rcond: float | None) -> Gradients:
    return pinv(g @ b.mT, a, rcond), _saved(spectra.pinv(a.value, rcond, a.row.name), a.row).mT @ g


def matrix_power(g: Rounded, a: Rounded, n: int) -> Rounded:
    powers = [each.mT for each in matrix_functions.powers_of(a.value, n, a.row)]
    # Each factor in turn is differentiated. That of an inverse has one more on either side.
    sides = powers[:-1] if n >= 0 else powers[1:]
    total: Rounded = reduce(add, (left @ g @ right for left, right in zip(sides, sides[::-1], strict=True)), g * 0)
    return total if n >= 0 else -total


def matrix_exp(g: Rounded, a: Rounded) -> Rounded:
    """The corner of the exponential of [[a^T, g], [0, a^T]]. It errs as the forward pass does, times the norm of g."""
    order, pulls, forward = a.shape[-1], np.nan_to_num(g.value), matrix_functions.matrix_exp(a.value)
    block = np.block([[a.value.mT, pulls], [np.zeros_like(pulls), a.value.mT]])
    value = matrix_functions.exponential(block)[..., :order, order:]
    norm = largest_of(g.size.sum(-2, keepdims=True))
    return Rounded(value, a.row, np.abs(value) + 0 * norm, 2 * norm * _saved(forward, a.row).error)


def _saved(result: Expected, row: Row) -> Rounded:
    """With the error that the forward pass may have."""
    error = result.magnitude * result.roundings * accumulator(row.name).eps + result.formula_error * row.eps
    return replace(Rounded.exact(result.value, row), error=np.asarray(error)).widened(1)


def _vectors(columns: Array, values: Array, gaps: Array, a: Rounded) -> Rounded:
    """Each is as uncertain as the matrix's norm over its value's gap, and at worst is any unit vector."""
    vectors = _saved(near(columns, 1 + (largest_of(values, -1) / gaps)[..., None, :], a.value), a.row)
    return replace(vectors, error=np.fmin(vectors.error, 2))
