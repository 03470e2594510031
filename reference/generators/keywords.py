"""Arguments for the calls that give a keyword which changes an op's formula, or which mixes dtypes."""

from typing import Any

import numpy as np

from opconform import Draw, Tensor, Unfit, dtypes

from . import attention, loss, normalization, pooling, products, resampling


def alpha(draw: Draw) -> dict[str, Any]:
    """An optimiser's step is a small negative fraction."""
    own = dtypes.row(draw.dtype)
    options: dict[str, complex] = {"whole": 3} if own.is_unsigned else {"whole": 3, "minus-one": -1}
    if own.is_inexact:
        options |= {"whole": 3.0, "minus-one": -1.0, "step": -0.01} | ({"complex": 0.5 - 2j} if own.is_complex else {})
    return {"x": Tensor(draw.shape()), "alpha": options[draw.pick("alpha", list(options))]}


def rounding_mode(draw: Draw) -> dict[str, Any]:
    if dtypes.row(draw.dtype).is_complex:
        raise Unfit
    return {"x": Tensor(draw.shape()), "rounding_mode": draw.pick("rounding_mode", ("trunc", "floor"))}


def decimals(draw: Draw) -> dict[str, Any]:
    if not dtypes.row(draw.dtype).is_float:
        raise Unfit
    options = {"tenths": 1, "thousandths": 3, "tens": -1}
    return {"decimals": options[draw.pick("decimals", list(options))]}


def transposed(draw: Draw) -> dict[str, Any]:
    drawn, which = products.matmul(draw), draw.pick("transposed", ("b", "a", "both"))
    if any(len(x.shape) < 2 for x in drawn.values()):
        raise Unfit
    turned = {name: Tensor((*x.shape[:-2], *x.shape[:-3:-1])) for name, x in drawn.items() if which in (name, "both")}
    return drawn | turned | {"transposed": which}


def avg_pool2d(draw: Draw) -> dict[str, Any]:
    return pooling.avg_pool2d(draw) | _divisor(draw)


def avg_pool3d(draw: Draw) -> dict[str, Any]:
    return pooling.avg_pool3d(draw) | _divisor(draw)


def _divisor(draw: Draw) -> dict[str, int]:
    """1 makes it a sum. No window has 7 elements."""
    return {"divisor": draw.pick("divisor", (7, 1))}


def probabilities(draw: Draw) -> dict[str, Any]:
    """Sixty-fourths, which add up to 1 in every dtype. The last class always has one, so that a lost tail shows."""
    drawn = loss.cross_entropy(draw)
    batch, classes, *spatial = drawn["logits"].shape
    counts = draw.rng.multinomial(56, np.full(classes, 1 / classes), (batch, *spatial))
    counts[..., -1] += 8
    shares = np.ascontiguousarray(np.moveaxis(counts / 64, -1, 1)).astype(draw.dtype)
    return drawn | {"target": None, "ignore_index": -100, "probabilities": shares}


def antialias(draw: Draw) -> dict[str, Any]:
    """The filter widens only along an axis that shrinks."""
    x = resampling.resize(draw)["x"]
    height, width = 2 * x.shape[2] + 1, x.shape[3] + 4
    sizes = {"smaller": (2, width // 2), "mixed": (height + 2, width // 3), "slightly": (height - 1, width - 1)}
    size = sizes[draw.pick("shrunk", list(sizes))]
    return {"x": Tensor((*x.shape[:2], height, width)), "size": size, "align_corners": False, "antialias": True}


def layer_norm(draw: Draw) -> dict[str, Any]:
    drawn = normalization.layer_norm(draw)
    return _with_a_parameter(drawn, drawn["normalized_shape"])


def rms_norm(draw: Draw) -> dict[str, Any]:
    drawn = normalization.rms_norm(draw)
    return drawn | {"weight": Tensor(drawn["normalized_shape"])}


def group_norm(draw: Draw) -> dict[str, Any]:
    drawn = normalization.group_norm(draw)
    return _with_a_parameter(drawn, drawn["x"].shape[1:2])


def batch_norm(draw: Draw) -> dict[str, Any]:
    """As networks call it, and as every kernel that mixes dtypes takes it."""
    drawn = normalization.batch_norm(draw)
    return drawn | dict.fromkeys(("weight", "bias"), Tensor(drawn["x"].shape[1:2]))


def _with_a_parameter(drawn: dict[str, Any], shape: tuple[int, ...]) -> dict[str, Any]:
    return drawn if drawn["weight"] or drawn["bias"] else drawn | dict.fromkeys(("weight", "bias"), Tensor(shape))


def masked_attention(draw: Draw) -> dict[str, Any]:
    drawn = attention.scaled_dot_product_attention(draw)
    if isinstance(drawn["mask"], Tensor):
        return drawn
    return drawn | {"mask": Tensor((*drawn["query"].shape[:-1], drawn["key"].shape[-2]), tame=True), "is_causal": False}
