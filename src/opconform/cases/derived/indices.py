"""One element of an index tensor out of range, and the results of the rules by which frameworks deal with that."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import takewhile

import numpy as np

from opconform.arguments import Args
from opconform.cases.derived.change import Change
from opconform.dtypes import Array
from opconform.judge.acceptance import FROM_THE_END, IN_32_BITS
from opconform.judge.answer import Answer, Open, Result

REACH = 24  # the longest axis whose end is sought
SHORTEST = 3  # on a shorter axis the rules cannot be told apart
FAR = {
    "2^20": 2**20,
    "2^31-1": 2**31 - 1,
    "-2^31": -(2**31),
    "2^32+1": 2**32 + 1,
    "2^63-1": 2**63 - 1,
    "-2^63": -(2**63),
}
FAR_COORDINATES = {"2^31": 2.0**31, "-2^31": -(2.0**31), "2^63": 2.0**63, "inf": math.inf, "nan": math.nan}

Rules = dict[str, list[Result]]


class Index:
    """One element of a tensor of indices, whose legal values the reference is asked for."""

    def __init__(self, args: Args, name: str, at: int, dtype: str) -> None:
        self._args, self._name, self._at = args, name, at
        self._may_widen = args[name].dtype != dtype

    def changes(self, solve: Callable[[Args], Answer]) -> Iterator[tuple[Change, int, int]]:
        """Each with the value, and the length of the axis. There are none where that is too short."""
        if self._args[self._name].dtype.kind not in "iu":
            for word, coordinate in FAR_COORDINATES.items() if self._at else ():
                yield Change(self._name, "extreme", word, self._with(coordinate)), 0, 0
            return
        length = len([*takewhile(lambda value: _is_in_range(solve(self._with(value))), range(REACH))])
        values = {"-1": -1, "-length-1": -length - 1} | ({"length": length} if length < REACH else {})
        values |= {word: far for word, far in FAR.items() if self._at and (length < REACH or far != 2**20)}
        for word, value in values.items() if length >= SHORTEST else ():
            if self._may_widen or self._holds(value):
                detail = f"{self._at}:{word}"
                yield Change(self._name, "out-of-range", detail, self._with(value)), value, length

    def rules(self, value: int, length: int, solve: Callable[[Args], Answer]) -> Rules:
        """What each gives, worked out from the results for the legal values alone."""
        legal = [answer for index in range(length) if isinstance(answer := solve(self._with(index)), Result)]
        if len(legal) < length or len({tuple(each.shapes) for each in legal}) > 1:
            return {}
        cut = (value + 2**31) % 2**32 - 2**31
        return {
            IN_32_BITS: [legal[cut]] if cut != value and -length <= cut < length else [],
            FROM_THE_END: [legal[value]] if -length <= value < 0 else [],
            "clamps": [legal[min(max(value, 0), length - 1)]],
            "wraps": [legal[value % length]],
            "fills": [_combined(legal, _filling(fill)) for fill in (0, math.nan, "min", "max")],
            "skips": [_combined(legal, _commonest)],
        }

    def _holds(self, value: int) -> bool:
        limits = np.iinfo(self._args[self._name].dtype)
        return bool(limits.min <= value <= limits.max)

    def _with(self, value: float) -> Args:
        array = self._args[self._name]
        changed = array.astype(array.dtype if isinstance(value, float) or self._holds(value) else np.int64)
        changed.flat[self._at] = value
        return self._args | {self._name: changed}


def _is_in_range(answer: Answer) -> bool:
    """The call may be open for another reason, as when a permutation no longer is one."""
    return isinstance(answer, Result) or (isinstance(answer, Open) and not answer.is_out_of_range)


def _combined(legal: list[Result], combine: Callable[[Array], Array]) -> Result:
    """`combine` gets the values of one output, stacked by the index that gave them."""
    targets = []
    for position, target in enumerate(legal[0].targets):
        value = combine(np.stack([each.targets[position].expected.value for each in legal]))
        targets.append(replace(target, expected=replace(target.expected, value=np.asarray(value), also=())))
    return replace(legal[0], targets=targets)


def _filling(fill: float | str) -> Callable[[Array], Array]:
    """The elements that depend on the index get one constant."""

    def filled(values: Array) -> Array:
        if values.dtype.kind in "iu":
            constant = getattr(np.iinfo(values.dtype), fill) if isinstance(fill, str) else 0
        else:
            constant = 0 if isinstance(fill, str) else fill
        return np.asarray(np.where((values == values[0]).all(0), values[0], values.dtype.type(constant)))

    return filled


def _commonest(values: Array) -> Array:
    """An update reaches each element for one index at most, so most indices leave it as if there were none."""
    votes = (values[:, None] == values).sum(0)
    commonest = np.take_along_axis(values, votes.argmax(0)[None], 0)[0]
    return np.asarray(np.where(2 * votes.max(0) > len(values), commonest, values.dtype.type(0)))
