"""Random changes to a valid call, which owe nothing to the derived calls. They show which checks an op needs."""

import math
from collections.abc import Iterator
from contextlib import closing
from typing import Any

import numpy as np

from opconform.arguments import Args, substitute, tensors
from opconform.cases.case import Case, Data, seeded
from opconform.cases.derived.oracle import oracle_for
from opconform.cases.label import Variant
from opconform.dtypes import Array
from opconform.judge.answer import Rejection
from opconform.spec.catalog import Spec

MUTATED = "mutated"
EACH = 6  # for one valid call


def mutations(spec: Spec, valid: list[Case]) -> Iterator[Case]:
    """Those that must raise."""
    if not valid or not spec.model.has_derived_calls:
        return
    with closing(oracle_for(spec, valid[0].dtype)) as oracle:
        for case in valid:
            rng = seeded(MUTATED, spec.op, case.name)
            names = [name for name, value in case.args.items() if type(value) in (int, tuple)] + [*tensors(case.args)]
            for name in map(str, rng.choice(names, EACH if names else 0)):
                args = _mutated(case.args, name, rng)
                if isinstance(answer := oracle.answer(args), Rejection):
                    label = case.label.varied(Variant("broken", MUTATED, name))
                    yield Case(label, case.dtype, Data.of(args, answer), origin=case)


def _mutated(args: Args, name: str, rng: np.random.Generator) -> Args:
    if (array := tensors(args).get(name)) is None:
        return args | {name: _renumbered(args[name], rng)}
    return substitute(args, {name: _reshaped(array, rng)})


def _renumbered(value: Any, rng: np.random.Generator) -> Any:
    if type(value) is int:
        return [0, -int(rng.integers(1, 9)), value + int(rng.integers(1, 9)), 2**63 - 1][rng.integers(4)]
    if not isinstance(value, tuple) or not value:
        return value
    at = int(rng.integers(len(value)))
    items = [(), (value[at],) * 2, *[(_renumbered(value[at], rng),)] * 4][rng.integers(6)]
    return (*value[:at], *items, *value[at + 1 :])


def _reshaped(array: Array, rng: np.random.Generator) -> Array:
    shape, at = array.shape, int(rng.integers(max(array.ndim, 1)))
    length, step = math.prod(shape[at : at + 1]), int(rng.integers(1, 4))
    lengths = [(), (length, 2), (max(length - step, 1),), (length + step,)][rng.integers(4)]
    return np.resize(array, (*shape[:at], *lengths, *shape[at + 1 :]))
