import math
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from opconform import composed, native


@jax.jit(static_argnums=(1, 2))
def unflatten(x: Any, axis: int, sizes: Any) -> Any:
    """The axis is split on its own first, since a -1 cannot be inferred from an empty tensor."""
    axis %= x.ndim
    split = jnp.empty(x.shape[axis]).reshape(sizes).shape
    return jnp.reshape(x, (*x.shape[:axis], *split, *x.shape[axis + 1 :]))


def flatten(x: Any, first: int, last: int) -> Any:
    return jax.lax.collapse(x, first, last + 1 or None)


def split(x: Any, parts: Any, axis: int) -> Any:
    return jnp.split(x, parts, axis) if isinstance(parts, int) else jax.lax.split(x, parts, axis)


@jax.jit(static_argnums=(1, 2, 3))
def repeat(x: Any, repeats: Any, axis: int | None, output_size: int | None = None) -> Any:
    return jnp.repeat(x, np.asarray(repeats), axis, total_repeat_length=output_size)


@jax.jit(static_argnums=1)
def pixel_shuffle(x: Any, factor: int) -> Any:
    batch, channels, height, width = x.shape
    blocks = x.reshape(batch, channels // factor**2, factor, factor, height, width).transpose(0, 1, 4, 2, 5, 3)
    return blocks.reshape(batch, channels // factor**2, height * factor, width * factor)


@jax.jit(static_argnums=1)
def pixel_unshuffle(x: Any, factor: int) -> Any:
    batch, channels, height, width = x.shape
    blocks = x.reshape(batch, channels, height // factor, factor, width // factor, factor).transpose(0, 1, 3, 5, 2, 4)
    return blocks.reshape(batch, channels * factor**2, height // factor, width // factor)


@jax.jit(static_argnums=(1, 2, 3, 4))
def unfold(x: Any, kernel: Any, dilation: Any, padding: Any, stride: Any) -> Any:
    patches = jax.lax.conv_general_dilated_patches(x, kernel, stride, [(p, p) for p in padding], rhs_dilation=dilation)
    return jax.lax.collapse(patches, 2)


@jax.jit(static_argnums=(1, 2, 3, 4, 5))
def fold(x: Any, size: Any, kernel: Any, dilation: Any, padding: Any, stride: Any) -> Any:
    """A scatter-add, at the row and column of each position in each window."""
    rows, columns = (
        np.arange(k)[:, None] * d + np.arange(-p, n + p - d * (k - 1), s)
        for n, k, d, p, s in zip(size, kernel, dilation, padding, stride, strict=True)
    )
    leading = (x.shape[0], x.shape[1] // math.prod(kernel))
    places = jnp.zeros((*leading, *size), x.dtype).at[:, :, rows[:, None, :, None], columns[None, :, None, :]]
    pixels = x.reshape(*leading, *kernel, rows.shape[1], columns.shape[1])
    return places.add(pixels, mode="drop", wrap_negative_indices=False)


OPS = {
    "reshape": native("jax.numpy.reshape", method=".reshape"),
    "unflatten": composed(unflatten),
    "roll": native("jax.numpy.roll"),
    "concat": native("jax.numpy.concatenate"),
    "permute_dims": native("jax.numpy.transpose", method=".transpose"),
    "matrix_transpose": native("jax.numpy.matrix_transpose", attribute=lambda x: x.mT),
    "slice": native(lambda x, slices: x[tuple(slice(*bounds) for bounds in slices)]),
    "flatten": composed(flatten),
    "squeeze": native("jax.numpy.squeeze", method=".squeeze"),
    "expand_dims": native("jax.numpy.expand_dims"),
    "moveaxis": native("jax.numpy.moveaxis"),
    "broadcast_to": native("jax.numpy.broadcast_to", without=["shape-as-tensor"]),
    "broadcast_arrays": native(lambda xs: jnp.broadcast_arrays(*xs)),
    "meshgrid": native(lambda xs, indexing: jnp.meshgrid(*xs, indexing=indexing)),
    "stack": native("jax.numpy.stack"),
    "unstack": native(lambda x, axis: jnp.unstack(x, axis=axis)),
    "split": native(split),
    "tile": native("jax.numpy.tile", without=["repetitions-as-tensor"]),
    "repeat": native(repeat),
    "flip": native("jax.numpy.flip"),
    "tril": native("jax.numpy.tril"),
    "triu": native("jax.numpy.triu"),
    "diagonal": native("jax.numpy.diagonal", method=".diagonal"),
    "pixel_unshuffle": composed(pixel_unshuffle),
    "pixel_shuffle": composed(pixel_shuffle),
    "unfold": native(unfold),
    "fold": composed(fold),
}
