"""The arguments of the fused and quantized ops of language models, from the functions that their generators use."""

from collections.abc import Callable
from inspect import signature
from typing import Any

from numpy.random import Generator

from opconform import Tensor
from opconform.dtypes import DType

from ..generators import fused, quantized, ragged

Builder = Callable[..., dict[str, Any]]
Shape = tuple[int, ...]


def _with_attributes(build: Builder) -> Builder:
    """The keys that `build` does not take are arguments of the op."""
    own = signature(build).parameters

    def built(rng: Generator, **call: Any) -> dict[str, Any]:
        others = {key: DType(call.pop(key)) if key == "dtype" else call.pop(key) for key in sorted(call.keys() - own)}
        return build(rng, **call) | others

    return built


def _gated(_: Generator, shape: Shape) -> dict[str, Any]:
    return {"gate": Tensor(shape), "up": Tensor(shape)}


def _residual(_: Generator, x: Shape) -> dict[str, Any]:
    return {"x": Tensor(x), "residual": Tensor(x), "weight": Tensor(x[-1:])}


def _alone(_: Generator, x: Shape) -> dict[str, Any]:
    return {"x": Tensor(x)}


gated, residual, alone = map(_with_attributes, (_gated, _residual, _alone))
packed, paged, written = map(_with_attributes, (ragged.packed, ragged.paged, ragged.written))
grouped, head, nucleus, router = map(_with_attributes, (fused.grouped, fused.head, fused.nucleus, fused.router))
convolved, scanned = map(_with_attributes, (fused.convolved, fused.scanned))
integers, scaled = map(_with_attributes, (quantized.integers, quantized.scaled))
weighted, microscaled = map(_with_attributes, (quantized.weighted, quantized.microscaled))
