"""Makes a failing case simpler, step by step, for as long as it fails in the same way.

The aim is a script that a person might have written: small tensors of round numbers, or large ones from a recipe.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import islice

import numpy as np

from opconform import dtypes
from opconform.arguments import Args, argument_of, substitute, tensors
from opconform.cases.case import Case, Data
from opconform.cases.slice import Slice
from opconform.dtypes import Array
from opconform.judge.answer import Open, Rejection, Result, solve
from opconform.judge.problem import Problem
from opconform.repro import literals
from opconform.spec.catalog import Spec
from opconform.symptoms import CRASH_OR_HANG

MOST_TRIES = 60
SMALL = 6  # elements, which are not worth cutting
SHORT = 250  # characters, of the source of a tensor
CLEAR = 2.0
_CYCLE = 7  # a prime, so that rows differ

Attempt = Callable[[Case], Problem | None]
"""Runs a case, and gives its problem if that is still the same."""


class Shrinking:
    def __init__(self, spec: Spec, case: Case, problem: Problem, attempt: Attempt) -> None:
        self._spec, self.case, self.problem, self._attempt = spec, case, problem, attempt
        self._tries = 0

    def run(self, has_seeds: bool) -> None:
        if self.problem.symptom in CRASH_OR_HANG:  # each step that works costs a new worker
            if self._long() and not self._first(map(self._with, self._each_element())) and (long := self._long()):
                self._first(self._with(arrays) for arrays in islice(self._all_at_once(long), 2))
            return
        if isinstance(self.case, Slice):
            self._first([replace(self.case, batch=())])
        seeded = has_seeds and self._simplify_seeds()
        self._first(map(self._with, self._culprits()))
        self._cut(lambda length: (1, 2, 3), limit=12)
        self._simplify_values()
        while self._long() and self._cut(lambda length: (length // 8, length // 2), limit=6):
            pass
        if has_seeds and not seeded:
            self._simplify_seeds()

    def _first(self, candidates: Iterable[Case | None]) -> bool:
        """Takes the first that still fails, and not by a hair unless that is the price of a short script."""
        for case in islice(filter(None, candidates), max(MOST_TRIES - self._tries, 0)):
            self._tries += 1
            if (problem := self._attempt(case)) and (_margin(problem) >= _margin(self.problem) or self._long()):
                self.case, self.problem = case, problem
                return True
        return False

    def _with(self, changes: Args) -> Case | None:
        """None if the spec would ask something else of it."""
        case, was = self.case, self.case.answer
        args = substitute(case.args, changes)
        rows = {name: x for name, x in tensors(args).items() if case.layouts.get(name) == "broadcast"}
        args = substitute(args, {name: np.broadcast_to(x[:1], x.shape).copy() for name, x in rows.items()})
        if isinstance(was, Open):
            return None
        try:
            answer = solve(self._spec, args, case.dtype, maybe_invalid=True)
        except Exception:  # a reference need not foresee such a call
            return None
        if isinstance(was, Result) and isinstance(answer, Result):
            answer = replace(answer, may_refuse=was.may_refuse, may_promote=was.may_promote)
        elif isinstance(was, Rejection) and isinstance(answer, Rejection) and answer.requirement == was.requirement:
            answer = replace(answer, of_dtype=was.of_dtype)
        else:
            return None
        return replace(case, data=Data.of(args, answer))

    def _simplify_seeds(self) -> bool:
        case = self.case
        return self._first(
            replace(case, question=case.question._replace(seeds=it)) for it in ("ones", "cycling", "halves")
        )

    def _culprits(self) -> Iterator[Args]:
        """Where each element is a call of its own: the worst one alone, and then everywhere."""
        arrays, mismatch = tensors(self.case.args), self.problem.mismatch
        if mismatch and mismatch.inputs and mismatch.inputs.keys() == arrays.keys() and mismatch.got.size > 1:
            values = {name: np.broadcast_to(x, mismatch.got.shape)[mismatch.worst] for name, x in arrays.items()}
            if not self.case.layouts and not isinstance(self.case, Slice):
                yield {name: np.full((1,) * min(arrays[name].ndim, 1), value) for name, value in values.items()}
            yield {name: np.full(arrays[name].shape, value) for name, value in values.items()}

    def _each_element(self) -> Iterator[Args]:
        """A crash does not say which element it was, so each is tried alone: the most extreme first."""
        arrays = tensors(self.case.args)
        if not (self._spec.model.elementwise and isinstance(self.case.answer, Result)):
            return
        elements = set(zip(*(x.flat for x in np.broadcast_arrays(*arrays.values())), strict=True))
        edges = [{0, -1, x.min(), x.max()} for x in arrays.values()]
        ranked = sorted(elements, key=lambda values: (-sum(map(set.__contains__, edges, values)), repr(values)))
        for values in ranked[: MOST_TRIES // 2]:
            yield {name: np.full((1,) * arrays[name].ndim, value) for name, value in zip(arrays, values, strict=True)}

    def _cut(self, shorter: Callable[[int], Iterable[int]], limit: int) -> bool:
        """Each length in turn, in all the axes that have it."""
        before, last = self.case, self._tries + limit
        for length in sorted({n for x in tensors(before.args).values() for n in x.shape}, reverse=True):
            if self.case.size > SMALL and self._tries < last:
                self._first(self._with(self._cut_to(length, new)) for new in shorter(length) if 0 < new < length)
        return self.case is not before

    def _cut_to(self, length: int, new: int) -> Args:
        """The part that is kept holds the first NaN or infinity, or else the worst element."""
        arrays, mismatch = tensors(self.case.args), self.problem.mismatch
        places = [(x.shape, rare[0]) for x in arrays.values() if len(rare := np.argwhere(_is_rare(x)))]
        places += [(mismatch.got.shape, mismatch.worst)] if mismatch else []
        focus = next((int(at) for shape, place in places for n, at in zip(shape, place, strict=True) if n == length), 0)
        kept = slice(start := min(focus, length - new), start + new)
        cut = {
            name: np.array(x[tuple(kept if n == length else slice(None) for n in x.shape)])
            for name, x in arrays.items()
        }
        shapes = {name: it for name, it in self.case.args.items() if isinstance(it, tuple) and "shape" in name}
        return cut | {name: tuple(new if n == length else n for n in shape) for name, shape in shapes.items()}

    def _simplify_values(self) -> None:
        free = self.case.operands or self._spec.model.operands
        arrays = tensors(self.case.args)
        names = [name for name, x in arrays.items() if not _is_neat(x) and {name, argument_of(name)} & {*free}]
        if names[1:] and self._first(map(self._with, self._all_at_once(names))):
            return
        for seed, name in enumerate(sorted(arrays, key=lambda name: -arrays[name].size)):
            if not _is_neat(x := arrays[name]):
                others = _simpler(x, seed) if name in names or _is_long(x) else _rounded(x)
                self._first(self._with({name: it}) for it in _distinct(others, x) if not _is_long(it))

    def _all_at_once(self, names: list[str]) -> Iterator[Args]:
        arrays = tensors(self.case.args)
        for simplify in (_ones_but_for_the_rare, _cycle):
            yield {name: simplify(arrays[name]) for name in names}

    def _long(self) -> list[str]:
        return [name for name, x in tensors(self.case.args).items() if _is_long(x)]


def _is_long(x: Array) -> bool:
    return len(literals.array(x)) > SHORT


def _is_neat(x: Array) -> bool:
    return (x.size <= 2 * SMALL or literals.is_constant(x)) and not re.search(r"\.\d{3}", literals.array(x))


def _margin(problem: Problem) -> float:
    """How many times its bound the worst element is off, up to a number that leaves no doubt."""
    if not (mismatch := problem.mismatch) or mismatch.target.allowed is None:
        return CLEAR
    at, target = mismatch.worst, mismatch.target
    error = mismatch.ulps[at] * target.spacing[at]
    return float(np.fmin(error / np.broadcast_to(mismatch.target.allowed, mismatch.got.shape)[at], CLEAR))


def _is_rare(x: Array) -> Array:
    return np.asarray(~np.isfinite(dtypes.widen(x)))


def _like(values: Array, x: Array) -> Array:
    return dtypes.round_to(np.asarray(values), dtypes.name_of(x.dtype))


def _simpler(x: Array, seed: int) -> Iterator[Array]:
    """The simplest first."""
    yield _ones_but_for_the_rare(x)
    yield _like(np.arange(1, x.size + 1).reshape(x.shape), x) if x.size <= 100 else _cycle(x)
    yield from _rounded(x)
    wide = dtypes.widen(x)
    if x.dtype.kind not in "bc":
        halves = np.where(2 * np.arange(x.size) < x.size, 1, -1).reshape(x.shape)  # a long sum that cancels
        yield from (_like(halves * size, x) for size in (1, 3))
        yield _like(np.sign(wide), x)
        yield _like(np.sign(wide) * np.abs(wide).max(), x)
    yield from (_cycle(x), np.resize(x.ravel()[:_CYCLE], x.shape))
    yield np.repeat(x.ravel()[:: (step := -(-x.size // 8))], step)[: x.size].reshape(x.shape)
    yield from (np.broadcast_to(x[(*[slice(None)] * axis, slice(1))], x.shape).copy() for axis in range(x.ndim))
    if x.size > 2 * SMALL:
        yield from literals.random_arrays(x, seed % len(literals.SEEDS))
        yield from (np.full(x.shape, value) for value in (*_like(np.array([0, 0.1]), x), x.flat[np.abs(wide).argmax()]))
        # Where it is the edge values that matter, they keep their places.
        odd = _is_rare(x) | (wide == 0) | (np.abs(wide) > 1e4) | (np.abs(wide) < 1e-4)
        yield np.where(odd, x, np.ones_like(x))
        yield np.where(np.arange(x.size).reshape(x.shape) == odd.argmax(), x, np.ones_like(x))


def _rounded(x: Array) -> Iterator[Array]:
    """To one significant digit, and to two."""
    wide = dtypes.widen(x)
    for digits in (1, 2) if dtypes.row_of(x).is_inexact else ():
        parts = [_in_digits(part, digits) for part in ((wide.real, wide.imag) if wide.dtype.kind == "c" else (wide,))]
        yield _like(np.stack(parts, -1).view(complex)[..., 0] if parts[1:] else parts[0], x)


def _in_digits(values: Array, digits: int) -> Array:
    if values.size > literals.LISTED:  # of which only the first are kept
        return np.resize(_in_digits(values.ravel()[:_CYCLE], digits), values.shape)
    return np.array([float(f"{value:.{digits}g}") for value in values.flat]).reshape(values.shape)


def _ones_but_for_the_rare(x: Array) -> Array:
    return np.where(rare, x, np.ones_like(x)) if (rare := _is_rare(x)).sum() <= 4 else np.ones_like(x)


def _cycle(x: Array) -> Array:
    return np.resize(next(_rounded(head := x.ravel()[:_CYCLE]), head), x.shape)


def _distinct(arrays: Iterable[Array], own: Array) -> Iterator[Array]:
    seen = {own.tobytes()}
    for array in map(np.asarray, arrays):
        if array.tobytes() not in seen:
            seen.add(array.tobytes())
            yield array
