"""The cases of each check. The latest lists are kept, so that all frameworks and modes share them."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache

from opconform import dtypes
from opconform.cases import indices, narrow, shape_table, sweep
from opconform.cases.case import Case, Scope
from opconform.cases.declared import declared_cases
from opconform.cases.derived.calls import derived_cases
from opconform.cases.filling import with_defined_part
from opconform.cases.label import Variant
from opconform.cases.listing import listed
from opconform.cases.networks import calls_of
from opconform.cases.random_shapes import RANDOM, RANDOM_SAMPLE
from opconform.cases.variants import broken, laid_out
from opconform.judge.answer import Rejection, Result


@listed(lambda case: not isinstance(case.answer, Rejection))
def valid_cases(scope: Scope) -> Iterator[Case]:
    yield from declared_cases(scope)
    yield from added_cases(scope)
    if _sweeps(scope) and scope.spec.model.is_random:
        yield from sweep.cases(scope, RANDOM)
    elif _sweeps(scope):
        yield from sweep.cases(scope, narrow.FEW_SHAPES if narrow.gets_few_shapes(scope) else shape_table.VALUES)
        yield from indices.crowded(scope)
        yield from indices.in_dtypes(scope, dtypes.INTEGER, "plain")
        yield from sweep.cases(scope, shape_table.TUNED)
    yield from derived_cases(scope).valid if scope.has_every_shape and scope.spec.model.has_derived_calls else ()


def invalid_cases(scope: Scope) -> list[Case]:
    """With the calls in a dtype for which the op is invalid or unspecified, and the derived ones that may raise."""
    return _own_invalid_cases(scope) + [case for case in added_cases(scope) if isinstance(case.answer, Rejection)]


def added_cases(scope: Scope, fill: str = "plain") -> Iterator[Case]:
    """From a user's files."""
    return (with_its_kin(scope, case) for case in declared_cases(scope, fill, added=True))


def with_its_kin(scope: Scope, case: Case) -> Case:
    """Known entries pick many cases by their labels. A user's call gets those of the calls that break the same rule."""

    def broken_rule(of: Case) -> tuple[str, bool] | None:
        is_empty = "zero-size" in of.shape_tags
        return (re.sub(r"[^A-Za-z-]", "", of.answer.why), is_empty) if isinstance(of.answer, Rejection) else None

    label = replace(case.label, shape_class="zero-size") if case.is_empty else case.label
    if not (rule := broken_rule(case)):
        return replace(case, label=label)
    dtype = scope.spec.model.dtypes.primary if scope.dtype in scope.spec.model.dtypes.supported else scope.dtype
    others = _own_invalid_cases(Scope(scope.spec, dtype, seed=scope.seed))
    return replace(case, label=label, kin=tuple(other.label for other in others if broken_rule(other) == rule))


@lru_cache(maxsize=2)
def _own_invalid_cases(scope: Scope) -> list[Case]:
    cases = [case for case in declared_cases(scope) if isinstance(case.answer, Rejection)]
    supported = scope.dtype in scope.spec.model.dtypes.supported
    if scope.level != "smoke" and (scope.is_primary or not supported):
        for case in _with_defined_parts(scope, sweep.cases(scope, shape_table.TO_BREAK)):
            cases += broken(scope, case) if isinstance(case.answer, Result) else [case]
    if scope.level != "smoke" and scope.has_every_shape:
        cases += _new_breaks(scope, cases)
    return cases + derived_cases(scope).doubtful


@listed(lambda case: isinstance(case.answer, Result))
def sample_cases(scope: Scope) -> Iterator[Case]:
    yield from declared_cases(scope, first_of_grid=True)
    yield from added_cases(scope)
    yield from (
        sweep.cases(scope, RANDOM_SAMPLE if scope.spec.model.is_random else shape_table.SAMPLE)
        if _sweeps(scope)
        else ()
    )


def laid_out_as_in_networks(scope: Scope) -> Iterator[Case]:
    """The calls of real networks that name a layout, with it on all the tensors that can have it."""
    for case in sweep.cases(scope, shape_table.TUNED_LAYOUTS) if _sweeps(scope) else ():
        wanted = Variant("layout", calls_of(scope.spec)[case.label.stem].layout)
        yield from (each for each in laid_out(scope, case) if each.label.variants == (wanted,))


def _new_breaks(scope: Scope, cases: list[Case]) -> list[Case]:
    """Those that only some calls admit, such as a misshapen optional tensor."""

    def kind(case: Case) -> tuple[str, bool, type]:
        return case.label.flaw, "zero-size" in case.shape_tags, type(case.answer)

    seen = set(map(kind, cases))
    assorted = _with_defined_parts(scope, sweep.cases(scope, shape_table.ASSORTED))
    further = [variant for case in assorted if isinstance(case.answer, Result) for variant in broken(scope, case)]
    return list({kind(case): case for case in reversed(further) if kind(case) not in seen}.values())


def _sweeps(scope: Scope) -> bool:
    return scope.level != "smoke" and scope.dtype in scope.spec.model.dtypes.supported


def _with_defined_parts(scope: Scope, cases: Iterable[Case]) -> Iterator[Case]:
    return (each for case in cases for each in with_defined_part(scope, case))
