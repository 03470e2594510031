"""Where a kernel lacks one check. A place is told from how a call differs from the valid one, and not from its name."""

from collections.abc import Callable
from typing import Any

import numpy as np

from opconform.arguments import tensors
from opconform.cases.case import Case
from opconform.cases.traits import is_axis
from opconform.judge.answer import Rejection, Result
from opconform.selftest.places import differentiable, is_zero_size, model

Places = Callable[[Case], list[str]]


def each_requirement(case: Case) -> list[str]:
    """Each thing that the reference asks of a call is a check that a kernel needs."""
    return [] if is_zero_size(case) else _requirement(case)


def each_requirement_when_empty(case: Case) -> list[str]:
    """Of a call whose first tensor was empty before it was made invalid."""
    first = next(iter(tensors(case.origin.args).values()), None) if case.origin else None
    return _requirement(case) if first is not None and not first.size and is_zero_size(case) else []


def each_number(test: Callable[[int], bool]) -> Places:
    """An argument other than an axis, with a new integer of this kind, under each mode."""

    def places(case: Case) -> list[str]:
        words = [value for value in case.args.values() if isinstance(value, str)] or [""]
        return [
            f"{name} {word}".strip()
            for name, old, new in _differences(case)
            if not _names_others(case, name)
            and not any(map(test, _default(case, name)))
            and len(before := _integers(old)) == len(after := _integers(new))
            and any(test(ours) for ours, theirs in zip(after, before, strict=True) if ours != theirs)
            for word in words
        ]

    return places


def each_list(case: Case) -> list[str]:
    """Whose numbers are those of the valid call."""
    lists = (
        (name, old, new)
        for name, old, new in _differences(case)
        if isinstance(new, tuple) and not _names_others(case, name)
    )
    return [
        _than(name, len(new), len(old))
        for name, old, new in lists
        if isinstance(old, tuple) and len(old) != len(new) and set(new) <= set(old)
    ]


def each_length(case: Case) -> list[str]:
    return [_than(name, sum(new), sum(old)) for name, old, new in _shapes(case) if len(old) == len(new) and all(new)]


def each_index_tensor(case: Case) -> list[str]:
    changed = ((name, old, new) for name, old, new in _differences(case) if isinstance(new, np.ndarray))
    return [name for name, old, new in changed if new.dtype.kind == "i" and new.shape == np.shape(old)]


def each_wide_argument(case: Case) -> list[str]:
    return [name for name, value in case.args.items() if any(abs(n) > 2**31 for n in _integers(value))]


def each_empty_axis(case: Case) -> list[str]:
    """Each tensor, and of the first its leading axis and a later one."""
    arrays = differentiable(case) if isinstance(case.answer, Result) else {}
    first = next(iter(case.args))
    return [
        f"{name} {'later' if x.shape[0] else 'leading'}" if name == first else name
        for name, x in arrays.items()
        if x.shape.count(0) == 1 and "[" not in name
    ]


def _requirement(case: Case) -> list[str]:
    return [case.answer.requirement] if case.origin and isinstance(case.answer, Rejection) else []


def _names_others(case: Case, name: str) -> bool:
    """An axis, or a label to ignore. Another one may be refused for what it names, which is no check of it."""
    assert case.origin
    spec, valid = model(case.origin), case.origin.args
    held = (valid[other] for other in spec.index_arguments[:1] if valid[other] is not None)
    is_label = type(valid[name]) is int and valid[name] != 0 and any(valid[name] in indices for indices in held)
    return is_axis(spec, name) or is_label


def _default(case: Case, name: str) -> list[int]:
    """Numbers like these are legal in themselves, as a padding of 0 is."""
    assert case.origin
    kind = model(case.origin).args[name]
    return _integers(kind.parse(kind.default, case.dtype)) if kind.has_default else []


def _differences(case: Case) -> list[tuple[str, Any, Any]]:
    """The one argument that makes the call invalid, before and after. Nothing if there are several."""
    if not case.origin or not isinstance(case.answer, Rejection) or is_zero_size(case.origin):
        return []
    pairs = ((name, case.origin.args[name], new) for name, new in case.args.items())
    changed = [(name, old, new) for name, old, new in pairs if not _is_same(old, new)]
    return [] if changed[1:] else changed


def _is_same(old: Any, new: Any) -> bool:
    if isinstance(old, list) and isinstance(new, list):
        return len(old) == len(new) and all(map(_is_same, old, new))
    if isinstance(old, np.ndarray) and isinstance(new, np.ndarray):
        return (old.shape, old.tobytes()) == (new.shape, new.tobytes())
    return type(old) is type(new) and repr(old) == repr(new)


def _shapes(case: Case) -> list[tuple[str, tuple[int, ...], tuple[int, ...]]]:
    arrays = (each for each in _differences(case) if all(isinstance(x, np.ndarray) for x in each[1:]))
    return [(name, old.shape, new.shape) for name, old, new in arrays if old.shape != new.shape]


def _integers(value: Any) -> list[int]:
    if isinstance(value, tuple):
        return [number for item in value for number in _integers(item)]
    return [value] if type(value) is int else []


def _than(name: str, new: int, old: int) -> str:
    return f"{name} too {'small' if new < old else 'large'}"
