"""Matrices for solvers and factorisations: whatever data the sweep fills them with is given the structure they need."""

from collections.abc import Callable
from typing import Any

import numpy as np

from opconform import Array, Draw, Tensor, dtypes

from ..matrices import identity_like
from ..spectra import NORMS, SPECTRAL_NORMS

LARGEST_ORDER = 131  # past the size at which LAPACK turns to its blocked algorithms
_BATCHES = {"one-matrix": (), "batch": (3,), "two-batch-axes": (2, 3), "zero-size-batch": (0,)}
_SCALES = {"ordinary": 1.0, "squares-overflow": 2.0**70, "squares-underflow": 2.0**-80}
_CUTOFF = 2.0**-5  # relative; the singular values that are kept lie four times above it, and the others as far below
_TAILS = {"none": None, "zeros": 0.0, "faint": _CUTOFF / 4}
_EXPONENT_NORMS = (2.0, 0.01, 0.2, 0.9, 3.5, 7.5, 10.5, 30.0)  # kernels choose a degree, and how often to square, by it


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


def _balanced_off_the_diagonal(x: Array) -> Array:
    """So that it needs pivots too."""
    return np.roll(_balanced(x), 1, axis=-2)


def _positive_definite(x: Array) -> Array:
    x = _dominant(_hermitian(x))
    return _with_diagonal(x, np.abs(np.linalg.diagonal(x)))


def _batch(draw: Draw) -> tuple[int, ...]:
    return _BATCHES[draw.variant("batch", list(_BATCHES), in_every_dtype=1)]


def _square(draw: Draw, finish: Callable[[Array], Array], most: int = LARGEST_ORDER) -> Tensor:
    order = draw.size("order", most=most)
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
        tamed = _moderate(x) if x.shape[-1] <= 5 else _balanced_off_the_diagonal(x)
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


def _rectangle(draw: Draw) -> tuple[int, int]:
    rows, columns = (draw.size(label, most=LARGEST_ORDER) for label in ("rows", "columns"))
    form = draw.pick("form", ("tall", "wide", "square"))
    shorter, longer = min(rows, columns), max(rows, columns, min(rows, columns) + 1)
    return {"tall": (longer, shorter), "wide": (shorter, longer), "square": (rows, rows)}[form]


def rectangular(draw: Draw) -> dict[str, Any]:
    shape, scale = _rectangle(draw), _scale(draw)
    return {"a": Tensor((*_batch(draw), *shape), finish=lambda x: _moderate(x) * scale)}


def eigh(draw: Draw) -> dict[str, Any]:
    scale = _scale(draw)
    return {"a": _square(draw, lambda x: _hermitian(x) * scale)}


def slogdet(draw: Draw) -> dict[str, Any]:
    """The determinant of a large or a scaled matrix leaves the range. With no dominant elements, each has a say."""
    scale = _scale(draw)
    return {"a": _square(draw, lambda x: (_moderate(x) if x.shape[-1] <= 5 else _with_singular_values(x)) * scale)}


def lu(draw: Draw) -> dict[str, Any]:
    """Only where each pivot is the clear choice do the factors have a gradient."""

    def with_clear_pivots(x: Array) -> Array:
        x = _moderate(x)
        weights = 1 + 2 * np.abs(x).sum(-2, keepdims=True)
        return np.roll(np.where(identity_like(x) == 1, weights, x), 1, axis=-2)

    a = rectangular(draw)["a"]
    return {"a": Tensor(a.shape, finish=with_clear_pivots) if draw.flag("clear-pivots") else a}


def matrix_norm(draw: Draw) -> dict[str, Any]:
    order = draw.pick("ord", NORMS)
    a = rectangular(draw)["a"]
    return {"a": a if order in SPECTRAL_NORMS else Tensor(a.shape), "ord": order}


def _every_other_scaled(x: Array, factor: float) -> Array:
    """So that a norm or a cutoff which is taken of the whole batch shows."""
    is_odd = np.indices(x.shape[:-2]).sum(0) % 2
    return np.asarray(x * factor ** is_odd[..., None, None])


def _with_singular_values(x: Array, tail: float | None = None) -> Array:
    """From 8 down to 1. With a `tail`, the last half are that share of the largest instead."""
    rows, count = x.shape[-2:]
    if rows < count:
        return _with_singular_values(x.mT, tail).mT
    regular = _moderate(x) + np.pi * np.eye(rows, count)  # so that small integers have full rank
    left, right = np.linalg.qr(regular).Q, np.linalg.qr(regular[..., :count, :].mT).Q
    values = np.geomspace(8, 1, count)
    if tail is not None:
        values[(count + 1) // 2 :] = 8 * tail
    return _every_other_scaled(left * values @ right, 64.0)


def _of_clear_rank(draw: Draw, tails: tuple[str, ...]) -> tuple[Tensor, float | None]:
    """And the cutoff. Once the matrix is rounded, its zero singular values are too near the default one."""
    shape, scale = _rectangle(draw), _scale(draw)
    pairs = [(it, by) for it in tails for by in (None, _CUTOFF) if by or it != "zeros"]
    tail, cutoff = draw.pick(f"tail of {len(pairs)}", pairs)
    return Tensor((*_batch(draw), *shape), finish=lambda x: _with_singular_values(x, _TAILS[tail]) * scale), cutoff


def ranked(draw: Draw) -> dict[str, Any]:
    a, cutoff = _of_clear_rank(draw, tuple(_TAILS))
    return {"a": a, "rtol": cutoff}


def _usually_full(draw: Draw, *others: str) -> tuple[Tensor, float | None]:
    """Only a matrix of full rank has a derivative."""
    return _of_clear_rank(draw, (draw.variant("tail", ("none", *others), in_every_dtype=len(others)),))


def pinv(draw: Draw) -> dict[str, Any]:
    a, cutoff = _usually_full(draw, "zeros", "faint")
    return {"a": a, "rtol": cutoff}


def lstsq(draw: Draw) -> dict[str, Any]:
    a, cutoff = _usually_full(draw, "zeros")
    return {"a": a, "b": Tensor((*a.shape[:-1], draw.size("sides", most=67)), finish=_moderate), "rcond": cutoff}


def matrix_power(draw: Draw) -> dict[str, Any]:
    """The terms of a high power of any but a dominant matrix cancel so far that its bound would say nothing."""
    n = draw.pick("n", (2, 3, 0, 1, 4, 5, 7, 8, -1, -2, -3))
    return {"a": _square(draw, _moderate if 0 <= n <= 3 else _balanced_off_the_diagonal, 67), "n": n}


def matrix_exp(draw: Draw) -> dict[str, Any]:
    norm = draw.pick("norm", _EXPONENT_NORMS)

    def finish(x: Array) -> Array:
        x = _moderate(x)
        own = np.abs(x).sum(-2, keepdims=True).max(-1, keepdims=True)
        return _every_other_scaled(x * norm / np.where(own > 0, own, 1), 1 / 8)

    return {"a": _square(draw, finish, 67)}
