from typing import Any

import jax

from opconform import composed


def affine(y: Any, weight: Any, bias: Any) -> Any:
    y = y if weight is None else y * weight
    return y if bias is None else y + bias


def layer_norm(x: Any, normalized_shape: Any, weight: Any, bias: Any, eps: float) -> Any:
    """The default algorithm is documented to cancel."""
    axes = tuple(range(-len(normalized_shape), 0))
    return affine(jax.nn.standardize(x, axes, epsilon=eps, algorithm="stable"), weight, bias)


OPS = {
    "layer_norm": composed(layer_norm),
}
