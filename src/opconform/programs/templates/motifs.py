"""What compilers match and replace by one kernel. Each is spelled out, at times with a twist that must stop a match."""

from opconform.dtypes import DType
from opconform.programs.builder import Builder
from opconform.programs.model import Ref
from opconform.programs.templates.chains import Outputs
from opconform.programs.templates.inverses import any_axis

ACTIVATIONS = ("relu", "gelu", "sigmoid", "tanh", "silu", "hardtanh", "leaky_relu")
ODD_SHAPES = {
    "long_rows": (3, 16_411),
    "many_rows": (33_001, 3),
    "tiles": (67, 35),
    "units": (1, 37, 1),
    "one": (1, 1),
    "rank5": (2, 3, 8, 8, 17),
    "rank6": (2, 3, 2, 8, 8, 8),
    "rank7": (2, 3, 2, 3, 8, 8, 8),
    "rank8": (2, 2, 3, 2, 3, 4, 8, 8),
}


def _softmax(b: Builder, x: Ref, axis: int) -> Ref:
    powers = b("exp", b("subtract", x, b("max", x, axis, True)))
    return b("divide", powers, b("sum", powers, axis if b.chance(0.7) else any_axis(b, x), True))


def softmax(b: Builder) -> Outputs:
    x = b("multiply", b.tensor(), b.pick(0.5, -0.5, 2)) if b.chance(0.5) else b.tensor()
    return [_softmax(b, x, b.pick(-1, 0))]


def log_softmax(b: Builder) -> Outputs:
    x, axis = b.tensor(), b.pick(-1, 0)
    shifted = b("subtract", x, b(b.pick("max", "max", "min"), x, axis, True))
    return [b("subtract", shifted, b("log", b("sum", b("exp", shifted), axis, True)))]


def layer_norm(b: Builder) -> Outputs:
    x, axis = b.tensor(), b.pick(-1, -1, 0)
    centred = b("subtract", x, b("mean", x, axis, True))
    variance = b("mean", b("square", centred), axis, True) if b.chance(0.5) else b("var", x, axis, True, b.pick(0, 1))
    scaled = b("multiply", centred, b("rsqrt", b("add", variance, b.pick(2.0**-16, 0.5))))
    return [b("add", b("multiply", scaled, b.tensor(b.shape[-1:])), b.tensor(b.shape[-1:]))]


def rms_norm(b: Builder) -> Outputs:
    x = b.tensor()
    mean = b("mean", b("multiply", x, x), b.pick(-1, -1, 0), True)
    root = b("sqrt", b("add", mean, 0.25)) if b.chance(0.6) else b("add", b("sqrt", mean), 0.25)
    return [b("multiply", b("divide", x, root), b.tensor(b.shape[-1:]))]


def attention(b: Builder) -> Outputs:
    query, key, value = (b.tensor((1, 2, 4, 4)) for _ in "qkv")
    scores = b("matmul", query, b("permute_dims", key, b.pick((0, 1, 3, 2), (0, 1, 3, 2), (0, 1, 2, 3))))
    scores = b(*b.pick(("divide", scores, 2), ("divide", scores, 8), ("multiply", scores, 0.125)))
    if (mask := b.pick("none", "added", "filled")) != "none":
        is_added = mask == "added"
        scores = b("add", scores, b.tensor((4, 4))) if is_added else b("where", b.tensor((4, 4), "bool"), scores, -64)
    weights = b("softmax", scores, b.pick(-1, -1, -2))
    return [b("matmul", weights, value), *[weights] * b.chance(0.2)]


def gelu(b: Builder) -> Outputs:
    x = b.tensor()
    bell = b("erf", b("multiply", x, b.pick(0.70703125, 0.5)))
    return [b("multiply", b("multiply", x, 0.5), b("add", bell, 1))]


def gate(b: Builder) -> Outputs:
    x = b.tensor()
    return [b("multiply", b.pick(x, x, b.tensor()), b("sigmoid", x))]


def selection(b: Builder) -> Outputs:
    """`where` on a comparison is a maximum, a magnitude or a ReLU, or just fails to be one."""
    x, y = b.tensor(), b.tensor()
    other = b.pick(y, 0)
    is_true = b(b.pick("greater", "less", "greater_equal", "equal"), x, b.like(x) if other is not y else y)
    is_true = b("logical_not", is_true) if b.chance(0.3) else is_true
    return [b("where", is_true, *b.pick((x, other), (y, x), (x, b("negative", x))))]


def factored(b: Builder) -> Outputs:
    """Two products with a factor in common."""
    product = b.pick("multiply", "matmul")
    b.shape = (4, 4) if product == "matmul" else b.shape
    x, y, z = (b.tensor() for _ in "xyz")
    return [b(b.pick("add", "subtract"), b(product, x, y), b(product, *b.pick((x, z), (z, x), (z, y))))]


def folded(b: Builder) -> Outputs:
    """A tensor that the compiler knows, and so computes with itself."""
    x = b.tensor()
    constant = b("full", b.pick(b.shape, (2, *b.shape), ()), b.pick(0, 1, 2), DType(b.dtype))
    if b.chance(0.3):
        constant = b("cumulative_sum", b("full", b.shape, b.pick(1, 2), DType(b.dtype)), b.pick(0, -1))
        constant = b.cast(constant, b.dtype)
    return [b(b.pick("add", "subtract", "multiply", "maximum"), *b.shuffled([x, constant]))]


def index_arithmetic(b: Builder) -> Outputs:
    """On `arange`, which a compiler turns into symbolic arithmetic on its loop's counter."""
    x = b("arange", *b.pick((-18, 19, 1), (0, 37, 1), (40, -34, -2)), DType(b.dtype))
    for _ in range(3):
        x = b(b.pick("subtract", "multiply", "floor_divide", "remainder", "fmod"), x, b.pick(2, 3, 5, -2, -3, 7))
    return [b("add", x, b.like(x))]


def dense(b: Builder, activation: str) -> Outputs:
    rows, columns = b.pick((4, 4), (3, 19), (1, 5))
    product = b("matmul", b.tensor((rows, 5)), b.tensor((5, columns)))
    bias = b.tensor(b.pick((columns,), (columns,), (rows, 1), (rows, columns), (2, rows, columns), ()))
    return list(b.apply(activation, b(b.pick("add", "add", "subtract"), *b.shuffled([product, bias]))))


def conv_and_norm(b: Builder, activation: str) -> Outputs:
    groups, x = b.pick(1, 2), b.tensor((2, 2, 5, 5))
    x = b("pad", x, ((0, 0), (0, 0), (1, 0), (1, 1)), "constant", b.pick(0, 0, 2)) if b.chance(0.3) else x
    weight, bias = b.tensor((4, 2 // groups, 3, 3)), b.pick(None, b.tensor((4,)))
    y = b("conv2d", x, weight, bias, b.pick((1, 1), (2, 2)), b.pick((0, 0), (1, 1)), (1, 1), groups)
    statistics = b.pick((None, None), *[(b.tensor((4,)), b.tensor((4,), fill="positive"))] * 2)
    return list(b.apply(activation, b("batch_norm", y, *statistics, b.tensor((4,)), b.tensor((4,)), 1e-3)))


def product(b: Builder, lengths: str) -> Outputs:
    """A product is rewritten where one of its lengths is 1. `lengths` has a digit for each, the batch's first."""
    *batch, rows, inner, columns = map(int, lengths)
    result = b("matmul", b.tensor((*batch, rows, inner)), b.tensor((*batch, inner, columns)))
    return [result, b(b.pick("add", "multiply"), result, b.like(result))]


def fused_reduction(b: Builder, shape: str, producer: str, reduction: str, axis: str) -> Outputs:
    """In a shape that takes another path of a compiler. One of the outer axes of a high rank has length 1."""
    lengths = list(ODD_SHAPES[shape])
    if outer := [at for at in range(len(lengths) - 4) if at != int(axis)]:
        lengths[b.pick(*outer)] = 1
    operands = [b.tensor(lengths) for _ in b.catalog[producer].model.in_order]
    return [b(reduction, b(producer, *operands), int(axis), False)]


def chain_in(b: Builder, shape: str, producer: str, consumer: str) -> Outputs:
    b.shape = ODD_SHAPES[shape]
    return list(b.apply(consumer, b.pick(*b.start(producer))))


OF_FLOATS = (softmax, log_softmax, layer_norm, rms_norm, attention, gelu, gate)
OF_ANY_NUMBERS = (selection, factored, folded, index_arithmetic)
TEMPLATES = (*OF_FLOATS, *OF_ANY_NUMBERS, dense, conv_and_norm, product, fused_reduction, chain_in)
