from typing import Any

import jax
import jax.numpy as jnp
from jax.scipy.ndimage import map_coordinates

from opconform import Unsupported, composed, native


def resize_nearest(x: Any, size: Any, half_pixel: bool) -> Any:
    if not half_pixel:
        raise Unsupported("jax.image.resize has half-pixel centres alone")
    return jax.image.resize(x, (*x.shape[:2], *size), "nearest")


def resize_bilinear(x: Any, size: Any, align_corners: bool, antialias: bool = False) -> Any:
    if align_corners:
        raise Unsupported("jax.image.resize has half-pixel centres alone")
    return jax.image.resize(x, (*x.shape[:2], *size), "bilinear", antialias=antialias)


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
    "resize_bilinear": native(resize_bilinear),
    "grid_sample": composed(grid_sample),
}
