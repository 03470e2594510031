"""Kernels whose values and gradients are right, and whose other rules are not: forward mode, second order, vmap."""

from collections.abc import Callable
from typing import Any

import torch

from opconform.arguments import argument_of

from .call import Call, Outputs


def _differentiated(call: Call, change: Callable[[Any, Any], Any], only: str = "") -> Outputs:
    """`change(x, d)` replaces each input. `d` is zero, but has the input's derivatives."""
    names = [name for name in call.operands if argument_of(name) in call.spec.model.gradient]
    inputs = {name: call.tensors[name] for name in names if only in ("", name)}
    return call.run({name: change(x, x - x.detach()) for name, x in inputs.items()})


def tangent_slightly_off(call: Call) -> Outputs:
    return _differentiated(call, lambda x, d: x + d / 1000, only=call.detail)


def tangent_dropped(call: Call) -> Outputs:
    return _differentiated(call, lambda x, d: x - d, only=call.detail)


def tangent_nan_when_far(call: Call) -> Outputs:
    return _differentiated(call, lambda x, d: x + torch.where(x.detach().abs() > 500, _NanTangent.apply(d), 0))


def curvature_added(call: Call) -> Outputs:
    return _differentiated(call, lambda x, d: x + d * d / 20)


class _NanTangent(torch.autograd.Function):  # type: ignore[misc]
    forward = staticmethod(lambda x: x.clone())
    setup_context = staticmethod(lambda *_: None)
    jvp = staticmethod(lambda _, tangent: tangent * torch.nan)


class _Batching(torch.autograd.Function):  # type: ignore[misc]
    """A copy, whose batching rule is `rule(batch, axis)`: it gives the batch and the axis that it claims."""

    forward = staticmethod(lambda x, _: x.clone())
    setup_context = staticmethod(lambda *_: None)
    vmap = staticmethod(lambda _, axes, x, rule: rule(x, axes[0]))


def _batched(call: Call, rule: Callable[[Any, int], tuple[Any, int]], only: str = "") -> Outputs:
    return call.run({name: _Batching.apply(x, rule) for name, x in call.tensors.items() if only in ("", name)})


def first_slice_for_all(call: Call) -> Outputs:
    return _batched(call, lambda x, axis: (x.narrow(axis, 0, 1).expand_as(x).contiguous(), axis), only=call.detail)


def last_slice_repeated(call: Call) -> Outputs:
    def rule(x: Any, axis: int) -> tuple[Any, int]:
        return torch.cat([x.narrow(axis, 0, x.shape[axis] - 1), x.narrow(axis, -2, 1)], axis), axis

    return _batched(call, rule)


def batch_taken_to_be_first(call: Call) -> Outputs:
    return _batched(call, lambda x, axis: (x.contiguous().view(x.movedim(axis, 0).shape), 0))


def restacked(call: Call) -> Outputs:
    """Right: the slices are taken apart, and put together again along the last axis."""
    return _batched(call, lambda x, axis: (torch.stack(x.unbind(axis), -1), x.ndim - 1))
