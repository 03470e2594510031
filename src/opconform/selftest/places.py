"""Where a planted kernel acts, as told from a call. Any other call goes to the real kernel, and so proves nothing.

Each function gives a bool, or the names of the separate places in which the call lies.
"""

from collections.abc import Callable, Iterator
from itertools import chain, combinations
from typing import Any

import numpy as np

from opconform import dtypes
from opconform.arguments import argument_of, as_sent, tensors
from opconform.cases.case import Case
from opconform.cases.slice import Slice
from opconform.dtypes import Array
from opconform.judge.answer import Result
from opconform.judge.tags import ValueTag, has_tag
from opconform.selftest.mutations import MUTATED
from opconform.spec.catalog import Spec
from opconform.spec.model import SpecModel

Test = Callable[[Case], bool]


def model(case: Case) -> SpecModel:
    assert isinstance(case.answer, Result)
    return case.answer.spec.model


def outputs(case: Case) -> list[Array]:
    return [target.rounded for target in case.answer.targets] if isinstance(case.answer, Result) else []


def operands(case: Case) -> dict[str, Array]:
    return {name: x for name, x in tensors(case.args).items() if dtypes.name_of(x.dtype) == case.dtype}


def differentiable(case: Case) -> dict[str, Array]:
    return {name: x for name, x in operands(case).items() if argument_of(name) in model(case).gradient}


def everywhere(_: Case) -> bool:
    return True


def is_no_mix(case: Case) -> bool:
    """The many mixes of attributes repeat the data of the other cases."""
    return case.label.shape_class not in ("attributes", "combination")


def both(first: Test, second: Test) -> Test:
    return lambda case: first(case) and second(case)


def an_output(test: Callable[[Array], Any]) -> Test:
    return lambda case: any(map(test, outputs(case)))


def an_operand(test: Callable[[Array], Any]) -> Test:
    return lambda case: any(map(test, operands(case).values()))


def each_operand(test: Callable[[Array], Any]) -> Callable[[Case], list[str]]:
    """Of a list, only the first two."""
    return lambda case: [name for name, x in operands(case).items() if _is_early(name) and test(x)]


def a_gradient(test: Callable[[Array], Any]) -> Test:
    return lambda case: any(map(test, differentiable(case).values()))


def each_gradient(case: Case) -> list[str]:
    return [name for name, x in differentiable(case).items() if x.size and _is_early(name)]


def each_constant(case: Case) -> list[str]:
    """The arguments that could have a gradient, and are asked for none."""
    asked = case.question.only
    return [name for name in differentiable(case) if asked and name not in asked and "[" not in name]


def each_long_sum(case: Case) -> list[str]:
    """The inputs of which each element has a part in a thousand outputs, whose cotangents do not cancel at random."""
    first, *others = outputs(case)
    inputs = {} if others or case.question.seeds == "random" else differentiable(case)
    return [name for name, x in inputs.items() if 0 < 1000 * x.size <= first.size]


def each_extreme(case: Case) -> list[str]:
    sizes = np.concatenate([np.abs(dtypes.widen(x)).ravel() for x in differentiable(case).values()])
    ranges = [(0, 1e-13), (1e13, np.inf)]
    return [f"{low:g} to {high:g}" for low, high in ranges if np.any((low < sizes) & (sizes < high))]


def each_way(case: Case) -> list[str]:
    return [case.question.way]


def each_batched(case: Case) -> list[str]:
    return [name for name in each_tensor(case) if isinstance(case, Slice) and name in case.axes]


def shares_a_tensor(case: Case) -> bool:
    return isinstance(case, Slice) and len(case.axes) < len(tensors(case.args))


def each_output(case: Case) -> list[str]:
    return [f"out{index}" for index, x in enumerate(outputs(case)[:3]) if x.size]


def each_tensor(case: Case) -> list[str]:
    return [name for name, x in tensors(case.args).items() if x.size and _is_early(name)]


def each_large_index(case: Case) -> list[str]:
    indices = {name: x for name, x in tensors(case.args).items() if x.dtype.kind == "i" and x.itemsize > 2}
    return [name for name, x in indices.items() if name not in case.operands and np.any(x >= 2**15)]


def each_layout(case: Case) -> list[str]:
    return sorted(set(case.layouts.values()))


def accumulates(spec: Spec) -> bool:
    return spec.model.accuracy.kind == "accumulated"


def each_form(case: Case) -> list[str]:
    return [case.form] if case.form else []


def each_break(case: Case) -> list[str]:
    """Each way to make a call invalid; and any, past the early return from a zero-size call."""
    if (change := case.label.broken) and change.how == MUTATED:
        return []
    return ["zero-size" if is_zero_size(case) else case.label.flaw if change else "declared"]


def holds(tag: ValueTag) -> Callable[[Array], bool]:
    return lambda x: bool(has_tag(x, tag).any())


def has_tail(block: int) -> Callable[[Array], bool]:
    return lambda x: x.size > block and x.size % block > 0


def is_float(x: Array) -> bool:
    return x.size > 0 and dtypes.is_inexact(dtypes.name_of(x.dtype))


def is_zero_size(case: Case) -> bool:
    return "zero-size" in case.shape_tags


def in_form(form: str) -> Test:
    return lambda case: (case.form or "").endswith(form)


def broadcasts(case: Case) -> bool:
    return model(case).elementwise and "broadcast" in case.shape_tags


def broadcasts_in_the_middle(case: Case) -> bool:
    shapes = [x.shape for x in tensors(case.args).values() if x.ndim == 3]
    return broadcasts(case) and any(a[1] == 1 < b[1] and min(a[0], a[2]) > 1 for a in shapes for b in shapes)


def each_range(case: Case) -> list[str]:
    """Slivers of an elementwise op's domain."""
    x = dtypes.widen(next(iter(operands(case).values()), np.zeros(0)))
    slivers = [(1e-30, 2e-30), (-3e-4, -2e-4), (0.95, 0.96), (-5.1, -5.0), (23, 24), (87, 88), (1e15, 2e15)]
    return [f"{low:g} to {high:g}" for low, high in slivers if np.any((low < x) & (x < high))]


def each_negative_axis(case: Case) -> list[str]:
    return [name for name, axes in _axes(case) if min(axes, default=0) < -1]


def has_middle_axis(case: Case) -> bool:
    rank = next((x.ndim for x in tensors(case.args).values()), 0)
    return any(0 < axis % rank < rank - 1 for _, axes in _axes(case) for axis in axes if rank)


def each_attribute(case: Case) -> list[str]:
    """Those that have a default, and another value in this call. One that only permits something may be ignored."""
    return [
        name
        for name, kind in model(case).args.items()
        if kind.has_default
        and kind.kind not in ("dtype", "wider-dtype")
        and not name.startswith("may_")
        and not isinstance(default := kind.parse(kind.default, case.dtype), np.ndarray)
        and (isinstance(case.args[name], np.ndarray) or case.args[name] != default)
    ]


def each_word(case: Case) -> list[str]:
    """Those attributes that are a word, a flag, None or a choice."""
    kinds, sent = model(case).args, as_sent(case.args, model(case).keywords)
    return [
        f"{name}={x}" for name, x in sent.items() if isinstance(x, str | bool | None) or kinds[name].kind == "choice"
    ]


def each_pair(case: Case) -> list[str]:
    """Told apart by code of its own, so that a blind spot in the sweep's count of pairs is none here."""
    sent = as_sent(case.args, model(case).keywords)
    branches = [f"{name}{branch}" for name in sent if (branch := _branch(case, name))]
    return [" and ".join(pair) for pair in combinations(branches, 2)]


def _branch(case: Case, name: str) -> str:
    """What a kernel might ask of this argument in an `if`; nothing if it holds elements or lengths."""
    value, kind = case.args[name], model(case).args[name]
    holds_data = kind.kind in ("scalar", "shape", "factors", "pads", "seed") or name.endswith("shape")
    match value:
        case str() | bool() | None:
            return f"={value}"
        case np.ndarray() | list():
            return " given" if kind.has_default else ""
        case int() | tuple() if not holds_data and (numbers := _whole_numbers(value)):
            if name in dict(_axes(case)):
                return " a tuple" if isinstance(value, tuple) else "<0" if value < 0 else ">=0"
            return "<0" if min(numbers) < 0 else ">1" if max(numbers) > 1 else ">=0"
    return ""


def _axes(case: Case) -> Iterator[tuple[str, list[int]]]:
    for name, kind in model(case).args.items():
        if {name, kind.kind} & {"axis", "axes"}:
            yield name, _whole_numbers(case.args[name])


def _whole_numbers(value: Any) -> list[int]:
    if isinstance(value, tuple):
        return list(chain.from_iterable(map(_whole_numbers, value)))
    return [value] if isinstance(value, int) else []


def _is_early(name: str) -> bool:
    return name.partition("[")[2] in ("", "0]", "1]")
