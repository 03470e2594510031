"""Huge calls of any op that treats the slices along some axis, its *lanes*, each by itself.

The reference shows which axis that is. A few lanes of an ordinary case are then repeated along it, and the right value
of a sample is the reference's answer for the sampled lanes.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from opconform import dtypes
from opconform.arguments import Args, substitute, tensors
from opconform.cases import shape_classes as classes
from opconform.cases import sweep, traits
from opconform.cases.case import Case, Data, Scope, seeded
from opconform.cases.filling import fill_out
from opconform.cases.huge.case import HugeCase, bytes_needed, label_for
from opconform.cases.shape_selection import ShapeSelection
from opconform.dtypes import Array, Shape
from opconform.judge.answer import Result, solve
from opconform.recipes import PERIOD, Recipe, Sample, Stretch, edges, windows

TOO_SLOW = ("attention", "convolution", "fft", "fused", "linalg", "quantized")  # their work outgrows their tensors
LARGEST_LANE, MOST_STRETCHES = 600, 32
LARGEST_ATTRIBUTE = 64  # a larger one might name a place among the lanes, and pass the trial only for want of them
TRIAL_LANES, ROW = 199, 59
_SMALL = ShapeSelection([classes.small()])
_ASSORTED = ShapeSelection([classes.attributes(8), classes.combination(32, attributes="random")], data_group="one")


@dataclass(frozen=True)
class _Split:
    """A shape around its axis of lanes."""

    shape: Shape
    axis: int

    @property
    def outer(self) -> int:
        return math.prod(self.shape[: self.axis])

    @property
    def inner(self) -> int:
        return math.prod(self.shape[self.axis + 1 :])

    @property
    def lane(self) -> int:
        return self.outer * self.inner

    @property
    def counted(self) -> int:
        """The elements of a lane, less those of the last of several rows: that row is to start past the limit."""
        return self.lane - self.inner * (self.outer > 2)

    def with_lanes(self, count: int) -> Shape:
        return (*self.shape[: self.axis], count, *self.shape[self.axis + 1 :])

    def sample(self, lanes: Array, count: int) -> Sample:
        rows = np.arange(self.outer)[:, None] * count + lanes
        places = rows[..., None] * self.inner + np.arange(self.inner)
        return Sample(self.with_lanes(count), places.reshape(self.with_lanes(len(lanes))))


@dataclass(frozen=True)
class _Lanes:
    """A small call, and a guess that these of its tensors have lanes along their first or their last axis."""

    scope: Scope
    result: Result
    names: tuple[str, ...]
    end: int
    data_class: str

    @cached_property
    def inputs(self) -> dict[str, _Split]:
        arrays = tensors(self.result.args)
        return {name: _Split(arrays[name].shape, self.end % arrays[name].ndim) for name in self.names}

    @cached_property
    def period(self) -> Array:
        """Which of the small call's lanes each huge one repeats."""
        first = next(iter(self.inputs.values()))
        return (
            seeded(self.scope.seed).permutation(max(PERIOD, first.shape[first.axis]))[:PERIOD] % first.shape[self.end]
        )

    def args_at(self, lanes: Array) -> Args:
        arrays, chosen = tensors(self.result.args), self.period[lanes % PERIOD]
        return substitute(self.result.args, {name: arrays[name].take(chosen, self.end) for name in self.names})

    @cached_property
    def outputs(self) -> list[_Split]:
        """Empty, unless the reference bears the guess out."""
        trial = _judgeable(self.scope, self.args_at(np.arange(TRIAL_LANES)))
        if not trial or len(trial.targets) != len(self.result.targets):
            return []
        splits, chosen = [], np.resize(self.period, TRIAL_LANES)
        for few, many in zip(self.result.values, trial.values, strict=True):
            grown = [axis for axis in range(min(few.ndim, many.ndim)) if few.shape[axis] != many.shape[axis]]
            split = _Split(few.shape, grown[0] if grown else 0)
            if not grown or many.shape != split.with_lanes(TRIAL_LANES) or chosen.max() >= few.shape[split.axis]:
                return []
            if not np.allclose(few.take(chosen, split.axis), many, 1e-12, 0, equal_nan=True):
                return []
            splits.append(split)
        return splits

    @property
    def fits(self) -> bool:
        def are_small(splits: Sequence[_Split]) -> bool:
            return all(0 < split.lane <= LARGEST_LANE and split.outer <= MOST_STRETCHES for split in splits)

        return (
            are_small([*self.inputs.values()]) and bool(self.outputs) and are_small(self.outputs) and self._is_telling
        )

    @property
    def _is_telling(self) -> bool:
        """Whether a lane that is read from the wrong place would show."""
        value = dtypes.widen(self.result.targets[0].rounded).take(self.period, self.outputs[0].axis)
        return bool(np.mean((value != np.roll(value, 1, self.outputs[0].axis)) & (value == value)) >= 0.1)

    @property
    def counted(self) -> int:
        """The elements of a lane that must add up past the limit: in the input and the output, if they are alike."""
        least, most = sorted(max(split.counted for split in side) for side in (self.inputs.values(), self.outputs))
        return least if most <= 1.5 * least else most

    @property
    def cost(self) -> tuple[int, bool, bool, int]:
        """Least memory first; then ordinary values, a call that changes something, and long lanes, for speed."""
        arrays, outputs = tensors(self.result.args), zip(self.outputs, self.result.targets, strict=True)
        inputs = [split.lane * arrays[name].itemsize for name, split in self.inputs.items()]
        need = bytes_needed(inputs, sum(split.lane * target.rounded.itemsize for split, target in outputs))
        return (
            round(need / self.counted / dtypes.row(self.scope.dtype).bits * 8),
            self.data_class != "plain",
            self.result.targets[0].rounded.tobytes() == arrays[self.names[0]].tobytes(),
            -self.counted,
        )

    def case(self, kind: str, limit: int) -> HugeCase:
        reach = max(16, 64 // self.counted)
        count = (limit + limit // 4096) // self.counted + 4 * reach | 1
        splits = [*self.inputs.values(), *self.outputs]
        centres = (edge // split.inner % count for split in splits for edge in edges(split.lane * count))
        lanes = windows([*centres, count], count, reach)
        one_period, recipes = tensors(self.args_at(np.arange(PERIOD))), {}
        for name, split in self.inputs.items():
            rows = one_period[name].reshape(split.outer, -1)
            recipes[name] = Recipe(tuple(Stretch(row, count * split.inner) for row in rows), split.with_lanes(count))
        args = self.args_at(lanes)
        return HugeCase(
            label_for(kind, limit, self.data_class),
            self.scope.dtype,
            Data(lambda: args, self.scope.solver()),
            limit=limit,
            huge_args=substitute(args, recipes),
            samples=[split.sample(lanes, count) for split in self.outputs],
        )


def lane_cases(scope: Scope, limits: Sequence[int]) -> Iterator[HugeCase]:
    if scope.spec.family in TOO_SLOW:
        return
    best = _best(scope, _ordinary_cases(scope)) or _best(scope, _with_zeros(scope, _ordinary_cases(scope)))
    yield from (best[kind].case(kind, limit) for limit in limits for kind in sorted(best, reverse=True))


def _best(scope: Scope, cases: Iterable[Case]) -> dict[str, _Lanes]:
    best: dict[str, _Lanes] = {}
    for case in cases:
        for kind, lanes in (_elementwise if scope.spec.model.elementwise else _at_either_end)(scope, case):
            if lanes.fits and (kind not in best or lanes.cost < best[kind].cost):
                best[kind] = lanes
        if scope.spec.model.elementwise and len(best) == min(len(tensors(case.args)), 2) and _is_plain(best):
            break
    return best


def _is_plain(found: dict[str, _Lanes]) -> bool:
    return all(lanes.data_class == "plain" for lanes in found.values())


def _ordinary_cases(scope: Scope) -> Iterator[Case]:
    for selection in (_SMALL, _ASSORTED):
        for sketch, drawn in sweep.calls_with(scope, selection, keyword=""):
            for case in fill_out(scope, sketch, drawn):
                if 0 < case.size <= 10_000 and isinstance(case.answer, Result) and case.answer.targets:
                    yield case


def _with_zeros(scope: Scope, cases: Iterable[Case]) -> Iterator[Case]:
    """Few, or mostly. To an op such as `any`, all ordinary values are alike."""
    for case in (case for case in cases if case.operands and case.label.data_class == "plain"):
        x = tensors(case.args)[case.operands[0]]
        for share in (0.15, 0.85):
            thinned = np.where(seeded(scope.seed).random(x.shape) < share, np.zeros_like(x), x)
            args = substitute(case.args, {case.operands[0]: thinned})
            yield replace(case, data=Data.of(args, solve(scope.spec, args, scope.dtype, maybe_invalid=True)))


def _at_either_end(scope: Scope, case: Case) -> Iterator[tuple[str, _Lanes]]:
    """Lanes along the first axis lie one after another; those along the last are interleaved, with a huge stride."""
    plain = (value for value in case.args.values() if not isinstance(value, np.ndarray | list))
    if any(abs(number) > LARGEST_ATTRIBUTE for value in plain for number in traits.integers(value)):
        return
    if not (result := _judgeable(scope, case.args)):
        return
    for kind, end, least_rank in (("rows", 0, 1), ("columns", -1, 2)):
        lengths = {name: x.shape[end] for name, x in tensors(case.args).items() if x.ndim >= least_rank}
        alike = (tuple(name for name in lengths if lengths[name] == length) for length in lengths.values())
        for names in dict.fromkeys([*alike, *zip(lengths)]):
            if lengths[names[0]] > 1:
                yield kind, _Lanes(scope, result, names, end, case.label.data_class)


def _elementwise(scope: Scope, case: Case) -> Iterator[tuple[str, _Lanes]]:
    """All the tensors as vectors; and one as a matrix, with a row of each of the others broadcast over it."""
    if not isinstance(case.answer, Result):
        return
    target, arrays = case.answer.targets[0], tensors(case.args)
    shape = target.rounded.shape
    if not len(judged := np.flatnonzero(~np.broadcast_to(target.open, shape))):
        return
    # Each result is as likely as any other, so that a predicate is true about half of the time.
    _, groups, counts = np.unique(dtypes.widen(target.rounded).flat[judged], False, True, True)
    chosen = seeded(scope.seed).choice(judged, PERIOD, p=1 / counts[groups] / len(counts))
    for names in dict.fromkeys([tuple(arrays), tuple(name for name, x in arrays.items() if x.ndim)]):
        try:
            vectors = {name: np.broadcast_to(arrays[name], shape).flat[chosen] for name in names}
        except ValueError:  # a tensor of parameters, which does not line up with the elements
            continue
        if names and (result := _judgeable(scope, substitute(case.args, vectors))):
            yield "vector", _Lanes(scope, result, names, 0, case.label.data_class)
            main = next((name for name in names if arrays[name].dtype == scope.dtype), names[0])
            rows = {name: np.resize(x, (PERIOD, ROW) if name == main else ROW) for name, x in vectors.items()}
            if names[1:] and (result := _judgeable(scope, substitute(case.args, rows))):
                yield "broadcast", _Lanes(scope, result, (main,), 0, case.label.data_class)
            return


def _judgeable(scope: Scope, args: Args) -> Result | None:
    answer = solve(scope.spec, args, scope.dtype, maybe_invalid=True)
    return answer if isinstance(answer, Result) and not any(each.open.any() for each in answer.targets) else None
