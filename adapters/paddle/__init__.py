"""The PaddlePaddle adapter."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, Self

os.environ.setdefault("GLOG_minloglevel", "2")
os.environ.setdefault("FLAGS_allocator_strategy", "auto_growth")  # several workers may share a GPU

import numpy as np
import paddle

from opconform import Adapter, Array, NoSuchDevice, View
from opconform.adapter import NOT_TRACED, Function
from opconform.binding import bindings_in
from opconform.cuda import TF32, driver_version
from opconform.unknowns import OpenShape

from .dialect import PaddleDialect
from .input_spec import WithInputSpec

_FLOAT8 = ("float8_e4m3fn", "float8_e5m2")


class PaddleAdapter(Adapter):
    name = "paddle"
    ops = bindings_in(f"{__name__}.ops")
    modes = ("eager", "graph", "compiled", "dynamic")
    lacks_dtypes = ("uint16", "uint32", "uint64")  # Paddle reads uint16 as bfloat16, and refuses the other two
    narrow_dtypes = _FLOAT8
    profiles = {"tf32": (TF32,)}  # noqa: RUF012
    has_gradients = True
    has_layouts = True
    forks_on = () if paddle.device.get_all_device_type() else ("cpu",)  # a build for a device opens it on loading
    view_ops = ("slice", "permute_dims", "diagonal", "expand_dims", "squeeze", "reshape")
    no_kernel = (
        r"\(NotFound\) The kernel (with key|`)",
        r"Check data type error for op",
        r"kernel output args \(0\) defs should equal",  # how a Program says it
        r"of kernel `\w+` is not registered",
        r"Elements in Input\(x\) should all be integers",  # bincount, of any but int32 and int64
        r"does not have '[\w.]+' op registered",
        r"The data type of .* must be .* but (received|got)",
        r"The dtype of \w+ of \w+ must be one of .* but received",
        r"We only support '\w+\(\)' in dynamic graph mode",
        r"Only support x and y have the same dtype such as 'float32' and 'float64'",  # lstsq
        r"The input tensor's dtype must be float32 or float64",
        r"doesn't have any grad ?op",
        r"Pool op grad grad only supports avgpool",
        r"put_along_axis_double_grad only support reduce = 'add'",
    )
    _dialect = PaddleDialect()

    def __init__(self, device: str) -> None:
        super().__init__(device)
        self.version = paddle.__version__
        paddle.disable_signal_handler()  # it allocates, so a corrupt heap would hang the worker rather than end it
        if device.startswith("cuda") and not paddle.device.cuda.device_count():
            raise NoSuchDevice(f"Paddle {self.version} finds no CUDA device")
        try:
            self.place = paddle.set_device(device.replace("cuda", "gpu"))
            self._own_place = paddle.zeros([1]).place
        except (ValueError, OSError, RuntimeError) as error:
            raise NoSuchDevice(str(error).strip().splitlines()[0][:200]) from None
        paddle.set_flags({"FLAGS_enable_api_kernel_fallback": False})
        self._allow_tf32(False)
        self.settings["cpu fallback"] = "off"
        if not paddle.is_compiled_with_cinn():
            self.settings["compiler"] = "without CINN: to_static runs the kernels of the eager mode, one by one"
        if device.startswith("cuda"):
            name = paddle.device.cuda.get_device_name(self._own_place.gpu_device_id())
            self.hardware = {"device": name, "driver": driver_version(), "cuda": paddle.version.cuda()}
            self.sees_fallback = True

    @classmethod
    @contextmanager
    def _as_guest(cls) -> Iterator[Self]:
        adapter = cls.__new__(cls)
        adapter.place = None
        yield adapter

    def use_profile(self, name: str) -> None:
        if name == "tf32":
            self._allow_tf32(True)

    def _allow_tf32(self, allowed: bool) -> None:
        paddle.base.core.set_cublas_switch(allowed)
        paddle.base.core.set_cudnn_switch(allowed)
        # Convolutions read these instead. Only a GPU build has them.
        flags = ("FLAGS_cublas_allow_tf32", "FLAGS_cudnn_allow_tf32")
        paddle.set_flags(dict.fromkeys(filter(paddle.base.core.globals().is_public, flags), allowed))
        self.settings["tf32"] = "on" if allowed else "off"

    def devices(self) -> list[str]:
        gpus = [f"cuda:{index}" for index in range(paddle.device.cuda.device_count())]
        return ["cpu", *gpus, *paddle.device.get_available_custom_device()]

    def to_tensor(self, array: Array) -> Any:
        if (name := array.dtype.name) in _FLOAT8:
            return paddle.to_tensor(array.view("uint8"), place=self.place).view(self.to_dtype(name))
        return paddle.to_tensor(array.view("uint16") if array.dtype == "bfloat16" else array, place=self.place)

    def to_numpy(self, tensor: Any) -> Array:
        return np.asarray(tensor.numpy()).view(self.dtype_of(tensor))

    def dtype_of(self, tensor: Any) -> str:
        return str(tensor.dtype).removeprefix("paddle.")

    def to_dtype(self, name: str) -> Any:
        return getattr(paddle, name)

    def fallback(self, outputs: Sequence[Any]) -> str | None:
        # A zero-size tensor has no memory, and so no place.
        elsewhere = (output.place for output in outputs if output.size and not output.place._equals(self._own_place))
        return next(map(str, elsewhere), None)

    def synchronize(self, outputs: Sequence[Any]) -> None:
        if not self._own_place.is_cpu_place():
            paddle.device.synchronize()

    def is_healthy(self) -> bool:
        """An error in a backward pass leaves Paddle as that pass had set it, recording no gradients."""
        paddle.set_grad_enabled(True)
        return super().is_healthy()

    def compile(self, mode: str, function: Function) -> Function:
        if mode == "graph":
            return _Program(self, function)
        # The body stays as it is: to_static would rewrite its source, which a lambda does not survive.
        traced = paddle.jit.not_to_static(function)

        def entry(inputs: Sequence[Any]) -> Sequence[Any]:
            return traced(*inputs)  # type: ignore[no-any-return]

        compiled = paddle.jit.to_static(entry, full_graph=True)
        return lambda *inputs: compiled(list(inputs))

    def compile_dynamic(self, function: Function, shapes: Sequence[OpenShape]) -> Function:
        return WithInputSpec(function, shapes)

    def why_eager(self) -> str | None:
        if not paddle.in_dynamic_mode():
            return None
        is_on = paddle.jit.dy2static.program_translator.ProgramTranslator().enable_to_static
        return NOT_TRACED if is_on else "to_static is off, by paddle.jit.enable_to_static(False)"

    def view(self, tensor: Any, view: View) -> Any:
        if view.broadcast:
            strides = [stride * (length > 1) for length, stride in zip(tensor.shape, tensor.strides, strict=True)]
            return paddle.as_strided(tensor, view.broadcast, strides, tensor.offset)
        return tensor.transpose(view.permute) if view.permute else tensor[view.index]

    def view_in_shape(self, vector: Any, shape: tuple[int, ...]) -> Any:
        return vector.reshape(shape)

    def overwrite(self, tensor: Any, values: Any) -> None:
        tensor.copy_(values, True)  # an assignment refuses rank 0

    def gradients(
        self, function: Function, inputs: Sequence[Any], wrt: Sequence[int], cotangents: Mapping[int, Any]
    ) -> Iterator[Sequence[Any]]:
        if isinstance(function, _Program):
            yield function.gradients(inputs, wrt, cotangents)
            return
        for index in wrt:
            inputs[index].stop_gradient = False
        for _ in range(2):
            outputs = function(*inputs)
            if seeded := [index for index in cotangents if not outputs[index].stop_gradient]:
                paddle.autograd.backward([outputs[index] for index in seeded], [cotangents[index] for index in seeded])
            yield [inputs[index].grad for index in wrt]

    def jvp(self, function: Function, inputs: Sequence[Any], tangents: Sequence[Any]) -> Sequence[Any]:
        return list(paddle.incubate.autograd.jvp(function, list(inputs), list(tangents))[1])

    def vjp(self, function: Function, inputs: Sequence[Any], cotangents: Sequence[Any]) -> Sequence[Any]:
        return list(paddle.incubate.autograd.vjp(function, list(inputs), list(cotangents))[1])


class _Program:
    """A function as a static Program, run by an Executor."""

    def __init__(self, adapter: PaddleAdapter, function: Function) -> None:
        self._adapter, self._function = adapter, function

    def __call__(self, *inputs: Any) -> Sequence[Any]:
        return self._run(self._function, inputs)

    def gradients(self, inputs: Sequence[Any], wrt: Sequence[int], cotangents: Mapping[int, Any]) -> Sequence[Any]:
        def backward(*values: Any) -> Sequence[Any]:
            for index in wrt:
                values[index].stop_gradient = False
            outputs = self._function(*values[: len(inputs)])
            seeded = [outputs[index] for index in cotangents]
            return list(paddle.static.gradients(seeded, [values[index] for index in wrt], list(values[len(inputs) :])))

        return self._run(backward, [*inputs, *cotangents.values()])

    def _run(self, function: Function, inputs: Sequence[Any]) -> Sequence[Any]:
        feed = {f"input{index}": tensor.numpy() for index, tensor in enumerate(inputs)}
        # NumPy holds float8 as int8, so that is fed as a tensor, which must outlive the run.
        float8 = {
            name: paddle.to_tensor(feed[name], place=self._adapter.place).view(tensor.dtype)
            for name, tensor in zip(feed, inputs, strict=True)
            if self._adapter.dtype_of(tensor) in _FLOAT8
        }
        feed |= {name: tensor.get_tensor() for name, tensor in float8.items()}
        types = [(list(tensor.shape), self._adapter.dtype_of(tensor)) for tensor in inputs]
        program = paddle.static.Program()
        paddle.enable_static()
        try:
            with paddle.static.program_guard(program, paddle.static.Program()):
                outputs = function(*(paddle.static.data(name, *kind) for name, kind in zip(feed, types, strict=True)))
            present = [output for output in outputs if output is not None]
            executor = paddle.static.Executor(self._adapter.place)
            fetched = iter(executor.run(program, feed=feed, fetch_list=present, return_numpy=False))
        finally:
            paddle.disable_static(self._adapter.place)
        return [None if output is None else paddle.Tensor(next(fetched)) for output in outputs]
