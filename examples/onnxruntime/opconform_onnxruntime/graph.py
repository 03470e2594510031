"""Runs one ONNX operator as a graph of one node."""

from functools import lru_cache

import numpy as np
import onnxruntime
from onnx import helper

PROVIDER = "CPUExecutionProvider"
OPSET = 21
THREADS = 1  # each session would otherwise start a pool of its own
_IR_VERSION = 10  # the one that goes with the opset


def node(op_type, *inputs, **attributes):
    """An input is an OrtValue, or None to leave out an optional one."""
    types = tuple(None if value is None else value.element_type() for value in inputs)
    session = _session(op_type, types, tuple(attributes.items()))
    feed = {f"in{index}": value for index, value in enumerate(inputs) if value is not None}
    return session.run_with_ort_values(["out"], feed)[0]


def constant(values, dtype=np.int64):
    """ONNX takes shapes, axes and fill values as tensors."""
    return onnxruntime.OrtValue.ortvalue_from_numpy(np.array(values, dtype))


def dtype_of(value):
    return helper.tensor_dtype_to_np_dtype(value.element_type())


@lru_cache(maxsize=64)
def _session(op_type, types, attributes):
    """The inputs have no declared shape, so that it is the kernel that must refuse a bad one."""
    names = ["" if kind is None else f"in{index}" for index, kind in enumerate(types)]
    inputs = [helper.make_tensor_value_info(name, kind, None) for name, kind in zip(names, types, strict=True) if name]
    only_node = helper.make_node(op_type, names, ["out"], **dict(attributes))
    graph = helper.make_graph([only_node], op_type, inputs, [helper.make_empty_tensor_value_info("out")])
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", OPSET)], ir_version=_IR_VERSION)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = THREADS
    options.log_severity_level = 4  # errors are raised as well
    return onnxruntime.InferenceSession(model.SerializeToString(), options, providers=[PROVIDER])
