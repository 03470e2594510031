from itertools import product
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


def adaptive_pool(reduce: Any, x: Any, size: Any) -> Any:
    bins = (
        [slice(index * length // count, -(-(index + 1) * length // count)) for index in range(count)]
        for length, count in zip(x.shape[2:], size, strict=True)
    )
    results = jnp.array([reduce(x[..., *each], tuple(range(2, x.ndim))) for each in product(*bins)], x.dtype)
    return jnp.moveaxis(results.reshape(*size, *x.shape[:2]), (-2, -1), (0, 1))


@jax.jit(static_argnums=1)
def adaptive_avg_pool(x: Any, size: Any) -> Any:
    return adaptive_pool(jnp.mean, x, size)


@jax.jit(static_argnums=1)
def adaptive_max_pool(x: Any, size: Any) -> Any:
    return adaptive_pool(jnp.max, x, size)


OPS = {
    "max_pool1d": composed(max_pool),
    "max_pool2d": composed(max_pool),
    "max_pool3d": composed(max_pool),
    "avg_pool1d": composed(avg_pool),
    "avg_pool2d": composed(avg_pool),
    "avg_pool3d": composed(avg_pool),
    "adaptive_avg_pool1d": composed(adaptive_avg_pool),
    "adaptive_avg_pool2d": composed(adaptive_avg_pool),
    "adaptive_avg_pool3d": composed(adaptive_avg_pool),
    "adaptive_max_pool2d": composed(adaptive_max_pool),
}
