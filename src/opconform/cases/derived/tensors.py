"""Changes to the rank, the lengths and the dtype of each tensor."""

from collections.abc import Callable, Iterator
from itertools import chain, islice, product
from typing import Any

import numpy as np

from opconform import dtypes
from opconform.arguments import Args, substitute, tensors
from opconform.cases.derived.change import Change, How
from opconform.dtypes import Array, Shape

MUCH_LONGER = 401  # so that a kernel which trusts the length leaves the allocation, and not just its padding
LINKINGS = 64  # ways tried to empty other tensors along with one
WIDER = {"float32": "float64", "int32": "int64", "complex64": "complex128"}


def shape_changes(args: Args, accepts: Callable[[Args], bool]) -> Iterator[Change]:
    """Each tensor alone, and then with those of its shape, which an op may compare only with each other."""
    arrays = tensors(args)
    for name, array in arrays.items():
        twins = [other for other in arrays if arrays[other].shape == array.shape]
        groups = {"": [name]} | ({",with-its-like": twins} if twins[0] == name and 1 < len(twins) < len(arrays) else {})
        for suffix, group in groups.items():

            def with_shape(shape: Shape, group: list[str] = group) -> Args:
                return substitute(args, {each: _in_shape(arrays[each], shape) for each in group})

            for how, detail, shape in _shapes(array.shape, lambda shape: accepts(with_shape(shape))):
                if shape != array.shape:
                    yield _change(name, how, detail + suffix, with_shape(shape))


def dtype_changes(args: Args, dtype: str, index_names: list[str]) -> Iterator[Change]:
    arrays = tensors(args)
    for name, array in arrays.items() if len(arrays) > 1 else ():
        own = dtypes.name_of(array.dtype)
        if name in index_names and array.dtype.kind in "iu":
            others = {"float32": "float32"}
        else:
            # A kernel that reads a narrower type as the usual one runs past its end.
            others = {"narrower": "int8"} if array.dtype.itemsize > 1 else {"float32": "float32"}
            others |= {"wider": WIDER[own]} if own == dtype and own in WIDER else {}
        for detail, other in others.items():
            values = array if detail == "wider" else array.real
            yield _change(name, "dtype", detail, substitute(args, {name: values.astype(other)}))


def emptyings(args: Args, accepts: Callable[[Args], bool]) -> Iterator[Change]:
    """Each axis empty alone and, where that is refused, with the other axes or the count that must agree with it."""
    arrays = tensors(args)
    for name, array in arrays.items():
        for axis, length in enumerate(array.shape):
            alone = _emptied(args, {name: axis})
            yield _change(name, "empty", f"axis-{axis}", alone)
            if not accepts(alone):
                linked = (_emptied(args, {name: axis} | axes) for axes in _linkings(arrays, name, length))
                uncounted = (alone | {other: 0} for other, value in args.items() if type(value) is int and value > 0)
                tried = chain(islice(linked, LINKINGS), uncounted, [_without_length(args, length)])
                if (together := next(filter(accepts, tried), None)) is not None:
                    yield _change(name, "empty", f"axis-{axis},with-others", together)
    if any(array.ndim for array in arrays.values()):
        nothing = {name: _in_shape(array, (0,) * array.ndim) for name, array in arrays.items()}
        yield _change(next(iter(arrays)), "empty", "every-axis", substitute(args, nothing))


def _shapes(shape: Shape, accepts: Callable[[Shape], bool]) -> Iterator[tuple[How, str, Shape]]:
    yield "rank", "0", ()
    yield "rank", "lower", shape[1:]
    yield "rank", "lower-at-the-end", shape[:-1]
    yield "rank", "higher", (2, *shape)
    yield "rank", "higher-at-the-end", (*shape, 2)
    for axis, length in enumerate(shape):
        lengths = {"to-1": 1, "shorter": length - 1}
        if not accepts((*shape[:axis], length + 1, *shape[axis + 1 :])):  # the sweep has long valid calls
            lengths |= {"longer": length + 1, "much-longer": MUCH_LONGER}
        for word, new in lengths.items() if length else [("longer", 2)]:
            if new:
                yield "length", f"axis-{axis}-{word}", (*shape[:axis], new, *shape[axis + 1 :])


def _linkings(arrays: dict[str, Array], name: str, length: int) -> Iterator[dict[str, int]]:
    """For other tensors, an axis that has this length too; first in as many of them as can be."""
    choices = {
        other: [*(axis for axis, n in enumerate(array.shape) if n == length), None]
        for other, array in arrays.items()
        if other != name
    }
    for axes in product(*choices.values()):
        if linked := {other: axis for other, axis in zip(choices, axes, strict=True) if axis is not None}:
            yield linked


def _without_length(args: Args, length: int) -> Args:
    """With 0 for it in every shape and every list."""

    def cut(lengths: tuple[Any, ...]) -> tuple[Any, ...]:
        return tuple(0 if each == length else each for each in lengths)

    lists = {name: cut(value) for name, value in args.items() if isinstance(value, tuple)}
    return substitute(args, {name: _in_shape(x, cut(x.shape)) for name, x in tensors(args).items()}) | lists


def _emptied(args: Args, axes: dict[str, int]) -> Args:
    arrays = tensors(args)
    return substitute(args, {name: np.take(arrays[name], [], axis) for name, axis in axes.items()})


def _in_shape(array: Array, shape: Shape) -> Array:
    """Of its own values. An axis grows by its last element, so that what is sorted stays so."""
    if len(shape) != array.ndim or not array.size:
        return np.resize(array, shape)
    places = (np.minimum(np.arange(new), old - 1) for new, old in zip(shape, array.shape, strict=True))
    return np.array(array[np.ix_(*places)])


def _change(leaf: str, how: How, detail: str, args: Args) -> Change:
    """A case's name has no brackets, which would upset a glob."""
    name, _, position = leaf.rstrip("]").partition("[")
    return Change(name, how, f"{position}:{detail}" if position else detail, args)
