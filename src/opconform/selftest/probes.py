"""Random calls that owe nothing to the sweep's plans or data. They show that a fault which it missed does fit an op."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import TypeVar

import numpy as np

from opconform import dtypes
from opconform.arguments import leaves, substitute
from opconform.cases.case import Case, Scope, seeded
from opconform.cases.filling import draw_arguments, make_case
from opconform.cases.label import Label
from opconform.draw import LARGEST_SIZE, LONGEST, Draw, Tensor, Unfit
from opconform.dtypes import Array, Shape
from opconform.edges import edge_values
from opconform.judge.answer import Result
from opconform.spec.catalog import Spec

T = TypeVar("T")
# For each call, about the product of its long axes.
_SMALL, _LONG = [1] * 32 + [100] * 8, [5000] * 10 + [70_000] * 6


class _RandomDraw(Draw):
    def __init__(self, dtype: str, rng: np.random.Generator, budget: int) -> None:
        self.dtype, self.rng = dtype, rng
        self._budget, self._is_small = budget, budget == 1

    def pick(self, label: str, options: Sequence[T]) -> T:
        return options[int(self.rng.integers(len(options)))]

    def variant(self, label: str, options: Sequence[T], in_every_dtype: int = 0) -> T:
        return self.pick(label, options) if self.flag(label) else options[0]

    def size(self, label: str, least: int = 0, most: int = LARGEST_SIZE) -> int:
        if self._budget > 8 and self.flag(label):
            return self._long(least, most)
        return min(most, max(least, self.pick(label, (0, *[1, 2, 3, 4] * 4) if self._is_small else (1, 2, 3))))

    def shape(self, ranks: tuple[int, int] = (0, 6), most: int = LONGEST) -> Shape:
        low, high = ranks if self._is_small else (min(max(rank, ranks[0]), ranks[1]) for rank in (1, 2))
        lengths = [self.size("length", most=most) for _ in range(self.pick("rank", range(low, high + 1)))]
        if lengths and self._budget > 8:
            lengths[self.pick("axis", range(len(lengths)))] = self._long(0, most)
        return tuple(lengths)

    def _long(self, least: int, most: int) -> int:
        length = self._budget + self.pick("tail", (0, 1, 7, 29)) if self.flag("all") else math.isqrt(self._budget) + 1
        length = max(least, min(most, self.pick("aligned", (length, length, -(-length // 64) * 64))))
        self._budget //= length
        return length


@lru_cache(maxsize=32)
def probes(spec: Spec, dtype: str, tame: bool) -> list[Case]:
    """The same for every seed. With `tame`, for gradients, they hold only ordinary values."""
    budgets = _SMALL + (_LONG if dtype == spec.model.dtypes.primary else [])
    budgets = [budget for budget in budgets if budget <= 5000 or not tame]
    cases = (case for number, budget in enumerate(budgets) for case in _probe(spec, dtype, number, budget, tame))
    return [case for case in cases if isinstance(case.answer, Result)]


def _probe(spec: Spec, dtype: str, number: int, budget: int, tame: bool) -> Iterator[Case]:
    rng = seeded("probe", spec.op, dtype, number)
    with suppress(Unfit):
        drawn = draw_arguments(spec, _RandomDraw(dtype, rng, budget))
        free = {name: x for name, x in leaves(drawn, Tensor) if not (x.tame or x.finish or x.domain or x.dtype)}
        wild = {} if tame or number % 3 == 0 else {name: _wild(x.shape, dtype, rng) for name, x in free.items()}
        fill = "plain" if not tame else "spread" if spec.model.elementwise and number % 4 == 0 else "tame-with-zeros"
        label = Label("searched", f"probe-{number}", "", fill)
        case = make_case(Scope(spec, dtype), label, substitute(drawn, wild), fill, rng, maybe_invalid=True)
        if "zero-size" in case.shape_tags:  # as known entries expect
            label = replace(label, stem=f"zero-size-{label.stem}", shape_class="zero-size")
        yield replace(case, label=label, operands=(*wild, *case.operands))


def _wild(shape: Shape, dtype: str, rng: np.random.Generator) -> Array:
    """Values around some centre and at some scale, and none, a few or many of them edge values."""
    scale = 10.0 ** rng.choice([-4, 0, 0, 1, 2, 9, 17])
    values = scale * (rng.normal(0, 1, shape) + rng.choice([0, 0, -8, 8]))
    if dtypes.row(dtype).is_complex:
        values = values + 1j * scale * rng.normal(0, 1, shape)
    if not dtypes.is_inexact(dtype):
        values = np.rint(values).astype(np.int64)
    share = rng.choice([0, 2 / max(math.prod(shape), 1), 0.3])
    edges = rng.choice(edge_values(dtype), shape)
    return np.where(rng.random(shape) < share, edges, dtypes.round_to(np.asarray(values), dtype))
