"""A NumPy backend with views and gradients, and one with a fault of each kind, for the tests of workloads."""

import numpy as np
from toy import Right

from opconform import native


class Sound(Right):
    name = "sound"
    has_gradients = has_layouts = True
    ops = {name: native(getattr(np, name)) for name in ("tanh", "exp", "sqrt", "multiply", "matmul", "sin")}  # noqa: RUF012

    def view(self, tensor, view):
        if view.permute:
            return tensor.transpose(view.permute)
        return np.broadcast_to(tensor, view.broadcast) if view.broadcast else tensor[view.index]

    def gradients(self, function, inputs, wrt, cotangents):
        """Of tanh alone."""
        yield [cotangents[0] * self.slope(*function(*inputs))]

    def slope(self, y):
        return 1 - y * y


def one_wrong_element(a, b):
    out = a @ b
    if out.shape == (700, 900):
        out[345, 678] += 1
    return out


def ignores_strides(x):
    return np.exp(x.ravel("K").reshape(x.shape))


class Elsewhere(np.ndarray):
    pass


class Faulty(Sound):
    name = "faulty"
    ops = {name: binding for name, binding in Sound.ops.items() if name != "sqrt"} | {
        "matmul": native(one_wrong_element),
        "exp": native(ignores_strides),
        "sin": native(lambda x: np.sin(x).view(Elsewhere)),
    }

    def slope(self, y):
        return 1 - y

    def fallback(self, outputs):
        return "the host" if isinstance(outputs[0], Elsewhere) else None
