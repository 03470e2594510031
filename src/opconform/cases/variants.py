"""Variations of a valid case: broken, laid out otherwise in memory, or called in another form."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from opconform import dtypes
from opconform.arguments import substitute, tensors
from opconform.cases.case import Case, Scope
from opconform.edges import edge_scalars
from opconform.judge.answer import Rejection, Result, solve
from opconform.layouts import LAYOUTS


def broken(scope: Scope, case: Case) -> Iterator[Case]:
    """Each breaks exactly one thing, so that it cannot be rejected for the wrong reason."""
    for name, kind in scope.spec.model.args.items():
        for how, value in (*kind.breaks(case.args[name], case.args), *kind.invalid.items()):
            args = case.args | {name: value}
            answer = solve(scope.spec, args, case.dtype, maybe_invalid=True)
            if isinstance(answer, Rejection) and how.endswith("dtype"):
                answer = replace(answer, of_dtype=True)
            if not isinstance(answer, Result):
                yield Case(f"{name}-{how}-on-{case.name}", case.dtype, args, answer)


def laid_out(scope: Scope, case: Case) -> Iterator[Case]:
    """Each layout on all the tensors that can have it and, in the primary dtype, on each alone."""
    arrays = tensors(case.args)
    for layout, (applies, _) in LAYOUTS.items():
        names = [name for name, array in arrays.items() if applies(array)]
        names = [name for name in names if name in case.operands] if layout == "broadcast" else names
        groups = {layout: names} | (
            {f"{name}-{layout}": [name] for name in names} if scope.is_primary and names[1:] else {}
        )
        for label, group in groups.items():
            if not group:
                continue
            variant = replace(case, name=f"{case.name}-{label}", layouts=dict.fromkeys(group, layout))
            if layout == "broadcast":
                rows = {name: np.broadcast_to(arrays[name][:1], arrays[name].shape).copy() for name in group}
                args = substitute(case.args, rows)
                variant = replace(variant, args=args, answer=solve(scope.spec, args, case.dtype))
            yield variant


def with_strided_gradients(case: Case) -> Iterator[Case]:
    """A backward kernel gets its cotangent, and the inputs that it saved, in whatever layout the program left them."""
    assert isinstance(case.answer, Result)
    cotangents = {f"cotangent {index}": target.rounded for index, target in enumerate(case.answer.targets)}
    for layout in ("transposed", "sliced"):
        names = [name for name, array in (tensors(case.args) | cotangents).items() if LAYOUTS[layout].applies(array)]
        if names:
            yield replace(case, name=f"{case.name}-{layout}", layouts=dict.fromkeys(names, layout))


def argument_forms(scope: Scope, case: Case) -> Iterator[Case]:
    """Sequences are tuples in every other check."""
    for name, kind in scope.spec.model.args.items():
        for form in kind.forms:
            if form == "scalar":
                yield from _with_scalars(scope, case, name)
            elif form != "tuple" and case.args[name] is not None:
                yield replace(case, name=f"{case.name}-{name}-as-{form}", form=f"{name}-as-{form}")


def binding_forms(case: Case, forms: tuple[str, ...]) -> Iterator[Case]:
    assert isinstance(case.answer, Result)
    first, targets = next(iter(case.args.values())), case.answer.targets
    fits_in_place = isinstance(first, np.ndarray) and [(first.shape, dtypes.name_of(first.dtype))] == [
        (target.expected.value.shape, target.dtype) for target in targets
    ]
    for form in forms:
        if fits_in_place if form == "inplace" else len(targets) == 1 or form != "out":
            yield replace(case, name=f"{case.name}-{form}", form=form)


def _with_scalars(scope: Scope, case: Case, name: str) -> Iterator[Case]:
    if not case.name.startswith(("small", "search")) or case.args[name] is None:
        return
    for scalar in edge_scalars(dtypes.name_of(case.args[name].dtype)):
        args = case.args | {name: np.array(scalar, case.args[name].dtype)}
        label = f"{case.name}-{name}-as-scalar={scalar}".replace("(", "").replace(")", "")
        yield replace(case, name=label, args=args, answer=solve(scope.spec, args, case.dtype), form=f"{name}-as-scalar")
