"""Programs of any ops, whose attributes are drawn from the specs."""

from contextlib import suppress

from opconform.arguments import leaves
from opconform.draw import Tensor, Unfit
from opconform.programs.builder import Builder
from opconform.programs.model import Ref

Outputs = list[Ref]


def chain(b: Builder, first: str, *others: str) -> Outputs:
    """Each op consumes the one before it. Some rewrites need an intermediate that nothing else reads, and some not."""
    if b.chance(0.2):  # a shape that the last op is sure to take
        with suppress(Unfit):
            last = b.catalog[others[-1]]
            slots = leaves(b.fitter.free(last, last.model.dtypes.primary, b.shape)[0], Tensor)
            b.shape = next((slot.shape for _, slot in slots), b.shape)
    results, shared = b.start(first), list[Ref]()
    for op in others:
        shared += results if b.chance(0.2) else ()
        results = b.apply(op, b.pick(*results))
    return [*shared, *results]


def fork(b: Builder, op: str) -> Outputs:
    """The same op twice on one input, with attributes that differ a little: the two must not be taken for one."""
    b.fitter.echo = 0.7
    first = b.start(op)
    if not (operands := list(b.steps[-1].operands.values())):
        return [*first, *b.start(op)]
    second = b.apply(op, operands[0])
    if b.steps[-1].args == b.steps[0].args:
        raise Unfit
    return [*first, *second]


def swapped(b: Builder, op: str) -> Outputs:
    """Both orders of two operands."""
    b.shape = (5, 5) if op == "matmul" else b.shape
    x, y = b.tensor(), b.tensor()
    return [b(op, x, y), b(op, y, x)]


def reused(b: Builder, producer: str, combiner: str) -> Outputs:
    """An intermediate is an operand both directly and through another op."""
    b.shape = (4, 4) if combiner == "matmul" else b.shape
    u = b.pick(*b.start(producer))
    return [b(combiner, b(combiner, u, u), u)]


def residual(b: Builder, op: str) -> Outputs:
    """A tensor is added to a function of itself, so its buffer is still needed."""
    u = b("add", b.tensor(), b.tensor())
    return [b("add", b.pick(*b.apply(op, u)), u)]


def tangle(b: Builder, first: str, *others: str) -> Outputs:
    """Each op consumes some earlier result, mostly the latest. One that fits none is left out."""
    results = list(b.start(first))
    for op in others:
        for _ in range(3):
            with suppress(Unfit):
                results += b.apply(op, results[-1] if b.chance(0.6) else b.pick(*results))
                break
    consumed = {ref for step in b.steps for ref in step.operands.values()}
    return [ref for ref in results if ref not in consumed or b.chance(0.15)]


TEMPLATES = (chain, fork, swapped, reused, residual, tangle)
