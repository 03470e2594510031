"""`--budget`: the order in which a run's cells tell most, and when it must stop."""

import time
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, zip_longest
from typing import TypeVar

from opconform.modes import MODES
from opconform.run.cell import Cell

T = TypeVar("T")

PRIMARY = "primary"
TELLING = (
    ("values", PRIMARY),
    ("values", "bfloat16"),
    ("gradients", PRIMARY),
    ("gradients", "bfloat16"),
    ("layouts", PRIMARY),
    ("values", "float16"),
    ("memory", PRIMARY),
    ("errors", PRIMARY),
    ("gradients", "float16"),
)
"""Checks and dtypes, by how much of a real workload they stand for."""
QUICK = ("float64", "complex128", "int64")
"""Dtypes in which `values` has few shapes, and still every kind of data."""


def deadline(minutes: float) -> float:
    """For a run that starts now. It spares the time that Python took to start, and that of the report."""
    seconds = 60 * minutes
    return time.time() + seconds - min(2 + seconds / 10, seconds / 3, 30)


def most_telling_first(plan: Sequence[Cell]) -> list[Cell]:
    """In rounds, each with one cell of every op. The backends of a cell stay together, since they share its cases."""
    families: dict[str, dict[str, list[Cell]]] = defaultdict(lambda: defaultdict(list))
    for cell in plan:
        families[cell.subject.family][cell.subject.op].append(cell)
    ops = _in_turns(family.values() for family in families.values())
    return [cell for alike in _in_turns(map(_ranked, ops)) for cell in alike]


def _ranked(cells: list[Cell]) -> list[list[Cell]]:
    """Of one op. A quick cell leads, so that even a short run reaches every op."""
    alike = defaultdict(list)
    for cell in sorted(cells, key=_rank):
        alike[cell.key].append(cell)
    quick = [key for key, its in alike.items() if all(map(_is_quick, its))]
    first = min(quick, key=lambda key: QUICK.index(key[2]), default=None)
    return [alike[key] for key in sorted(alike, key=lambda key: key != first)]


def _rank(cell: Cell) -> tuple[bool, int, int, int, int]:
    dtype = PRIMARY if not cell.is_of_an_op or cell.scope.is_primary else cell.dtype
    place = cell.check.name, dtype
    named = TELLING.index(place) if place in TELLING else len(TELLING)
    usual = 0 if dtype == PRIMARY else 1 if cell.check.name == "values" else 2
    return bool(cell.lacking), MODES.index(cell.mode), named, usual, cell.check.position


def _is_quick(cell: Cell) -> bool:
    if (cell.check.name, cell.mode) != ("values", "eager") or not cell.is_of_an_op or cell.lacking:
        return False
    is_swept = cell.level != "smoke" and cell.dtype in cell.spec.model.dtypes.supported
    return is_swept and not cell.scope.is_primary and cell.dtype in QUICK


def _in_turns(queues: Iterable[Iterable[T]]) -> Iterator[T]:
    return (each for each in chain.from_iterable(zip_longest(*queues)) if each is not None)
