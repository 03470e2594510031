"""Solvers and factorisations, of the matrices in the last two axes.

The bounds are those of backward stable algorithms, to first order: a number of roundings that grows with the order of
the matrix, times the size of the answer, times the condition of the problem.
"""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from opconform import AnyOf, Array, Expected, Rounded, Unspecified, require
from opconform.dtypes import Row, accumulator, finfo
from opconform.expected import Claim

from .checks import broadcast, fits, open_if
from .matrices import (
    TIED,
    adjoint,
    elimination_roundings,
    hermitian_part,
    identity_like,
    largest_of,
    near,
    require_finite_matrices,
    require_square,
)


def _inverse(a: Array) -> Array:
    require_square(a)
    require_finite_matrices(a)
    try:
        return np.linalg.inv(a)
    except np.linalg.LinAlgError:
        raise Unspecified("the matrix is singular") from None


def inv(a: Array) -> Expected:
    inverse = _inverse(a)
    return Expected(inverse, largest_of(np.abs(inverse) @ np.abs(a) @ np.abs(inverse)), elimination_roundings(a))


def rounded_inverse(a: Array, row: Row) -> Rounded:
    """For a formula that goes on from it."""
    inverse = inv(a)
    error = inverse.magnitude * inverse.roundings * accumulator(row.name).eps
    return replace(Rounded.exact(inverse.value, row), error=np.asarray(error)).widened(1)


def solve(a: Array, b: Array, input_dtype: str) -> Expected:
    require_square(a)
    require(b.ndim, "b must have rows")
    columns = b[:, None] if b.ndim == 1 else b
    is_paired = columns.shape[-2] == a.shape[-1] and fits(b.shape[:-2], a.shape[:-2])
    open_if(b.shape == a.shape[:-1] and not is_paired, "some frameworks take b as a batch of vectors")
    require(columns.shape[-2] == a.shape[-1], "b must have as many rows as a")
    broadcast(a.shape[:-2], columns.shape[:-2])
    inverse = _inverse(a)
    is_finite = np.isfinite(columns)
    x = np.linalg.solve(a, np.where(is_finite, columns, 0))
    magnitude = largest_of(np.abs(inverse) @ np.abs(a) @ np.abs(x), axis=-2)
    # A NaN reaches the unknowns that depend on it. Whether it reaches the rest of its column is up to the algorithm.
    is_nan = (np.abs(inverse) > 1e-6 * largest_of(inverse)) @ np.isnan(columns)
    # Substitution subtracts the products of a and x from b, which may overflow where x does not.
    may_overflow = ~(largest_of(np.abs(a) @ np.abs(x), axis=-2) < accumulator(input_dtype).max / 2)
    is_open = (~is_finite.all(-2, keepdims=True) | may_overflow) & ~is_nan
    x = np.where(is_nan, np.nan, x)
    if b.ndim == 1:
        x, magnitude, is_open = x[..., 0], magnitude[..., 0], is_open[..., 0]
    return Expected(x, magnitude, elimination_roundings(a), open=is_open)


def solve_triangular(a: Array, b: Array, upper: bool, unit_diagonal: bool, input_dtype: str) -> Expected:
    open_if(b.ndim == 1 and b.shape == a.shape[-1:], "some frameworks take no vector for b")
    require_square(a)
    triangle = np.triu(a) if upper else np.tril(a)
    return solve(np.where(np.eye(a.shape[-1], dtype=bool) & unit_diagonal, 1, triangle), b, input_dtype)


def cholesky(a: Array, upper: bool) -> Expected:
    require_square(a)
    require_finite_matrices(a)
    try:
        lower = np.linalg.cholesky((a + adjoint(a)) / 2)  # the mean makes the gradient symmetric
    except np.linalg.LinAlgError:
        raise Unspecified("the matrix is not positive definite") from None
    # Scaling the rows and the columns alike changes no relative error.
    scales = np.linalg.norm(lower, axis=-1, keepdims=True)
    condition = np.linalg.cond(lower / scales)[..., None, None] ** 2 if a.size else 1
    magnitude = np.tril(np.broadcast_to(scales * condition, a.shape))
    factor, magnitude = (adjoint(lower), magnitude.mT) if upper else (lower, magnitude)
    return Expected(factor, magnitude, elimination_roundings(a), of_hermitian=True)


def det(a: Array, input_dtype: str) -> Expected:
    require_square(a)
    finite = np.where(np.isfinite(a), a, 1)
    value, singular = np.linalg.det(finite), np.linalg.svd(finite, compute_uv=False)
    largest = singular.max(-1, initial=0)
    # Moving a by eps times its norm moves the determinant by that much times the norm of the adjugate.
    # That is the adjugate of the moved matrix: a's own is zero if it lacks two ranks.
    moved = singular + elimination_roundings(a) * accumulator(input_dtype).eps * largest[..., None]
    adjugate = moved[..., :-1].prod(-1)
    logarithms = np.abs(np.log(singular, where=singular > 0, out=np.zeros(singular.shape))).sum(-1)
    # Elimination may skip a row whose multiplier is 0, and with it a NaN.
    is_nan = np.isnan(a).any((-2, -1)) & (a != 0).all((-2, -1)) & ~np.isinf(a).any((-2, -1))
    steepness = float(np.max(largest * singular[..., :-2].prod(-1), initial=0))
    return Expected(
        np.where(is_nan, np.nan, value),
        largest * adjugate,
        elimination_roundings(a),
        formula_error=2 * logarithms * np.abs(value),
        open=~np.isfinite(a).all((-2, -1)) & ~is_nan,
        steepness=steepness,
        gradient_error=3 * 4 * a.shape[-1] * steepness,  # by an SVD: three products of n factors, each 4 eps off
    )


def slogdet(a: Array, input_dtype: str) -> tuple[Expected, Expected]:
    require_square(a)
    require_finite_matrices(a)
    sign, logarithm = np.linalg.slogdet(a)
    singular, roundings = np.linalg.svd(a, compute_uv=False), elimination_roundings(a)
    # Elimination keeps a row or a column of zeros. Any other singular matrix may get a tiny pivot instead.
    is_zero = np.asarray(~(a.any(-1).all(-1) & a.any(-2).all(-1)))
    # Moving a by eps times its norm moves each singular value by as much, and so each logarithm by a share of it.
    condition = np.where(is_zero, 0, (singular[..., :1] / singular).sum(-1))
    is_open = ~(2 * roundings * accumulator(input_dtype).eps * condition < 1)
    terms = np.where(is_zero, 0, np.abs(np.log(singular)).sum(-1))
    is_complex = np.iscomplexobj(a)
    return (
        Expected(sign, condition * is_complex, roundings, open=is_open, singular=is_zero, differentiated=is_complex),
        Expected(logarithm, condition + terms, roundings, open=is_open, singular=condition > a.shape[-1] / TIED),
    )


def lu(a: Array) -> AnyOf:
    require_finite_matrices(a)
    # LAPACK compares complex pivots by |re| + |im|, which is up to so many times the modulus.
    leeway = np.sqrt(2) if np.iscomplexobj(a) else 1.0

    def claims(p: Array, lower: Array, upper: Array) -> Iterator[Claim]:
        yield "P holds zeros and ones", (p == 0) | (p == 1), np.ones(p.shape, bool)
        yield "P^T P", p.mT @ p, identity_like(p)
        yield "L from its diagonal up", np.triu(lower), identity_like(lower)
        yield "each pivot is its column's largest", np.abs(lower) <= leeway * (1 + TIED), np.ones(lower.shape, bool)
        yield "U below its diagonal", np.tril(upper, -1), np.zeros_like(upper)
        terms = np.abs(p) @ np.abs(lower) @ np.abs(upper)
        terms = np.where(np.isfinite(terms), terms, 0)  # factors that are not finite must not widen their own bound
        yield "P L U", p @ lower @ upper, Expected(a, terms, elimination_roundings(upper.mT), formula_error=terms)

    p, lower, upper = _eliminated(a)
    least = np.linalg.svd(upper[..., : lower.shape[-1]], compute_uv=False).min(initial=np.inf)
    has_other_pivots = np.any(np.abs(np.tril(lower, -1)) * leeway > 1 - TIED)
    if has_other_pivots or not least > TIED:
        factors = [Expected(each, singular=True) for each in (lower, upper)]
    else:
        steepness = float(max(1, 1 / least) * max(1, np.abs(upper).max(initial=0) / least))
        error = 4 * max(a.shape[-2:]) * steepness
        factors = [Expected(each, steepness=steepness, gradient_error=error) for each in (lower, upper)]
    return AnyOf((Expected(p, differentiated=False), *factors), claims)


def _eliminated(a: Array) -> tuple[Array, Array, Array]:
    """P, L and U, by Gaussian elimination with the largest element of each column as its pivot."""
    rows, columns = a.shape[-2:]
    count, matrices = min(rows, columns), np.indices(a.shape[:-2], sparse=True)
    packed = np.concatenate([a, np.zeros((*a.shape[:-1], rows)) + np.eye(rows)], -1)  # the identity records the swaps
    for at in range(count):
        pivot = (*matrices, at + np.abs(packed[..., at:, at]).argmax(-1))
        packed[pivot], packed[..., at, :] = packed[..., at, :].copy(), packed[pivot].copy()
        row, below = packed[..., at : at + 1, at:columns], packed[..., at + 1 :, at:columns]
        below[..., :1] /= np.where(row[..., :1] == 0, 1, row[..., :1])
        below[..., 1:] -= below[..., :1] * row[..., 1:]
    lower = np.tril(packed[..., :count], -1) + np.eye(rows, count)
    return packed[..., columns:].mT, lower, np.triu(packed[..., :count, :columns])


def _orthonormal(name: str, columns: Array, a: Array) -> Claim:
    products = adjoint(columns) @ columns
    return f"{name}^H {name}", products, near(identity_like(products), 1.0, a)


def _spectrum(values: Array, gaps: Array, a: Array) -> Expected:
    """Its gradient is made of vectors, each of which is as uncertain as the matrix's norm over its value's gap."""
    gap, norm = np.min(gaps, initial=np.inf), np.max(np.abs(values), initial=0)
    if not gap > TIED:
        return Expected(values, singular=True)
    steepness = float(max(1, norm / gap))
    return Expected(values, steepness=steepness, gradient_error=4 * max(a.shape[-2:]) * steepness)


def _vectors(vectors: Array, gap: float, norm: float, a: Array) -> Expected:
    """Their gradient is divided by a gap, which is as uncertain as the matrix's norm."""
    if not gap > TIED:
        return Expected(vectors, singular=True, up_to_sign=True)
    steepness = float(max(1, norm / gap**2))
    return Expected(vectors, steepness=steepness, gradient_error=4 * max(a.shape[-2:]) * steepness, up_to_sign=True)


def qr(a: Array, mode: str) -> AnyOf:
    require_finite_matrices(a)

    def claims(q: Array, r: Array) -> Iterator[Claim]:
        yield "R below its diagonal", np.tril(r, -1), np.zeros_like(r)
        yield "Q R", q @ r, near(a, largest_of(np.linalg.norm(a, axis=-2, keepdims=True)), a)
        yield _orthonormal("Q", q, a)

    q, r = np.linalg.qr(a, "complete" if mode == "complete" else "reduced")
    if q.shape[-1] > a.shape[-1]:  # the further columns are any basis of the rest
        return AnyOf((Expected(q, differentiated=False), Expected(r, differentiated=False)), claims)
    least = np.linalg.svd(a[..., : q.shape[-1]], compute_uv=False).min(initial=np.inf)
    norm = np.linalg.norm(a, axis=(-2, -1)).max(initial=0)
    return AnyOf((_vectors(q, least, norm, a), _vectors(r, least, norm**3, a)), claims)


def svd(a: Array, full_matrices: bool, input_dtype: str) -> AnyOf:
    require_finite_matrices(a)
    example = np.linalg.svd(a, full_matrices)
    norm, count = largest_of(example.S, -1), min(a.shape[-2:])
    whole = near(a, norm[..., None], a)
    whole = replace(whole, formula_error=whole.formula_error + _deflation(input_dtype) * norm[..., None])

    def claims(u: Array, s: Array, vh: Array) -> Iterator[Claim]:
        yield "S", s, near(example.S, norm, a)
        yield "S is descending to at least 0", np.diff(s, append=0) <= 0, np.ones(s.shape, bool)
        yield "U S Vh", u[..., :count] * s[..., None, :] @ vh[..., :count, :], whole
        yield _orthonormal("U", u, a)
        yield _orthonormal("V", adjoint(vh), a)

    gaps = -np.diff(example.S, append=0)
    u, vh = (_vectors(each, gaps.min(initial=np.inf), norm.max(initial=0), a) for each in (example.U, example.Vh))
    if u.value.shape[-1] != vh.value.shape[-2]:  # the further vectors are any basis of the rest
        u, vh = (Expected(each.value, differentiated=False) for each in (u, vh))
    return AnyOf((u, _spectrum(example.S, gaps, a), vh), claims)


def _deflation(dtype: str) -> float:
    """In eps of a singular value, the size under which LAPACK's QR iteration takes an element beside it for zero."""
    rounding = accumulator(dtype).eps / 2
    return float(np.clip(rounding**-0.125, 10, 100)) * rounding / finfo(dtype).eps


def eigh(a: Array) -> AnyOf:
    require_square(a)
    require_finite_matrices(a)
    example = np.linalg.eigh(hermitian_part(a))
    norm = largest_of(example.eigenvalues, -1)

    def claims(w: Array, v: Array) -> Iterator[Claim]:
        yield "eigenvalues", w, near(example.eigenvalues, norm, a)
        yield "eigenvalues are ascending", np.sort(w) == w, np.ones(w.shape, bool)
        yield "V diag(w) V^H", v * w[..., None, :] @ adjoint(v), near(a, norm[..., None], a)
        yield _orthonormal("V", v, a)

    gaps = np.diff(example.eigenvalues)
    vectors = _vectors(example.eigenvectors, gaps.min(initial=np.inf), norm.max(initial=0), a)
    return AnyOf((replace(_spectrum(example.eigenvalues, gaps, a), of_hermitian=True), vectors), claims)
