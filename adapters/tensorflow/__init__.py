"""The TensorFlow adapter."""

import os
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "2")
os.environ.setdefault("TF_FORCE_GPU_ALLOW_GROWTH", "true")  # several workers may share a GPU

import numpy as np
import tensorflow as tf

from opconform import Adapter, Array, NoSuchDevice
from opconform.adapter import NOT_TRACED, Function, traced_or_refused
from opconform.binding import bindings_in
from opconform.cuda import TF32, driver_version
from opconform.unknowns import OpenShape, with_none

from .dialect import TensorFlowDialect


class TensorFlowAdapter(Adapter):
    name = "tensorflow"
    ops = bindings_in(f"{__name__}.ops")
    modes = ("eager", "graph", "compiled", "dynamic")
    dynamic_extends = "graph"  # XLA would compile anew for each shape
    narrow_dtypes = (
        "float8_e4m3fn", "float8_e5m2", "float8_e4m3fnuz", "float8_e5m2fnuz", "float4_e2m1fn", "int4", "uint4"
    )  # fmt: skip
    profiles = {"tf32": (TF32,)}  # noqa: RUF012
    has_gradients = True
    maps_any_axis = False
    forks_on = ("cpu",)
    no_kernel = (
        r"Cast \w+ to \w+ is not supported",
        r"gradient registry has no entry for: |No gradient defined for .*op type: ",
        r"svd gradient is not implemented for",
        r"SVD gradient has not been implemented for input with unknown|QrGrad not implemented with dynamic shapes",
        r"Detected at node Lu\b[\s\S]*must be square",  # where the binding could not see the lengths
        r"XLA does not support pooling ops with explicit padding",
        r"Strides != 1 or -1 are not yet implemented",  # a strided update under XLA
        r"Currently, the last two dimensions of the input array need to be known",  # tril and triu in a graph
        r"Unsupported dtype\d+ for '\{\{node range",
        r"'MaxPoolGradGrad' Op passed string 'EXPLICIT'",
        r"not in (the )?list of allowed values",
        r"Could not find device for node",
        r"No OpKernel was registered",
        r"No registered '\w+' OpKernel",
        r"Could not satisfy (explicit )?device specification",
        r"Detected unsupported operations",
        r"No WhereOp available for float16",
        r"cannot compute (Any|All) as input #0|of '(Any|All)' Op has type|conversion requested dtype bool for Tensor",
        r"TileOp : The input data type is not supported",
        r"RFFT requires tf.float32 or tf.float64 inputs",
        r"does not support complex dtypes",
        r"expm does not support matrices of type",
        r"must have `float`-like `dtype`|bfloat16'> not inexact",  # pinv and matrix_rank
        r"Argument `dtype` got invalid value .* (Accepted dtypes are|Please don't use unsigned integers)",
        r"Weights .* unsorted_segment_sum",  # bincount on a GPU, outside XLA
    )
    _dialect = TensorFlowDialect()

    def __init__(self, device: str) -> None:
        super().__init__(device)
        self.version = tf.__version__
        tf.config.set_soft_device_placement(False)
        tf.config.experimental.enable_tensor_float_32_execution(False)
        kind, _, index = device.replace("cuda", "gpu").upper().partition(":")
        wanted = f"/device:{kind}:{index or 0}"
        if wanted not in [logical.name for logical in tf.config.list_logical_devices()]:
            raise NoSuchDevice(f"TensorFlow {self.version} finds only {', '.join(self.devices())}")
        self.device = wanted
        tf.device(wanted).__enter__()  # for the life of the worker
        self.settings = {"tf32": "off", "cpu fallback": "off"}
        if kind == "GPU":
            details = tf.config.experimental.get_device_details(tf.config.list_physical_devices("GPU")[int(index or 0)])
            cuda = tf.sysconfig.get_build_info().get("cuda_version", "")
            self.hardware = {"device": details.get("device_name", ""), "driver": driver_version(), "cuda": str(cuda)}
            self.sees_fallback |= bool(cuda)  # a plug-in's device is a GPU too

    def use_profile(self, name: str) -> None:
        if name == "tf32":
            tf.config.experimental.enable_tensor_float_32_execution(True)
            self.settings["tf32"] = "on"

    def devices(self) -> list[str]:
        names = (logical.name.removeprefix("/device:").lower() for logical in tf.config.list_logical_devices())
        return [name.replace("gpu", "cuda").replace("cpu:0", "cpu") for name in names]

    def to_tensor(self, array: Array) -> Any:
        return tf.constant(array)

    def to_numpy(self, tensor: Any) -> Array:
        return np.asarray(tensor.numpy())

    def dtype_of(self, tensor: Any) -> str:
        return str(tensor.dtype.name)

    def to_dtype(self, name: str) -> Any:
        return tf.as_dtype(name)

    def fallback(self, outputs: Sequence[Any]) -> str | None:
        return next((output.device for output in outputs if not output.device.endswith(self.device)), None)

    def synchronize(self, outputs: Sequence[Any]) -> None:
        if "CPU" not in self.device:
            tf.test.experimental.sync_devices()

    def compile(self, mode: str, function: Function) -> Function:
        compiled: Function = tf.function(function, autograph=False, jit_compile=mode == "compiled")
        return compiled

    def compile_dynamic(self, function: Function, shapes: Sequence[OpenShape]) -> Function:
        trace = tf.function(
            function, autograph=False
        ).get_concrete_function  # which keeps a graph for each Python value

        def call(*inputs: Any) -> Sequence[Any]:
            if tf.config.functions_run_eagerly():  # as a tf.function would, and a concrete one does not
                return function(*inputs)
            specs = [tf.TensorSpec(with_none(shape), x.dtype) for shape, x in zip(shapes, inputs, strict=False)]
            graph = traced_or_refused(lambda: trace(*specs, *inputs[len(specs) :]), lambda: trace(*inputs))
            return list(graph(*inputs))

        return call

    def why_eager(self) -> str | None:
        if not tf.executing_eagerly():
            return None
        return "tf.config.run_functions_eagerly is on" if tf.config.functions_run_eagerly() else NOT_TRACED

    def gradients(
        self, function: Function, inputs: Sequence[Any], wrt: Sequence[int], cotangents: Mapping[int, Any]
    ) -> Iterator[Sequence[Any]]:
        leaves = [inputs[index] for index in wrt]
        with tf.GradientTape() as tape:
            tape.watch(leaves)
            outputs = function(*inputs)
        found = tape.gradient([outputs[index] for index in cotangents], leaves, list(cotangents.values()))
        # A gather's gradient comes as slices, which stand for this dense tensor.
        yield [None if gradient is None else tf.convert_to_tensor(gradient) for gradient in found]

    def jvp(self, function: Function, inputs: Sequence[Any], tangents: Sequence[Any]) -> Sequence[Any]:
        with tf.autodiff.ForwardAccumulator(list(inputs), list(tangents)) as accumulator:
            outputs = list(function(*inputs))
        return list(map(tf.convert_to_tensor, accumulator.jvp(outputs, "zero")))

    def vjp(self, function: Function, inputs: Sequence[Any], cotangents: Sequence[Any]) -> Sequence[Any]:
        with tf.GradientTape() as tape:
            tape.watch(list(inputs))
            outputs = list(function(*inputs))
        return list(map(tf.convert_to_tensor, tape.gradient(outputs, list(inputs), list(cotangents), "zero")))

    def vmap(self, function: Function, inputs: Sequence[Any], axes: Sequence[int | None]) -> Sequence[Any]:
        def of_slices(slices: Mapping[int, Any]) -> Sequence[Any]:
            return function(*(slices.get(index, tensor) for index, tensor in enumerate(inputs)))

        batched = {index: inputs[index] for index, axis in enumerate(axes) if axis is not None}
        return list(tf.vectorized_map(of_slices, batched, warn=False))
