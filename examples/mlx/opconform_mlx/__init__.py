"""MLX on the CPU as a backend, through opconform's public API alone."""

import mlx.core as mx
import numpy as np

from opconform import Adapter, NoSuchDevice

from .ops import OPS


class MlxAdapter(Adapter):
    name = "mlx"
    ops = OPS
    lacks_dtypes = ("complex128",)
    has_gradients = True
    no_kernel = (r"[Nn]ot (yet )?(implemented|supported)", r"[Uu]nsupported (data ?)?type", r"Only \w+.* supported")

    def __init__(self, device):
        super().__init__(device)
        if device != "cpu":
            raise NoSuchDevice("this adapter drives the CPU alone")
        mx.set_default_device(mx.cpu)
        self.version = mx.__version__

    def to_tensor(self, array):
        if array.dtype.name == "bfloat16":  # which NumPy cannot hand over, so its bits cross as integers
            return mx.array(array.view(np.uint16)).view(mx.bfloat16)
        return mx.array(array, self.to_dtype(array.dtype.name))  # or float64 would become float32

    def to_numpy(self, tensor):
        if tensor.dtype == mx.bfloat16:
            return np.array(tensor.view(mx.uint16)).view("bfloat16")
        return np.array(tensor)

    def dtype_of(self, tensor):
        return str(tensor.dtype).removeprefix("mlx.core.")

    def to_dtype(self, name):
        return mx.bool_ if name == "bool" else getattr(mx, name)

    def synchronize(self, outputs):
        mx.eval(*outputs)  # MLX computes nothing until it is asked to

    def gradients(self, function, inputs, wrt, cotangents):
        def of_leaves(*leaves):
            by_position = dict(enumerate(inputs)) | dict(zip(wrt, leaves, strict=True))
            outputs = function(*by_position.values())
            return [outputs[index] for index in cotangents]

        yield mx.vjp(of_leaves, [inputs[index] for index in wrt], list(cotangents.values()))[1]
