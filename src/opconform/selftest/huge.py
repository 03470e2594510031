"""Faults of 32-bit indexing. Unless the huge level is asked for, they and their cases are scaled down to 20 bits."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext
from dataclasses import replace

import numpy as np

from opconform.cases.case import Case
from opconform.cases.huge.case import HugeCase, power_of
from opconform.run.cell import Cell
from opconform.run.check import checks, result_of
from opconform.run.huge import memory_needed
from opconform.run.options import Options
from opconform.run.plan import plan
from opconform.selftest.kernel import Kernel
from opconform.selftest.trial import Outcome, PlantedBackend, Trial
from opconform.spec.catalog import Spec

SCALED_BITS = 20


def _each_limit(acts: Callable[[HugeCase], bool]) -> Callable[[Case], list[str]]:
    return lambda case: [power_of(case.limit)] if isinstance(case, HugeCase) and acts(case) else []


def _reads_past(case: HugeCase) -> bool:
    return any(recipe.size > case.limit for recipe in case.recipes.values())


def _writes_past(case: HugeCase) -> bool:
    return any(sample.size > case.limit for sample in case.samples)


def _counts_past(case: HugeCase) -> bool:
    return any(each.dtype == "int64" and np.any(each.rounded >= case.limit) for each in result_of(case).targets)


KERNELS = [
    Kernel("32-bit-reads", "wrapped.reads_wrap", each=_each_limit(_reads_past), check="huge"),
    Kernel("32-bit-writes", "wrapped.writes_stop", each=_each_limit(_writes_past), check="huge"),
    Kernel("32-bit-results", "wrapped.results_wrap", each=_each_limit(_counts_past), check="huge"),
]


def _cells(spec: Spec, backend: PlantedBackend, options: Options) -> list[Cell]:
    """One, in the first of the op's smallest dtypes."""
    check = checks()["huge"]
    check = check if options.level == "huge" else replace(check, bits=SCALED_BITS)  # type: ignore[type-var]
    planned = plan(replace(options, level="huge"), {spec: [check]}, [backend])
    return sorted(planned, key=lambda cell: cell.dtype == "bool")[:1]


def outcomes(
    spec: Spec, kernels: Sequence[Kernel], backend: PlantedBackend, options: Options
) -> Iterator[tuple[Kernel, Outcome]]:
    cells = _cells(spec, backend, options)
    list(memory_needed(options, cells))  # which raises if there is too little
    for cell in cells:
        with cell.check.around(cell) if options.level == "huge" else nullcontext():
            yield from _try_cell(cell, kernels, options)


def _try_cell(cell: Cell, kernels: Sequence[Kernel], options: Options) -> Iterator[tuple[Kernel, Outcome]]:
    """No probe is huge. So a fault survives wherever a case that it acts on was judged, and none caught it."""
    trial = Trial(cell, options, probing=False)
    for kernel in kernels:
        found = [outcome for _, outcome in trial.outcomes([kernel])]
        yield from ((kernel, outcome) for outcome in found)
        settled = {outcome.place for outcome in found}
        for case in cell.check.cases(cell) if all(settled) else ():
            assert kernel.each
            for place in set(kernel.each(case)) - settled:
                if trial.passes_with(case, kernel, place):
                    settled.add(place)
                    yield kernel, Outcome("SURVIVED", f"{'/'.join((*cell.key, case.name))} misses it", place)
