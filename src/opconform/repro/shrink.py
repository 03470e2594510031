"""Simpler cases that may fail in the same way, so that a script need not carry thousands of numbers."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from opconform import dtypes
from opconform.arguments import substitute, tensors
from opconform.cases.case import Case, Data
from opconform.dtypes import Array
from opconform.judge.answer import Result, solve
from opconform.judge.problem import Problem
from opconform.spec.catalog import Spec

SMALL = 16


def simpler_cases(spec: Spec, case: Case, problem: Problem) -> Iterator[Case]:
    """The simplest first."""
    for arrays in _candidates(case, problem):
        args = substitute(case.args, arrays)
        answer = solve(spec, args, case.dtype, maybe_invalid=True)
        if type(answer) is type(case.answer):
            yield replace(case, data=Data.of(args, answer if isinstance(answer, Result) else case.answer))


def _candidates(case: Case, problem: Problem) -> Iterator[dict[str, Array]]:
    arrays = tensors(case.args)
    mismatch = problem.mismatch
    if mismatch and mismatch.inputs and mismatch.inputs.keys() == arrays.keys():
        at = np.unravel_index(np.flatnonzero(mismatch.wrong)[0], mismatch.got.shape)
        culprits = {name: np.broadcast_to(array, mismatch.got.shape)[at] for name, array in arrays.items()}
        if not case.layouts:
            yield {name: np.full((1,) * min(arrays[name].ndim, 1), value) for name, value in culprits.items()}
        yield {name: np.full(arrays[name].shape, value) for name, value in culprits.items()}
    if large := {name: array for name, array in arrays.items() if array.size > SMALL and "[" not in name}:
        free = {name: array for name, array in large.items() if name in case.operands or not case.operands}
        yield {name: _ones_but_for_the_rare(array) for name, array in free.items()}
        yield {name: np.resize(array.ravel()[:7], array.shape) for name, array in free.items()}


def _ones_but_for_the_rare(array: Array) -> Array:
    rare = ~np.isfinite(dtypes.widen(array))
    return np.where(rare, array, np.ones_like(array)) if rare.sum() <= 4 else np.ones_like(array)
