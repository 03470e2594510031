from collections.abc import Iterator

from opconform.cases.case import Case
from opconform.cases.sources import sample_cases
from opconform.cases.variants import argument_forms, binding_forms
from opconform.run.cell import Cell


def test_forms(cell: Cell) -> None:
    """Methods, layers, keywords, in-place and `out=` calls, and list, tensor or scalar arguments are right too."""
    bound = cell.planned.backend.description.ops[cell.planned.spec.op]
    # A graph returns new values, and has no way to show what it wrote into an argument.
    own = tuple(form for form in bound.forms if cell.planned.mode == "eager" or form not in ("inplace", "out"))

    def forms(case: Case) -> Iterator[Case]:
        yield from binding_forms(case, own)
        yield from (variant for variant in argument_forms(cell.scope, case) if variant.form not in bound.without)

    cell.verify((variant for case in sample_cases(cell.scope) for variant in forms(case)), cell.output_problems)
    cell.search(cell.output_problems, vary=forms)
