from typing import Any

import jax
import jax.numpy as jnp

from opconform import composed, native


@jax.jit
def linear(x: Any, weight: Any, bias: Any) -> Any:
    return x @ weight.T if bias is None else x @ weight.T + bias


@jax.jit(static_argnums=(3, 4))
def addmm(c: Any, a: Any, b: Any, beta: float, alpha: float) -> Any:
    return alpha * (a @ b) + beta * c if beta else alpha * (a @ b)


@jax.jit(static_argnums=(2, 3))
def cdist(a: Any, b: Any, p: float, may_expand: bool) -> Any:
    return jnp.linalg.vector_norm(a[..., :, None, :] - b[..., None, :, :], ord=p, axis=-1)


@jax.jit(static_argnums=1)
def pdist(x: Any, p: float) -> Any:
    first, second = jnp.triu_indices(x.shape[0], 1)
    return jnp.linalg.vector_norm(x[first] - x[second], ord=p, axis=-1)


OPS = {
    "matmul": native(
        lambda a, b, dtype=None: jnp.matmul(a, b, preferred_element_type=dtype), operator=lambda a, b: a @ b
    ),
    "linear": composed(linear),
    "addmm": composed(addmm),
    "einsum": native(
        lambda equation, operands, dtype=None: jnp.einsum(equation, *operands, preferred_element_type=dtype)
    ),
    "tensordot": native(lambda a, b, axes, dtype=None: jnp.tensordot(a, b, axes, preferred_element_type=dtype)),
    "outer": native("jax.numpy.outer"),
    "cdist": composed(cdist),
    "pdist": composed(pdist),
    "kron": native("jax.numpy.kron"),
    "vecdot": native(lambda a, b, axis: jnp.vecdot(a, b, axis=axis)),
    "cross": native(lambda a, b, axis: jnp.linalg.cross(a, b, axis=axis)),
    "trace": native(lambda x, offset, dtype=None: jnp.linalg.trace(x, offset=offset, dtype=dtype)),
}
