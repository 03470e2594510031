"""The search: Hypothesis draws from the same argument kinds as the sweep, and shrinks what fails."""

import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

import hypothesis
import numpy as np
from hypothesis import strategies

from opconform.cases import stable_draws
from opconform.cases.case import Case, Scope, seeded
from opconform.cases.data_groups import DataGroup, fills_for
from opconform.cases.filling import draw_arguments, make_case
from opconform.cases.label import Label
from opconform.draw import LARGEST_SIZE, LONGEST, Draw, Unfit
from opconform.dtypes import Shape
from opconform.judge.answer import Result

T = TypeVar("T")
SHRINK_SECONDS = 15


class SearchDraw(Draw):
    def __init__(self, dtype: str, data: strategies.DataObject, seed: int) -> None:
        self.dtype, self._data, self._has_long_axis = dtype, data, False
        # One small draw: Hypothesis spends its examples on varying each, and these vary no shape.
        self.rng = np.random.default_rng([seed, self._between(0, 99)])

    def pick(self, label: str, options: Sequence[T]) -> T:
        return options[self._between(0, len(options) - 1)]

    def variant(self, label: str, options: Sequence[T], in_every_dtype: int = 0) -> T:
        return self.pick(label, options)

    def integer(self, label: str, low: int, high: int) -> int:
        if high < low:
            raise Unfit
        return self._between(low, high)

    def size(self, label: str, least: int = 0, most: int = LARGEST_SIZE) -> int:
        if not self._has_long_axis and most > 8 and self._between(0, 3) == 3:
            self._has_long_axis = True
            return self._between(least, min(most, 300))
        # Zero comes last: Hypothesis favours the first option, and a zero anywhere empties the whole tensor.
        return self.pick(label, [n for n in (1, 2, 3, 4, 5, 7, 0) if least <= n <= most] or [least])

    def shape(self, ranks: tuple[int, int] = (0, 6), most: int = LONGEST) -> Shape:
        return tuple(
            self.size("length", most=most) for _ in range(self._between(ranks[0], max(ranks[0], min(ranks[1], 4))))
        )

    def _between(self, low: int, high: int) -> int:
        return self._data.draw(stable_draws.integers(low, high))


class _Found(Exception):
    pass


def search(
    scope: Scope,
    examples: int,
    data_group: DataGroup,
    vary: Callable[[Case], Iterable[Case]],
    fails: Callable[[Case], bool],
) -> Case | None:
    """The simplest failing case that `examples` draws lead to. Only the nightly search follows the run's seed."""
    fills = fills_for(scope.spec, scope.dtype, data_group)
    model = scope.spec.model
    # A keyword with arithmetic of its own is all but another op, and would take most of a short search's few draws.
    is_long = scope.level == "nightly"
    keywords = ["", *(name for name in model.stateless_keywords if is_long or not model.changes_the_arithmetic(name))]
    seed = int(seeded(scope.spec.op, scope.dtype, is_long and scope.seed).integers(2**32))
    found: list[Case] = []
    stop_shrinking = float("inf")

    @hypothesis.seed(seed)
    @hypothesis.settings(
        max_examples=examples,
        database=None,
        deadline=None,
        phases=(hypothesis.Phase.generate, hypothesis.Phase.shrink),
        suppress_health_check=list(hypothesis.HealthCheck),
        verbosity=hypothesis.Verbosity.quiet,
        report_multiple_bugs=False,
    )
    @hypothesis.given(strategies.data())
    def attempt(data: strategies.DataObject) -> None:
        nonlocal stop_shrinking
        draw = SearchDraw(scope.dtype, data, seed)
        try:
            drawn = draw_arguments(scope.spec, draw, draw.pick("keyword", keywords) if keywords[1:] else "")
        except Unfit:
            hypothesis.reject()
        fill = draw.pick("fill", fills)
        valid = make_case(scope, Label("searched", "search", "", fill, names_data=True), drawn, fill, draw.rng)
        if "zero-size" in valid.shape_tags:  # of the same class as the sweep's, so that known entries match both
            valid = replace(valid, label=Label("searched", "zero-size-search", "zero-size"))
        variants = list(vary(valid)) if isinstance(valid.answer, Result) else []
        if variants and time.monotonic() < stop_shrinking and fails(case := draw.pick("variant", variants)):
            found.append(case)
            stop_shrinking = min(stop_shrinking, time.monotonic() + SHRINK_SECONDS)
            raise _Found

    # Flaky means that shrinking ran out of time, or that the kernel fails only now and then. The case stands.
    with suppress(_Found, hypothesis.errors.Flaky, hypothesis.errors.Unsatisfiable):
        attempt()
    return found[-1] if found else None
