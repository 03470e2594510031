import torch
import torch.nn.functional as F

from opconform import composed, native

from ..vocabulary import function

OPS = {
    "relu": native("torch.nn.functional.relu", method=".relu", inplace=".relu_", layer=lambda x: torch.nn.ReLU()(x)),
    "relu6": native(
        "torch.nn.functional.relu6", inplace=lambda x: F.relu6(x, inplace=True), layer=lambda x: torch.nn.ReLU6()(x)
    ),
    "prelu": native("torch.nn.functional.prelu"),
    "leaky_relu": native(
        "torch.nn.functional.leaky_relu",
        inplace="torch.nn.functional.leaky_relu_",
        layer=lambda x, slope: torch.nn.LeakyReLU(slope)(x),
    ),
    "elu": native(
        "torch.nn.functional.elu", inplace="torch.nn.functional.elu_", layer=lambda x, alpha: torch.nn.ELU(alpha)(x)
    ),
    "selu": native("torch.nn.functional.selu", inplace="torch.selu_", layer=lambda x: torch.nn.SELU()(x)),
    "gelu": native(
        lambda x, approximate: F.gelu(x, approximate="tanh" if approximate else "none"),
        layer=lambda x, approximate: torch.nn.GELU("tanh" if approximate else "none")(x),
    ),
    "silu": native(
        "torch.nn.functional.silu", inplace=lambda x: F.silu(x, inplace=True), layer=lambda x: torch.nn.SiLU()(x)
    ),
    "glu": native("torch.nn.functional.glu", layer=lambda x, axis: torch.nn.GLU(axis)(x)),
    "swiglu": composed(lambda gate, up: F.silu(gate) * up),
    "geglu": composed(lambda gate, up, approximate: F.gelu(gate, approximate="tanh" if approximate else "none") * up),
    "mish": native(
        "torch.nn.functional.mish", inplace=lambda x: F.mish(x, inplace=True), layer=lambda x: torch.nn.Mish()(x)
    ),
    "sigmoid": function("sigmoid"),
    "log_sigmoid": native("torch.nn.functional.logsigmoid", layer=lambda x: torch.nn.LogSigmoid()(x)),
    "softplus": native(
        "torch.nn.functional.softplus", layer=lambda x, beta, threshold: torch.nn.Softplus(beta, threshold)(x)
    ),
    "hardtanh": native(
        "torch.nn.functional.hardtanh",
        inplace="torch.nn.functional.hardtanh_",
        layer=lambda x, low, high: torch.nn.Hardtanh(low, high)(x),
    ),
    "hardsigmoid": native(
        "torch.nn.functional.hardsigmoid",
        inplace=lambda x: F.hardsigmoid(x, inplace=True),
        layer=lambda x: torch.nn.Hardsigmoid()(x),
    ),
    "hardswish": native(
        "torch.nn.functional.hardswish",
        inplace=lambda x: F.hardswish(x, inplace=True),
        layer=lambda x: torch.nn.Hardswish()(x),
    ),
    "softmax": native(
        lambda x, axis, dtype=None: F.softmax(x, axis, dtype=dtype),
        method=lambda x, axis, dtype=None: x.softmax(axis, dtype),
        out=lambda x, axis, out, dtype=None: torch.softmax(x, axis, dtype, out=out),
        layer=lambda x, axis: torch.nn.Softmax(axis)(x),
    ),
    "log_softmax": native(
        lambda x, axis, dtype=None: F.log_softmax(x, axis, dtype=dtype),
        method=lambda x, axis, dtype=None: x.log_softmax(axis, dtype),
        out=lambda x, axis, out, dtype=None: torch.log_softmax(x, axis, dtype, out=out),
        layer=lambda x, axis: torch.nn.LogSoftmax(axis)(x),
    ),
}
