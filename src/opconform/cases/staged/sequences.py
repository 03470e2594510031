"""Calls in a row that differ in one attribute or only in values, and calls whose result must outlast later ones."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any

import numpy as np

from opconform.arguments import Args, substitute, tensors
from opconform.cases.case import Case, result
from opconform.cases.derived.oracle import is_trusted
from opconform.cases.staged.case import Staged, changed, staged, tells_apart
from opconform.draw import Tensor
from opconform.dtypes import Array

LATER_CALLS = 8  # more than a ring of output buffers is likely to hold
MOST_TRIES = 8  # of other values for one attribute


def in_turn(case: Case, other: Case, attribute: str, number: int) -> Iterator[Staged]:
    """Both orders, since a cache may have met either call before."""
    name = f"other-{attribute}" + f"-{number}" * (number > 1)
    for own, earlier, words in ((other, case, f"then-{name}"), (case, other, f"after-{name}")):
        setting = f"the call just before differed only in {attribute}={_brief(earlier.args[attribute])}"
        yield staged(own, words, setting, earlier, before=(earlier.args,))


def with_other_attribute(case: Case, attribute: str, donors: Sequence[Args]) -> Iterator[Case]:
    """The valid calls that differ from it only there. The `donors` are calls as the sweep drew them."""
    values = islice(_other_values(case, attribute, donors), MOST_TRIES)
    return filter(None, (changed(case, case.args | {attribute: value}) for value in values))


def most_telling(case: Case, others: Iterable[Case], most: int) -> list[Case]:
    """Those whose answer differs. One of the same shape comes first, since it fits a key that holds the shapes."""
    telling = islice((other for other in others if tells_apart(other, case)), most + 1)
    return sorted(telling, key=lambda other: result(other).shapes != result(case).shapes)[:most]


def _other_values(case: Case, attribute: str, donors: Sequence[Args]) -> Iterator[Any]:
    spec, own = result(case).spec, case.args[attribute]
    kind, values = spec.model.args[attribute], list[Any]()
    may_be_left_out = not isinstance(kind.keyword, str)  # the other arguments go with a keyword that has a generator
    if kind.kind == "wider-dtype":  # it only says what the tensors are, and so cannot change alone
        return
    if kind.kind in ("tensor", "indices"):
        values = [None] * may_be_left_out
    elif isinstance(own, bool) or kind.kind == "choice":
        values = [*getattr(kind, "among", (False, True)), *[kind.default] * (kind.keyword is True)]
    elif is_trusted(spec) or not spec.model.generator:  # otherwise nothing says which attributes go together
        drawn = [donor[attribute] for donor in donors if may_be_left_out or donor[attribute] != kind.default]
        values = [*(mix for other in drawn for mix in _mixes(own, other)), *drawn]
        values = [*list({repr(value): value for value in values}.values())[: MOST_TRIES - 2], *_near(own)]
    for value in {repr(value): value for value in values if repr(value) != repr(own)}.values():
        if not spec.model.generator or _is_usual(case, attribute, value, donors):
            yield value


def _is_usual(case: Case, attribute: str, value: Any, donors: Sequence[Args]) -> bool:
    """Whether the generator gives such a value beside each of the others. It may know better than the reference."""
    kinds = result(case).spec.model.args

    def sort(name: str, value: Any) -> object:
        if isinstance(value, Tensor | np.ndarray):
            return "tensor" if kinds[name].kind == "indices" else str(value.dtype or case.dtype)
        return value if isinstance(value, str) and name == attribute and kinds[name].kind == "value" else type(value)

    alike = [donor for donor in donors if sort(attribute, donor[attribute]) == sort(attribute, value)]
    others = {name: sort(name, other) for name, other in case.args.items() if name != attribute}
    return all(any(sort(name, donor[name]) == other for donor in alike) for name, other in others.items())


def _near(own: Any) -> list[Any]:
    """For an attribute that the sweep seldom varies."""
    if isinstance(own, tuple):
        return [own[::-1]]
    return [own / 2 or 1.0] if isinstance(own, float) else [own + 1] if isinstance(own, int) else []


def _mixes(own: Any, other: Any) -> Iterator[Any]:
    """A key may hold only one end of a tuple."""
    if isinstance(own, tuple) and isinstance(other, tuple) and len(own) == len(other) > 1:
        yield from ((*own[:-1], other[-1]), (other[0], *own[1:]))


def with_other_values(case: Case, other: Case, can_overwrite: bool) -> Iterator[Staged]:
    """`other` has other values throughout. Each tensor also changes alone, and keeps its ends, as a key may sample."""
    model, arrays, others = result(case).spec.model, tensors(case.args), tensors(other.args)
    calls = {"values": other}
    for name in list(arrays)[:4]:
        tries = [_middle_from(arrays[name], others[name])] if name in case.operands else []
        tries += [others[name]] if len(arrays) > 1 else []
        if name in model.index_arguments and name in model.in_order and arrays[name].ndim:
            tries.append(np.roll(arrays[name], 1, 0))  # they are drawn with their values, and so are the same in both
        found = (changed(other, substitute(case.args, {name: array})) for array in tries)
        if call := next((call for call in found if call and tells_apart(call, case)), None):
            calls[name] = replace(call, label=case.label)
    for name, call in calls.items():
        setting = f"the call just before differed only in the values of {'its tensors' if call is other else name}"
        yield staged(
            call, "then-other-values" + f"-of-{name}" * (call is not other), setting, case, before=(case.args,)
        )
        if can_overwrite and (call is not other or len(calls) == 1):
            setting += ", and was given the same tensors, which were then refilled"
            yield staged(call, f"then-{name}-refilled", setting, case, before=(case.args,), refills=True)


def _middle_from(array: Array, other: Array) -> Array:
    mixed, middle = array.copy(), slice(array.size // 4, array.size - array.size // 4)
    mixed.reshape(-1)[middle] = other.reshape(-1)[middle]
    return mixed


def outlasting(case: Case, later: Case) -> Staged:
    setting = f"the op is then called {LATER_CALLS} more times, with other arguments"
    return staged(case, "outlasts-later-calls", setting, later, after=(later.args,) * LATER_CALLS)


def _brief(value: Any) -> str:
    return f"{value.dtype}{list(value.shape)}" if isinstance(value, np.ndarray) else repr(value)
