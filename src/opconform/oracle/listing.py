"""The cases of a run, a line for each."""

from collections.abc import Iterator
from contextlib import closing

import numpy as np

from opconform.arguments import as_sent
from opconform.errors import UserError
from opconform.oracle import words
from opconform.run import plan
from opconform.run.cell import Cell
from opconform.run.options import Options
from opconform.run.session import Session
from opconform.selection import join_case_id
from opconform.spec.catalog import Catalog


def case_lines(options: Options) -> Iterator[str]:
    """Those of the frameworks that the options name, or else of a backend that lacks nothing."""
    if not options.ops:
        raise UserError("the whole catalogue has too many cases to list; name some ops, as in --op=softmax")
    if options.frameworks:
        with closing(Session(options)) as session:
            cells = session.plan
    else:
        subjects = plan.select(options, Catalog(options.specs))
        cells = list(plan.plan(options, subjects, [plan.able_backend(subjects)]))
    seen: set[str] = set()
    for case_id, line in (each for cell in cells if not cell.lacking for each in _lines(cell)):
        if case_id not in seen:
            seen.add(case_id)
            yield line
    if not seen:
        raise UserError("no case has these ops, checks and dtypes at this level")


@np.errstate(all="ignore")
def _lines(cell: Cell) -> list[tuple[str, str]]:
    keywords = cell.spec.keywords if cell.is_of_an_op else {}
    cases = (case for part in cell.check.parts(cell) for case in part.cases(cell))
    calls = ((join_case_id(cell.key, case.name), as_sent(case.called_with, keywords)) for case in cases)
    return [(case_id, " ".join([case_id, *words.write(args)])) for case_id, args in calls]
