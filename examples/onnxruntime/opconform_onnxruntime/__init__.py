"""ONNX Runtime's CPU provider as a backend, through opconform's public API alone."""

import onnxruntime

from opconform import Adapter, NoSuchDevice

from . import graph
from .ops import OPS


class OnnxRuntimeAdapter(Adapter):
    name = "onnxruntime"
    ops = OPS
    lacks_dtypes = ("complex", "bfloat16")  # an OrtValue of these does not convert to or from NumPy
    no_kernel = (
        r"Could not find an implementation for",
        r"Type Error: Type '.*' of input parameter .* is invalid",
    )

    def __init__(self, device):
        super().__init__(device)
        if device != "cpu":
            raise NoSuchDevice("this adapter drives the CPU provider alone")
        self.version = onnxruntime.__version__
        self.settings = {"provider": graph.PROVIDER, "opset": graph.OPSET, "threads": graph.THREADS}

    def to_tensor(self, array):
        return onnxruntime.OrtValue.ortvalue_from_numpy(array)

    def to_numpy(self, tensor):
        return tensor.numpy()

    def dtype_of(self, tensor):
        return graph.dtype_of(tensor).name
