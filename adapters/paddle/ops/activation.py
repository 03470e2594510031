import paddle

from opconform import composed, native

OPS = {
    "relu": native(
        "paddle.nn.functional.relu", inplace="paddle.nn.functional.relu_", layer=lambda x: paddle.nn.ReLU()(x)
    ),
    "relu6": native("paddle.nn.functional.relu6", layer=lambda x: paddle.nn.ReLU6()(x)),
    "prelu": native("paddle.nn.functional.prelu"),
    "leaky_relu": native(
        "paddle.nn.functional.leaky_relu",
        inplace="paddle.nn.functional.leaky_relu_",
        layer=lambda x, slope: paddle.nn.LeakyReLU(slope)(x),
    ),
    "elu": native(
        "paddle.nn.functional.elu", inplace="paddle.nn.functional.elu_", layer=lambda x, alpha: paddle.nn.ELU(alpha)(x)
    ),
    "selu": native("paddle.nn.functional.selu", layer=lambda x: paddle.nn.SELU()(x)),
    "gelu": native("paddle.nn.functional.gelu", layer=lambda x, approximate: paddle.nn.GELU(approximate)(x)),
    "silu": native("paddle.nn.functional.silu", layer=lambda x: paddle.nn.Silu()(x)),
    "glu": native("paddle.nn.functional.glu", layer=lambda x, axis: paddle.nn.GLU(axis)(x)),
    "swiglu": native(
        "paddle.nn.functional.swiglu",
        joined=lambda gate, up: paddle.nn.functional.swiglu(paddle.concat([gate, up], -1)),
    ),
    "geglu": composed(lambda gate, up, approximate: paddle.nn.functional.gelu(gate, approximate) * up),
    "mish": native("paddle.nn.functional.mish", layer=lambda x: paddle.nn.Mish()(x)),
    "sigmoid": native(
        "paddle.nn.functional.sigmoid", method=".sigmoid", inplace=".sigmoid_", layer=lambda x: paddle.nn.Sigmoid()(x)
    ),
    "log_sigmoid": native("paddle.nn.functional.log_sigmoid", layer=lambda x: paddle.nn.LogSigmoid()(x)),
    "softplus": native(
        "paddle.nn.functional.softplus", layer=lambda x, beta, threshold: paddle.nn.Softplus(beta, threshold)(x)
    ),
    "hardtanh": native(
        "paddle.nn.functional.hardtanh",
        inplace="paddle.nn.functional.hardtanh_",
        layer=lambda x, low, high: paddle.nn.Hardtanh(low, high)(x),
    ),
    "hardsigmoid": native("paddle.nn.functional.hardsigmoid", layer=lambda x: paddle.nn.Hardsigmoid()(x)),
    "hardswish": native("paddle.nn.functional.hardswish", layer=lambda x: paddle.nn.Hardswish()(x)),
    "softmax": native(
        lambda x, axis, dtype=None: paddle.nn.functional.softmax(x, axis, dtype),
        inplace="paddle.nn.functional.softmax_",
        layer=lambda x, axis: paddle.nn.Softmax(axis)(x),
    ),
    "log_softmax": native(
        lambda x, axis, dtype=None: paddle.nn.functional.log_softmax(x, axis, dtype),
        layer=lambda x, axis: paddle.nn.LogSoftmax(axis)(x),
    ),
}
