"""Why a column lacks a cell: its run left the cell out, or the cell does not apply to that framework."""

from opconform.results.column import Column
from opconform.results.records import LEVELS, Run


def asked_for_op(column: Column, op: str, others: list[Column]) -> bool:
    """The files of one run share its options, so an op that one of them has was asked of all."""
    runs = _runs(column)
    if not column.cells:
        return False
    if any(run.selection and op in run.selection.inapplicable for run in runs):
        return True
    whole = {run.run_id for run in runs if not (run.selection and run.selection.deselected)}
    return any(run.run_id in whole and op in run.ops for other in others for run in _runs(other))


def asked_for(column: Column, variant: tuple[str, str, str], others: list[Column]) -> bool:
    """Whether a run of the column set out to test this check, dtype and mode, as far as the deepest column did."""
    deepest = max(_depth(run) for other in others for run in _runs(other))
    return any(_depth(run) == deepest and _takes_in(run, *variant) for run in _runs(column))


def _takes_in(run: Run, check: str, dtype: str, mode: str) -> bool:
    chosen = run.selection
    if chosen is None:
        return mode == "eager" or run.level == "nightly"
    has_mode = mode in chosen.modes if chosen.modes else mode == "eager" or run.level == "nightly"
    is_named = all(not names or name in names for name, names in ((check, chosen.checks), (dtype, chosen.dtypes)))
    return has_mode and is_named and (check == "huge") == (run.level == "huge") and not chosen.filters


def _depth(run: Run) -> int:
    """The huge level has a check of its own, and is no deeper than any other."""
    return LEVELS.index(run.level) if run.level in LEVELS[:3] else 0


def _runs(column: Column) -> list[Run]:
    return [source.run for source in column.sources] or [column.run]
