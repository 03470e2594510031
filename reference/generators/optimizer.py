"""Arguments for the steps of optimizers."""

import math
from typing import Any

import numpy as np

from opconform import Draw, Tensor
from opconform.dtypes import Shape

from .binary import three_shapes

MOST_FOR_SEVERAL = 5000  # elements; a longer tensor takes one step
STEPS = {"early": 3, "first": 0, "late": 1000}
BETAS = {"usual": (0.9, 0.999), "short": (0.5, 0.75)}


def fused(draw: Draw) -> dict[str, Any]:
    first, x, second = three_shapes(draw)
    return {"x": Tensor(x), "tensor1": Tensor(first), "tensor2": Tensor(second)}


def sgd_step(draw: Draw) -> dict[str, Any]:
    rules = {
        "momentum": (0.9, 0.0, False),
        "plain": (0.0, 0.0, False),
        "nesterov": (0.75, 0.0, True),
        "dampened": (0.9, 0.25, False),
    }
    call, shape, _ = _start(draw)
    momentum, dampening, nesterov = rules[draw.pick("rule", list(rules))]
    buffer = Tensor(shape) if momentum else None
    return call | {"momentum_buffer": buffer, "momentum": momentum, "dampening": dampening, "nesterov": nesterov}


def adam_step(draw: Draw) -> dict[str, Any]:
    call, shape, size = _start(draw)
    step = STEPS[draw.pick("step", list(STEPS))]
    squares = _squares(shape, size) if step else np.zeros(shape, draw.dtype)
    beta1, beta2 = BETAS[draw.pick("betas", list(BETAS))]
    return call | {
        "exp_avg": _signed(shape, size) if step else squares.copy(),  # type: ignore[union-attr]
        "exp_avg_sq": squares,
        "max_exp_avg_sq": _squares(shape, size) if draw.flag("amsgrad") else None,
        "step": step,
        "beta1": beta1,
        "beta2": beta2,
    }


def rmsprop_step(draw: Draw) -> dict[str, Any]:
    call, shape, size = _start(draw)
    momentum = draw.pick("momentum", (0.0, 0.9))
    return call | {
        "square_avg": _squares(shape, size),
        "grad_avg": _signed(shape, size / 8) if draw.flag("centered") else None,
        "momentum_buffer": Tensor(shape) if momentum else None,
        "momentum": momentum,
    }


def adagrad_step(draw: Draw) -> dict[str, Any]:
    call, shape, size = _start(draw)
    return call | {"state_sum": np.zeros(shape, draw.dtype) if draw.flag("first") else _squares(shape, size)}


def clip_by_global_norm(draw: Draw) -> dict[str, Any]:
    shape = draw.shape()
    others = {"unlike": [(3,), ()], "none": [], "alike": [shape], "empty": [(0, 2), (2,)]}
    if count := draw.variant("count", (None, 131)):  # kernels take their tensors in batches of up to 110
        return {"xs": [Tensor((2,))] * count}
    return {"xs": [Tensor(each) for each in (shape, *others[draw.pick("others", list(others))])]}


def _start(draw: Draw) -> tuple[dict[str, Any], Shape, float]:
    """With the size of the gradients. Only small ones show where epsilon goes, and only small weights a small step."""
    shape = draw.shape()
    size = draw.variant("gradients", (1.0, 2.0**-16), in_every_dtype=1)
    steps = draw.pick("steps", ("one", "several"))
    count = 3 if steps == "several" and math.prod(shape) <= MOST_FOR_SEVERAL else 1
    grad = Tensor(shape) if size == 1 else _signed(shape, size)
    return {"param": Tensor(shape, typical=(-0.25, 0.25)), "grads": [grad] * count}, shape, size


def _signed(shape: Shape, size: float) -> Tensor:
    return Tensor(shape, typical=(-2 * size, 2 * size))


def _squares(shape: Shape, size: float) -> Tensor:
    return Tensor(shape, domain=(0, math.inf), typical=(size**2 / 8, 4 * size**2))
