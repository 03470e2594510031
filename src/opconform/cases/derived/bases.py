"""The valid calls from which the others are derived: few and small, but one for each kernel that may be selected."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

import numpy as np

from opconform.arguments import as_sent, tensors
from opconform.cases import shape_table, sweep
from opconform.cases.case import Case, Scope, is_plain, result
from opconform.cases.declared import declared_cases
from opconform.cases.filling import fill_out
from opconform.judge.tags import ORDINARY, VALUE_TAGS, input_has

MOST, LARGEST = 32, 3000  # calls, and elements in a tensor of one
FURTHER = 3  # calls of each sort that only fill gaps
SPECIAL = [tag for tag in VALUE_TAGS if tag not in ORDINARY]


def usual(scope: Scope) -> Iterator[Case]:
    """The sweep's small call, if there is one that can be judged."""
    return filter(_is_ordinary, islice(sweep.cases(scope, shape_table.TO_BREAK), 1))


def candidates(scope: Scope) -> list[Case]:
    """The usual small call, then the declared ones, then assorted ones."""
    declared = declared_cases(replace(scope, level="smoke"), first_of_grid=True)
    small, assorted = usual(scope), () if scope.few_shapes else sweep.cases(scope, shape_table.ASSORTED)
    found = list(filter(_is_ordinary, (*small, *declared, *assorted)))
    has_words = any(isinstance(value, str) for case in found for value in case.args.values())
    if not scope.few_shapes and (has_words or scope.spec.model.generator):
        found += filter(_is_ordinary, sweep.cases(scope, shape_table.EACH_KERNEL))
    if not scope.few_shapes:
        found += filter(_is_ordinary, sweep.cases(scope, shape_table.EACH_KEYWORD))
    return [case for case in found if not any(map(scope.spec.model.changes_the_arithmetic, _keywords(case)))]


def of_other_formulas(scope: Scope) -> Iterator[Case]:
    """A call for each keyword that has a reference of its own. One that only mixes dtypes has no checks of its own."""
    small = replace(shape_table.EACH_KEYWORD, shapes=shape_table.EACH_KEYWORD.for_keywords)
    for name, kind in () if scope.few_shapes else scope.spec.model.args.items():
        calls = sweep.calls_with(scope, small, name) if kind.reference else ()
        yield from islice(filter(_is_ordinary, (case for call in calls for case in fill_out(scope, *call))), 1)


def chosen(candidates: list[Case]) -> list[Case]:
    """A declared call is always among them: it keeps to the defaults, which every framework can express."""
    plain = [case for case in candidates if not _keywords(case)]
    declared = [case for case in plain if case.label.source == "declared"]
    bases = list(dict.fromkeys([*plain[:1], *sorted(declared, key=lambda case: -min(case.size, 30))[:1]]))
    seen = {word for case in bases for word in words(case)}
    of_matrices = [case for case in candidates if any(array.ndim > 1 for array in tensors(case.args).values())]
    for pool in (plain, of_matrices, candidates):  # so that a backend without a keyword loses no other kernel's calls
        while pool and len(bases) < MOST:
            best = max(pool, key=lambda case: (len(words(case) - seen), case.label.source != "declared", -case.size))
            if words(best) <= seen:
                break
            bases.append(best)
            seen |= words(best)
    return bases


def _keywords(case: Case) -> list[str]:
    """The keywords that the call gives."""
    keywords = result(case).spec.keywords
    return [name for name in as_sent(case.args, keywords) if name in keywords]


def unlike(candidates: list[Case], chosen: list[Case]) -> list[Case]:
    """A few of the others: with many axes that are long enough to shorten, and then with tensors of other ranks."""

    def long_axes(case: Case) -> int:
        return sum(length > 2 for array in tensors(case.args).values() for length in array.shape)

    def ranks(case: Case) -> set[object]:
        return {(name, min(array.ndim, 3)) for name, array in tensors(case.args).items()}

    others = sorted((case for case in candidates if case not in chosen), key=long_axes, reverse=True)
    further = others[:FURTHER]
    for case in others:
        if len(further) < 2 * FURTHER and ranks(case).difference(*map(ranks, chosen + further)):
            further.append(case)
    return further


def words(case: Case) -> set[object]:
    """What may select another kernel: a word, a flag, whether an argument is given, and in which type.

    Each mode's kernel checks the numbers for itself, so it must meet each that is optional.
    """
    modes = [value for value in case.args.values() if isinstance(value, str)]
    checked = {(mode, name) for mode in modes for name, value in case.args.items() if type(value) in (int, tuple)}
    return {*((name, _word(value)) for name, value in case.args.items()), *_ranked_words(case), *checked}


def _ranked_words(case: Case) -> set[tuple[str, int]]:
    """A mode that takes a list for the spatial axes has a kernel for each number of them."""
    values = case.args.values()
    ranks = {len(value) for value in values if isinstance(value, tuple) and 3 <= len(value) <= 5}
    return {(value, rank) for value in values if isinstance(value, str) for rank in ranks}


def _word(value: object) -> object:
    if isinstance(value, np.ndarray):
        return value.dtype.name
    return value if isinstance(value, str | bool | None) else "a list" if isinstance(value, tuple) else "given"


def _is_ordinary(case: Case) -> bool:
    """Some declared calls are about special values, which would fail every call that is derived from them."""
    if case.size > LARGEST or not is_plain(case):
        return False
    return case.label.source != "declared" or not any(input_has(tag, case.args, case.dtype, None) for tag in SPECIAL)
