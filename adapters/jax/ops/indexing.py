from typing import Any

import jax.numpy as jnp

from opconform import composed, native


def scale_sub_region(x: Any, indices: Any, value: float) -> Any:
    places = jnp.indices(x.shape[1:]) + 1
    box = indices.reshape(len(x), 3, 2, 1, 1, 1)
    inside = jnp.all((box[:, :, 0] <= places) & (places <= box[:, :, 1]), axis=1)
    return jnp.where(inside, x * value, x)


OPS = {
    "take": native(
        lambda x, axis, indices: jnp.take(x, indices, axis), method=lambda x, axis, indices: x.take(indices, axis)
    ),
    "scale_sub_region": composed(scale_sub_region),
}
