"""Each step is taken by Keras's optimizer, on variables that hold the parameter and its state."""

from functools import partial
from typing import Any

import tensorflow as tf

from opconform import Unsupported, composed, native


def _steps(kind: str, param: Any, grads: Any, state: dict[str, Any], step: int = 0, **options: Any) -> list[Any]:
    if kind != "AdamW" and options.pop("weight_decay"):
        raise Unsupported("Keras's weight decay is never a part of the gradient")
    weight, optimizer = tf.Variable(param), getattr(tf.keras.optimizers, kind)(**options)
    optimizer.build([weight])
    optimizer.iterations.assign(step)
    held = {name: getattr(optimizer, name)[0] for name, x in state.items() if x is not None}
    for name, variable in held.items():
        variable.assign(state[name])
    for grad in grads:
        optimizer.apply([grad], [weight])
    return [tf.convert_to_tensor(variable) for variable in (weight, *held.values())]


def sgd(
    param: Any, grads: Any, buffer: Any, lr: float, momentum: float, dampening: float, decay: float, nesterov: bool
) -> Any:
    if dampening:
        raise Unsupported("SGD has no dampening")
    options: dict[str, Any] = {"learning_rate": lr, "momentum": momentum, "nesterov": nesterov, "weight_decay": decay}
    return _steps("SGD", param, grads, {"momentums": buffer}, **options)


def adam(
    kind: str,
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
    state = {"_momentums": first, "_velocities": second, "_velocity_hats": largest}
    options: dict[str, Any] = {
        "learning_rate": lr,
        "beta_1": beta1,
        "beta_2": beta2,
        "epsilon": eps,
        "weight_decay": decay,
    }
    return _steps(kind, param, grads, state, step, amsgrad=largest is not None, **options)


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
    state = {"_velocities": square_avg, "_average_gradients": grad_avg, "_momentums": buffer}
    options: dict[str, Any] = {
        "learning_rate": lr,
        "rho": alpha,
        "epsilon": eps,
        "momentum": momentum,
        "weight_decay": decay,
    }
    return _steps("RMSprop", param, grads, state, centered=grad_avg is not None, **options)


def adagrad(param: Any, grads: Any, total: Any, lr: float, eps: float, decay: float) -> Any:
    return _steps("Adagrad", param, grads, {"_accumulators": total}, learning_rate=lr, epsilon=eps, weight_decay=decay)


def clip(xs: Any, max_norm: float) -> Any:
    clipped, norm = tf.clip_by_global_norm(xs, max_norm)
    return [*clipped, norm]


OPS = {
    "addcmul": composed(lambda x, tensor1, tensor2, value: x + value * tensor1 * tensor2),
    "addcdiv": composed(lambda x, tensor1, tensor2, value: x + value * tensor1 / tensor2),
    "sgd_step": native(sgd),
    "adam_step": native(partial(adam, "Adam")),
    "adamw_step": native(partial(adam, "AdamW")),
    "rmsprop_step": native(rmsprop),
    "adagrad_step": native(adagrad),
    "clip_by_global_norm": native(clip),
}
