"""Calls that reduce or scan a huge axis.

No bound on 2^31 roundings would allow less than everything. So floats are a few marks in a *background* that changes
no result, such as 0 in a sum, and the right value and its bound are those of the marks alone.
"""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from opconform.cases.huge.line import Call, Calls, Line, Output
from opconform.dtypes import Array
from opconform.recipes import PERIOD, Recipe

_WHOLE = {"axis": None, "keepdims": False}
_FAR_BELOW = -1000  # whose exponential is 0
_BACKGROUNDS = {"prod": 1, "cumulative_prod": 1} | dict.fromkeys(
    ("logsumexp", "logcumsumexp", "softmax", "log_softmax"), _FAR_BELOW
)


def _sparse(line: Line) -> Recipe:
    background = _BACKGROUNDS.get(line.scope.spec.op, 0)
    marks = [*[background] * 4, not background] if line.row.is_bool else [2, 3, 5, 7, 11]
    return line.filled(background).marked(line.marks, marks)


def reduction(line: Line) -> Calls:
    x, args = _sparse(line), _WHOLE | {"ord": 2}
    yield Call("vector", {"x": x, **args}, [Output.of(line.reference({"x": x.at(line.marks), **args}))])


def mean(line: Line) -> Calls:
    x, share = _sparse(line), len(line.marks) / line.length
    if not line.row.has_short_range:  # in which the mean underflows
        few = line.reference({"x": x.at(line.marks), **_WHOLE})
        right = replace(few, value=few.value * share, magnitude=few.magnitude * share)
        yield Call("vector", {"x": x, **_WHOLE}, [Output.of(right)])


def along(line: Line) -> Calls:
    x = _sparse(line)
    yield Call("vector", {"x": x, "axis": 0}, [Output(x.shape, lambda at: line.reference({"x": x.at(at), "axis": 0}))])


def total(line: Line) -> Calls:
    """Integers add up exactly, so each of them can count."""
    is_scan = line.scope.spec.op == "cumulative_sum"
    if line.row.is_inexact:
        yield from (along if is_scan else reduction)(line)
        return
    x = line.patterned()
    sums = np.cumsum(x.stretches[0].pattern, dtype=np.int64)

    def up_to(at: Array) -> Array:
        return np.asarray(at // PERIOD * sums[-1] + sums[at % PERIOD])

    right = Output(x.shape, up_to) if is_scan else Output.of(up_to(np.array(line.length - 1)))
    yield Call("vector", {"x": x, **({"axis": 0} if is_scan else _WHOLE)}, [right])


def count_nonzero(line: Line) -> Calls:
    x = line.filled(3).marked(line.marks, [0] * len(line.marks))
    yield Call("vector", {"x": x, **_WHOLE}, [Output.of(line.length - len(line.marks))])


def bincount(line: Line) -> Calls:
    if line.row.is_integer:
        x = line.filled(0).marked(line.marks, [1, 2, 2, 3, 3])
        yield Call("vector", {"x": x}, [Output.of(np.array([line.length - len(line.marks), 1, 2, 2]))])


def extreme(line: Line) -> Calls:
    """The element that decides lies past the limit, with its equal after it; or early, so that the tail must not."""
    op = line.scope.spec.op
    is_logical, is_largest = op in ("any", "all"), op in ("max", "argmax", "any")
    others, value = line.filled(not is_largest) if is_logical else line.patterned(), 100 * is_largest
    late, early = line.marks[-2:], line.marks[1:2]
    for kind, axis, places in (("late", None, late), ("late-on-axis", 0, late), ("early", 0, early)):
        args = {"x": others.marked(places, [value] * len(places)), "axis": axis, "keepdims": False}
        yield Call(kind, args, [Output.of(places[0] if op.startswith("arg") else value)])


def top_k(line: Line) -> Calls:
    x = line.patterned().marked(line.marks, [70, 80, 90, 100, 110])
    outputs = [Output.of(line.numbers(110, 100, 90, 80, 70)), Output.of(line.marks[::-1])]
    yield Call("vector", {"x": x, "k": 5, "axis": 0, "largest": True}, outputs)


CALLS: dict[str, Callable[[Line], Calls]] = {
    **{each.__name__: each for each in (mean, count_nonzero, bincount, top_k)},
    **dict.fromkeys(("sum", "cumulative_sum"), total),
    **dict.fromkeys(("prod", "vector_norm", "logsumexp"), reduction),
    **dict.fromkeys(("cumulative_prod", "logcumsumexp", "softmax", "log_softmax"), along),
    **dict.fromkeys(("max", "min", "argmax", "argmin", "any", "all"), extreme),
}
