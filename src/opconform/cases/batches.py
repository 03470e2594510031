"""The batches over which an op is mapped."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from opconform.arguments import Args, leaves, substitute, tensors
from opconform.cases import sweep
from opconform.cases.case import Case, Scope
from opconform.cases.data_groups import fills_for
from opconform.cases.filling import make_case
from opconform.cases.label import Label, Variant
from opconform.cases.shape_table import MAPPED
from opconform.cases.slice import SLICES, Axes, Slice
from opconform.draw import Tensor
from opconform.judge.answer import Result


def slices(scope: Scope, any_axis: bool) -> Iterator[Slice]:
    """The first call is batched in every way. The others take the ways in turn, since each costs a compilation."""
    for number, (sketch, drawn) in enumerate(sweep.calls(scope, MAPPED)):
        label = partial(Label, "swept", sketch.name, sketch.shape_class, names_data=True)
        ways = list(_ways(drawn, any_axis).items())
        for turn, (way, axes) in enumerate(ways):
            if not number or turn == number % len(ways) or scope.level == "nightly":
                for fill in _fills(scope):
                    yield from _batch(scope, label(fill).varied(Variant("batch", way)), drawn, axes)


def slices_of(scope: Scope, call: Case, any_axis: bool) -> Iterator[Slice]:
    """One call, batched in every way with copies of it whose tensors are turned round."""
    for way, axes in _ways(call.args, any_axis).items():
        yield from _batch(scope, replace(call.label, data_class="plain").varied(Variant("batch", way)), call.args, axes)


def _fills(scope: Scope) -> list[str]:
    """Ordinary values may all get one answer from a test, such as whether they are finite."""
    is_a_test = "bool" in scope.spec.model.result
    return [fill for fill in fills_for(scope.spec, scope.dtype, "few") if fill == "plain" or is_a_test]


def _ways(drawn: Args, any_axis: bool) -> dict[str, Axes]:
    found = dict(leaves(drawn, Tensor)) | tensors(drawn)
    ranks = {name: len(x.shape) * any_axis for name, x in found.items()}
    ways = {"batch-first": dict.fromkeys(ranks, 0), "batch-last": ranks}
    ways["batch-inside"] = {name: min(rank, 1 - at % 2) for at, (name, rank) in enumerate(ranks.items())}
    for at, name in enumerate(ranks):
        ways[f"only-{name}-batched"] = {name: min(ranks[name], at % 2)}
        ways[f"{name}-shared"] = {other: 0 for other in ranks if other != name}
    return {way: axes for at, (way, axes) in enumerate(ways.items()) if axes and axes not in [*ways.values()][:at]}


def _batch(scope: Scope, label: Label, drawn: Args, axes: Axes) -> Iterator[Slice]:
    first = make_case(scope, label.varied(Variant("batch", "slice-0")), drawn, label.data_class)
    if not isinstance(first.answer, Result):
        return
    batch, shared = [first], {name: x for name, x in tensors(first.args).items() if name not in axes}
    for place in range(1, SLICES):
        # Tensors that were drawn with their values, such as indices, differ by being turned round.
        turned = {name: np.roll(x, place, 0) for name, x in tensors(drawn).items() if name in axes and x.ndim}
        own = label.varied(Variant("batch", f"slice-{place}"))
        tries = (
            make_case(scope, own, substitute(drawn, new | shared), label.data_class, maybe_invalid=True)
            for new in (turned, {})
        )
        batch.append(next((case for case in tries if _shapes(case) == _shapes(first)), replace(first, label=own)))
    for place, case in enumerate(batch):
        yield Slice(case.label, case.dtype, case.data, first.operands, axes=axes, place=place, batch=tuple(batch))


def _shapes(case: Case) -> list[tuple[int, ...]] | None:
    return case.answer.shapes if isinstance(case.answer, Result) else None
