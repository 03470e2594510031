"""The arguments of ops that have an element, or a row, for each token of a vocabulary."""

from typing import Any

import numpy as np
from numpy.random import Generator

from opconform import Array, Tensor

ROWS = 2


def along_it(_: Generator, size: int, rows: int = ROWS, **__: Any) -> dict[str, Any]:
    return {"x": Tensor((rows, size)), "axis": -1}


def descending(rng: Generator, **call: Any) -> dict[str, Any]:
    return along_it(rng, **call) | {"descending": True}


def top_k(rng: Generator, k: int, **call: Any) -> dict[str, Any]:
    return along_it(rng, **call) | {"k": k}


def cross_entropy(rng: Generator, size: int, rows: int = ROWS, reduction: str = "mean", **_: Any) -> dict[str, Any]:
    return {"logits": Tensor((rows, size)), "target": _tokens(rng, size, rows), "reduction": reduction}


def nll_loss(rng: Generator, **call: Any) -> dict[str, Any]:
    args = cross_entropy(rng, **call)
    return {"log_probs": args.pop("logits")} | args


def embedding(rng: Generator, size: int, width: int = 8, **_: Any) -> dict[str, Any]:
    return {"weight": Tensor((size, width)), "indices": _tokens(rng, size, 256).reshape(2, -1)}


def embedding_bag(rng: Generator, size: int, width: int, bags: int, length: int, mode: str) -> dict[str, Any]:
    indices, offsets = _tokens(rng, size, bags * length), np.arange(bags) * length
    return {"weight": Tensor((size, width)), "indices": indices, "offsets": offsets, "mode": mode}


def index_add(rng: Generator, tokens: int, width: int, count: int) -> dict[str, Any]:
    """An expert's results go back to the tokens that it was given."""
    indices = _tokens(rng, tokens, count)
    return {"x": Tensor((tokens, width)), "axis": 0, "indices": indices, "source": Tensor((count, width))}


def _tokens(rng: Generator, size: int, count: int) -> Array:
    """The last one, and then others at random."""
    return np.append(size - 1, rng.integers(0, size, count - 1))
