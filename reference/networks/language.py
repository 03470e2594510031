"""The arguments of the fused and quantized ops of language models, from the functions that their generators use."""

from collections.abc import Callable
from inspect import signature
from typing import Any

from numpy.random import Generator

from opconform import Tensor
from opconform.dtypes import DType, Shape

from ..generators import fused, quantized, ragged

Builder = Callable[..., dict[str, Any]]


def _with_attributes(build: Builder) -> Builder:
    """The keys that `build` does not take are arguments of the op."""
    own = signature(build).parameters

    def built(rng: Generator, **call: Any) -> dict[str, Any]:
        others = {key: DType(call.pop(key)) if key == "dtype" else call.pop(key) for key in sorted(call.keys() - own)}
        return build(rng, **call) | others

    return built


@_with_attributes
def gated(_: Generator, shape: Shape) -> dict[str, Any]:
    return {"gate": Tensor(shape), "up": Tensor(shape)}


@_with_attributes
def residual(_: Generator, x: Shape) -> dict[str, Any]:
    return {"x": Tensor(x), "residual": Tensor(x), "weight": Tensor(x[-1:])}


@_with_attributes
def alone(_: Generator, x: Shape) -> dict[str, Any]:
    return {"x": Tensor(x)}


packed = _with_attributes(ragged.packed)
paged = _with_attributes(ragged.paged)
written = _with_attributes(ragged.written)
grouped = _with_attributes(fused.grouped)
head = _with_attributes(fused.head)
nucleus = _with_attributes(fused.nucleus)
router = _with_attributes(fused.router)
convolved = _with_attributes(fused.convolved)
scanned = _with_attributes(fused.scanned)
integers = _with_attributes(quantized.integers)
scaled = _with_attributes(quantized.scaled)
weighted = _with_attributes(quantized.weighted)
microscaled = _with_attributes(quantized.microscaled)
