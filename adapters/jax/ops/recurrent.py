from typing import Any

import jax
import jax.numpy as jnp

from opconform import composed

from .products import linear


@jax.jit
def lstm_cell(x: Any, h: Any, c: Any, weight_ih: Any, weight_hh: Any, bias_ih: Any, bias_hh: Any) -> Any:
    i, f, g, o = jnp.split(linear(x, weight_ih, bias_ih) + linear(h, weight_hh, bias_hh), 4, 1)
    c = jax.nn.sigmoid(f) * c + jax.nn.sigmoid(i) * jnp.tanh(g)
    return jax.nn.sigmoid(o) * jnp.tanh(c), c


@jax.jit
def gru_cell(x: Any, h: Any, weight_ih: Any, weight_hh: Any, bias_ih: Any, bias_hh: Any) -> Any:
    a, b = jnp.split(linear(x, weight_ih, bias_ih), 3, 1), jnp.split(linear(h, weight_hh, bias_hh), 3, 1)
    r, z = jax.nn.sigmoid(a[0] + b[0]), jax.nn.sigmoid(a[1] + b[1])
    return (1 - z) * jnp.tanh(a[2] + r * b[2]) + z * h


OPS = {"lstm_cell": composed(lstm_cell), "gru_cell": composed(gru_cell)}
