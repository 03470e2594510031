"""Huge calls in which the op works along the huge axis. Each states its right values for any length.

The tests hold each against the op's reference, at a length that the reference can compute.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from opconform import dtypes
from opconform.arguments import Args, leaves, substitute
from opconform.cases.case import Data, Scope
from opconform.cases.huge import movements, reductions
from opconform.cases.huge.case import HugeCase, label_for
from opconform.cases.huge.line import Calls, Line
from opconform.expected import Expected
from opconform.judge.answer import Result, solve
from opconform.recipes import Recipe, around_edges

CALLS: dict[str, Callable[[Line], Calls]] = movements.CALLS | reductions.CALLS
SMALL_LIMIT = 256


def long_axis_cases(scope: Scope, limits: Sequence[int]) -> Iterator[HugeCase]:
    # A narrow dtype cannot hold the numbers in which the calls state their answers.
    if not (calls := CALLS.get(scope.spec.op)) or dtypes.row(scope.dtype).is_narrow:
        return
    for limit in limits:
        line = Line(scope, limit)
        for huge, small in zip(calls(line), calls(Line(scope, SMALL_LIMIT)), strict=True):
            args = built(line.complete(small.args))
            if not isinstance(like := solve(scope.spec, args, scope.dtype), Result):
                continue
            samples = [around_edges(output.shape) for output in huge.outputs]
            targets = [
                replace(target, expected=_expected(output.at(sample.places), target.expected.value))
                for target, output, sample in zip(like.targets, huge.outputs, samples, strict=True)
            ]
            yield HugeCase(
                label_for(huge.kind, limit),
                scope.dtype,
                Data.of(args, replace(like, targets=targets, claims=None)),
                limit=limit,
                huge_args=line.complete(huge.args),
                samples=samples,
            )


def built(args: Args) -> Args:
    return substitute(args, {name: recipe.built() for name, recipe in leaves(args, Recipe)})


def _expected(values: dtypes.Array | Expected, like: dtypes.Array) -> Expected:
    expected = values if isinstance(values, Expected) else Expected(values)
    return replace(expected, value=np.asarray(expected.value).astype(like.dtype))
