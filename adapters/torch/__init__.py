"""The PyTorch adapter."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np
import torch

from opconform import Adapter, Array, NoSuchDevice, View
from opconform.adapter import Function
from opconform.binding import bindings_in
from opconform.cuda import TF32, driver_version

# NumPy and torch have no common name for these, so their bits cross as integers.
_CARRIERS = {"bfloat16": "int16", "float8_e4m3fn": "uint8", "float8_e5m2": "uint8"}


class TorchAdapter(Adapter):
    name = "torch"
    ops = bindings_in(f"{__name__}.ops")
    modes = ("eager", "graph", "compiled")
    profiles = {"tf32": (TF32,)}  # noqa: RUF012
    has_gradients = True
    has_layouts = True
    no_kernel = (
        r"not implemented for '?\w+'?",
        r"Could not run 'aten::",
        r"^NotImplementedError: .*(complex|bool|Bool)",
        r"(not supported|not support|unsupported).{0,30}(complex|[Bb]ool)",
        r"Unsupported dtype",
        r"one_hot is only applicable to index tensor",
        r"Could not (guard on|extract specialized integer from) data-dependent expression",
        r"Low precision dtypes not supported",
        r"Promotion for uint16, uint32, uint64 types is not supported",
    )

    def __init__(self, device: str) -> None:
        super().__init__(device)
        self.version = str(torch.__version__)
        if device.startswith("cuda") and not torch.cuda.is_available():
            raise NoSuchDevice(f"torch {self.version} finds no CUDA device")
        try:
            self.device = torch.zeros(1, device=device).device
        except (RuntimeError, AssertionError, ImportError) as error:
            raise NoSuchDevice(str(error).splitlines()[0][:200]) from None
        if self.device.type != "cpu":
            torch.set_default_device(self.device)  # for the ops that create a tensor
        torch.backends.cuda.matmul.fp32_precision = torch.backends.cudnn.conv.fp32_precision = "ieee"
        torch.backends.cuda.matmul.allow_fp16_reduced_precision_reduction = False
        torch.backends.cuda.matmul.allow_bf16_reduced_precision_reduction = False
        self.settings |= {"tf32": "off", "16-bit reductions": "off", "threads": str(torch.get_num_threads())}
        accelerator = torch.accelerator.current_accelerator()
        if accelerator is not None and accelerator.type == self.device.type:
            torch.accelerator.set_device_index(self.device)
        self.hardware = {"vector extension": torch.backends.cpu.get_cpu_capability()}
        if self.device.type == "cuda":
            name = torch.cuda.get_device_name(self.device)
            self.hardware = {"device": name, "driver": driver_version(), "cuda": str(torch.version.cuda)}
            self.settings["cpu fallback"] = "none"  # a missing CUDA kernel raises

    def use_profile(self, name: str) -> None:
        if name == "tf32":
            torch.backends.cuda.matmul.fp32_precision = torch.backends.cudnn.conv.fp32_precision = "tf32"
            self.settings["tf32"] = "on"

    def devices(self) -> list[str]:
        accelerator = torch.accelerator.current_accelerator()
        found = [f"{accelerator.type}:{i}" for i in range(torch.accelerator.device_count())] if accelerator else []
        return list(dict.fromkeys(["cpu", *found, str(self.device)]))

    def to_tensor(self, array: Array) -> Any:
        if array.dtype.kind in "biuc" or array.dtype.char in "efd":
            return torch.from_numpy(array).to(self.device)
        name = array.dtype.name
        return torch.from_numpy(array.view(_CARRIERS[name])).view(self.to_dtype(name)).to(self.device)

    def to_numpy(self, tensor: Any) -> Array:
        name = self.dtype_of(tensor)
        if name in _CARRIERS:
            return np.asarray(tensor.detach().cpu().view(self.to_dtype(_CARRIERS[name])).numpy()).view(name)
        return np.asarray(tensor.numpy(force=True))

    def dtype_of(self, tensor: Any) -> str:
        return str(tensor.dtype).removeprefix("torch.")

    def to_dtype(self, name: str) -> Any:
        return getattr(torch, name)

    def fallback(self, outputs: Sequence[Any]) -> str | None:
        return next((str(output.device) for output in outputs if output.device != self.device), None)

    def synchronize(self, outputs: Sequence[Any]) -> None:
        # The device's own module, such as torch.cuda: torch.accelerator.synchronize raises on a backend without one.
        if wait := getattr(getattr(torch, self.device.type, None), "synchronize", None):
            wait()

    def compile(self, mode: str, function: Function) -> Function:
        # Without the reset torch runs eagerly, and silently, after eight shapes; without fullgraph, at any break.
        torch._dynamo.reset()
        torch._dynamo.config.capture_dynamic_output_shape_ops = True
        torch._dynamo.config.capture_scalar_outputs = True
        backend = {"graph": "aot_eager", "compiled": "inductor"}[mode]
        compiled: Function = torch.compile(function, backend=backend, fullgraph=True, dynamic=False)
        return compiled

    def view(self, tensor: Any, view: View) -> Any:
        if view.permute:
            return tensor.permute(view.permute)
        return tensor.expand(view.broadcast) if view.broadcast else tensor[view.index]

    def gradients(
        self, function: Function, inputs: Sequence[Any], wrt: Sequence[int], cotangents: Mapping[int, Any]
    ) -> Iterator[Sequence[Any]]:
        leaves = [inputs[index].requires_grad_() for index in wrt]
        for _ in range(2):
            outputs = function(*inputs)
            torch.autograd.backward([outputs[index] for index in cotangents], list(cotangents.values()))
            yield [leaf.grad for leaf in leaves]
