from typing import Any

import jax
import jax.numpy as jnp

from opconform import composed, native


@jax.jit(static_argnums=(1, 2, 3))
def as_strided(x: Any, shape: Any, strides: Any, offset: int) -> Any:
    steps = (each * stride for each, stride in zip(jnp.indices(shape, sparse=True), strides, strict=True))
    return x.ravel()[sum(steps, offset)]


@jax.jit(static_argnums=(2, 3))
def select_scatter(x: Any, source: Any, axis: int, index: int) -> Any:
    return x.at[*[slice(None)] * (axis % x.ndim), index].set(source)


@jax.jit(static_argnums=(2, 3, 4, 5))
def slice_scatter(x: Any, source: Any, axis: int, start: int | None, stop: int | None, step: int) -> Any:
    return x.at[*[slice(None)] * (axis % x.ndim), start:stop:step].set(source)


OPS = {
    "copy": native(lambda x, source: jnp.copy(x) if source is None else x.at[...].set(source)),
    "fill": composed(lambda x, value: jnp.full_like(x, value)),
    "item": native(lambda x: jnp.asarray(x.item(), x.dtype)),
    "as_strided": composed(as_strided),
    "select_scatter": composed(select_scatter),
    "slice_scatter": composed(slice_scatter),
}
