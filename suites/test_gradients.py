from opconform.cases.sources import differentiable_cases, is_differentiable
from opconform.run.cell import Cell


def test_gradients(cell: Cell) -> None:
    """The vector-Jacobian product is right for a random cotangent, and a second backward pass adds to the first."""
    cell.verify(differentiable_cases(cell.scope), cell.gradient_problems)
    cell.search(cell.gradient_problems, vary=lambda case: filter(is_differentiable, [case]), depth="tame")
