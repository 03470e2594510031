"""The optimizers that come with JAX. They have no weight decay, which is composed around them."""

from functools import partial
from typing import Any

import jax
import jax.numpy as jnp
from jax.example_libraries import optimizers

from opconform import Unsupported, composed


def _steps(optimizer: Any, state: Any, grads: Any, decay: float, step: int = 0, shrink: float = 0.0) -> Any:
    """`state` starts with the parameter. `decay` joins the gradient, and `shrink` is the decoupled kind."""
    for count, grad in enumerate(grads, step):
        param, *rest = state
        packed = optimizers.pack_optimizer_state(
            optimizers.JoinPoint((param - shrink * param if shrink else param, *rest))
        )
        packed = optimizer.update_fn(count, grad + decay * param if decay else grad, packed)
        state = optimizers.unpack_optimizer_state(packed).subtree
    return state


@jax.jit(static_argnums=(3, 4, 5, 6, 7))
def sgd(
    param: Any, grads: Any, buffer: Any, lr: float, momentum: float, dampening: float, decay: float, nesterov: bool
) -> Any:
    if dampening:
        raise Unsupported("momentum has no dampening")
    optimizer = (optimizers.nesterov if nesterov else optimizers.momentum)(lr, momentum)
    state = _steps(optimizer, (param, jnp.zeros_like(param) if buffer is None else buffer), grads, decay)
    return state[0] if buffer is None else state


@jax.jit(static_argnums=(0, 6, 7, 8, 9, 10, 11))
def adam(
    is_decoupled: bool,
    param: Any,
    grads: Any,
    first: Any,
    second: Any,
    largest: Any,
    step: int,
    lr: float,
    beta1: float,
    beta2: float,
    eps: float,
    decay: float,
) -> Any:
    if largest is not None:
        raise Unsupported("adam has no AMSGrad")
    optimizer, state = optimizers.adam(lr, beta1, beta2, eps), (param, first, second)
    return (
        _steps(optimizer, state, grads, 0, step, lr * decay)
        if is_decoupled
        else _steps(optimizer, state, grads, decay, step)
    )


@jax.jit(static_argnums=(5, 6, 7, 8, 9))
def rmsprop(
    param: Any,
    grads: Any,
    square_avg: Any,
    grad_avg: Any,
    buffer: Any,
    lr: float,
    alpha: float,
    eps: float,
    decay: float,
    momentum: float,
) -> Any:
    if grad_avg is not None:
        raise Unsupported("rmsprop is not centred")
    if buffer is None:
        return _steps(optimizers.rmsprop(lr, alpha, eps), (param, square_avg), grads, decay)
    return _steps(optimizers.rmsprop_momentum(lr, alpha, eps, momentum), (param, square_avg, buffer), grads, decay)


@jax.jit(static_argnums=(3, 4, 5))
def adagrad(param: Any, grads: Any, total: Any, lr: float, eps: float, decay: float) -> Any:
    """JAX's own has no epsilon."""
    for grad in grads:
        g = grad + decay * param if decay else grad
        total = total + g * g
        param = param - lr * g / (jnp.sqrt(total) + eps)
    return param, total


@jax.jit(static_argnums=1)
def clip(xs: Any, max_norm: float) -> Any:
    return [*optimizers.clip_grads(xs, max_norm), optimizers.l2_norm(xs)]


@jax.jit(static_argnums=3)
def addcmul(x: Any, tensor1: Any, tensor2: Any, value: float) -> Any:
    return x + value * tensor1 * tensor2


@jax.jit(static_argnums=3)
def addcdiv(x: Any, tensor1: Any, tensor2: Any, value: float) -> Any:
    return x + value * tensor1 / tensor2


OPS = {
    "addcmul": composed(addcmul),
    "addcdiv": composed(addcdiv),
    "sgd_step": composed(sgd),
    "adam_step": composed(partial(adam, False)),
    "adamw_step": composed(partial(adam, True)),
    "rmsprop_step": composed(rmsprop),
    "adagrad_step": composed(adagrad),
    "clip_by_global_norm": composed(clip),
}
