"""The JAX adapter."""

import gc
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import Any, Self

os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")  # several workers may share a GPU

import jax
import numpy as np

from opconform import Adapter, Array, NoSuchDevice, source
from opconform.adapter import NOT_TRACED, Function
from opconform.binding import Call, bindings_in
from opconform.cuda import TF32, driver_version
from opconform.unknowns import OpenShape

from .dialect import JaxDialect
from .polymorphic import Polymorphic

KEPT_EXECUTABLES = 640  # each holds about 1.4 MB


class JaxAdapter(Adapter):
    name = "jax"
    ops = bindings_in(f"{__name__}.ops")
    modes = ("eager", "compiled", "dynamic")
    narrow_dtypes = ("narrow",)
    profiles = {"tf32": (TF32,)}  # noqa: RUF012
    has_gradients = True
    compiles_each_shape = True
    forks_on = ("cpu",)
    no_kernel = (
        r"does not accept dtype",
        r"Unsupported dtype",
        r"A\.dtype=\w+ is not supported",
        # A backward pass that needs to know a length. It is traced later.
        r"^InconclusiveDimensionOperation|[Ss]hape polymorphism|axis of non-constant size",
        r"padding argument to conv_general_dilated .* got .*\bn\d",
        r"Invalid type for triangular solve",
        r"RFFT input must be float32 or float64",
        r"JVP not implemented for full matrices",
        r"VJP not implemented for select_and_gather \(MaxPool\) with window dilation",
        r"scatter_mul gradients are only implemented if",
        r"(Differentiation|Batching|Transpose) rule .*for '\w+' not implemented",
        r"Unimplemented grad_._dims for ragged dot|ragged_dot vmap .* NYI",
        r"can't apply forward-mode autodiff \(jvp\) to a custom_vjp function",
        r"^(ConcretizationType|NonConcreteBooleanIndex|TracerArrayConversion|TracerIntegerConversion)Error",
    )
    _dialect = JaxDialect()

    def __init__(self, device: str) -> None:
        super().__init__(device)
        self.version = jax.__version__
        jax.config.update("jax_enable_x64", True)
        jax.config.update("jax_default_matmul_precision", "highest")
        # No cache but the one that the run has chosen for this build, and there let it keep these small kernels too.
        jax.config.update("jax_compilation_cache_dir", os.environ.get("JAX_COMPILATION_CACHE_DIR"))
        jax.config.update("jax_persistent_cache_min_compile_time_secs", 0)
        platform, _, index = device.partition(":")
        try:
            self.device = jax.devices(platform)[int(index or 0)]
        except (RuntimeError, IndexError, ValueError):
            raise NoSuchDevice(f"JAX {self.version} finds only {', '.join(self.devices())}") from None
        jax.config.update("jax_default_device", self.device)
        self.settings = {"tf32": "off", "x64": "on", "cpu fallback": "none"}  # inputs are committed to the device
        if platform != "cpu":
            self.hardware = {"device": self.device.device_kind, "runtime": self.device.client.platform_version}
        if platform == "cuda":
            self.hardware["driver"] = driver_version()
            self.sees_fallback = True

    @classmethod
    @contextmanager
    def _as_guest(cls) -> Iterator[Self]:
        adapter = cls.__new__(cls)
        adapter.device = None
        with jax.enable_x64(True):
            yield adapter

    def use_profile(self, name: str) -> None:
        if name == "tf32":
            jax.config.update("jax_default_matmul_precision", "tensorfloat32")
            self.settings["tf32"] = "on"

    def devices(self) -> list[str]:
        names = []
        with suppress(RuntimeError):  # JAX_PLATFORMS may leave out the CPU
            names += [f"cpu:{index}" if index else "cpu" for index in range(jax.device_count("cpu"))]
        return names + [str(device) for device in jax.devices() if device.platform != "cpu"]

    def to_tensor(self, array: Array) -> Any:
        return jax.device_put(array, self.device)

    def to_numpy(self, tensor: Any) -> Array:
        return np.asarray(tensor)

    def dtype_of(self, tensor: Any) -> str:
        return str(tensor.dtype)

    def to_dtype(self, name: str) -> Any:
        return np.dtype(name)

    def fallback(self, outputs: Sequence[Any]) -> str | None:
        return next((str(output.device) for output in outputs if output.device != self.device), None)

    def synchronize(self, outputs: Sequence[Any]) -> None:
        jax.block_until_ready(outputs)

    def tidy(self) -> None:
        if len(self.device.client.live_executables()) > KEPT_EXECUTABLES:
            jax.clear_caches()
            gc.collect()

    def free_memory(self) -> int | None:
        stats = self.device.memory_stats() or {}
        return int(stats["bytes_limit"] - stats["bytes_in_use"]) if "bytes_limit" in stats else None

    def compile(self, mode: str, function: Function) -> Function:
        compiled: Function = jax.jit(function)
        return compiled

    def compile_dynamic(self, function: Function, shapes: Sequence[OpenShape]) -> Function:
        return Polymorphic(function, shapes)

    def why_eager(self) -> str | None:
        if isinstance(jax.lax.iota(np.int32, 1), jax.core.Tracer):  # an op may have no input to tell by
            return None
        return "jit is off, by JAX_DISABLE_JIT or jax.disable_jit" if jax.config.jax_disable_jit else NOT_TRACED

    def is_jitted(self, call: Call) -> bool:
        return any(isinstance(function, jax.stages.Wrapped) for function in source.reached(call, "jax"))

    def gradients(
        self, function: Function, inputs: Sequence[Any], wrt: Sequence[int], cotangents: Mapping[int, Any]
    ) -> Iterator[Sequence[Any]]:
        def of_leaves(*leaves: Any) -> list[Any]:
            by_position = dict(zip(wrt, leaves, strict=True))
            outputs = function(*(by_position.get(index, tensor) for index, tensor in enumerate(inputs)))
            return [outputs[index] for index in cotangents]

        yield self.vjp(of_leaves, [inputs[index] for index in wrt], list(cotangents.values()))

    def jvp(self, function: Function, inputs: Sequence[Any], tangents: Sequence[Any]) -> Sequence[Any]:
        return list(jax.jvp(function, tuple(inputs), tuple(tangents))[1])

    def vjp(self, function: Function, inputs: Sequence[Any], cotangents: Sequence[Any]) -> Sequence[Any]:
        _, pull_back = jax.vjp(lambda *inputs: list(function(*inputs)), *inputs)
        return _conjugates(pull_back(_conjugates(cotangents)))

    def vmap(self, function: Function, inputs: Sequence[Any], axes: Sequence[int | None]) -> Sequence[Any]:
        return list(jax.vmap(function, tuple(axes))(*inputs))


def _conjugates(tensors: Iterable[Any]) -> list[Any]:
    """JAX's complex cotangents are the conjugates of the other frameworks'."""
    return [tensor.conj() if tensor.dtype.kind == "c" else tensor for tensor in tensors]
