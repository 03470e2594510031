"""What references ask of their arguments before they compute. All of it is in Python's integers, which cannot overflow.

A call is invalid only where the op has no answer. Where some framework gives it one, the call is unspecified.
"""

import functools
from collections.abc import Callable
from typing import Any, ParamSpec, TypeVar

import numpy as np

from opconform import Array, Unspecified, require
from opconform.dtypes import Shape

P = ParamSpec("P")
T = TypeVar("T")


def open_if(condition: object, why: str) -> None:
    if condition:
        raise Unspecified(why)


def axis_of(axis: int, rank: int) -> int:
    """Counted from the front."""
    require(-rank <= axis < rank, f"a tensor of rank {rank} has no axis {axis}")
    return axis % rank


def axes_of(axes: int | tuple[int, ...] | None, rank: int, may_repeat: bool = False) -> tuple[int, ...]:
    """Counted from the front; all of them for None."""
    if axes is None:
        return tuple(range(rank))
    open_if(axes == () and rank, "no axes means none in some frameworks, and all in others")
    open_if(not rank and axes in (0, -1, (0,), (-1,)), "some frameworks take a tensor of rank 0 as a vector")
    found = tuple(axis_of(axis, rank) for axis in (axes if isinstance(axes, tuple) else (axes,)))
    require(may_repeat or len(set(found)) == len(found), "an axis is named twice")
    return found


def require_rank(x: Array, rank: int, name: str = "x") -> None:
    """For a tensor whose first axis is a batch."""
    open_if(x.ndim >= rank - 1 and x.ndim != rank, f"some frameworks take {name} with no batch axis, or with several")
    require(x.ndim == rank, f"{name} needs {rank} axes")


def require_integers(x: Array, rank: int, name: str) -> None:
    require(x.ndim == rank and x.dtype.kind in "iu", f"{name} must be integers, of rank {rank}")


def require_count(values: tuple[int, ...], count: int, name: str, elsewhere: tuple[int, ...] = ()) -> None:
    """One number for each spatial axis. Some frameworks also take lists of the lengths `elsewhere`."""
    if len(values) != count:
        open_if(len(values) in (0, 1, count + 2, *elsewhere), f"some frameworks take {len(values)} numbers for {name}")
        require(False, f"{name} needs {count} numbers")


def require_shape(x: Array | None, shape: Shape, why: str) -> None:
    if x is not None and x.shape != shape:
        is_squeezed = [n for n in x.shape if n != 1] == [n for n in shape if n != 1]
        open_if(is_squeezed or fits(x.shape, shape), "some frameworks broadcast or flatten a tensor of this shape")
        require(False, why)


def require_fit(x: Array | None, shape: Shape, name: str) -> None:
    """It broadcasts to `shape`."""
    if x is not None and not fits(x.shape, shape):
        broadcast(x.shape, shape)
        raise Unspecified(f"some frameworks broadcast the result to the shape of {name}")


def fits(shape: Shape, target: Shape) -> bool:
    return len(shape) <= len(target) and all(n in (1, m) for n, m in zip(shape[::-1], target[::-1], strict=False))


def broadcast(*shapes: Shape) -> Shape:
    rank = max(map(len, shapes))
    axes = [set(lengths) - {1} for lengths in zip(*((1,) * (rank - len(s)) + s for s in shapes), strict=True)]
    require(all(len(lengths) < 2 for lengths in axes), f"the shapes {' and '.join(map(str, shapes))} do not broadcast")
    return tuple(max(lengths, default=1) for lengths in axes)


def broadcasting(reference: Callable[P, T]) -> Callable[P, T]:
    """For an op all of whose tensors broadcast against each other."""

    @functools.wraps(reference)
    def checked(*args: P.args, **keywords: P.kwargs) -> T:
        values: tuple[Any, ...] = (*args, *keywords.values())
        if len(shapes := dict.fromkeys(value.shape for value in values if isinstance(value, np.ndarray))) > 1:
            broadcast(*shapes)
        return reference(*args, **keywords)

    return checked
