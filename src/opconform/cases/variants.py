"""Variations of a valid case: broken, laid out otherwise in memory, or called in another form."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from opconform import dtypes
from opconform.arguments import Args, as_sent, substitute, tensors
from opconform.cases.case import Case, Data, Scope, result
from opconform.cases.label import Label, Variant
from opconform.edges import edge_scalars
from opconform.judge.answer import Answer, Rejection, Result, solve
from opconform.layouts import LAYOUTS


def broken(scope: Scope, case: Case) -> Iterator[Case]:
    """Each breaks exactly one thing, so that it cannot be rejected for the wrong reason."""
    for name in as_sent(case.args, scope.spec.keywords):  # a keyword needs a control that gives it too
        kind = scope.spec.model.args[name]
        for how, value in (*kind.breaks(case.args[name], case.args), *kind.invalid.items()):
            data = Data(partial(_with, case, name, value), partial(_answer_if_broken, scope, how))
            variant = Case(case.label.varied(Variant("broken", how, name)), case.dtype, data, origin=case)
            if not isinstance(variant.answer, Result):
                yield variant


def laid_out(scope: Scope, case: Case) -> Iterator[Case]:
    """Each layout on all the tensors that can have it and, in the primary dtype, on each alone."""
    arrays = tensors(case.args)
    for layout, (applies, _) in LAYOUTS.items():
        names = [name for name, array in arrays.items() if applies(array)]
        names = [name for name in names if name in case.operands] if layout == "broadcast" else names
        groups = {"": names} | ({name: [name] for name in names} if scope.is_primary and names[1:] else {})
        for alone, group in groups.items():
            if not group:
                continue
            data = Data(partial(_equal_rows, case, group), scope.solver()) if layout == "broadcast" else case.data
            yield case.varied(Variant("layout", layout, alone), data=data, layouts=dict.fromkeys(group, layout))


def gets_strided_gradients(case: Case) -> bool:
    """Two shapes do, with their most ordinary data."""
    label = case.label
    is_ordinary = not label.variants and (label.data_class == "tame" or not label.names_data)
    return label.stem in ("small", "attributes-1") and is_ordinary


def with_strided_gradients(case: Case) -> Iterator[Case]:
    """A backward kernel gets its cotangent, and the inputs that it saved, in whatever layout the program left them."""
    cotangents = {f"cotangent {index}": target.rounded for index, target in enumerate(result(case).targets)}
    for layout in ("transposed", "sliced"):
        names = [name for name, array in (tensors(case.args) | cotangents).items() if LAYOUTS[layout].applies(array)]
        if names:
            yield case.varied(Variant("layout", layout), layouts=dict.fromkeys(names, layout))


def argument_forms(scope: Scope, case: Case) -> Iterator[Case]:
    """Sequences are tuples in every other check."""
    for name, kind in scope.spec.model.args.items():
        for form in kind.forms:
            if form == "scalar":
                yield from _with_scalars(scope, case, name)
            elif form != "tuple" and case.args[name] is not None:
                yield case.varied(Variant("form", form, name), form=f"{name}-as-{form}")


def binding_forms(case: Case, forms: tuple[str, ...]) -> Iterator[Case]:
    first, targets = next(iter(case.args.values())), result(case).targets
    fits_in_place = isinstance(first, np.ndarray) and [(first.shape, dtypes.name_of(first.dtype))] == [
        (target.expected.value.shape, target.dtype) for target in targets
    ]
    for form in forms:
        if fits_in_place if form == "inplace" else len(targets) == 1 or form != "out":
            yield case.varied(Variant("form", form), form=form)


def _with_scalars(scope: Scope, case: Case, name: str) -> Iterator[Case]:
    if not _takes_scalars(case.label) or case.args[name] is None:
        return
    row = dtypes.row_of(case.args[name])
    for scalar in (*edge_scalars(row.name), *[row.bits - 1, row.bits] * row.is_integer):
        data = Data(partial(_with, case, name, np.array(scalar, case.args[name].dtype)), scope.solver())
        yield case.varied(Variant("form", "scalar", name, str(scalar).strip("()")), data=data, form=f"{name}-as-scalar")


def _takes_scalars(label: Label) -> bool:
    """Each edge value makes a case, so only a few shapes get them."""
    return "small" in (label.stem, label.shape_class) or (
        label.source == "searched" and label.shape_class != "zero-size"
    )


def _with(case: Case, name: str, value: object) -> Args:
    return case.args | {name: value}


def _answer_if_broken(scope: Scope, how: str, args: Args) -> Answer:
    answer = solve(scope.spec, args, scope.dtype, maybe_invalid=True)
    return replace(answer, of_dtype=True) if isinstance(answer, Rejection) and how.endswith("dtype") else answer


def _equal_rows(case: Case, names: list[str]) -> Args:
    arrays = tensors(case.args)
    return substitute(case.args, {name: np.broadcast_to(arrays[name][:1], arrays[name].shape).copy() for name in names})
