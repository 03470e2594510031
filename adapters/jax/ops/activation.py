from typing import Any

import jax

from opconform import Unsupported, composed, native


@jax.jit
def prelu(x: Any, weight: Any) -> Any:
    return jax.nn.leaky_relu(x, weight.reshape(*weight.shape, *[1] * (x.ndim - 2)))


def softplus(x: Any, beta: float, threshold: float) -> Any:
    if (beta, threshold) != (1, 20):
        raise Unsupported("softplus has no beta or threshold")
    return jax.nn.softplus(x)


def hardtanh(x: Any, low: float, high: float) -> Any:
    if (low, high) != (-1, 1):
        raise Unsupported("hard_tanh has fixed bounds")
    return jax.nn.hard_tanh(x)


OPS = {
    "relu": native("jax.nn.relu"),
    "relu6": native("jax.nn.relu6"),
    "prelu": composed(prelu),
    "leaky_relu": native("jax.nn.leaky_relu"),
    "elu": native("jax.nn.elu"),
    "selu": native("jax.nn.selu"),
    "gelu": native("jax.nn.gelu"),
    "silu": native("jax.nn.silu"),
    "glu": native("jax.nn.glu"),
    "swiglu": composed(jax.jit(lambda gate, up: jax.nn.silu(gate) * up)),
    "geglu": composed(jax.jit(lambda gate, up, approximate: jax.nn.gelu(gate, approximate) * up, static_argnums=2)),
    "mish": native("jax.nn.mish"),
    "sigmoid": native("jax.nn.sigmoid"),
    "log_sigmoid": native("jax.nn.log_sigmoid"),
    "softplus": native(softplus),
    "hardtanh": native(hardtanh),
    "hardsigmoid": native("jax.nn.hard_sigmoid"),
    "hardswish": native("jax.nn.hard_swish"),
    "softmax": native("jax.nn.softmax"),
    "log_softmax": native("jax.nn.log_softmax"),
}
