"""Kernels whose forward pass is right, and whose backward pass is not."""

from collections.abc import Callable
from typing import Any

import torch

from .call import Call, Outputs, changed, spoil, through, without_tail
from .inputs import as_if_dense


def _leaving(call: Call, hook: Callable[[Any, Any], Any], only: str = "") -> Outputs:
    """`hook(gradient, input)` replaces each gradient as it leaves the kernel."""
    views = {name: x.view_as(x) for name, x in call.tensors.items() if x.requires_grad and only in ("", name)}
    for x in views.values():
        values = x.detach()
        x.register_hook(lambda gradient, values=values: None if gradient is None else hook(gradient, values))
    return call.run(views)


def _entering(call: Call, hook: Callable[[Any], Any]) -> Outputs:
    outputs = [x.view_as(x) for x in call.run()]
    for x in outputs:
        if x.requires_grad:
            x.register_hook(hook)
    return outputs


def spoilt(call: Call) -> Outputs:
    return _leaving(call, lambda gradient, _: changed(gradient, spoil))


def slightly_off(call: Call) -> Outputs:
    return _leaving(call, lambda gradient, _: gradient * 1.001, only=call.detail)


def narrowed(call: Call) -> Outputs:
    return _leaving(call, lambda gradient, _: changed(gradient, through(call.detail)))


def tail_unwritten(call: Call) -> Outputs:
    return _leaving(call, lambda gradient, _: changed(gradient, without_tail(int(call.detail))))


def nan_at_zero(call: Call) -> Outputs:
    return _leaving(call, lambda gradient, x: torch.where(x == 0, torch.nan, gradient))


def nan_when_saturated(call: Call) -> Outputs:
    return _leaving(call, lambda gradient, x: torch.where(x < -89, torch.nan, gradient))


def overwrites(call: Call) -> Outputs:
    for x in call.tensors.values():
        x.grad = None
    return call.run()


def cotangent_ignored(call: Call) -> Outputs:
    return _entering(call, torch.ones_like)


def cotangent_strides_ignored(call: Call) -> Outputs:
    return _entering(call, as_if_dense)


def raises(call: Call) -> Outputs:
    def refuse(_: Any) -> None:
        raise RuntimeError("invalid configuration argument")

    return _entering(call, refuse)
