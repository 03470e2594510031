"""Kernels, wrong and right, for calls that give a keyword or mix dtypes."""

from typing import Any

import torch

from .call import Call, Outputs


def _own(call: Call) -> Any:
    return getattr(torch, call.dtype)


def _unmixed(call: Call) -> dict[str, None]:
    return dict.fromkeys(call.spec.model.mixing)


def formula_ignored(call: Call) -> Outputs:
    return call.run({name: kind.default for name, kind in call.spec.model.args.items() if kind.reference})


def formula_ignored_backward(call: Call) -> Outputs:
    (right,), (plain,) = call.run(), formula_ignored(call)
    return [right.detach() + (plain - plain.detach())]


def converted_last(call: Call) -> Outputs:
    """It works in the inputs' dtype. An integer then wraps in it."""
    (right,), (plain,) = call.run(), call.run(_unmixed(call))
    return [plain.to(_own(call)).to(right.dtype)]


def through_own_dtype(call: Call) -> Outputs:
    return [x.to(_own(call)).to(x.dtype) for x in call.run()]


def read_as_own_dtype(call: Call) -> Outputs:
    """The first half of the tensor's bytes, as a kernel reads them that is written for one dtype."""
    x = call.tensors[call.detail]
    misread = x.contiguous().flatten().view(_own(call))[: x.numel()]
    return call.run({call.detail: misread.reshape(x.shape).to(x.dtype)})


def rounded_to_own_dtype(call: Call) -> Outputs:
    x = call.tensors[call.detail]
    return call.run({call.detail: x.to(_own(call)).to(x.dtype)})


def all_in_float32(call: Call) -> Outputs:
    """Right: the plain float32 kernel, between two conversions."""
    wide = call.run({name: x.float() for name, x in call.operands.items()} | _unmixed(call))
    return [exact.to(x.dtype) for exact, x in zip(wide, call.run(), strict=True)]


def alpha_multiplied_first(call: Call) -> Outputs:
    """Right: alpha and its product are each rounded to the dtype."""
    y = call.args["y"]
    return call.run({"y": y * torch.tensor(call.args["alpha"], dtype=y.dtype), "alpha": None})
