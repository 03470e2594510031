import math
from typing import Any

import jax
import jax.numpy as jnp

from opconform import composed, native

from .creation import along


@jax.jit(static_argnums=5)
def scaled_matmul(a: Any, b: Any, scale_a: Any, scale_b: Any, bias: Any, dtype: Any) -> Any:
    product = jax.lax.dot(a, b, preferred_element_type=jnp.float32) * scale_a * scale_b
    return (product if bias is None else product + bias).astype(dtype)


@jax.jit
def int4_weight_matmul(x: Any, weight: Any, scales: Any, zero_points: Any) -> Any:
    levels = jnp.stack([weight & 15, weight >> 4], -1).reshape(*scales.shape, -1).astype(x.dtype)
    weights = (levels - (8 if zero_points is None else zero_points[..., None].astype(x.dtype))) * scales[..., None]
    return x @ jax.lax.collapse(weights, 1).T


@jax.jit(static_argnums=(1, 2))
def quantize_mx(x: Any, dtype: Any, rounding: str) -> Any:
    x, most = x.astype(jnp.float32), float(jnp.finfo(dtype).max)
    largest = jnp.abs(x).reshape(*x.shape[:-1], x.shape[-1] // 32, 32).max(-1)
    (fraction, exponent), (top, top_exponent) = jnp.frexp(largest), math.frexp(most)
    scales = jnp.clip(exponent - top_exponent + 127 + (fraction > top) * (rounding == "ceil"), 0, 254).astype(jnp.uint8)
    return jnp.clip(x / _factors(scales), -most, most).astype(dtype), scales


@jax.jit(static_argnums=2)
def dequantize_mx(x: Any, scales: Any, dtype: Any) -> Any:
    return (x.astype(jnp.float32) * _factors(scales)).astype(dtype)


@jax.jit(static_argnums=4)
def mx_matmul(a: Any, b: Any, scale_a: Any, scale_b: Any, dtype: Any) -> Any:
    scale_a, scale_b = (each.view(jnp.float8_e8m0fnu) for each in (scale_a, scale_b))
    return jax.lax.scaled_dot(a, b.T, lhs_scale=scale_a, rhs_scale=scale_b.T, preferred_element_type=dtype)


def _factors(scales: Any) -> Any:
    return jnp.repeat(scales.view(jnp.float8_e8m0fnu).astype(jnp.float32), 32, -1)


@jax.jit(static_argnums=(3, 4, 5))
def fake_quantize(x: Any, scale: Any, zero_point: Any, axis: int | None, low: int, high: int) -> Any:
    scale, shift = along(x, scale, axis), along(x, zero_point, axis).astype(scale.dtype)
    level = jnp.round(jax.lax.stop_gradient(x) / scale) + shift
    through = jnp.where((low <= level) & (level <= high), x - jax.lax.stop_gradient(x), 0)
    return ((jnp.clip(level, low, high) - shift) * scale).astype(x.dtype) + through


OPS = {
    "int8_matmul": native(lambda a, b: jax.lax.dot(a, b, preferred_element_type=jnp.int32)),
    "scaled_matmul": composed(scaled_matmul),
    "int4_weight_matmul": composed(int4_weight_matmul),
    "quantize_mx": composed(quantize_mx),
    "dequantize_mx": composed(dequantize_mx),
    "mx_matmul": native(mx_matmul),
    "fake_quantize": composed(fake_quantize),
}
