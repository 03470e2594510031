from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax

from opconform import composed


def pads_for(x: Any, kernel: Any, stride: Any, padding: Any, dilation: Any, ceil_mode: bool) -> Any:
    """A pair for every axis. With ceil_mode, the end grows to hold a last window that starts inside x."""
    extent = [(size - 1) * gap + 1 for size, gap in zip(kernel, dilation, strict=True)]
    if padding == "same":
        return [(0, 0), (0, 0), *lax.padtype_to_pads(x.shape[2:], extent, stride, "SAME")]
    pads = [(0, 0), (0, 0)]
    for length, reach, step, side in zip(x.shape[2:], extent, stride, padding, strict=True):
        more = (reach - length - 2 * side) % step
        pads.append((side, side + more * (ceil_mode and side + more < reach)))
    return pads


@jax.jit(static_argnums=(1, 2, 3, 4, 5))
def max_pool(x: Any, kernel: Any, stride: Any, padding: Any, dilation: Any, ceil_mode: bool) -> Any:
    lowest = np.array(-np.inf if jnp.issubdtype(x.dtype, jnp.floating) else jnp.iinfo(x.dtype).min, x.dtype)
    pads = pads_for(x, kernel, stride, padding, dilation, ceil_mode)
    return lax.reduce_window(x, lowest, lax.max, (1, 1, *kernel), (1, 1, *stride), pads, None, (1, 1, *dilation))


@jax.jit(static_argnums=(1, 2, 3, 4, 5))
def avg_pool(x: Any, kernel: Any, stride: Any, padding: Any, ceil_mode: bool, count_include_pad: bool) -> Any:
    dense, window = (1,) * len(kernel), ((1, 1, *kernel), (1, 1, *stride))
    pads = pads_for(x, kernel, stride, padding, dense, ceil_mode)
    inner = pads_for(x, kernel, stride, padding, dense, False)
    counted = np.pad(np.ones((1, 1, *x.shape[2:]), x.dtype), inner, constant_values=count_include_pad)
    counted = lax.optimization_barrier(counted)  # XLA would pool a constant while it compiles, and slowly
    counts = lax.reduce_window(counted, 0.0, lax.add, *window, np.subtract(pads, inner).tolist())
    return lax.reduce_window(x, 0.0, lax.add, *window, pads) / counts


@jax.jit(static_argnums=1)
def adaptive_avg_pool2d(x: Any, size: Any) -> Any:
    rows, columns = (
        [slice(index * length // count, -(-(index + 1) * length // count)) for index in range(count)]
        for length, count in zip(x.shape[2:], size, strict=True)
    )
    means = jnp.array([x[..., row, column].mean((2, 3)) for row in rows for column in columns], x.dtype)
    return means.reshape(*size, *x.shape[:2]).transpose(2, 3, 0, 1)


OPS = {
    "max_pool1d": composed(max_pool),
    "max_pool2d": composed(max_pool),
    "max_pool3d": composed(max_pool),
    "avg_pool1d": composed(avg_pool),
    "avg_pool2d": composed(avg_pool),
    "avg_pool3d": composed(avg_pool),
    "adaptive_avg_pool2d": composed(adaptive_avg_pool2d),
}
