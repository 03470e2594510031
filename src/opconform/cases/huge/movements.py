"""Calls that copy, create, pick or write elements along a huge axis."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from opconform.arguments import Args
from opconform.cases.huge.line import Call, Calls, Line, Output
from opconform.dtypes import Array, DType
from opconform.recipes import PERIOD, Recipe

ROW = 59


def _moved(kind: str, x: Recipe, args: Args, source: Callable[[Array], Array], *shape: int) -> Call:
    """`source` takes the output's flat indices to those of x."""
    return Call(kind, {"x": x, **args}, [Output(shape, lambda places: x.at(source(places)))])


def _rows(line: Line) -> int:
    return line.length // ROW + 1


def flip(line: Line) -> Calls:
    yield _moved("vector", line.patterned(), {"axis": 0}, lambda at: line.length - 1 - at, line.length)


def roll(line: Line) -> Calls:
    n, shift = line.length, line.limit + 3
    yield _moved("vector", line.patterned(), {"shift": shift, "axis": 0}, lambda at: (at - shift) % n, n)


def slice_(line: Line) -> Calls:
    def sliced(kind: str, start: int, step: int) -> Call:
        args, count = {"slices": ((start, None, step),)}, len(range(start, line.length, step))
        return _moved(kind, line.patterned(), args, lambda at: start + at * step, count)

    yield from (sliced("start", line.limit + 1, 1), sliced("stepped", 1, 3), sliced("step", 1, line.limit + 1))


def reshape(line: Line) -> Calls:
    x = line.patterned(_rows(line) * ROW)
    sizes = {"shape": (-1, ROW), "sizes": (-1, ROW), "axis": 0}  # whichever the op takes
    yield _moved("vector", x, sizes, lambda at: at, _rows(line), ROW)


def flatten(line: Line) -> Calls:
    x = line.patterned(_rows(line), ROW)
    yield _moved("matrix", x, {"first": 0, "last": 1}, lambda at: at, x.size)


def transpose(line: Line) -> Calls:
    side, axes = line.side, {"axes": (1, 0), "source": 0, "destination": 1}
    yield _moved("square", line.patterned(side, side), axes, lambda at: at % side * side + at // side, side, side)


def diagonal(line: Line) -> Calls:
    side, args = line.side, {"offset": 0, "rows": 0, "columns": 1}
    yield _moved("square", line.patterned(side, side), args, lambda at: at * (side + 1), side)


def triangle(line: Line) -> Calls:
    """The diagonal leaves some of the last row on either side."""
    x, side, k = line.patterned(line.side, line.side), line.side, -7
    keeps = np.less_equal if line.scope.spec.op == "tril" else np.greater_equal
    kept = Output(x.shape, lambda at: np.where(keeps(at % side - at // side, k), x.at(at), line.numbers(0)))
    yield Call("square", {"x": x, "k": k}, [kept])


def tile(line: Line) -> Calls:
    count = line.length // PERIOD + 1
    yield _moved("result", line.patterned(PERIOD), {"repetitions": (count,)}, lambda at: at % PERIOD, count * PERIOD)


def repeat(line: Line) -> Calls:
    count = line.length // PERIOD + 1
    yield _moved(
        "result", line.patterned(PERIOD), {"repeats": count, "axis": 0}, lambda at: at // count, count * PERIOD
    )


def broadcast_to(line: Line) -> Calls:
    shape = line.length // PERIOD + 1, PERIOD
    yield _moved("result", line.patterned(PERIOD), {"shape": shape}, lambda at: at % PERIOD, *shape)


def concat(line: Line) -> Calls:
    for kind, first in (("halves", line.length // 2), ("offset", line.limit + 1)):
        xs = [line.patterned(first), line.patterned(line.length - first, turn=1)]
        yield Call(kind, {"xs": xs, "axis": 0}, [Output.like(_joined(xs, line.length))])


def stack(line: Line) -> Calls:
    xs = [line.patterned(line.length // 2, turn=turn) for turn in range(2)]
    yield Call("halves", {"xs": xs, "axis": 0}, [Output.like(_joined(xs, 2, line.length // 2))])


def _joined(xs: list[Recipe], *shape: int) -> Recipe:
    return Recipe(tuple(stretch for x in xs for stretch in x.stretches), shape)


def split(line: Line) -> Calls:
    parts = [line.patterned(line.limit + 1), line.patterned(line.length - line.limit - 1, turn=1)]
    args = {"x": _joined(parts, line.length), "parts": tuple(part.size for part in parts), "axis": 0}
    yield Call("offset", args, [*map(Output.like, parts)])


def unstack(line: Line) -> Calls:
    rows = [line.patterned(line.length // 2, turn=turn) for turn in range(2)]
    yield Call("halves", {"x": _joined(rows, 2, line.length // 2), "axis": 0}, [*map(Output.like, rows)])


def pad(line: Line) -> Calls:
    x, before, after = line.patterned(), Recipe.repeating(line.numbers(1), 2), Recipe.repeating(line.numbers(1), 3)
    args = {"x": x, "pads": ((2, 3),), "mode": "constant", "value": line.numbers(1).item()}
    yield Call("vector", args, [Output.like(_joined([before, x, after], x.size + 5))])


def full(line: Line) -> Calls:
    args = {"shape": (line.length,), "value": line.numbers(7).item(), "dtype": DType(line.scope.dtype)}
    yield Call("result", args, [Output.like(line.filled(7))])


def eye(line: Line) -> Calls:
    side = line.side
    args = {"rows": side, "columns": side, "k": 0, "dtype": DType(line.scope.dtype)}
    yield Call("result", args, [Output((side, side), lambda at: at % (side + 1) == 0)])


def arange(line: Line) -> Calls:
    if line.row.bits == 64 and not line.row.is_complex:  # no other dtype holds every element
        start, stop, step = line.numbers(0, line.length, 1).tolist()
        args = {"start": start, "stop": stop, "step": step, "dtype": DType(line.scope.dtype)}
        yield Call("result", args, [Output((line.length,), lambda at: at)])


def _near_marks(line: Line) -> Array:
    """Enough that booleans cannot all be right by chance."""
    return np.add.outer(line.marks, np.arange(-8, 8)).ravel() % line.length


def _index_args(line: Line, indices: Array) -> Args:
    return {"axis": 0, "indices": indices[:, None] if line.scope.spec.op in ("gather_nd", "index_put") else indices}


def gather(line: Line) -> Calls:
    x, indices = line.patterned(), _near_marks(line)
    yield Call("indices", {"x": x, **_index_args(line, indices)}, [Output.of(x.at(indices))])
    if line.scope.spec.op != "take_along_axis":
        yield from gather_rows(line)


def gather_rows(line: Line) -> Calls:
    """Each index fits in 32 bits, and its product with the length of a row does not."""
    x, rows = line.patterned(_rows(line), ROW), line.marks // ROW
    args = {"x": x, "weight": x, **_index_args(line, rows.astype(np.int32))}
    yield Call("offsets", args, [Output.of(x.at(rows[:, None] * ROW + np.arange(ROW)))])


def scatter(line: Line) -> Calls:
    x, op = line.patterned(), line.scope.spec.op
    before = x.at(line.marks)
    updates = ~before if line.row.is_bool else line.numbers(62, 63, 64, 65, 66)
    args = {"x": x, **_index_args(line, line.marks), "updates": updates, "values": updates}
    args |= {"accumulate": False, "reduce": "amax", "include_self": True}
    after = x.marked(line.marks, before + updates if op == "scatter_add" else updates)
    yield Call("indices", args, [Output.like(after)])


def masked_select(line: Line) -> Calls:
    x, chosen = line.patterned(), np.array([*line.marks[:-1], line.length - 2, line.length - 1])
    mask = Recipe.repeating(np.array([False]), line.length).marked(chosen, [True] * len(chosen))
    yield Call("vector", {"x": x, "mask": mask}, [Output.of(x.at(chosen))])


def nonzero(line: Line) -> Calls:
    x = line.filled(0).marked(line.marks, [1] * len(line.marks))
    yield Call("vector", {"x": x}, [Output.of(line.marks[:, None])])


def searchsorted(line: Line) -> Calls:
    ends = line.limit - 1, line.limit + 2, line.length
    steps = [replace(line.filled(n + 1).stretches[0], length=int(size)) for n, size in enumerate(np.diff([0, *ends]))]
    args = {"sequence": Recipe(tuple(steps), (line.length,)), "values": line.numbers(1, 2, 3, 4), "side": "left"}
    yield Call("vector", args, [Output.of(np.array([0, *ends]))])


CALLS: dict[str, Callable[[Line], Calls]] = {
    **{each.__name__: each for each in (flip, roll, reshape, flatten, diagonal, tile, repeat, broadcast_to, concat)},
    **{each.__name__: each for each in (stack, split, unstack, pad, full, eye, arange)},
    **{each.__name__: each for each in (masked_select, nonzero, searchsorted)},
    **dict.fromkeys(("permute_dims", "moveaxis"), transpose),
    **dict.fromkeys(("tril", "triu"), triangle),
    **dict.fromkeys(("take", "take_along_axis", "gather_nd"), gather),
    **dict.fromkeys(("scatter", "scatter_add", "scatter_reduce", "index_put"), scatter),
    "slice": slice_,
    "unflatten": reshape,
    "embedding": gather_rows,
}
