"""Which ONNX operator is which op. A binding only renames and reorders the spec's arguments."""

from functools import partial

from opconform import native

from .graph import constant, dtype_of, node


def same(op_type, **attributes):
    """An operator that takes the spec's tensors as they are. ONNX has no Python scalars."""
    call = partial(node, op_type, **attributes)
    call.__qualname__ = op_type  # what reports show as the API
    return native(call, without=["y-as-scalar"])


def pad(x, pads, mode, value):
    """ONNX lists all the befores, and then all the afters."""
    sides = [before for before, _ in pads] + [after for _, after in pads]
    return node("Pad", x, constant(sides), constant(value, dtype_of(x)), mode=mode)


def zeropad2d(x, padding):
    left, right, top, bottom = padding
    return node("Pad", x, constant([top, left, bottom, right]), None, constant([-2, -1]))


def axes(axis):
    return [] if axis is None else [constant(axis if isinstance(axis, tuple) else [axis])]


OPS = {
    "pad": native(pad, without=["value-as-tensor"]),
    "zeropad2d": native(zeropad2d, without=["padding-as-tensor"]),
    "reshape": native(lambda x, shape: node("Reshape", x, constant(shape), allowzero=1), without=["shape-as-tensor"]),
    "concat": native(lambda xs, axis: node("Concat", *xs, axis=axis)),
    "expand_dims": native(lambda x, axis: node("Unsqueeze", x, *axes(axis))),
    "squeeze": native(lambda x, axis: node("Squeeze", x, *axes(axis))),
    "tril": native(lambda x, k: node("Trilu", x, constant(k), upper=0)),
    "triu": native(lambda x, k: node("Trilu", x, constant(k), upper=1)),
    "abs": same("Abs"),
    "negative": same("Neg"),
    "sign": same("Sign"),
    "reciprocal": same("Reciprocal"),
    "sqrt": same("Sqrt"),
    "exp": same("Exp"),
    "log": same("Log"),
    "sin": same("Sin"),
    "cos": same("Cos"),
    "tan": same("Tan"),
    "asin": same("Asin"),
    "acos": same("Acos"),
    "atan": same("Atan"),
    "sinh": same("Sinh"),
    "cosh": same("Cosh"),
    "tanh": same("Tanh"),
    "asinh": same("Asinh"),
    "acosh": same("Acosh"),
    "atanh": same("Atanh"),
    "erf": same("Erf"),
    "floor": same("Floor"),
    "ceil": same("Ceil"),
    "round": same("Round"),
    "add": same("Add"),
    "subtract": same("Sub"),
    "multiply": same("Mul"),
    "divide": same("Div"),
    "maximum": same("Max"),
    "minimum": same("Min"),
    "equal": same("Equal"),
    "less": same("Less"),
    "less_equal": same("LessOrEqual"),
    "greater": same("Greater"),
    "greater_equal": same("GreaterOrEqual"),
    "isnan": same("IsNaN"),
    "isinf": same("IsInf"),
    "logical_and": same("And"),
    "logical_or": same("Or"),
    "logical_xor": same("Xor"),
    "logical_not": same("Not"),
    "bitwise_and": same("BitwiseAnd"),
    "bitwise_or": same("BitwiseOr"),
    "bitwise_xor": same("BitwiseXor"),
    "bitwise_invert": same("BitwiseNot"),
    "where": same("Where"),
    "relu": same("Relu"),
    "selu": same("Selu"),
    "sigmoid": same("Sigmoid"),
    "hardsigmoid": same("HardSigmoid", alpha=1 / 6, beta=0.5),
    "leaky_relu": native(lambda x, slope: node("LeakyRelu", x, alpha=slope)),
    "elu": native(lambda x, alpha: node("Elu", x, alpha=alpha)),
    "softmax": native(lambda x, axis: node("Softmax", x, axis=axis)),
    "log_softmax": native(lambda x, axis: node("LogSoftmax", x, axis=axis)),
    "sum": native(lambda x, axis, keepdims: node("ReduceSum", x, *axes(axis), keepdims=int(keepdims))),
    "matmul": same("MatMul"),
}
