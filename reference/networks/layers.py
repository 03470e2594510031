"""The arguments of layers whose calls a table writes out."""

from typing import Any

from numpy.random import Generator

from opconform import Tensor
from opconform.dtypes import Shape

from ..generators.normalization import running_variance
from ..generators.recurrent import gru_arguments, lstm_arguments


def written(_: Generator, **args: Any) -> dict[str, Any]:
    """`x` and `y` are shapes, and the rest are attributes."""
    return {name: Tensor(value) if name in ("x", "y") else value for name, value in args.items()}


def convolution(_: Generator, x: Shape, weight: Shape, bias: bool = False, **numbers: int) -> dict[str, Any]:
    """Each of the `numbers` holds for every spatial axis. The groups follow from the channels."""
    return {
        "x": Tensor(x),
        "weight": Tensor(weight),
        "bias": Tensor(weight[:1]) if bias else None,
        "groups": x[1] // weight[1],
    } | {name: (number,) * (len(x) - 2) for name, number in numbers.items()}


def transposed_convolution(
    rng: Generator, x: Shape, weight: Shape, bias: bool = False, **numbers: int
) -> dict[str, Any]:
    own = {"bias": Tensor(weight[1:2]) if bias else None, "groups": 1}
    return convolution(rng, x, weight, False, **numbers) | own


def rms_norm(_: Generator, x: Shape, weight: bool = True, eps: float = 1e-5) -> dict[str, Any]:
    return {"x": Tensor(x), "normalized_shape": x[-1:], "weight": Tensor(x[-1:]) if weight else None, "eps": eps}


def layer_norm(rng: Generator, x: Shape, weight: bool = True, bias: bool = True, eps: float = 1e-5) -> dict[str, Any]:
    return rms_norm(rng, x, weight, eps) | {"bias": Tensor(x[-1:]) if bias else None}


def group_norm(_: Generator, x: Shape, groups: int, eps: float = 1e-5) -> dict[str, Any]:
    return {"x": Tensor(x), "groups": groups, "weight": Tensor(x[1:2]), "bias": Tensor(x[1:2]), "eps": eps}


def instance_norm(_: Generator, x: Shape, affine: bool = True) -> dict[str, Any]:
    return {"x": Tensor(x)} | dict.fromkeys(("weight", "bias"), Tensor(x[1:2]) if affine else None)


def prelu(_: Generator, x: Shape) -> dict[str, Any]:
    return {"x": Tensor(x), "weight": Tensor(x[1:2])}


def lstm_cell(_: Generator, batch: int, features: int, hidden: int) -> dict[str, Any]:
    return lstm_arguments(batch, features, hidden, bias=True)


def gru_cell(_: Generator, batch: int, features: int, hidden: int) -> dict[str, Any]:
    return gru_arguments(batch, features, hidden, bias=True)


def batch_norm(_: Generator, x: Shape, training: bool) -> dict[str, Any]:
    channels = x[1:2]
    running = {"mean": Tensor(channels), "variance": running_variance(channels)}
    return {"x": Tensor(x), "weight": Tensor(channels), "bias": Tensor(channels)} | ({} if training else running)
