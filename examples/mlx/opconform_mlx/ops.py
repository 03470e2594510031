"""Which function of MLX is which op. A binding only renames and reorders the spec's arguments."""

import mlx.core as mx

from opconform import Unsupported, native

SAME_NAME = (
    "abs", "add", "ceil", "cos", "divide", "equal", "erf", "exp", "floor", "isnan", "less", "log", "matmul", "maximum",
    "minimum", "multiply", "negative", "rsqrt", "sigmoid", "sin", "sqrt", "square", "subtract", "tanh", "where",
    "argmax", "max", "mean", "sum", "flip", "stack", "tril",
)  # fmt: skip


def rms_norm(x, normalized_shape, weight, eps):
    if tuple(normalized_shape) != x.shape[-1:] or not x.ndim:
        raise Unsupported("mx.fast.rms_norm normalises the last axis alone")
    return mx.fast.rms_norm(x, weight, eps)


def sort(x, axis, descending):
    if descending:
        raise Unsupported("mx.sort only ascends")
    return mx.sort(x, axis)


OPS = {name: native(f"mlx.core.{name}") for name in SAME_NAME} | {
    "concat": native("mlx.core.concatenate"),
    "permute_dims": native("mlx.core.transpose"),
    "reshape": native("mlx.core.reshape", method=".reshape", without=["shape-as-tensor"]),
    "rms_norm": native(rms_norm),
    "softmax": native(lambda x, axis: mx.softmax(x, axis, precise=True)),
    "sort": native(sort),
}
