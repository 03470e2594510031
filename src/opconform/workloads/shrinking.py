"""Cuts a call down to what the reference can work out quickly, and in little memory."""

import math
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from opconform.arguments import Args, argument_of, substitute
from opconform.cases.case import seeded
from opconform.dtypes import Shape
from opconform.tiles import Axis, Tiling
from opconform.workloads.lanes import lanes_of
from opconform.workloads.mapping import Trial

WHOLE = 2**17  # elements of the largest tensor; a larger call is cut down to about this
DENSE = 2**20  # up to which no capital is cut
MOST = 2**23  # that the reference is given at all; it and the judge take about 150 bytes for each
MOST_FOR_GRADIENTS = 2**21
# Primes, so that a wrong index finds another value, unless it is off by a multiple of one.
_PERIODS = (131071, 65521, 32749, 16381, 8191, 4093, 2039, 1021, 509, 251, 127, 61, 31, 13, 7, 5, 3, 2, 1)


class Shrunk:
    """A trial's small call, and how its tensors make those of the large one."""

    def __init__(self, trial: Trial) -> None:
        self.trial, self.lanes = trial, lanes_of(trial)
        shapes = {name: x.shape for name, x in trial.operands.items()}
        attributes = {name: trial.args.get(name) for name in self.lanes.args if name not in shapes}
        self._attributes = {name: it for name, it in attributes.items() if isinstance(it, int | tuple)}
        shapes |= {name: it if isinstance(it, tuple) else (it,) for name, it in self._attributes.items()}
        parts = [*((self._framed(shape), self._letters(name)) for name, shape in shapes.items()), *self.lanes.work]
        self._lengths: dict[str, int] = {}  # an axis may be a multiple of its letter's, as the heads of a query are
        for length, letter in (axis for part in parts for axis in _lettered(*part) if axis[1] != "."):
            self._lengths[letter] = math.gcd(length, self._lengths.get(letter, 0))
        self._lengths = {letter: length for letter, length in self._lengths.items() if length > 1}
        spanned = [letter for letter in self.lanes.outputs[0] if letter in self._lengths]
        self._parts = [*parts, (tuple(map(self._lengths.__getitem__, spanned)), "".join(spanned))]
        if self.lanes.frame is None and len(self.lanes.outputs[0]) in (0, len(trial.result)):
            self._parts.append((trial.result, self.lanes.outputs[0]))
        self._periods = dict(self._lengths)
        self._cut(str.islower, WHOLE, least=3)
        self._cut(str.isupper, DENSE, least=3)
        self._cut(str.isalpha, self._most, least=1)

    @property
    def is_whole(self) -> bool:
        return self._periods == self._lengths

    @property
    def is_too_large(self) -> bool:
        return any(self._size(*part) > self._most for part in self._parts)

    @property
    def share(self) -> float:
        """Of the large call's elements along the capitals, that the small one has."""
        return math.prod(self._periods[each] / length for each, length in self._lengths.items() if each.isupper())

    @property
    def args(self) -> Args:
        if self.is_whole:
            return self.trial.args
        small = {name: replace(x, shape=self.of_input(name).periods) for name, x in self.trial.operands.items()}
        return substitute(self.trial.args, small) | {name: self._attribute(name) for name in self._attributes}

    def of_input(self, name: str) -> Tiling:
        tiling = self._tiling(self.trial.operands[name].shape, self._letters(name), "")
        return replace(tiling, filler=self.lanes.fillers.get(name, 0))

    def of_gradient(self, name: str) -> Tiling:
        return self._tiling(self.trial.operands[name].shape, self._letters(name), self._summed)

    def of_output(self, index: int, small: Shape) -> Tiling:
        """Or of its cotangent, in a trial of gradients."""
        letters = self.lanes.outputs[min(index, len(self.lanes.outputs) - 1)]
        lettered = zip(small, _aligned(letters, len(small)), strict=True)
        whole = tuple(length // self._periods.get(it, 1) * self._lengths.get(it, 1) for length, it in lettered)
        return self._tiling(whole if self.lanes.frame is None else self.trial.args["shape"], letters, self._summed)

    @property
    def _most(self) -> int:
        return MOST_FOR_GRADIENTS if self.trial.wrt else MOST

    @property
    def _summed(self) -> set[str]:
        """The letters over which a gradient adds up. Along those, only the picks get a cotangent."""
        shapes = ((self._framed(self.trial.operands[name].shape), self._letters(name)) for name in self.trial.wrt)
        owns = [{letter for _, letter in _lettered(*each)} for each in shapes]
        return {letter for letter in self._lengths if any(letter not in own for own in owns)}

    def _letters(self, name: str) -> str:
        return self.lanes.args.get(name) or self.lanes.args.get(argument_of(name), "")

    def _framed(self, shape: Shape) -> Shape:
        return shape if self.lanes.frame is None else self.lanes.frame

    def _attribute(self, name: str) -> Any:
        value = self._attributes[name]
        small = self._tiling(value if isinstance(value, tuple) else (value,), self._letters(name), "").periods
        return small if isinstance(value, tuple) else small[0]

    def _tiling(self, shape: Shape, letters: str, sparse: Iterable[str]) -> Tiling:
        axes = []
        for length, letter in _lettered(self._framed(shape), letters):
            whole, period = self._lengths.get(letter, 1), self._periods.get(letter, 1)
            each, picks = length // whole, None
            if period < whole and (letter.isupper() or letter in sparse):
                picks = tuple(pick * each + at for pick in self._picks(letter) for at in range(each))
            axes.append(Axis(length, period * each, picks))
        return Tiling(shape, tuple(axes))

    def _picks(self, letter: str) -> list[int]:
        """One repeat of each slice, with those at both ends among them."""
        length, period = self._lengths[letter], self._periods[letter]
        repeats = seeded(self.trial.stem, letter).integers(0, length // period, period)
        picks = [at + period * int(repeat) for at, repeat in enumerate(repeats)]
        picks[0], picks[(length - 1) % period] = 0, length - 1
        return picks

    def _size(self, shape: Shape, letters: str) -> int:
        axes = _lettered(shape, letters)
        return math.prod(length // self._lengths.get(it, 1) * self._periods.get(it, 1) for length, it in axes)

    def _cut(self, is_chosen: Callable[[str], bool], most: int, least: int) -> None:
        """The longest axis first, of the tensors that are too large."""
        while True:
            large = (part for part in self._parts if self._size(*part) > most)
            letters = [
                it for part in large for _, it in _lettered(*part) if is_chosen(it) and self._periods.get(it, 0) > least
            ]
            if not letters:
                return
            letter = max(letters, key=self._periods.__getitem__)
            self._periods[letter] = next(period for period in _PERIODS if period < self._periods[letter])


def _lettered(shape: Shape, letters: str) -> list[tuple[int, str]]:
    """An axis that is broadcast, or empty, has no letter."""
    axes = zip(shape, _aligned(letters, len(shape)), strict=True)
    return [(length, letter if length > 1 else ".") for length, letter in axes]


def _aligned(letters: str, rank: int) -> str:
    return ("." * rank + letters)[len(letters) :]
