"""Matrices for solvers and factorisations: whatever data the sweep fills them with is given the structure they need."""

from collections.abc import Callable
from typing import Any

import numpy as np

from opconform import Array, Draw, Tensor, dtypes

LARGEST_ORDER = 131  # past the size at which LAPACK turns to its blocked algorithms
_BATCHES = {"one-matrix": (), "batch": (3,), "two-batch-axes": (2, 3), "zero-size-batch": (0,)}
_SCALES = {"ordinary": 1.0, "squares-overflow": 2.0**70, "squares-underflow": 2.0**-80}


def _moderate(x: Array) -> Array:
    """With ones for the values that are not finite, or whose products would leave the range."""
    return np.where((x == 0) | ((np.abs(x) > 2.0**-10) & (np.abs(x) < 2.0**10)), x, 1)


def _hermitian(x: Array) -> Array:
    x = _moderate(x)
    return np.asarray((x + x.mT.conj()) / 2)


def _with_diagonal(x: Array, diagonal: Array) -> Array:
    return np.where(np.eye(x.shape[-1], dtype=bool), diagonal[..., None], x)


def _dominant(x: Array) -> Array:
    """Each diagonal element keeps its sign, and outweighs the rest of its row, and of its column, twice over."""
    x = _moderate(x)
    diagonal, weight = np.linalg.diagonal(x), np.maximum(np.abs(x).sum(-1), np.abs(x).sum(-2))
    return _with_diagonal(x, np.where(diagonal == 0, 1, np.sign(diagonal)) * (1 + 2 * weight))


def _balanced(x: Array) -> Array:
    """Dominant with a diagonal of magnitude 1, so that the determinant stays in range."""
    x = _dominant(x)
    return np.asarray(x / np.abs(np.linalg.diagonal(x))[..., None])


def _needs_pivots(x: Array) -> Array:
    return np.roll(_dominant(x), 1, axis=-2)


def _positive_definite(x: Array) -> Array:
    x = _dominant(_hermitian(x))
    return _with_diagonal(x, np.abs(np.linalg.diagonal(x)))


def _batch(draw: Draw) -> tuple[int, ...]:
    return _BATCHES[draw.variant("batch", list(_BATCHES), in_every_dtype=1)]


def _square(draw: Draw, finish: Callable[[Array], Array]) -> Tensor:
    order = draw.size("order", most=LARGEST_ORDER)
    if 2 <= order <= 5:  # the smallest orders tend to have formulas of their own
        order = draw.pick("small-order", (2, 3, 4, 5))
    return Tensor((*_batch(draw), order, order), finish=finish)


def _scale(draw: Draw) -> float:
    return 1.0 if dtypes.row(draw.dtype).has_short_range else _SCALES[draw.variant("scale", list(_SCALES))]


def cholesky(draw: Draw) -> dict[str, Any]:
    return {"a": _square(draw, _positive_definite)}


def inv(draw: Draw) -> dict[str, Any]:
    return {"a": _square(draw, _needs_pivots)}


def det(draw: Draw) -> dict[str, Any]:
    def finish(x: Array) -> Array:
        tamed = _moderate(x) if x.shape[-1] <= 5 else np.roll(_balanced(x), 1, axis=-2)
        return np.where(np.isfinite(x), tamed, x)

    return {"a": _square(draw, finish)}


def _system(draw: Draw, finish: Callable[[Array], Array], sides: tuple[str, ...]) -> dict[str, Any]:
    a, columns = _square(draw, finish), draw.size("columns", most=259)
    *batch, order, _ = a.shape
    shapes = {"matrix": (*batch, order, columns), "broadcast": (2, *batch, order, columns), "vector": (order,)}
    return {"a": a, "b": Tensor(shapes[draw.variant("b", sides)])}


def solve(draw: Draw) -> dict[str, Any]:
    return _system(draw, _needs_pivots, ("matrix", "broadcast", "vector"))


def solve_triangular(draw: Draw) -> dict[str, Any]:
    unit = draw.flag("unit_diagonal")
    finish = (lambda x: _balanced(x) + 2 * np.eye(x.shape[-1])) if unit else _dominant
    return _system(draw, finish, ("matrix", "broadcast")) | {"unit_diagonal": unit}


def rectangular(draw: Draw) -> dict[str, Any]:
    rows, columns = (draw.size(label, most=LARGEST_ORDER) for label in ("rows", "columns"))
    form = draw.pick("form", ("tall", "wide", "square"))
    shorter, longer = min(rows, columns), max(rows, columns, min(rows, columns) + 1)
    shape = {"tall": (longer, shorter), "wide": (shorter, longer), "square": (rows, rows)}[form]
    scale = _scale(draw)
    return {"a": Tensor((*_batch(draw), *shape), finish=lambda x: _moderate(x) * scale)}


def eigh(draw: Draw) -> dict[str, Any]:
    scale = _scale(draw)
    return {"a": _square(draw, lambda x: _hermitian(x) * scale)}
