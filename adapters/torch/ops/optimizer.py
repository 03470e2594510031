"""Each step is taken by the optimizer itself, on copies of the parameter and its state."""

from functools import partial
from typing import Any

import torch

from opconform import Binding, native


def _steps(kind: Any, param: Any, grads: Any, state: dict[str, Any], step: int = 0, **options: Any) -> list[Any]:
    weight = param.clone()
    optimizer = kind([weight], **options)
    given = {name: x.clone() for name, x in state.items() if x is not None}
    count = torch.tensor(float(step), device=weight.device if options.get("fused") else "cpu")
    optimizer.state[weight] = {"step": count, **given}
    for grad in grads:
        weight.grad = grad.clone()  # which Nesterov's rule overwrites
        optimizer.step()
    return [weight, *map(optimizer.state[weight].get, given)]


def sgd(
    param: Any,
    grads: Any,
    buffer: Any,
    lr: float,
    momentum: float,
    dampening: float,
    weight_decay: float,
    nesterov: bool,
    **how: Any,
) -> Any:
    options: dict[str, Any] = {"lr": lr, "momentum": momentum, "dampening": dampening, "weight_decay": weight_decay}
    return _steps(torch.optim.SGD, param, grads, {"momentum_buffer": buffer}, nesterov=nesterov, **options, **how)


def adam(
    kind: Any,
    param: Any,
    grads: Any,
    exp_avg: Any,
    exp_avg_sq: Any,
    largest: Any,
    step: int,
    lr: float,
    beta1: float,
    beta2: float,
    eps: float,
    weight_decay: float,
    **how: Any,
) -> Any:
    state = {"exp_avg": exp_avg, "exp_avg_sq": exp_avg_sq, "max_exp_avg_sq": largest}
    options: dict[str, Any] = {"lr": lr, "betas": (beta1, beta2), "eps": eps, "weight_decay": weight_decay}
    return _steps(kind, param, grads, state, step, amsgrad=largest is not None, **options, **how)


def rmsprop(
    param: Any,
    grads: Any,
    square_avg: Any,
    grad_avg: Any,
    buffer: Any,
    lr: float,
    alpha: float,
    eps: float,
    weight_decay: float,
    momentum: float,
    **how: Any,
) -> Any:
    state = {"square_avg": square_avg, "grad_avg": grad_avg, "momentum_buffer": buffer}
    options: dict[str, Any] = {"lr": lr, "alpha": alpha, "eps": eps, "weight_decay": weight_decay, "momentum": momentum}
    return _steps(torch.optim.RMSprop, param, grads, state, centered=grad_avg is not None, **options, **how)


def adagrad(param: Any, grads: Any, total: Any, lr: float, eps: float, weight_decay: float, **how: Any) -> Any:
    return _steps(torch.optim.Adagrad, param, grads, {"sum": total}, lr=lr, eps=eps, weight_decay=weight_decay, **how)


def clip(xs: Any, max_norm: float, foreach: bool = False) -> Any:
    weights = [x.detach() for x in xs]
    for weight in weights:
        weight.grad = weight.clone()
    norm = torch.nn.utils.clip_grad_norm_(weights, max_norm, foreach=foreach)
    return [*(weight.grad for weight in weights), norm]


def _with_forms(call: Any, *forms: str) -> Binding:
    others: dict[str, Any] = {form: partial(call, **{form: True}) for form in forms}
    return native(partial(call, foreach=False), **others)


OPS = {
    "addcmul": native(
        lambda x, tensor1, tensor2, value: torch.addcmul(x, tensor1, tensor2, value=value),
        out=lambda x, tensor1, tensor2, value, out: torch.addcmul(x, tensor1, tensor2, value=value, out=out),
        inplace=lambda x, tensor1, tensor2, value: x.addcmul_(tensor1, tensor2, value=value),
        foreach=lambda x, tensor1, tensor2, value: torch._foreach_addcmul([x], [tensor1], [tensor2], value),
    ),
    "addcdiv": native(
        lambda x, tensor1, tensor2, value: torch.addcdiv(x, tensor1, tensor2, value=value),
        out=lambda x, tensor1, tensor2, value, out: torch.addcdiv(x, tensor1, tensor2, value=value, out=out),
        inplace=lambda x, tensor1, tensor2, value: x.addcdiv_(tensor1, tensor2, value=value),
        foreach=lambda x, tensor1, tensor2, value: torch._foreach_addcdiv([x], [tensor1], [tensor2], value),
    ),
    "sgd_step": _with_forms(sgd, "foreach", "fused"),
    "adam_step": _with_forms(partial(adam, torch.optim.Adam), "foreach", "fused"),
    "adamw_step": _with_forms(partial(adam, torch.optim.AdamW), "foreach", "fused"),
    "rmsprop_step": _with_forms(rmsprop, "foreach"),
    "adagrad_step": _with_forms(adagrad, "foreach", "fused"),
    "clip_by_global_norm": _with_forms(clip, "foreach"),
}
