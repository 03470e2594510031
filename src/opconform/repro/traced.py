"""The lines of a script that build a workload's tensors: large ones from their tiles, and each with its strides."""

from dataclasses import replace

from opconform import dtypes
from opconform.dtypes import Array
from opconform.errors import UserError
from opconform.judge.problem import Problem
from opconform.repro import literals
from opconform.repro.staging import Input, new_input
from opconform.strides import Strides, laid_out
from opconform.tiles import Tiling

_SPREAD = '''def spread(tile, lengths, picks, filler):
    """Along each axis the tile repeats, or else its slices stand at the picks."""
    for axis, (length, places) in enumerate(zip(lengths, picks)):
        small, tile = tile, tile.take(np.arange(length) % tile.shape[axis], axis)
        if places:
            tile[...] = filler
            np.moveaxis(tile, axis, 0)[list(places)] = np.moveaxis(small, axis, 0)
    return tile'''
_STORED = '''def stored(values, lengths, order, shape, index):
    """The buffer of which the values are a view."""
    buffer = np.full(shape, 77, values.dtype)
    buffer[index] = values[tuple(map(slice, lengths))].transpose(order)
    return buffer'''


def inputs_for(name: str, array: Array, layout: str | None, tiling: Tiling | None) -> list[Input]:
    """A new tensor, and then each view of it."""
    if tiling is None or array.shape == tiling.shape:
        base, views = laid_out(array, layout)
        made = new_input(name, base)
    else:
        picks, filler = [axis.picks for axis in tiling.axes], literals.number(tiling.filler)
        tile = f"{literals.array(array)}.reshape({tiling.periods})"
        source, views = f"spread({tile}, {tiling.lengths}, {picks}, {filler}).reshape({tiling.shape})", []
        if plan := layout and Strides.named(layout).plan(tiling.shape):
            source = f"stored({source}, {plan.lengths}, {plan.order}, {plan.base}, {plan.index})"
            views = list(plan.views.values())
        made = Input(name, source, dtypes.name_of(array.dtype))
    return [replace(made, view=views[0] if views else None), *(Input(name, view=view) for view in views[1:])]


def definitions_for(inputs: list[Input]) -> list[str]:
    sources = [each.array[:14] for each in inputs]
    return [text for name, text in (("spread(", _SPREAD), ("stored(", _STORED)) if any(name in it for it in sources)]


def require_showable(problem: Problem) -> None:
    """A script can look at one element of a large call, or let it raise."""
    is_of_an_element = problem.mismatch and problem.mismatch.sample
    if not is_of_an_element and problem.symptom not in ("dtype", "unexpected-error", "crash", "timeout"):
        raise UserError(f"no script can show this finding of the kind '{problem.symptom}' in a call that is sampled")
