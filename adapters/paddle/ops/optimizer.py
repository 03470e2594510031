"""Each step is taken by the optimizer itself, on copies of the parameter and its state."""

from functools import partial
from typing import Any

import paddle

from opconform import Unsupported, composed, native


def _parameter(x: Any) -> Any:
    return paddle.base.framework.EagerParamBase.from_tensor(x.clone())


def _steps(kind: Any, param: Any, grads: Any, state: dict[str, Any], powers: Any = (), **options: Any) -> list[Any]:
    weight = _parameter(param)
    optimizer = kind(parameters=[weight], **options)
    optimizer._create_accumulators(paddle.static.default_main_program().global_block(), [weight])
    held = {name: optimizer._get_accumulator(name, weight) for name, x in state.items() if x is not None}
    for name, accumulator in held.items():
        if accumulator.dtype != weight.dtype:
            raise Unsupported("the state of a 16-bit parameter is float32")
        accumulator.set_value(state[name])
    for name, power in powers:
        optimizer._get_accumulator(name, weight).fill_(power)
    for grad in grads:
        weight.grad = grad.clone()
        optimizer.step()
    return [weight.detach(), *held.values()]


def sgd(
    param: Any, grads: Any, buffer: Any, lr: float, momentum: float, dampening: float, decay: float, nesterov: bool
) -> Any:
    if dampening:
        raise Unsupported("Momentum has no dampening")
    rule = {"momentum": momentum, "use_nesterov": nesterov} if momentum or nesterov else {}
    kind = paddle.optimizer.Momentum if rule else paddle.optimizer.SGD
    return _steps(kind, param, grads, {"velocity": buffer}, learning_rate=lr, weight_decay=decay or None, **rule)


def adam(
    kind: Any,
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
    """It counts its steps by the powers of the betas that the next one needs."""
    state = {"moment1": first, "moment2": second, "moment2_max": largest}
    powers = [("beta1_pow_acc", beta1 ** (step + 1)), ("beta2_pow_acc", beta2 ** (step + 1))]
    options = {"learning_rate": lr, "beta1": beta1, "beta2": beta2, "epsilon": eps, "weight_decay": decay}
    return _steps(kind, param, grads, state, powers, amsgrad=largest is not None, **options)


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
    state = {"mean_square": square_avg, "mean_grad": grad_avg, "momentum": buffer}
    options = {"learning_rate": lr, "rho": alpha, "epsilon": eps, "momentum": momentum, "weight_decay": decay or None}
    return _steps(paddle.optimizer.RMSProp, param, grads, state, centered=grad_avg is not None, **options)


def adagrad(param: Any, grads: Any, total: Any, lr: float, eps: float, decay: float) -> Any:
    options = {"learning_rate": lr, "epsilon": eps, "weight_decay": decay or None}
    return _steps(paddle.optimizer.Adagrad, param, grads, {"moment": total}, **options)


def clip(xs: Any, max_norm: float) -> Any:
    weights = list(map(_parameter, xs))
    for weight, x in zip(weights, xs, strict=True):
        weight.grad = x.clone()
    norm = paddle.nn.utils.clip_grad_norm_(weights, max_norm)
    return [*(weight.grad for weight in weights), norm]


OPS = {
    "addcmul": composed(lambda x, tensor1, tensor2, value: x + value * tensor1 * tensor2),
    "addcdiv": composed(lambda x, tensor1, tensor2, value: x + value * tensor1 / tensor2),
    "sgd_step": native(sgd),
    "adam_step": native(partial(adam, paddle.optimizer.Adam)),
    "adamw_step": native(partial(adam, paddle.optimizer.AdamW)),
    "rmsprop_step": native(rmsprop),
    "adagrad_step": native(adagrad),
    "clip_by_global_norm": native(clip),
}
