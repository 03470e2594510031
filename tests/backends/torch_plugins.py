"""Subclasses of the torch adapter, as vendors write them."""

import os
import warnings

import torch

from opconform.adapters.torch import TorchAdapter


class Lowering(TorchAdapter):
    """Inductor's `neg` is whichever op $LOWERED_AS names."""

    def __init__(self, device):
        super().__init__(device)
        from torch._inductor.lowering import lowerings

        lowerings[torch.ops.aten.neg.default] = lowerings[getattr(torch.ops.aten, os.environ["LOWERED_AS"]).default]


class BareLazy(TorchAdapter):
    def __init__(self, device):
        from torch._lazy import ts_backend

        ts_backend.init()
        super().__init__(device)


class Npy(TorchAdapter):
    """A device written in Python, which is no accelerator. It has `exp`, and hands `sin` to the CPU with a warning."""

    has_gradients = has_layouts = False

    def __init__(self, device):
        torch.utils.backend_registration._setup_privateuseone_for_python_backend("npy")
        torch.npy.get_device_name = lambda index: "Npy One"
        self._library = torch.library.Library("aten", "IMPL")
        kernels = {
            "empty.memory_format": lambda size, dtype=None, **_: on_npy(torch.empty(size, dtype=dtype, device="cpu")),
            "empty_strided": lambda size, _, dtype=None, **__: on_npy(torch.empty(size, dtype=dtype, device="cpu")),
            "_copy_from": lambda source, target, *_: (held(target).copy_(held(source)), target)[1],
            "zero_": lambda x: (held(x).zero_(), x)[1],
            "exp": lambda x: on_npy(held(x).exp()),
            "sin": sin,
        }
        for name, kernel in kernels.items():
            self._library.impl(name, kernel, "PrivateUse1")
        super().__init__(device)

    def to_numpy(self, tensor):
        return held(tensor).numpy()


class NpyThatCannotFallBack(Npy):
    sees_fallback = True


def on_npy(values):
    tensor = torch._C._acc.create_empty_tensor(values.shape, values.dtype)
    tensor.values_held = values
    return tensor


def held(tensor):
    return getattr(tensor, "values_held", tensor)


def sin(x):
    warnings.warn("The operator 'aten::sin' is not supported and will fall back to run on the CPU.", stacklevel=1)
    return on_npy(held(x).sin())


class OldDriver(TorchAdapter):
    def __init__(self, device):
        torch.cuda.is_available = lambda: warnings.warn("The NVIDIA driver on your system is too old", stacklevel=1)
        super().__init__(device)


def older_tf32_getters():
    return torch.backends.cuda.matmul.allow_tf32, torch.backends.cudnn.allow_tf32, torch.get_float32_matmul_precision()


class ReadsOlderSwitches(TorchAdapter):
    def use_profile(self, name):
        self.settings["before"] = older_tf32_getters()
        super().use_profile(name)
        self.settings["after"] = older_tf32_getters()


class OwnTracer(TorchAdapter):
    def compile(self, mode, function):
        return lambda *inputs: torch.jit.trace(function, inputs)(*inputs)


class NoTracer(TorchAdapter):
    def compile(self, mode, function):
        return function


class ForcedEager(TorchAdapter):
    def tidy(self):
        torch.compiler.set_stance("force_eager")


class SuppressesErrors(TorchAdapter):
    def compile(self, mode, function):
        torch._dynamo.config.suppress_errors = True
        return torch.compile(function, backend=lambda graph, inputs: 1 / 0)
