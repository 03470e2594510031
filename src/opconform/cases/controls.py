"""Controls: valid calls like a given one, whose fate says what the backend's answer to that one is worth."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import islice

import numpy as np

from opconform.arguments import map_tensors, tensors
from opconform.cases import shape_table, sweep, traits
from opconform.cases.case import Case, Data, Scope, is_plain
from opconform.cases.declared import declared_cases
from opconform.cases.label import Variant
from opconform.cases.sources import valid_cases

OTHER_SIZES = 6


def nearest_valid(scope: Scope, case: Case) -> Iterator[Case]:
    """One in the case's dtype or, if the op does not take that, one in each dtype that it does."""
    dtypes = scope.spec.model.dtypes
    fitting = [scope.dtype] if scope.dtype in dtypes.supported else dict.fromkeys([dtypes.primary, *dtypes.supported])
    for dtype in fitting:
        if candidates := _ordinary(replace(scope, dtype=dtype)):
            yield max(candidates, key=lambda other: (_likeness(scope, case, other), -other.size))


def with_other_tensors(scope: Scope, case: Case) -> Iterator[Case]:
    """Valid calls in the same form and with the same attributes, or attributes of the same classes."""
    if scope.dtype not in scope.spec.model.dtypes.supported:
        return
    args = map_tensors(case.args, lambda array: np.array(array[(slice(2),) * array.ndim]))
    cut = Case(case.label.varied(Variant("part", "cut")), case.dtype, Data(lambda: args, scope.solver(True)))
    wanted = traits.classes(scope.spec.model, case.args)
    alike = [other for other in valid_cases(scope) if traits.classes(scope.spec.model, other.args) == wanted]
    by_size = sorted(filter(is_plain, alike), key=lambda other: other.size)
    for other in filter(is_plain, (cut, *by_size[:: len(by_size) // OTHER_SIZES + 1])):
        yield replace(other, form=case.form)


@lru_cache(maxsize=4)
def _ordinary(scope: Scope) -> list[Case]:
    """The values check has these shapes too, so a compiler meets no new one."""
    return list(filter(is_plain, (*declared_cases(scope), *islice(sweep.cases(scope, shape_table.TO_BREAK), 1))))


def _likeness(scope: Scope, case: Case, other: Case) -> tuple[int, ...]:
    model = scope.spec.model

    def ranks(of: Case) -> list[tuple[str, int]]:
        return [(name, array.ndim) for name, array in tensors(of.args).items()]

    aspects = (lambda of: traits.words(model, of.args), lambda of: traits.classes(model, of.args), ranks)
    return tuple(len({*aspect(case)} & {*aspect(other)}) for aspect in aspects)
