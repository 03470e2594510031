"""Calls in which two names may mean one memory: a tensor that is passed twice, or a result that is an input."""

from collections.abc import Iterator
from itertools import combinations, islice, product
from typing import Any

import numpy as np

from opconform.arguments import Args, as_sent, substitute, tensors
from opconform.cases.case import Case, result
from opconform.cases.derived.oracle import is_trusted
from opconform.cases.label import Variant
from opconform.cases.staged.case import Abilities, Staged, changed, staged, updated
from opconform.cases.variants import binding_forms
from opconform.dtypes import Array
from opconform.scenes import last_two_swapped

MOST_PAIRS, MOST_TRIES, MOST_IDLE = 3, 48, 3


def passed_twice(case: Case, can: Abilities) -> Iterator[Staged]:
    """Only an elementwise op can be asked to write into a tensor that it also reads."""
    arrays = {name: array for name, array in tensors(case.args).items() if name not in updated(case)}
    forms = can.forms if result(case).spec.model.elementwise else ()
    for same in _groups(arrays, case.operands):
        first = next(iter(same.values()))
        name, setting = f"{'-'.join(same)}-is-{first}", f"one tensor is passed as {' and '.join([first, *same])}"
        if equal := changed(case, substitute(case.args, dict.fromkeys(same, arrays[first]))):
            for call in (equal, *binding_forms(equal, forms)):
                yield staged(call, name, setting, same=same)
        if can.has_views and arrays[first].ndim > 1 and arrays[first].shape[-1] == arrays[first].shape[-2]:
            turned = np.ascontiguousarray(arrays[first].transpose(last_two_swapped(arrays[first].ndim)))
            if other := changed(case, substitute(case.args, dict.fromkeys(same, turned))):
                setting = f"{' and '.join(same)} is a transposed view of {first}"
                yield staged(other, f"{name}-transposed", setting, same=same, turns_same=True)
    for name, items in case.args.items():
        is_list = isinstance(items, list) and items and is_trusted(result(case).spec)
        if is_list and (copies := changed(case, case.args | {name: items[:1] * max(len(items), 2)})):
            same = {f"{name}[{at}]": f"{name}[0]" for at in range(1, len(copies.args[name]))}
            yield staged(copies, f"{name}-all-one", f"{name} holds one tensor several times", same=same)
    for call in binding_forms(case, tuple(form for form in forms if form == "out")):
        for name in (name for name, array in arrays.items() if _is_like(array, result(case).targets[0].rounded)):
            yield staged(call, f"is-{name}", f"{name} is also passed as out", same={"out": name})


def _groups(arrays: dict[str, Array], operands: tuple[str, ...]) -> list[dict[str, str]]:
    """Pairs, and then all that can be. Only an operand can take the values of another tensor."""
    alike = [(a, b) for a, b in combinations(arrays, 2) if _is_like(arrays[a], arrays[b])]
    pairs = [(a, b) if b in operands else (b, a) for a, b in alike if a in operands or b in operands]
    whole = {b: a for a, b in pairs if a == pairs[0][0]}
    return [{b: a} for a, b in pairs[:MOST_PAIRS]] + [whole] * (len(whole) > 1)


def _is_like(first: Array, second: Array) -> bool:
    return (first.shape, first.dtype) == (second.shape, second.dtype)


def apart_from_inputs(case: Case) -> Staged:
    return staged(case, "inputs-overwritten", "the inputs are overwritten after the call", overwrites_inputs=True)


def apart_from_earlier_result(case: Case) -> Staged:
    setting = "the same call was made just before, and its result was overwritten"
    return staged(case, "earlier-result-overwritten", setting, before=(case.args,), overwrites_earlier=True)


def idle_calls(case: Case, without: tuple[str, ...]) -> Iterator[Case]:
    """Like it, but with nothing to do, such as `x + 0` or a padding of 0: a kernel is tempted to return its input."""
    kinds, found = result(case).spec.model.args, list[Case]()
    for changes in (_neutral_attributes(case), _neutral_tensors(case)):
        calls = (changed(case, args) for args in islice(changes, MOST_TRIES))
        found += islice((call for call in calls if call and _returns_an_input(call)), MOST_IDLE)
    for number, call in enumerate(found, 1):
        yield (idle := call.varied(Variant("scene", f"idle-{number}")))
        for name, array in tensors(idle.args).items():
            is_number = name in kinds and "scalar" in kinds[name].forms and np.all(array == array.flat[0])
            if is_number and (form := f"{name}-as-scalar") not in without:
                scalar = changed(idle, idle.args | {name: np.array(array.flat[0])})
                yield from [scalar.varied(Variant("form", "scalar", name), form=form)] if scalar else ()


def _neutral_tensors(case: Case) -> Iterator[Args]:
    """All operands but the first are zeros, or ones; or all are ones, which `abs` or `maximum` leaves as they are."""
    arrays = tensors(case.args)
    if operands := [name for name in arrays if name in case.operands]:
        for names, value in [(operands[1:], 0), (operands[1:], 1)] * bool(operands[1:]) + [(operands, 1)]:
            yield substitute(case.args, {name: np.full_like(arrays[name], value) for name in names})
    for name in (name for name, array in arrays.items() if array.dtype == bool and array.dtype != case.dtype):
        yield from (substitute(case.args, {name: np.full_like(arrays[name], value)}) for value in (False, True))


def _neutral_attributes(case: Case) -> Iterator[Args]:
    spec, arrays = result(case).spec, tensors(case.args)
    if not arrays or not is_trusted(spec):
        return
    shape = next(iter(arrays.values())).shape
    options = {
        name: neutral
        for name, value in as_sent(case.args, spec.keywords).items()
        if spec.model.args[name].kind not in ("axis", "axes", "choice") and (neutral := _neutral(value, shape))
    }
    for values in product(*options.values()) if options else ():
        yield case.args | dict(zip(options, values, strict=True))


def _neutral(value: Any, shape: tuple[int, ...]) -> list[Any]:
    if isinstance(value, list):
        return [value[:1]]
    if isinstance(value, bool) or not isinstance(value, int | float | tuple):
        return []
    if isinstance(value, int):  # such as a diagonal that lies outside the matrix
        return [1, 0, max(shape, default=1), -max(shape, default=1)]
    if isinstance(value, tuple) and 0 < len(value) <= len(shape) and isinstance(value[0], int):  # they may be sizes
        return [_filled(value, 1), _filled(value, 0), shape[-len(value) :]]
    return [_filled(value, 1), _filled(value, 0)]


def _filled(value: Any, number: int) -> Any:
    if isinstance(value, tuple):
        return tuple(_filled(item, number) for item in value)
    return value if value is None else type(value)(number)


def _returns_an_input(case: Case) -> bool:
    output = result(case).targets[0].rounded
    return any(output.dtype == x.dtype and output.tobytes() == x.tobytes() for x in tensors(case.args).values())
