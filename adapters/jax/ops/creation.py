from typing import Any

import jax
import jax.numpy as jnp

from opconform import composed, native


def along(x: Any, parameter: Any, axis: int | None) -> Any:
    return parameter if axis is None else parameter[(..., *[None] * (x.ndim - 1 - axis % x.ndim))]


@jax.jit(static_argnums=3)
def _quantize(x: Any, scale: Any, zero_point: Any, axis: int | None) -> Any:
    steps, levels = jnp.round(x / along(x, scale, axis)), jnp.iinfo(zero_point.dtype)
    return jnp.clip(steps + along(x, zero_point, axis), levels.min, levels.max).astype(zero_point.dtype)


@jax.jit(static_argnums=3)
def _dequantize(x: Any, scale: Any, zero_point: Any, axis: int | None) -> Any:
    return (x.astype(scale.dtype) - along(x, zero_point, axis)) * along(x, scale, axis)


OPS = {
    "astype": native("jax.numpy.astype", method=".astype"),
    "full": native("jax.numpy.full"),
    "zeros": native("jax.numpy.zeros"),
    "ones": native("jax.numpy.ones"),
    "empty": native("jax.numpy.empty"),
    "full_like": native(lambda x, value, dtype=None: jnp.full_like(x, value, dtype)),
    "zeros_like": native(lambda x, dtype=None: jnp.zeros_like(x, dtype)),
    "ones_like": native(lambda x, dtype=None: jnp.ones_like(x, dtype)),
    "empty_like": native(lambda x, dtype=None: jnp.empty_like(x, dtype)),
    "asarray": native(
        lambda x, dtype, copy=None, numbers=None: jnp.asarray(numbers if x is None else x, dtype, copy=copy)
    ),
    "arange": native("jax.numpy.arange"),
    "linspace": native(lambda start, stop, num, endpoint, dtype: jnp.linspace(start, stop, num, endpoint, dtype=dtype)),
    "eye": native("jax.numpy.eye"),
    "quantize_linear": composed(_quantize),
    "dequantize_linear": composed(_dequantize),
}
