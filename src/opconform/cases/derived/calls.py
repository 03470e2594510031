"""Makes cases of the changes, each with the answer that a right kernel cannot fail."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import chain

from opconform.arguments import Args, substitute, tensors
from opconform.cases.case import Case, Data, Scope
from opconform.cases.derived import bases
from opconform.cases.derived.change import VAST, Change
from opconform.cases.derived.indices import Index
from opconform.cases.derived.numbers import list_changes, number_changes
from opconform.cases.derived.oracle import Oracle, is_accepted, oracle_for
from opconform.cases.derived.tensors import dtype_changes, emptyings, shape_changes
from opconform.cases.label import Variant
from opconform.judge.answer import Answer, Open, Rejection, Result

BEYOND_MEMORY = 2**32  # elements. A framework might really build fewer, slowly, and nothing could judge them.


@dataclass
class Derived:
    valid: list[Case] = field(default_factory=list)
    doubtful: list[Case] = field(default_factory=list)  # they must raise, or they may


@lru_cache(maxsize=2)
def derived_cases(scope: Scope) -> Derived:
    """In the primary dtype alone, since arguments are checked before a kernel is chosen."""
    if scope.level == "smoke" or not scope.is_primary:
        return Derived()
    with closing(oracle_for(scope.spec, scope.dtype)) as oracle:
        deriver = _Deriver(scope, oracle)
        return deriver.run() if scope.spec.model.has_derived_calls else deriver.empty_calls()


class _Deriver:
    def __init__(self, scope: Scope, oracle: Oracle) -> None:
        self._scope, self._model, self._oracle = scope, scope.spec.model, oracle
        self._derived = Derived()
        self._calls: set[object] = set()
        self._kept: set[object] = set()
        self._lessons: set[object] = set()

    def run(self) -> Derived:
        candidates = bases.candidates(self._scope)
        chosen = bases.chosen(candidates)
        if self._scope.few_shapes:  # where each flaw gets one call, which every framework must be able to express
            chosen.sort(key=lambda base: base.label.source != "declared")
        self._calls.update(_fingerprint(base.args) for base in chosen)
        for base in chosen:
            self._derive_from(base, is_first=base is chosen[0])
            alike = [other for other in candidates if bases.words(other) == bases.words(base)]
            for name in self._model.index_arguments:
                any(self._misindex(other, name) for other in (base, *alike))
        others = [] if self._scope.few_shapes else bases.unlike(candidates, chosen)
        for base in others:
            self._complete_from(base)
        for base in bases.of_other_formulas(self._scope):
            self._derive_from(base, is_first=False)
        return self._derived

    def empty_calls(self) -> Derived:
        """An op with no arguments to check gets only these, for the sake of its backward pass."""
        for base in () if self._scope.few_shapes else bases.usual(self._scope):
            for change in emptyings(base.args, self._oracle.accepts):
                self._add(base, change, self._answer(change))
        return Derived(self._derived.valid)

    def _derive_from(self, base: Case, is_first: bool) -> None:
        rejected, empty = set(), []
        for change in self._changes(base.args):
            answer = self._answer(change)
            if isinstance(answer, Rejection):
                rejected.add(change.key)
            elif change.how == "empty" and is_accepted(answer):
                empty.append(_case(base, change, answer))
            self._add(base, change, answer)
        # Kernels return early from an empty call, often before their checks.
        for twin in dict.fromkeys(empty[:1] + empty[-2:-1] * is_first):
            for change in self._changes(twin.args):
                if change.key not in rejected or is_accepted(answer := self._answer(change)):
                    continue
                if is_first or self._is_first(twin, change.argument, change.how):
                    self._add(twin, change, answer)
        for twin in empty if is_first and not self._scope.few_shapes else ():
            self._fill_gaps(twin)

    def _complete_from(self, base: Case) -> None:
        """What the chosen calls could not show: an axis of 2 cannot be too short, since one of 1 may broadcast."""
        self._fill_gaps(base)
        for change in emptyings(base.args, self._oracle.accepts):
            if _empty_places(change.args) - self._lessons and is_accepted(answer := self._answer(change)):
                self._add(base, change, answer)
                self._fill_gaps(_case(base, change, answer))

    def _fill_gaps(self, base: Case) -> None:
        accepts = self._oracle.accepts
        changes = chain(number_changes(self._model, base.args, accepts), shape_changes(base.args, accepts))
        for change in chain(changes, list_changes(base.args)):
            answer = self._answer(change)
            if isinstance(answer, Rejection) and _lesson(base, change, answer) not in self._lessons:
                self._add(base, change, answer)

    def _changes(self, args: Args) -> Iterator[Change]:
        yield from number_changes(self._model, args, self._oracle.accepts)
        yield from list_changes(args)
        yield from emptyings(args, self._oracle.accepts)
        yield from shape_changes(args, self._oracle.accepts)
        yield from dtype_changes(args, self._scope.dtype, self._model.index_arguments)

    def _answer(self, change: Change) -> Answer:
        answer = self._oracle.answer(change.args, change.how in VAST)
        if change.how == "dtype" and (change.detail != "wider" or self._scope.spec.wants_dtype):
            if isinstance(answer, Rejection) and change.argument in self._model.index_arguments:
                return replace(answer, of_dtype=True)
            return Open("the op does not say how dtypes mix")
        if isinstance(answer, Result):
            if change.how == "extreme":
                return Open("the op states no accuracy for such a number")
            if change.how == "rank" and not self._has_a_stated_rank(change):
                return Open("the spec does not say what a tensor of this rank means")
            # A framework may limit its integers and its ranks, and need not promote. If it answers, it must be right.
            may_refuse = change.how in (*VAST, "dtype") or (change.how, change.detail) == ("list-length", "much-longer")
            return replace(answer, may_refuse=may_refuse, may_promote=change.how == "dtype")
        return answer

    def _has_a_stated_rank(self, change: Change) -> bool:
        low, high = getattr(self._model.args[change.argument], "rank", (0, 6))
        return all(low <= x.ndim <= high for x in tensors({"": change.args[change.argument]}).values())

    def _misindex(self, base: Case, name: str) -> bool:
        """Whether the call has indices that lend themselves to it."""
        found = False
        for at in (0, -1) if base.args[name] is not None else ():
            index = Index(base.args, name, at, self._scope.dtype)
            for change, value, length in index.changes(self._oracle.answer):
                found, answer = True, self._answer(change)
                if length and (isinstance(answer, Rejection) or (isinstance(answer, Open) and answer.is_out_of_range)):
                    rules = index.rules(value, length, self._oracle.answer)
                    # Where the result of counting from the end cannot be worked out, it cannot be failed either.
                    if rules or isinstance(answer, Rejection) or not -length <= value < 0:
                        answer = Rejection(answer.why, rules=rules)
                is_from_the_end = value < 0 and is_accepted(answer)
                self._add(base, replace(change, how="negative") if is_from_the_end else change, answer)
        return found

    def _add(self, base: Case, change: Change, answer: Answer) -> None:
        if (fingerprint := _fingerprint(change.args)) in self._calls or not self._is_worth(base, change, answer):
            return
        self._calls.add(fingerprint)
        if isinstance(answer, Rejection):
            self._lessons.add(_lesson(base, change, answer))
        elif change.how == "empty" and is_accepted(answer):
            self._lessons |= _empty_places(change.args)
        is_valid = isinstance(answer, Result) and not answer.may_refuse
        (self._derived.valid if is_valid else self._derived.doubtful).append(_case(base, change, answer))

    def _is_worth(self, base: Case, change: Change, answer: Answer) -> bool:
        """A call that is refused costs next to nothing. One that runs costs a compilation, in some frameworks."""
        if isinstance(answer, Open) and 0 < answer.elements < BEYOND_MEMORY:
            return False
        if self._scope.few_shapes:  # where even a refusal takes a trace; calls that differ in an index share one
            detail = change.detail if change.how == "out-of-range" else ""
            return isinstance(answer, Rejection) and self._is_first(change.argument, change.how, detail)
        if isinstance(answer, Rejection) or change.how == "out-of-range":
            return True
        if is_accepted(answer) and change.how == "empty":  # in each kernel that a word, a flag or an argument selects
            firsts = [self._is_first(change.key, word) for word in bases.words(base)]
            return any(firsts) or bool(_empty_places(change.args) - self._lessons)
        if is_accepted(answer) and change.how in ("length", "rank") and len(tensors(change.args)) == 1:
            return False  # the sweep has such calls
        if is_accepted(answer) and change.how == "length" and "-to-1" not in change.detail:
            return False
        return self._is_first(change.key, type(answer), *_words(base.args))

    def _is_first(self, *key: object) -> bool:
        is_first = key not in self._kept
        self._kept.add(key)
        return is_first


def _case(base: Case, change: Change, answer: Answer) -> Case:
    label = base.label.varied(Variant("broken", change.how, change.argument, change.detail))
    origin = None if isinstance(answer, Result) else base
    return Case(replace(label, source="derived"), base.dtype, Data.of(change.args, answer), origin=origin)


def _empty_places(args: Args) -> set[object]:
    """For each tensor with one empty axis, whether that is its first, its last or both."""
    shapes = {name: array.shape for name, array in tensors(args).items() if array.shape.count(0) == 1}
    return {(name, not shape[0], not shape[-1]) for name, shape in shapes.items()}


def _lesson(base: Case, change: Change, answer: Rejection) -> object:
    """Which check a refusal shows, and in which kernel or past which early return."""
    if base.is_empty:
        return answer.requirement, *(name for name, array in tensors(change.args).items() if not array.size)
    direction = "longer" in change.detail, "to-1" in change.detail
    return change.argument, change.how, direction, answer.requirement, *_words(change.args)


def _words(args: Args) -> list[str]:
    return [value for value in args.values() if isinstance(value, str)]


def _fingerprint(args: Args) -> object:
    arrays = tensors(args)
    contents = tuple(
        (x.shape, x.dtype.name, x.tobytes() if x.dtype.kind in "iu" or x.size < 256 else b"") for x in arrays.values()
    )
    return repr(substitute(args, dict.fromkeys(arrays))), contents
