"""The two fused ops of which optimizers are made."""

from dataclasses import replace

import numpy as np

from opconform import Rounded

from ..optimizer import either


def addcmul(g: Rounded, tensor1: Rounded, tensor2: Rounded, value: float) -> tuple[Rounded, ...]:
    return g, either(g * value * tensor2, g * (tensor2 * value)), either(g * value * tensor1, g * (tensor1 * value))


def addcdiv(g: Rounded, tensor1: Rounded, tensor2: Rounded, value: float) -> tuple[Rounded, ...]:
    of_second = either(g * value * (tensor1 / tensor2 / tensor2), g * (tensor1 * value / tensor2 / tensor2))
    of_first = either(g * value / tensor2, g * (value / tensor2))
    unscaled = (g / tensor2).summed_to(tensor1.shape)  # a composed op multiplies by the value last
    return g, replace(of_first, error=np.where(np.isinf(unscaled.error), np.inf, of_first.error)), -of_second
