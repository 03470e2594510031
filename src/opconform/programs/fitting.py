"""Draws an op's arguments from its spec, such that one of its tensors has a given shape and dtype."""

import math
import random
from collections.abc import Sequence
from functools import cached_property
from typing import Any, TypeVar

import numpy as np

from opconform.arguments import Args, leaves
from opconform.cases.filling import draw_arguments
from opconform.draw import LARGEST_SIZE, LONGEST, Draw, Tensor, Unfit
from opconform.dtypes import DType, Shape
from opconform.spec.catalog import Spec

T = TypeVar("T")
CASTS = ("bool", "int8", "uint8", "int16", "int32", "int64", "float16", "bfloat16", "float32", "float64")
MOST_TENSORS = 6
DRAWS = 12
_FIRST_MARK = 9  # of the lengths by which sizes are traced; generators treat shorter ones specially


class NoFit(Unfit):
    """The op seems to take no tensor of that shape, so it is no use to draw again."""


class ProgramDraw(Draw):
    """Chooses at random, but favours what an earlier step chose, since attributes interact where they are alike."""

    def __init__(self, dtype: str, seed: int, shape: Shape, earlier: dict[str, Any], echo: float) -> None:
        self.dtype, self._seed = dtype, seed
        self.choices: dict[str, Any] = {}
        self.sizes: dict[str, int] = {}
        self.marks_sizes = False
        self._random, self._shape, self._earlier, self._echo = random.Random(seed), shape, earlier, echo

    @cached_property
    def rng(self) -> np.random.Generator:  # type: ignore[override]
        """Slow to make, and few generators need it."""
        return np.random.default_rng(self._seed)

    def pick(self, label: str, options: Sequence[T]) -> T:
        options = [each for each in options if each in CASTS] or options if label == "dtype" else options
        choice, echoes = self._random.choice(options), self._random.random() < self._echo
        if echoes and label != "dtype" and self._earlier.get(label, ...) in options:
            choice = options[options.index(self._earlier[label])]
        self.choices[label] = choice
        return choice

    def variant(self, label: str, options: Sequence[T], in_every_dtype: int = 0) -> T:
        """Most variants of a number are the edges of its dtype, which single ops meet."""
        if all(isinstance(each, int | float) for each in options):
            return self._random.choice([each for each in options if _is_short(each)] or options)
        return self._random.choice(options) if self._random.random() < 0.4 else options[0]

    def size(self, label: str, least: int = 0, most: int = LARGEST_SIZE) -> int:
        usual = self._random.choice((1, 2, 2, 3, 3, 4, 5))
        self.sizes.setdefault(label, _FIRST_MARK + len(self.sizes) if self.marks_sizes else usual)
        return max(least, min(most, self.sizes[label]))

    def shape(self, ranks: tuple[int, int] = (0, 6), most: int = LONGEST) -> Shape:
        shape = self._shape[max(len(self._shape) - ranks[1], 0) :]
        return tuple(min(length, most) for length in (2,) * (ranks[0] - len(shape)) + shape)

    def axis(self, label: str, rank: int) -> int:
        return super().axis("axis" if "axis" not in self.choices else label, rank)


def _is_short(number: Any) -> bool:
    return bool(abs(number) <= 16 and number * 8 == int(number * 8) and repr(number) != "-0.0")


def drawn(spec: Spec, draw: ProgramDraw, keyword: str) -> Args:
    args = draw_arguments(spec, draw, keyword)
    if len([*leaves(args, Tensor)]) > MOST_TENSORS or any(it not in CASTS for _, it in leaves(args, DType)):
        raise Unfit
    return args


class Fitter:
    def __init__(self, choose: random.Random) -> None:
        self.earlier: dict[str, Any] = {}  # the choices of the steps so far
        self.echo = 0.5  # how often a step repeats one of them
        self._choose = choose

    def free(self, spec: Spec, dtype: str, shape: Shape) -> tuple[Args, ProgramDraw]:
        draw = self._draw(dtype, self._choose.getrandbits(32), shape)
        return drawn(spec, draw, self._keyword(spec)), draw

    def around(self, spec: Spec, dtype: str, operand: Tensor) -> tuple[Args, ProgramDraw, str]:
        """With the name of the tensor that the operand fits."""
        main = self._choose.choice([operand.shape, *self._nearby(operand.shape)][: self._choose.choice((1, 99))])
        for attempt in range(DRAWS):
            main = main if attempt < DRAWS // 3 else self._choose.choice([operand.shape, *self._nearby(operand.shape)])
            seed, keyword = self._choose.getrandbits(32), self._keyword(spec)
            try:
                draw = self._draw(dtype, seed, main)
                args = drawn(spec, draw, keyword)
                if draw.sizes:
                    draw = self._draw(dtype, seed, main)
                    draw.sizes = self._sizes_for(spec, self._draw(dtype, seed, main), keyword, operand.shape)
                    args = drawn(spec, draw, keyword)
            except Unfit:
                continue
            slots = leaves(args, Tensor)
            if names := [n for n, it in slots if (it.shape, it.dtype or dtype) == (operand.shape, operand.dtype)]:
                return args, draw, names[0] if self._choose.random() < 0.6 else self._choose.choice(names)
        raise NoFit

    def _sizes_for(self, spec: Spec, marked: ProgramDraw, keyword: str, shape: Shape) -> dict[str, int]:
        """Each size is first given a length of its own, to see on which axis it ends up."""
        marked.marks_sizes = True
        slots = [it.shape for _, it in leaves(drawn(spec, marked, keyword), Tensor) if len(it.shape) == len(shape)]
        if not slots:
            raise Unfit
        lengths = dict(zip(slots[0] if self._choose.random() < 0.6 else self._choose.choice(slots), shape, strict=True))
        return {label: lengths[mark] for label, mark in marked.sizes.items() if mark in lengths}

    def _nearby(self, shape: Shape) -> list[Shape]:
        """A generator may add an axis to its main shape, broadcast it, or cut it in three."""
        around = [(shape[:axis], length, shape[axis + 1 :]) for axis, length in enumerate(shape)]
        shapes = [(2, *shape), (3, *shape), tuple(3 if length == 1 else length for length in shape)]
        shapes += [(*before, *after) for before, _, after in around]
        shapes += [(*before, length // 3, *after) for before, length, after in around if length % 3 == 0]
        return [each for each in shapes if math.prod(each)]

    def _keyword(self, spec: Spec) -> str:
        keywords = [name for name in spec.model.stateless_keywords if name not in spec.model.mixing]
        return self._choose.choice(keywords) if keywords and self._choose.random() < 0.15 else ""

    def _draw(self, dtype: str, seed: int, shape: Shape) -> ProgramDraw:
        return ProgramDraw(dtype, seed, shape, self.earlier, self.echo)
