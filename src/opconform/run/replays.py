"""Makes the case that a known bug has kept, so that a run shows the bug as present or as fixed."""

from dataclasses import replace

from opconform.arguments import substitute, tensors
from opconform.cases import whole
from opconform.cases.case import Case
from opconform.errors import UserError
from opconform.known.kept import KeptCase
from opconform.results.marks import short_hash
from opconform.results.records import ReplayOutcome
from opconform.run.cell import Cell
from opconform.run.examiner import Examined


def case_of(kept: KeptCase, cell: Cell) -> Case | None:
    """None if it is kept by its name, and that name now stands for another call or for none."""
    if kept.call:
        try:
            return whole.read(kept.call, cell.spec)
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            raise UserError(f"the kept case {kept.case} is no call of {cell.subject.op}: {error!r}") from None
    as_then = replace(cell, level=kept.level, seed=kept.seed, only=kept.name)
    case = next((case for case in cell.check.cases(as_then) if case.name == kept.name), None)
    return case if case and kept.outline in ("", outline(case)) else None


def outline(case: Case) -> str:
    """A hash of its shapes and attributes. The last bits of its values may depend on the processor."""
    shapes = {name: (array.dtype.name, array.shape) for name, array in tensors(case.args).items()}
    return short_hash(repr(substitute(case.args, shapes)), 6)


def outcome_without_the_bug(examined: Examined) -> ReplayOutcome:
    """A call that the spec leaves open is kept for a crash, which any answer mends."""
    if examined.problems:
        return "fails-otherwise"
    return "fixed" if examined.outcome in ("pass", "unspecified") else "unjudged"
