from opconform.cases.sources import differentiable_cases, is_differentiable
from opconform.cases.variants import with_strided_gradients
from opconform.run.cell import Cell

STRIDED = ("small", "small-tame", "attributes-1", "attributes-1-tame")


def test_gradients(cell: Cell) -> None:
    """The vector-Jacobian product is right for a random cotangent, and a second backward pass adds to the first."""
    cases = differentiable_cases(cell.scope)
    cell.verify(cases, cell.gradient_problems)
    if cell.planned.backend.description.has_layouts and cell.scope.has_every_shape:
        some = [case for case in cases if case.name in STRIDED]
        cell.verify((variant for case in some for variant in with_strided_gradients(case)), cell.gradient_problems)
    cell.search(cell.gradient_problems, vary=lambda case: filter(is_differentiable, [case]), depth="tame")
