"""What the references on matrices share. The matrices are in the last two axes."""

import numpy as np

from opconform import Array, Expected, Unspecified, require

TIED = 2.0**-7  # across a smaller gap between two values of a spectrum, differences say nothing sure


def adjoint(a: Array) -> Array:
    return a.mT.conj()


def largest_of(x: Array, axis: int | tuple[int, int] = (-2, -1)) -> Array:
    return np.asarray(np.abs(x).max(axis, keepdims=True, initial=0))


def require_square(a: Array) -> None:
    require(a.ndim >= 2 and a.shape[-1] == a.shape[-2], "the matrices must be square")


def require_finite_matrices(a: Array) -> None:
    require(a.ndim >= 2, "there must be at least two axes")
    if not np.isfinite(a).all():
        raise Unspecified("the matrix is not finite")


def elimination_roundings(a: Array) -> float:
    """Of an elimination: an inner product for each element, and a few divisions and substitutions."""
    return float(a.shape[-1] / 2 + 3) * (2 if np.iscomplexobj(a) else 1)


def reflection_roundings(a: Array) -> int:
    """What the reflections or rotations of a factorisation lose: two for each row or column."""
    return int(2 * max(a.shape[-2:]) + 6)


def near(value: Array, norm: Array | float, a: Array) -> Expected:
    """Within what a factorisation of `a` loses of this norm."""
    return Expected(value, norm, reflection_roundings(a), formula_error=2 * norm)


def hermitian_part(a: Array) -> Array:
    """Taking it makes the gradient symmetric."""
    return np.asarray(a + (adjoint(a) - a) / 2)


def identity_like(a: Array) -> Array:
    return np.zeros_like(a) + np.eye(*a.shape[-2:])
