"""Forward rules that give the right tangent, but whose own derivative is wrong.

Each gets the tangents by name, and as `saved` the arguments that a second derivative does not move.
"""

import numpy as np

from opconform import Array

from .. import linalg, normalization, reduction
from ..derivatives.parts import tangent_of
from ..windows import Sizes

Tensors = dict[str, Array]


@tangent_of(linalg.slogdet)
def slogdet_with_saved_factors(tangents: Tensors, saved: Tensors) -> Array:
    return np.asarray(np.linalg.trace(_solved(saved["a"], tangents["a"])))


@tangent_of(linalg.det)
def det_with_saved_factors(tangents: Tensors, saved: Tensors, a: Array) -> Array:
    return np.asarray(np.linalg.det(a) * np.linalg.trace(_solved(saved["a"], tangents["a"])))


@tangent_of(linalg.solve)
def solve_with_saved_factors(tangents: Tensors, saved: Tensors, a: Array, b: Array) -> Array:
    columns, change = (b[:, None], tangents["b"][:, None]) if b.ndim == 1 else (b, tangents["b"])
    tangent = _solved(saved["a"], change - tangents["a"] @ _solved(a, columns))
    return tangent[..., 0] if b.ndim == 1 else tangent


def _solved(a: Array, b: Array) -> Array:
    """0 for a singular matrix, as the tangent of det is there."""
    is_singular = (np.linalg.slogdet(a).sign == 0)[..., None, None]
    return np.where(is_singular, 0, np.linalg.solve(np.where(is_singular, np.eye(a.shape[-1]), a), b))


@tangent_of(normalization.layer_norm)
def layer_norm_with_saved_statistics(
    tangents: Tensors, saved: Tensors, x: Array, normalized_shape: Sizes, weight: Array | None, eps: float
) -> Array:
    return _norm(tangents, saved, x, weight, eps, tuple(range(-len(normalized_shape), 0)), ())


@tangent_of(normalization.instance_norm)
def instance_norm_with_saved_statistics(
    tangents: Tensors, saved: Tensors, x: Array, weight: Array | None, eps: float
) -> Array:
    return _norm(tangents, saved, x, weight, eps, tuple(range(2, x.ndim)), tuple(range(2 - x.ndim, 0)))


@tangent_of(normalization.batch_norm)
def batch_norm_with_saved_statistics(
    tangents: Tensors, saved: Tensors, x: Array, weight: Array | None, eps: float
) -> Array:
    return _norm(tangents, saved, x, weight, eps, (0, *range(2, x.ndim)), tuple(range(2 - x.ndim, 0)))


def _norm(
    tangents: Tensors, saved: Tensors, x: Array, weight: Array | None, eps: float, axes: Sizes, shared: Sizes
) -> Array:
    """The statistics are over `axes`, and the parameters lack the `shared` ones."""
    scale = (saved["x"].var(axes, keepdims=True) + eps) ** -0.5
    y = (x - saved["x"].mean(axes, keepdims=True)) * scale
    change = (tangents["x"] - tangents["x"].mean(axes, keepdims=True)) * scale
    gain, of_weight, of_bias = (
        np.expand_dims(each, shared)
        for each in (1 if weight is None else weight, tangents.get("weight", 0), tangents.get("bias", 0))
    )
    return np.asarray((change - y * (change * y).mean(axes, keepdims=True)) * gain + y * of_weight + of_bias)


@tangent_of(reduction.cumulative_prod)
def cumulative_prod_from_its_first_zero(tangents: Tensors, saved: Tensors, x: Array, axis: int) -> Array:
    """From there on, only that factor's term."""
    zeros = np.cumsum(saved["x"] == 0, axis)
    is_first = (saved["x"] == 0) & (zeros == 1)
    usual = np.cumsum(tangents["x"] / x, axis) * np.cumprod(x, axis)
    return np.where(zeros > 0, np.cumprod(np.where(is_first, tangents["x"], x), axis), usual)
