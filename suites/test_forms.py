from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from opconform.cases.case import Case
from opconform.cases.variants import argument_forms, binding_forms
from opconform.judge.answer import Result
from opconform.run.cell import Cell
from opconform.run.check import Check
from opconform.worker.request import Request


class Forms(Check):
    """Methods, layers, keywords, in-place and `out=` calls, and list, tensor or scalar arguments are right too."""

    position = 8
    judges_draws = True
    is_compiled_nightly = False

    def applies(self, cell: Cell) -> bool:
        if cell.is_unbound or cell.binding.composed:
            return False
        kinds = cell.spec.model.args.items()
        of_arguments = {f"{name}-as-{form}" for name, kind in kinds for form in kind.forms if form != "tuple"}
        return bool(cell.binding.forms or of_arguments - set(cell.binding.without))

    def variants(self, cell: Cell, case: Case) -> Iterator[Case]:
        # A graph returns new values, and has no way to show what it wrote into an argument.
        forms = tuple(form for form in cell.binding.forms if cell.mode == "eager" or form not in ("inplace", "out"))
        yield from binding_forms(case, forms)
        yield from (variant for variant in argument_forms(cell.scope, case) if variant.form not in cell.binding.without)

    def requests(self, cell: Cell, case: Case) -> Sequence[Request]:
        """The `out` tensor holds other values, so that an element which is not written shows."""
        (request,) = super().requests(cell, case)
        if case.form != "out" or not isinstance(case.answer, Result):
            return [request]
        right = case.answer.targets[0].rounded
        out = ~right if right.dtype == bool else np.full(right.shape, 77).astype(right.dtype)
        return [replace(request, out=np.asarray(out))]
