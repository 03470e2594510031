"""The cases of the checks of derivatives."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

import numpy as np

from opconform import dtypes
from opconform.arguments import argument_of, tensors
from opconform.cases import derivative_shapes as shapes
from opconform.cases import indices, shape_table, sweep
from opconform.cases.case import Case, Scope, result
from opconform.cases.data_groups import EXTREMES
from opconform.cases.declared import declared_cases
from opconform.cases.derived.calls import derived_cases
from opconform.cases.filling import fill_out
from opconform.cases.label import Variant
from opconform.cases.listing import listed
from opconform.cases.shape_selection import ShapeSelection
from opconform.cases.sources import added_cases
from opconform.judge.answer import Result
from opconform.judge.derivatives.bias import FEWEST
from opconform.judge.derivatives.first_order import reaches_extremes
from opconform.judge.derivatives.point import differentiable_inputs, is_differentiated
from opconform.judge.derivatives.question import Seeds

TAME = ("tame", "tame-with-zeros")
LONG_SUM = 1000  # terms for each element of a gradient
# Besides the random ones, by the class of data.
_FURTHER_SEEDS: dict[str, tuple[Seeds, ...]] = {
    "tame": ("positive", "aligned"),
    "small-integers": ("whole", "cancelling"),
    "ones": ("whole", "cancelling"),
}


def has_derivative(case: Case) -> bool:
    if not isinstance(answer := case.answer, Result):
        return False
    return any(map(is_differentiated, answer.targets)) and bool(differentiable_inputs(answer.spec, case.args))


def is_differentiable(case: Case) -> bool:
    """Only the classes of data that are made for it go beyond moderate values."""
    return has_derivative(case) and (case.label.data_class in EXTREMES or _is_moderate(case))


@listed(is_differentiable)
def gradient_cases(scope: Scope) -> Iterator[Case]:
    if shapes.has_full_sweep(scope):
        yield from declared_cases(scope, "tame")
    elif dtypes.row(scope.dtype).is_low_precision:  # the spec may name the one call that has a 16-bit kernel
        yield from (case for case in declared_cases(scope, "tame") if case.size >= FEWEST)
    yield from added_cases(scope, "tame")
    if scope.level != "smoke":
        yield from sweep.cases(scope, shapes.GRADIENTS)
        yield from _extremes(scope, shapes.EXTREME_GRADIENTS)
        yield from indices.in_dtypes(scope, ("int8", "uint8"), "tame")
        yield from _for_each_input(scope, shapes.MANY_ELEMENTS, _has_many_elements)
        yield from _for_each_input(scope, shapes.LONG_SUMS, _is_long_sum)
        yield from _for_each_input(scope, shapes.MIXED_ELEMENTS, _has_many_elements)
        yield from _for_each_input(scope, shapes.MIXED_SUMS, _is_long_sum)
        yield from sweep.cases(scope, shape_table.TUNED_GRADIENTS)
    yield from (case for case in derived_cases(scope).valid if case.is_empty) if scope.has_every_shape else ()


@listed(is_differentiable)
def tangent_cases(scope: Scope) -> Iterator[Case]:
    yield from sweep.cases(scope, shapes.TANGENTS)
    yield from () if dtypes.row(scope.dtype).is_low_precision else _extremes(scope, shapes.EXTREME_TANGENTS)


@listed(is_differentiable)
def second_order_cases(scope: Scope) -> Iterator[Case]:
    return sweep.cases(scope, shapes.SECOND_ORDER)


@listed(is_differentiable)
def spare_calls(scope: Scope) -> Iterator[Case]:
    for sketch, args in sweep.calls(scope, shapes.SPARE) if scope.level != "smoke" else ():
        yield next(fill_out(scope, replace(sketch, name=f"spare-{sketch.name}"), args))


def with_further_seeds(case: Case) -> Iterator[Case]:
    """Where a bound is wide, or a sum is long, seeds that do not cancel at random see through it."""
    name = "tangent" if case.question.way == "forward" else "cotangent"
    is_wide = dtypes.row(case.dtype).is_low_precision or case.label.shape_class == "long-backward-sum"
    for seeds in _FURTHER_SEEDS.get(case.label.data_class, ()) if is_wide and not case.is_empty else ():
        yield case.varied(Variant("seeds", seeds, name), question=case.question._replace(seeds=seeds))


def each_alone(case: Case) -> Iterator[Case]:
    """A rule takes other branches where some inputs are constants."""
    names = _inputs(case)
    for name in names if names[1:] else ():
        yield case.varied(Variant("seeds", "alone", name), question=case.question._replace(only=(name,)))


def each_frozen(case: Case) -> Iterator[Case]:
    """Of two inputs, one is frozen where the other is alone."""
    names = _inputs(case)
    for name in names if names[2:] else ():
        others = tuple(other for other in names if other != name)
        yield case.varied(Variant("seeds", "frozen", name), question=case.question._replace(only=others))


def first_with_each_set_of_inputs(cases: Iterable[Case]) -> Iterable[Case]:
    """Of the sweep's small calls on ordinary data. Calls differ in their inputs where a tensor is optional."""
    firsts: dict[tuple[str, ...], Case] = {}
    for classes in (("small", "attributes"), ("rank",)):
        for case in cases:
            if case.label.shape_class in classes and case.label.data_class in TAME:
                firsts.setdefault(tuple(name for name in _inputs(case) if "[" not in name), case)
    return firsts.values()


def _inputs(case: Case) -> list[str]:
    return list(differentiable_inputs(result(case).spec, case.args))


def _is_moderate(case: Case) -> bool:
    sizes = [np.abs(dtypes.widen(x)) for x in tensors(case.args).values() if dtypes.row_of(x).is_inexact]
    if case.label.source == "swept":  # ordinary data is infinite only in a mask, whose call has derivatives as usual
        sizes = [size[size != np.inf] for size in sizes]
    scalars = [value for value in case.args.values() if isinstance(value, float)]
    in_range = all(np.all((size <= 128) & ((size == 0) | (size > 1e-12))) for size in sizes)
    return in_range and all(abs(value) <= shapes.LARGEST_ATTRIBUTE for value in scalars)


def _extremes(scope: Scope, selection: ShapeSelection) -> Iterator[Case]:
    if reaches_extremes(scope.spec) and dtypes.row(scope.dtype).is_float:
        yield from (case for case in sweep.cases(scope, selection) if case.label.data_class in EXTREMES)


def _has_many_elements(name: str, case: Case) -> float:
    """1 if the test of bias has enough to go on, and a half if only a few elements have a gradient."""
    if tensors(case.args)[name].size < FEWEST:
        return 0
    target = case.gradients.targets[f"grad {name}"]
    judged = np.count_nonzero(target.expected.value.astype(bool) & ~target.open)
    return 1 if judged >= FEWEST else target.expected.value.any() / 2


def _is_long_sum(name: str, case: Case) -> float:
    """1 if each element of this input meets many outputs, or many terms of one loss; a half if no sum has a bound."""
    outputs = max(value.size for value in result(case).values)
    if 1 < outputs < LONG_SUM or not 0 < tensors(case.args)[name].size <= max(case.size, outputs) / LONG_SUM:
        return 0
    return 0.5 if np.all(case.gradients.targets[f"grad {name}"].open) else 1


def _for_each_input(scope: Scope, selection: ShapeSelection, worth: Callable[[str, Case], float]) -> Iterator[Case]:
    """Each call that is worth more for some differentiable tensor than those before, up to a worth of 1."""
    served = dict.fromkeys(scope.spec.model.gradient, 0.0)
    for sketch, args in sweep.calls(scope, selection):
        first = next(fill_out(scope, replace(sketch, data_group="one"), args))
        if is_differentiable(first):
            before = dict(served)
            for name in _inputs(first):
                if served[argument := argument_of(name)] < 1:
                    served[argument] = max(served[argument], worth(name, first))
            yield from fill_out(scope, sketch, args) if served != before else ()
        if all(each == 1 for each in served.values()):
            return
