"""Right backward passes whose sums along axes are the ones that a framework takes, to go with an entry's `sums`."""

import numpy as np

from opconform import Rounded

from .. import copies, optimizer, shape
from ..derivatives import optimizer as optimizer_formulas
from ..derivatives.parts import Gradients, backward_of


@backward_of(copies.copy)
def copy(g: Rounded, source: Rounded | None) -> Gradients:
    return (g, None) if source is None else (g * 0, g)


@backward_of(shape.broadcast_arrays)
def broadcast_arrays(g: Rounded | list[Rounded]) -> list[Rounded]:
    return g if isinstance(g, list) else [g]


@backward_of(optimizer.addcdiv)
def addcdiv(g: Rounded, tensor1: Rounded, tensor2: Rounded, value: float) -> Gradients:
    """The cotangent of the quotient is added up first."""
    of_quotient = g.summed_to(np.broadcast_shapes(tensor1.shape, tensor2.shape))
    return g, *optimizer_formulas.addcdiv(of_quotient, tensor1, tensor2, value)[1:]
