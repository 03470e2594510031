"""The cases of each check. The latest lists are kept, so that all frameworks and modes share them."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from opconform import dtypes
from opconform.arguments import tensors
from opconform.cases import sweep
from opconform.cases.case import Case, Scope
from opconform.cases.declared import declared_cases
from opconform.cases.variants import broken
from opconform.judge.answer import Rejection, Result
from opconform.judge.gradients import is_differentiated


@lru_cache(maxsize=2)
def valid_cases(scope: Scope) -> list[Case]:
    swept = sweep.values(scope) if _sweeps(scope) else ()
    return [case for case in (*declared_cases(scope), *swept) if not isinstance(case.answer, Rejection)]


@lru_cache(maxsize=2)
def invalid_cases(scope: Scope) -> list[Case]:
    """With the calls in a dtype for which the op is invalid or unspecified."""
    cases = [case for case in declared_cases(scope) if isinstance(case.answer, Rejection)]
    supported = scope.dtype in scope.spec.model.dtypes.supported
    if scope.level != "smoke" and (scope.is_primary or not supported):
        for case in sweep.to_break(scope):
            cases += broken(scope, case) if isinstance(case.answer, Result) else [case]
    if scope.level != "smoke" and scope.has_every_shape:
        cases += _new_breaks(scope, cases)
    return cases


@lru_cache(maxsize=2)
def differentiable_cases(scope: Scope) -> list[Case]:
    swept = sweep.gradients(scope) if _sweeps(scope) else ()
    return list(filter(is_differentiable, _with_results((*declared_cases(scope, "tame"), *swept))))


@lru_cache(maxsize=2)
def sample_cases(scope: Scope) -> list[Case]:
    swept = sweep.sample(scope) if _sweeps(scope) else ()
    return _with_results((*declared_cases(scope, first_of_grid=True), *swept))


def _new_breaks(scope: Scope, cases: list[Case]) -> list[Case]:
    """Those that only some calls admit, such as a misshapen optional tensor."""

    def kind(case: Case) -> tuple[str, bool, type]:
        return case.name.partition("-on-")[0], "zero-size" in case.shape_tags, type(case.answer)

    seen = set(map(kind, cases))
    further = [variant for case in _with_results(sweep.assorted(scope)) for variant in broken(scope, case)]
    return list({kind(case): case for case in reversed(further) if kind(case) not in seen}.values())


def _sweeps(scope: Scope) -> bool:
    return scope.level != "smoke" and scope.dtype in scope.spec.model.dtypes.supported


def _with_results(cases: Iterable[Case]) -> list[Case]:
    return [case for case in cases if isinstance(case.answer, Result)]


def is_differentiable(case: Case) -> bool:
    """Differences say nothing sure beside an infinity, a huge value or a tiny one."""
    sizes = [np.abs(dtypes.widen(x)) for x in tensors(case.args).values() if x.dtype.kind not in "biu"]
    scalars = [value for value in case.args.values() if isinstance(value, float)]
    in_range = all(np.all((size <= 128) & ((size == 0) | (size > 1e-12))) for size in sizes)
    targets = case.answer.targets if isinstance(case.answer, Result) else []
    are_tame = in_range and all(abs(value) <= sweep.LARGEST_TAME_NUMBER for value in scalars)
    return are_tame and any(map(is_differentiated, targets))
