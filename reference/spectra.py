"""Eigenvalues, singular values, and what follows from them: norms, ranks and least squares."""

import math
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from opconform import Array, Expected, accumulated, require
from opconform.dtypes import accumulator, finfo

from .checks import broadcast, open_if
from .matrices import (
    TIED,
    adjoint,
    hermitian_part,
    largest_of,
    near,
    reflection_roundings,
    require_finite_matrices,
    require_square,
)
from .reduction import vector_norm

NORMS = ("fro", "nuc", 1, -1, 2, -2, math.inf, -math.inf)
SPECTRAL_NORMS = ("nuc", 2, -2)


def gaps_of(values: Array, from_zero: bool = False) -> Array:
    """From each of the sorted values to its nearest neighbour. A singular value also has a kink at 0."""
    steps = np.abs(np.diff(values, prepend=np.inf, append=0 if from_zero else np.inf))
    return np.asarray(np.minimum(steps[..., :-1], steps[..., 1:]))


def eigvalsh(a: Array) -> Expected:
    require_square(a)
    require_finite_matrices(a)
    values = np.linalg.eigvalsh(hermitian_part(a))
    return replace(near(values, largest_of(values, -1), a), singular=gaps_of(values) <= TIED, of_hermitian=True)


def svdvals(a: Array) -> Expected:
    require_finite_matrices(a)
    values = np.linalg.svd(a, compute_uv=False)
    return replace(near(values, largest_of(values, -1), a), singular=gaps_of(values, from_zero=True) <= TIED)


def matrix_norm(a: Array, keepdims: bool, ord: float | str, input_dtype: str) -> Expected:
    require(a.ndim >= 2, "there must be at least two axes")
    require(ord in NORMS, "no matrix norm has this order")
    if ord == "fro":
        return vector_norm(a, (-2, -1), keepdims, 2, input_dtype)
    open_if(ord != "nuc" and 0 in a.shape[-2:], "the Array API leaves the extreme of no elements to the implementation")

    def shaped(x: ArrayLike) -> Array:
        return np.reshape(x, a.shape[:-2] + (1, 1) * keepdims)

    if isinstance(ord, str):
        values = svdvals(a)
        norm = near(shaped(values.value.sum(-1)), shaped(values.value[..., :1].sum(-1) * min(a.shape[-2:])), a)
        return replace(norm, singular=shaped(np.any(values.singular, -1)))
    if abs(ord) == 2:
        values, at = svdvals(a), 0 if ord > 0 else -1
        norm = near(shaped(values.value[..., at]), shaped(values.value[..., 0]), a)
        return replace(norm, singular=shaped(np.asarray(values.singular)[..., at]))
    axis = -2 if abs(ord) == 1 else -1
    value = shaped((np.max if ord > 0 else np.min)(np.abs(a).sum(axis), -1))
    if not np.iscomplexobj(a):
        return accumulated(value, value, a.shape[axis])
    is_ambiguous = shaped((np.isinf(a) & np.isnan(a)).any((-2, -1)))
    return replace(accumulated(value, value, a.shape[axis] + 4, integer_slack=None), open=is_ambiguous)


def _ranks(a: Array, values: Array, rtol: float | None, dtype: str) -> tuple[Array, Array, Array]:
    """The count of the singular values above the cutoff, and the least and the most that rounding may make of it."""
    open_if(rtol is not None and not 0 <= rtol < 1, "frameworks differ on a tolerance outside [0, 1)")
    largest, eps = largest_of(values, -1), accumulator(dtype).eps
    cutoff = largest * (max(a.shape[-2:]) * finfo(dtype).eps if rtol is None else rtol)
    # The singular values of a diagonal matrix need no arithmetic.
    is_mixed = np.asarray((np.tril(a, -1) + np.triu(a, 1)).any((-2, -1)))[..., None]
    error = eps * reflection_roundings(a) * np.where(is_mixed, largest, values)
    rank, least, most = (np.asarray((values + side * error > cutoff).sum(-1)) for side in (0, -1, 1))
    return rank, least, most


def matrix_rank(a: Array, rtol: float | None, input_dtype: str) -> Expected:
    open_if(a.ndim < 2, "NumPy gives a vector the rank 0 or 1")
    rank, least, most = _ranks(a, svdvals(a).value, rtol, input_dtype)
    others = (np.minimum(least + more, most) for more in range(np.max(most - least, initial=0) + 1))
    return Expected(rank, also=tuple(others))


def pinv(a: Array, rtol: float | None, input_dtype: str) -> Expected:
    require_finite_matrices(a)
    u, values, vh = np.linalg.svd(a, full_matrices=False)
    rank, least, most = (each[..., None, None] for each in _ranks(a, values, rtol, input_dtype))
    values = values[..., None, :]
    is_kept = np.arange(values.shape[-1]) < rank
    value = adjoint(vh) / np.where(is_kept, values, np.inf) @ adjoint(u)
    # Moving a turns the kept vectors by the move over their gap to the others, and changes the smallest kept value.
    smallest = values.min(-1, keepdims=True, initial=np.inf, where=is_kept)
    gap = smallest - largest_of(values * ~is_kept)
    norm = 2 * (largest_of(values) / gap) / smallest
    return replace(near(value, norm, a), open=least != most, singular=rank < values.shape[-1])


def lstsq(a: Array, b: Array, rcond: float | None, input_dtype: str) -> Expected:
    require(a.ndim >= 2 and b.ndim, "a must be a matrix, and b must have rows")
    open_if(b.ndim != a.ndim or b.shape == a.shape[:-1], "only some frameworks take vectors for b, or another rank")
    require(a.shape[-2] == b.shape[-2], "b must have as many rows as a")
    broadcast(a.shape[:-2], b.shape[:-2])
    open_if(a.shape[:-2] != b.shape[:-2], "only some frameworks broadcast the batches")
    require_finite_matrices(b)
    inverse = pinv(a, rcond, input_dtype)
    open_if(np.any(inverse.open), "a singular value is within rounding of the cutoff")
    if np.any(inverse.singular):
        noise = reflection_roundings(a) * finfo(input_dtype).eps * largest_of(a)
        dropped = a @ inverse.value @ a - a
        open_if(np.any(np.abs(dropped) > noise), "algorithms differ in how they drop a small singular value")
    norm = inverse.magnitude * np.linalg.norm(b, axis=-2, keepdims=True)
    return replace(near(inverse.value @ b, norm, a), singular=inverse.singular)
