"""The arguments of matrix products."""

from typing import Any

from numpy.random import Generator

from opconform import Tensor

from ..generators.quantized import Lengths


def matmul(_: Generator, lengths: Lengths, batch: tuple[int, ...] = (), bias: bool = False) -> dict[str, Any]:
    rows, inner, columns = lengths
    return {"a": Tensor((*batch, rows, inner)), "b": Tensor((*batch, inner, columns))}


def addmm(rng: Generator, lengths: Lengths, bias: bool = False) -> dict[str, Any]:
    """Without a bias, a residual is added."""
    rows, _, columns = lengths
    return matmul(rng, lengths) | {"c": Tensor((columns,) if bias else (rows, columns))}


def linear(_: Generator, lengths: Lengths, bias: bool = False) -> dict[str, Any]:
    rows, inner, columns = lengths
    return {
        "x": Tensor((1, rows, inner)),
        "weight": Tensor((columns, inner)),
        "bias": Tensor((columns,)) if bias else None,
    }


def einsum(_: Generator, lengths: Lengths, batch: tuple[int, ...]) -> dict[str, Any]:
    rows, inner, columns = lengths
    operands = [Tensor((*batch, rows, inner)), Tensor((*batch, columns, inner))]
    return {"equation": "bhik,bhjk->bhij", "operands": operands}
