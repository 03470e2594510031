"""The PyTorch adapter."""

import os
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import Any, Self

import numpy as np
import torch
from torch.compiler import is_compiling

from opconform import Adapter, Array, NoSuchDevice, View
from opconform.adapter import NOT_TRACED, Function
from opconform.binding import bindings_in
from opconform.cuda import TF32, driver_version

from .dialect import TorchDialect
from .fallbacks import Fallbacks

# Its 4-bit dtypes are placeholders, which have no casts.
_FLOAT8 = ("float8_e4m3fn", "float8_e5m2", "float8_e4m3fnuz", "float8_e5m2fnuz", "float8_e8m0fnu")
# NumPy and torch have no common name for these, so their bits cross as integers.
_CARRIERS = {"bfloat16": "int16", "complex32": "int32"} | dict.fromkeys(_FLOAT8, "uint8")
RECOMPILE_LIMIT = 64


class TorchAdapter(Adapter):
    name = "torch"
    ops = bindings_in(f"{__name__}.ops")
    modes = ("eager", "graph", "compiled", "dynamic")
    narrow_dtypes: tuple[str, ...] = _FLOAT8
    profiles = {"tf32": (TF32,)}  # noqa: RUF012
    has_gradients = True
    has_layouts = True
    view_ops = (
        "slice",
        "permute_dims",
        "moveaxis",
        "diagonal",
        "expand_dims",
        "squeeze",
        "split",
        "unstack",
        "reshape",
    )
    compiles_writes = True
    forks_on = ("cpu", "cuda")
    no_kernel = (
        r"not implemented for '?\w+'?",
        r"Could not run 'aten::",
        r"^NotImplementedError: .*(complex|bool|Bool)",
        r"(not supported|not support|unsupported).{0,30}(complex|[Bb]ool)",
        r"Unsupported dtype",
        r"out_dtype is only supported for CUDA or XPU",
        r"Unsupported input type encountered for isin",
        r"MKL FFT doesn't support tensors of type",
        r"strides should be multiple of 16 bytes",  # of a grouped product
        r"^FailOnRecompileLimitHit",
        r"Dynamic shape operator \(no meta kernel\)",
        r"one_hot is only applicable to index tensor",
        r"Could not (guard on|extract specialized integer from) data-dependent expression",
        r"quantile\(\) input tensor must be either float or double",
        r"Low precision dtypes not supported",
        r"doesn't handle types other than float and double",
        r"linalg.pinv\((Half|BFloat16)",
        r"cuFFT only supports dimensions whose sizes are powers of two",
        r"Promotion for uint16, uint32, uint64 types is not supported",
        r"derivative for '?[\w:]+'? is not implemented",
        r"Trying to use forward AD with [\w:]+ that does not support it",
        r"You must implement the jvp function for custom autograd.Function",
        r"marked with @once_differentiable",
        r"Double backward is unsupported",
        r"no autograd formula was registered",
        r"In order to use an autograd.Function with functorch transforms",
        r"You tried to vmap over \w+, but it does not have vmap support",
        r"Batching rule not implemented for",
        r"vmap: We do not support batching operators that can (output|support) dynamic shape",
        r"vmap: It looks like you're calling .item\(\) on a Tensor",
        r"vmap: Attempted to vmap over `mask` in torch.masked_select",
        r"does not support automatic differentiation for outputs with complex dtype",
    )
    _dialect = TorchDialect()

    def __init__(self, device: str) -> None:
        super().__init__(device)
        self.version = str(torch.__version__)
        if device.startswith("cuda"):
            self._require_cuda()
        try:
            self.device = torch.zeros(1, device=device).device
        except (RuntimeError, AssertionError, ImportError) as error:
            raise NoSuchDevice(str(error).splitlines()[0][:200]) from None
        if self.device.type != "cpu":
            torch.set_default_device(self.device)  # for the ops that create a tensor
        _allow_tf32(False)
        torch.backends.cuda.matmul.allow_fp16_reduced_precision_reduction = False
        torch.backends.cuda.matmul.allow_bf16_reduced_precision_reduction = False
        self.settings |= {"tf32": "off", "16-bit reductions": "off", "threads": str(torch.get_num_threads())}
        if self.device.index is not None and (select := _of_device(self.device.type, "set_device")):
            select(self.device.index)
        self.sees_fallback |= self.device.type == "cuda" or self._fallbacks.misses_none
        self.hardware = {"vector extension": torch.backends.cpu.get_cpu_capability()}
        if self.device.type == "cuda":
            name = torch.cuda.get_device_name(self.device)
            self.hardware = {"device": name, "driver": driver_version(), "cuda": str(torch.version.cuda)}
            self.settings["cpu fallback"] = "none"  # a missing CUDA kernel raises
        elif name_of := _of_device(self.device.type, "get_device_name"):
            self.hardware["device"] = name_of(self.device.index)

    def _require_cuda(self) -> None:
        with warnings.catch_warnings(record=True) as warned:  # torch only warns of a driver that is too old
            warnings.simplefilter("always")
            if not torch.cuda.is_available():
                causes = (str(warning.message).partition(" (Triggered")[0] for warning in warned)
                raise NoSuchDevice(": ".join([f"torch {self.version} finds no CUDA device", *causes]))

    @cached_property
    def _fallbacks(self) -> Fallbacks:
        return Fallbacks(self.device.type)

    @classmethod
    @contextmanager
    def _as_guest(cls) -> Iterator[Self]:
        adapter = cls.__new__(cls)
        adapter.device = torch.get_default_device()
        yield adapter

    def use_profile(self, name: str) -> None:
        if name == "tf32":
            _allow_tf32(True)
            self.settings["tf32"] = "on"

    def devices(self) -> list[str]:
        accelerator = torch.accelerator.current_accelerator()
        count = accelerator and _of_device(accelerator.type, "device_count")
        found = [f"{accelerator.type}:{index}" for index in range(count())] if count else []
        return list(dict.fromkeys(["cpu", *found, str(self.device)]))

    def to_tensor(self, array: Array) -> Any:
        if array.dtype.kind in "biuc" or array.dtype.char in "efd":
            return self._as_input(torch.from_numpy(array).to(self.device))
        name = array.dtype.name
        return self._as_input(torch.from_numpy(array.view(_CARRIERS[name])).view(self.to_dtype(name)).to(self.device))

    def _as_input(self, tensor: Any) -> Any:
        self._fallbacks.take()  # what fell back so far is not the next op's doing
        return tensor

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
        if ops := self._fallbacks.take():
            return f"the CPU: {', '.join(ops)}"
        return next((str(output.device) for output in outputs if output.device != self.device), None)

    def synchronize(self, outputs: Sequence[Any]) -> None:
        if wait := _of_device(self.device.type, "synchronize"):
            wait()

    def cap_memory(self, size: int) -> None:
        if self.device.type == "cuda":
            torch.cuda.set_per_process_memory_fraction(min(size / torch.cuda.mem_get_info()[1], 1.0))

    def free_memory(self) -> int | None:
        if not (measure := _of_device(self.device.type, "mem_get_info")):
            return None
        if release := _of_device(self.device.type, "empty_cache"):
            release()
        return int(measure()[0])

    def compile(self, mode: str, function: Function) -> Function:
        # Without the reset torch runs eagerly, and silently, after eight shapes; without fullgraph, at any break.
        torch._dynamo.reset()
        torch._dynamo.config.capture_dynamic_output_shape_ops = True
        torch._dynamo.config.capture_scalar_outputs = True
        # Lengths of 0 and 1, and many a number, each get a graph of their own.
        torch._dynamo.config.recompile_limit = RECOMPILE_LIMIT
        backend = self._backend(mode)
        compiled: Function = torch.compile(function, backend=backend, fullgraph=True, dynamic=mode == "dynamic")
        return compiled

    def _backend(self, mode: str) -> Any:
        return "aot_eager" if mode == "graph" else "inductor"

    def why_eager(self) -> str | None:
        # Where Dynamo gives up on the caller, it would still compile this by itself if it named the module `torch`.
        return None if is_compiling() or self._is_captured() else self._switch_in_the_way()

    def _switch_in_the_way(self) -> str:
        config, stance = torch._dynamo.config, torch._dynamo.eval_frame._stance.stance
        switches = {
            "TORCHDYNAMO_DISABLE is set": os.environ.get("TORCHDYNAMO_DISABLE") == "1",
            "TORCH_COMPILE_DISABLE or torch._dynamo.config.disable is set": config.disable,
            f"torch.compiler.set_stance is '{stance}'": stance != "default",
            "TORCHDYNAMO_SUPPRESS_ERRORS or torch._dynamo.config.suppress_errors is set": config.suppress_errors,
        }
        return next((cause for cause, is_on in switches.items() if is_on), NOT_TRACED)

    def _is_captured(self) -> bool:
        """By the other tracers that a subclass's `compile` may use."""
        from torch.fx.experimental.proxy_tensor import get_proxy_mode  # slow to import, and the eager mode needs none

        by_fx = get_proxy_mode() is not None or torch.fx._symbolic_trace.is_fx_symbolic_tracing()
        return bool(
            by_fx or torch.jit.is_tracing() or (self.device.type == "cuda" and torch.cuda.is_current_stream_capturing())
        )

    def view(self, tensor: Any, view: View) -> Any:
        if view.permute:
            return self._as_input(tensor.permute(view.permute))
        return self._as_input(tensor.expand(view.broadcast) if view.broadcast else tensor[view.index])

    def view_in_shape(self, vector: Any, shape: tuple[int, ...]) -> Any:
        return self._as_input(vector.view(shape))

    def gradients(
        self, function: Function, inputs: Sequence[Any], wrt: Sequence[int], cotangents: Mapping[int, Any]
    ) -> Iterator[Sequence[Any]]:
        leaves = [inputs[index].requires_grad_() for index in wrt]
        for _ in range(2):
            outputs = function(*inputs)
            seeded = [index for index in cotangents if outputs[index].requires_grad]
            torch.autograd.backward([outputs[index] for index in seeded], [cotangents[index] for index in seeded])
            yield [leaf.grad for leaf in leaves]

    def jvp(self, function: Function, inputs: Sequence[Any], tangents: Sequence[Any]) -> Sequence[Any]:
        return list(torch.func.jvp(lambda *inputs: tuple(function(*inputs)), tuple(inputs), tuple(tangents))[1])

    def vjp(self, function: Function, inputs: Sequence[Any], cotangents: Sequence[Any]) -> Sequence[Any]:
        if not inputs[0].requires_grad:  # inside `jvp`
            return list(torch.func.vjp(lambda *inputs: list(function(*inputs)), *inputs)[1](list(cotangents)))
        seeded = [(y, g) for y, g in zip(function(*inputs), cotangents, strict=True) if y.requires_grad]
        outputs, seeds = [y for y, _ in seeded], [g for _, g in seeded]
        return list(torch.autograd.grad(outputs, inputs, seeds, create_graph=True, materialize_grads=True))

    def vmap(self, function: Function, inputs: Sequence[Any], axes: Sequence[int | None]) -> Sequence[Any]:
        return list(torch.vmap(function, tuple(axes))(*inputs))


def _of_device(device_type: str, function: str) -> Any:
    """From its own module, such as torch.cuda, if that has one: torch.accelerator's raise on a device that has not."""
    return getattr(getattr(torch, device_type, None), function, None)


def _allow_tf32(allowed: bool) -> None:
    """The older switches too, and cuDNN's for RNNs: the older getters raise unless all agree."""
    cublas, cudnn = torch.backends.cuda.matmul, torch.backends.cudnn
    cublas.allow_tf32 = cudnn.allow_tf32 = allowed
    cublas.fp32_precision = cudnn.conv.fp32_precision = cudnn.rnn.fp32_precision = "tf32" if allowed else "ieee"
