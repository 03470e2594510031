"""Kernels that trust an integer."""

from dataclasses import replace
from typing import Any

import torch

from .call import Call, Outputs, Refused, changed, spoil


def integers_in_32_bits(call: Call) -> Outputs:
    def cut(value: Any) -> Any:
        if isinstance(value, tuple):
            return tuple(map(cut, value))
        return (value + 2**31) % 2**32 - 2**31 if type(value) is int else value

    return replace(call, args=call.args | {call.detail: cut(call.args[call.detail])}).run()


def indices_in_32_bits(call: Call) -> Outputs:
    indices = call.tensors[call.detail]
    return call.run({call.detail: indices.int().to(indices.dtype)})


def reads_outside(call: Call) -> Outputs:
    """For an index out of range it finds some other value there."""
    try:
        return call.run()
    except Refused:
        return [changed(x, spoil) for x in call.run({call.detail: torch.zeros_like(call.tensors[call.detail])})]
