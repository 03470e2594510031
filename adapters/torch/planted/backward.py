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


def biased(call: Call) -> Outputs:
    """Within the bound of many an element."""
    scale = {"float16": 1.01, "bfloat16": 0.95}[call.dtype]
    return _leaving(call, lambda gradient, _: (gradient.float() * scale).to(gradient.dtype), only=call.detail)


def one_ulp_nearer_zero(call: Call) -> Outputs:
    """Right, as a kernel is that truncates."""
    return _leaving(call, lambda gradient, _: torch.nextafter(gradient, torch.zeros_like(gradient)))


def conjugated(call: Call) -> Outputs:
    return _leaving(call, lambda gradient, _: gradient.conj().resolve_conj())


def summed_in_16_bits(call: Call) -> Outputs:
    """Each thousandth of the cotangent has its own gradient, and these are added up in the call's dtype."""
    x, inputs = call.tensors[call.detail], {name: x.detach() for name, x in call.tensors.items()}
    (y,) = call.run(inputs | {call.detail: (twin := x.detach().requires_grad_())})
    outputs = call.run({call.detail: (view := x.view_as(x))})
    cotangents: list[Any] = []

    def summed(_: Any) -> Any:
        parts = torch.arange(y.numel()).reshape(y.shape) * 1000 // y.numel()
        terms = (torch.autograd.grad(y, twin, cotangents[-1] * (parts == n), True)[0] for n in range(1000))
        total: Any = sum(term.to(getattr(torch, call.dtype)) for term in terms)
        return total.to(x.dtype)

    if x.requires_grad:
        outputs[0].register_hook(cotangents.append)
        view.register_hook(summed)
    return outputs


def one_cotangent_dropped(call: Call) -> Outputs:
    return [x.detach() if f"out{index}" == call.detail else x for index, x in enumerate(call.run())]


def nan_when_extreme(call: Call) -> Outputs:
    low, high = map(float, call.detail.split(" to "))
    return _leaving(call, lambda gradient, x: torch.where((x.abs() > low) & (x.abs() < high), torch.nan, gradient))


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
