"""Valid calls whose indices are at an edge: in another integer dtype, or all the same."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice, product

import numpy as np

from opconform import dtypes
from opconform.arguments import Args
from opconform.cases import sweep
from opconform.cases.call_maker import SweptCall
from opconform.cases.case import Case, Scope
from opconform.cases.filling import make_case
from opconform.cases.label import Label, Variant
from opconform.cases.shape_table import CROWDED, SHORT_INDEXED, past_an_index_dtype
from opconform.dtypes import Array
from opconform.judge.answer import Result

CHANGES = ("equal", *dtypes.INTEGER, *(f"negative-{name}" for name in dtypes.INTEGER if dtypes.row(name).min < 0))


def in_dtypes(scope: Scope, index_dtypes: Iterable[str], fill: str) -> Iterator[Case]:
    """A backend need not take such indices. If it does on a short axis, it must on one that they cannot count."""
    if not (scope.has_every_shape and scope.spec.model.index_arguments):
        return
    for keyword in ("", *scope.spec.model.stateless_keywords):
        for short in sweep.calls_with(scope, SHORT_INDEXED, keyword):
            for name, row in product(_drawn_indices(scope, short[1]), map(dtypes.row, index_dtypes)):
                # Whichever axis or size the indices count along is the one that makes them large.
                long = sweep.calls_with(scope, past_an_index_dtype(row.bits), keyword)
                too_long = islice((call for call in long if call[1][name].max(initial=0) > row.max), 1)
                yield from _controlled(scope, [short, *too_long], name, row, fill)


def crowded(scope: Scope) -> Iterator[Case]:
    """Thousands of equal terms that go to one place, where a kernel loses an update or stops counting."""
    model = scope.spec.model
    if model.index_arguments and model.accuracy.kind == "accumulated":
        for sketch, args in sweep.calls(scope, CROWDED):
            for name in _drawn_indices(scope, args):
                label = Label("swept", sketch.name, sketch.shape_class, "ones", names_data=True)
                first = args[name][:1] if model.args[name].kind != "indices" else args[name].flat[0]
                same = np.broadcast_to(first, args[name].shape).copy()
                yield make_case(scope, label.varied(Variant("indices", "equal", name)), args | {name: same}, "ones")


def _drawn_indices(scope: Scope, args: Args) -> list[str]:
    """Not those that have the dtype under test, which are filled in like any operand."""
    names = scope.spec.model.index_arguments
    return [name for name in names if isinstance(args[name], np.ndarray) and dtypes.row_of(args[name]).is_integer]


def _controlled(scope: Scope, calls: list[SweptCall], name: str, row: dtypes.Row, fill: str) -> Iterator[Case]:
    """The first call is the control of the others. They all come again with negative indices, if the op has those."""
    for is_negative in (False, True)[: 1 + (row.min < 0)]:
        control = None
        for sketch, args in calls:
            variant = Variant("indices", f"negative-{row.name}" if is_negative else row.name, name)
            label = Label("swept", sketch.name, sketch.shape_class, fill, variants=(variant,))
            indices = _within(args[name], row)
            case = make_case(
                scope, label, args | {name: ~indices if is_negative else indices}, fill, maybe_invalid=True
            )
            if not isinstance(case.answer, Result):
                break
            yield (case := replace(case, origin=control, is_optional=True))
            control = control or case


def _within(indices: Array, row: dtypes.Row) -> Array:
    """The largest becomes the dtype's own, if it is too large."""
    largest, limit = int(indices.max(initial=0)), int(row.max)
    if largest > limit:
        indices = np.where(indices == largest, limit, np.where(indices > limit, indices % limit, indices))
    return np.where(indices < int(row.min), 0, indices).astype(row.name)
