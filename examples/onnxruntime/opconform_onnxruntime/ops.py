"""Which ONNX operator is which op. A binding only renames and reorders the spec's arguments."""

from functools import partial

from opconform import Unsupported, composed, native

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


def permutation(order):
    if not order or min(order) < 0:
        raise Unsupported("Transpose takes no empty permutation, and no negative axis")
    return {"perm": tuple(order)}


def sliced(x, slices):
    """ONNX writes an open end as the furthest index in the direction of the step."""
    far = 2**63 - 1
    steps = [1 if step is None else step for _, _, step in slices]
    starts = [(far if step < 0 else 0) if s[0] is None else s[0] for s, step in zip(slices, steps, strict=True)]
    stops = [(-far if step < 0 else far) if s[1] is None else s[1] for s, step in zip(slices, steps, strict=True)]
    return node("Slice", x, constant(starts), constant(stops), None, constant(steps))


def axes(axis):
    return [] if axis is None else [constant(axis if isinstance(axis, tuple) else [axis])]


def reduction(op_type, x, axis, keepdims):
    """Unless it is told otherwise, ONNX reads an empty list of axes as all of them."""
    return node(op_type, x, *axes(axis), keepdims=int(keepdims), noop_with_empty_axes=int(axis == ()))


OPS = {
    "pad": native(pad, without=["value-as-tensor"]),
    "zeropad2d": native(zeropad2d, without=["padding-as-tensor"]),
    "reshape": native(lambda x, shape: node("Reshape", x, constant(shape), allowzero=1), without=["shape-as-tensor"]),
    "concat": native(lambda xs, axis: node("Concat", *xs, axis=axis)),
    "expand_dims": native(lambda x, axis: node("Unsqueeze", x, *axes(axis))),
    "squeeze": native(lambda x, axis: node("Squeeze", x, *axes(axis))),
    "tril": native(lambda x, k: node("Trilu", x, constant(k), upper=0)),
    "triu": native(lambda x, k: node("Trilu", x, constant(k), upper=1)),
    "permute_dims": native(lambda x, order: node("Transpose", x, **permutation(order))),
    "tile": native(lambda x, repetitions: node("Tile", x, constant(repetitions)), without=["repetitions-as-tensor"]),
    "pixel_shuffle": native(lambda x, factor: node("DepthToSpace", x, blocksize=factor, mode="CRD")),
    "slice": native(sliced),
    "take": native(lambda x, axis, indices: node("Gather", x, indices, axis=axis)),
    "square": composed(lambda x: node("Mul", x, x)),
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
    "multiply": same("Mul"),
    "divide": same("Div"),
    "maximum": same("Max"),
    "less": same("Less"),
    "where": same("Where"),
    "relu": same("Relu"),
    "relu6": composed(lambda x: node("Clip", x, constant(0, dtype_of(x)), constant(6, dtype_of(x)))),
    "hardtanh": composed(lambda x, low, high: node("Clip", x, constant(low, dtype_of(x)), constant(high, dtype_of(x)))),
    "hardswish": same("HardSwish"),
    "mish": same("Mish"),
    "gelu": native(lambda x, approximate: node("Gelu", x, approximate="tanh" if approximate else "none")),
    "selu": same("Selu"),
    "sigmoid": same("Sigmoid"),
    "hardsigmoid": same("HardSigmoid", alpha=1 / 6, beta=0.5),
    "leaky_relu": native(lambda x, slope: node("LeakyRelu", x, alpha=slope)),
    "elu": native(lambda x, alpha: node("Elu", x, alpha=alpha)),
    "softmax": native(lambda x, axis: node("Softmax", x, axis=axis)),
    "log_softmax": native(lambda x, axis: node("LogSoftmax", x, axis=axis)),
    "sum": native(lambda x, axis, keepdims: reduction("ReduceSum", x, axis, keepdims)),
    "mean": native(lambda x, axis, keepdims: reduction("ReduceMean", x, axis, keepdims)),
    "max": native(lambda x, axis, keepdims: reduction("ReduceMax", x, axis, keepdims)),
    "cumulative_sum": native(lambda x, axis: node("CumSum", x, constant(axis))),
    "matmul": same("MatMul"),
}
