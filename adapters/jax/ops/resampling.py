from typing import Any

import jax
import jax.numpy as jnp
from jax.scipy.ndimage import map_coordinates

from opconform import Unsupported, composed, native


def resize_nearest(x: Any, size: Any, half_pixel: bool) -> Any:
    if not half_pixel:
        raise Unsupported("jax.image.resize has half-pixel centres alone")
    return jax.image.resize(x, (*x.shape[:2], *size), "nearest")


def resize(method: str, x: Any, size: Any, align_corners: bool, antialias: bool = False) -> Any:
    if align_corners:
        raise Unsupported("jax.image.resize has half-pixel centres alone")
    return jax.image.resize(x, (*x.shape[:2], *size), method, antialias=antialias)


@jax.jit(static_argnums=(1, 2))
def affine_grid(theta: Any, size: Any, align_corners: bool) -> Any:
    ends = [(n - 1) / (n - align_corners) for n in size[2:]]
    axes = (jnp.linspace(-end, end, n, dtype=theta.dtype) for end, n in zip(ends, size[2:], strict=True))
    points = jnp.stack([*jnp.meshgrid(*axes, indexing="ij")[::-1], jnp.ones(size[2:], theta.dtype)], -1)
    return jnp.einsum("...k,nik->n...i", points, theta)


@jax.jit(static_argnums=(2, 3, 4))
def grid_sample(x: Any, grid: Any, mode: str, padding_mode: str, align_corners: bool) -> Any:
    def sample(plane: Any, grid: Any) -> Any:
        if padding_mode == "reflection":
            grid = jnp.where(abs(grid) > 1, 1 - abs((grid + 1) % 4 - 2), grid)
        at = [(grid[..., 1 - axis] * (n - align_corners) + (n - 1)) / 2 for axis, n in enumerate(plane.shape)]
        return map_coordinates(plane, at, int(mode == "bilinear"), "constant" if padding_mode == "zeros" else "nearest")

    return jax.vmap(jax.vmap(sample, (0, None)))(x, grid)


OPS = {
    "resize_nearest": native(resize_nearest),
    "resize_bilinear": native(
        lambda x, size, align_corners, antialias=False: resize("bilinear", x, size, align_corners, antialias)
    ),
    "resize_bicubic": native(lambda x, size, align_corners: resize("bicubic-pytorch", x, size, align_corners)),
    "resize_trilinear": native(lambda x, size, align_corners: resize("trilinear", x, size, align_corners)),
    "affine_grid": composed(affine_grid),
    "grid_sample": composed(grid_sample),
}
