"""A backend with cells of every check, which leaves a trace when it is called."""

from pathlib import Path

import numpy as np
from plain import Plain

from opconform import native


def top_k_out_of_range(x, k, axis, largest):
    values = np.take(np.sort(x, axis), range(k), axis)
    return values, np.full(values.shape, 10**6)


class Audited(Plain):
    name = "audited"
    has_gradients = True
    ops = Plain.ops | {"pad": native(np.pad), "strict_and": native(np.bitwise_and), "top_k": native(top_k_out_of_range)}

    def to_tensor(self, array):
        Path("called").touch()
        return array

    def gradients(self, function, inputs, wrt, cotangents):
        yield [np.zeros_like(inputs[index]) for index in wrt]
