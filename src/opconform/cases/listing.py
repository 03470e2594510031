"""Lists of cases that build no data until it is needed."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache, wraps

from opconform.cases.case import Case, Scope
from opconform.cases.filling import with_defined_part
from opconform.cases.label import Label


@dataclass(frozen=True, eq=False)
class _Candidate:
    scope: Scope
    case: Case
    admits: Callable[[Case], bool]

    @cached_property
    def admitted(self) -> list[Case]:
        return list(filter(self.admits, with_defined_part(self.scope, self.case)))


@dataclass(frozen=True)
class Cases:
    """Only the reference can say whether a call is valid, so it is asked as each is first reached, and only then.

    There is no `len`, since `list` would call that first, and so build everything twice.
    """

    _candidates: list[_Candidate]

    def __iter__(self) -> Iterator[Case]:
        return (case for candidate in self._candidates for case in candidate.admitted)

    def where(self, is_wanted: Callable[[Label], bool]) -> "Cases":
        """Those with such a label, and the parts of them. No data is built for the others."""
        return Cases([candidate for candidate in self._candidates if is_wanted(candidate.case.label)])


Candidates = Callable[[Scope], Iterable[Case]]


def listed(admits: Callable[[Case], bool]) -> Callable[[Candidates], Callable[[Scope], Cases]]:
    """Makes a list of the candidates that it `admits`. The latest are kept, for all frameworks and modes to share."""

    def decorate(candidates: Candidates) -> Callable[[Scope], Cases]:
        @lru_cache(maxsize=2)  # the eager mode's and the other modes'; their data counts against the budget
        def whole(scope: Scope) -> Cases:
            return Cases([_Candidate(scope, case, admits) for case in candidates(scope)])

        @wraps(candidates)
        def cases(scope: Scope) -> Cases:
            every, name = whole(replace(scope, only=None)), scope.only
            return every.where(lambda label: label.name in name) if name else every

        return cases

    return decorate
