"""Calls whose tensors lie inside larger buffers: inputs among poison, and the tensor that is written inside a guard."""

from collections.abc import Iterator

import numpy as np

from opconform import dtypes
from opconform.arguments import tensors
from opconform.cases.case import Case, result
from opconform.cases.label import Variant
from opconform.cases.staged.case import Abilities, Staged, staged, updated
from opconform.cases.variants import binding_forms
from opconform.dtypes import Array
from opconform.judge.answer import Result, solve
from opconform.scenes import place

STRIDED = ("transposed", "sliced", "offset")
GUARD = -77.5  # which nearly every function changes, as it would not a NaN
_WHERE = {
    "guarded": "contiguous and aligned",
    "misaligned": "contiguous, one element past an aligned address",
    "half-aligned": "contiguous, 16 bytes past an aligned address",
    "transposed": "transposed",
    "sliced": "every second element",
    "offset": "rows with gaps between them",
}


def in_buffers(case: Case, can: Abilities, shape_class: str) -> Iterator[Staged]:
    """In the layouts that are worth trying in that class of shapes."""
    usual = "highest" if _skips_nan(case) else "nan"
    for call in (case, *binding_forms(case, can.forms)):
        for layout, alone in _layouts(call, shape_class):
            yield from _placed(call, can, layout, alone, usual)
    if _selects(case) and shape_class in ("small", "long-axis"):
        for poison in ("highest", "lowest"):
            yield from _placed(case.varied(Variant("scene", f"among-{poison}")), can, "guarded", poison=poison)


def _layouts(case: Case, shape_class: str) -> Iterator[tuple[str, str]]:
    """Each with the one tensor that has it, if not all do: a kernel may look at the layout of only some."""
    names = list(_arrays(case))
    yield "guarded", ""
    if shape_class == "aligned":  # where nothing but a layout keeps a kernel from its fast path
        yield from (("misaligned", ""), *[("half-aligned", "")] * (not case.form))
        alone = _written(case) if case.form else names[:4]
        yield from (("misaligned", name) for name in alone if names[1:])
    if shape_class in ("small", "long-axis"):
        yield "misaligned", ""
    strided = {"small": STRIDED, "aligned": ("transposed", "offset"), "long-axis": ("sliced",)}.get(shape_class, ())
    yield from ((layout, name) for name in _written(case) for layout in strided)
    if shape_class == "small" and not case.form:
        yield "offset", ""


def _placed(case: Case, can: Abilities, layout: str, alone: str = "", poison: str = "nan") -> Iterator[Staged]:
    placed, words = {}, []
    for name, array in _arrays(case).items():
        own = layout if alone in ("", name) else "guarded"
        filler = _guard(array, own) if name in _written(case) else _poison(array, poison)
        if placement := place(array, own, filler, can.can_reshape):
            placed[name] = placement
            words.append(f"{name} ({_WHERE[own]}) among {filler}")
    if placed and alone in ("", *placed):
        read = "".join(f"; the result is read from the buffer of {name}" for name in _written(case) if case.form)
        setting = f"each tensor is a part of a larger buffer: {', '.join(words)}{read}"
        yield staged(case, Variant("layout", layout, alone), setting, placed=placed)


def _arrays(case: Case) -> dict[str, Array]:
    return tensors(case.args) | ({"out": result(case).targets[0].rounded} if case.form == "out" else {})


def _written(case: Case) -> tuple[str, ...]:
    if case.form:
        return ("out",) if case.form == "out" else (next(iter(case.args)),)
    return updated(case)


def _selects(case: Case) -> bool:
    """Whether it compares elements, as a maximum does, and so may pass over a NaN."""
    model = result(case).spec.model
    return not model.elementwise and model.accuracy.kind == "exact"


def _skips_nan(case: Case) -> bool:
    """Whether it is a sum that leaves each NaN out."""
    spec, (first, x) = result(case).spec, next(iter(case.args.items()))
    is_sum = not spec.model.elementwise and spec.model.accuracy.kind == "accumulated" and not spec.borrowed
    if not (is_sum and isinstance(x, np.ndarray) and dtypes.is_inexact(case.dtype) and len(tensors(case.args)) == 1):
        return False
    answer = solve(spec, case.args | {first: np.full_like(x, np.nan)}, case.dtype, maybe_invalid=True)
    return isinstance(answer, Result) and not any(np.any(each.expected.value != 0) for each in answer.targets)


def _poison(array: Array, which: str) -> np.generic:
    row = dtypes.row_of(array)
    if row.is_bool:
        return np.bool_(which != "lowest")
    value = np.nan if which == "nan" and row.is_inexact else row.min if which == "lowest" else row.max
    return np.array(value).astype(array.dtype).ravel()[0]  # type: ignore[no-any-return]


def _guard(array: Array, layout: str) -> np.generic:
    row = dtypes.row_of(array)
    if row.is_bool:
        return np.bool_(layout == "guarded")
    return np.array(GUARD if row.is_inexact else int(GUARD)).astype(array.dtype).ravel()[0]  # type: ignore[no-any-return]
