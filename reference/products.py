"""Sums of products."""

from dataclasses import replace

import numpy as np

from opconform import Array, Expected, accumulated, require
from opconform.dtypes import round_to, ulp, widen


def matmul(a: Array, b: Array) -> Array | Expected:
    product = np.asarray(a @ b)
    if a.dtype.kind not in "fc":
        return product
    magnitude = np.abs(a) @ np.abs(b)
    return accumulated(product, magnitude, terms=a.shape[-1])


def _stored(product: Array, dtype: str) -> list[Array]:
    """What a 16-bit product may be before anything is added to it: either of its neighbours in the dtype."""
    if dtype not in ("float16", "bfloat16"):
        return []
    spacing = ulp(product, dtype)
    return [widen(round_to(way(product / spacing) * spacing, dtype)) for way in (np.floor, np.ceil)]


def linear(x: Array, weight: Array, bias: Array | None, input_dtype: str) -> Expected:
    product, magnitude = x @ weight.T, np.abs(x) @ np.abs(weight.T)
    if bias is None:
        return accumulated(product, magnitude, terms=x.shape[-1])
    require(bias.shape == weight.shape[:1], "there must be one bias for each row of the weight")
    fused = accumulated(product + bias, magnitude + np.abs(bias), terms=x.shape[-1] + 1)
    return replace(fused, formula_error=np.abs(product), also=tuple(p + bias for p in _stored(product, input_dtype)))
