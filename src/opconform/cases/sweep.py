"""The sweep: the cases of a selection of shape classes. Shapes and attributes are the same for every seed."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import groupby

from opconform.arguments import Args
from opconform.cases.attribute_tally import AttributeTally, Goal
from opconform.cases.call_maker import CallMaker, SweptCall, is_zero_size
from opconform.cases.case import Case, Scope
from opconform.cases.filling import fill_out
from opconform.cases.shape_selection import ShapeSelection
from opconform.cases.sketch import Sketch

_maker = lru_cache(maxsize=8)(CallMaker)  # it takes many draws to learn an op's space, and a cell has many selections


def cases(scope: Scope, selection: ShapeSelection) -> Iterator[Case]:
    for sketch, args in calls(scope, selection):
        yield from fill_out(scope, sketch, args)


def calls(scope: Scope, selection: ShapeSelection, with_state: bool = False) -> Iterator[SweptCall]:
    """With their tensors still to be filled. Keywords come apart, so that a backend without one loses no other case."""
    yield from calls_with(scope, selection, keyword="")
    keywords = scope.spec.keywords if with_state else scope.spec.model.stateless_keywords
    for keyword in keywords if selection.for_keywords else ():
        yield from calls_with(scope, replace(selection, shapes=selection.for_keywords), keyword)


def calls_with(scope: Scope, selection: ShapeSelection, keyword: str) -> Iterator[SweptCall]:
    """The selection's `shapes`, in calls that give this keyword, or none."""
    for sketch, args in _calls(scope, selection, keyword):
        yield replace(sketch, name=f"with-{keyword}-{sketch.name}") if keyword else sketch, args


def _calls(scope: Scope, selection: ShapeSelection, keyword: str) -> Iterator[SweptCall]:
    maker = _maker(scope, selection.largest_attribute, keyword)
    tally = AttributeTally(scope, selection.is_thorough(maker.space))
    for policy, sketches in groupby(selection.sketches(maker.space), key=lambda sketch: sketch.attributes):
        for sketch, args in (_needed if policy == "if-needed" else _drawn)(maker, sketches, tally):
            tally.meet(_goals(maker, args, tally))
            yield sketch, args


def _drawn(maker: CallMaker, sketches: Iterable[Sketch], tally: AttributeTally) -> Iterator[SweptCall]:
    for sketch in sketches:
        if args := maker.draw(sketch, None if sketch.attributes == "random" else tally):
            yield sketch, args
        elif sketch.attributes == "untested-or-none":
            return


def _needed(maker: CallMaker, sketches: Iterable[Sketch], tally: AttributeTally) -> Iterator[SweptCall]:
    """Again and again the call that meets the most open goals, until none meets any."""
    if tally.is_empty:  # the op has no attributes
        return
    left = [(_goals(maker, args, tally), sketch, args) for sketch in sketches if (args := maker.draw(sketch))]
    while left := [(still, sketch, args) for goals, sketch, args in left if (still := tally.still_open(goals))]:
        _, sketch, args = left.pop(max(range(len(left)), key=lambda at: len(left[at][0])))
        yield sketch, args


def _goals(maker: CallMaker, args: Args, tally: AttributeTally) -> set[Goal]:
    """A call that reads no element tests no attribute."""
    goals = tally.goals(args)
    return goals if goals and not is_zero_size(args) and maker.share_selected(args) else set()
