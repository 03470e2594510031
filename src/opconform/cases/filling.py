"""Turns drawn arguments into cases, by filling their tensors with the kinds of data that suit the op."""

import math
from collections.abc import Iterator

import numpy as np

from opconform import dtypes
from opconform.arguments import Args, leaves, substitute
from opconform.cases.case import Case, Scope, seeded
from opconform.cases.data import filled
from opconform.cases.data.operand import Operand
from opconform.cases.depths import IN_TURN, Depth, fills_for
from opconform.draw import Draw, Tensor
from opconform.edges import edge_values
from opconform.judge.answer import Result, solve
from opconform.spec.catalog import Spec
from opconform.spec.kinds.base import Drawing


def draw_arguments(spec: Spec, draw: Draw) -> Args:
    """From the spec's generator, if it has one, and the rest from their kinds."""
    drawing = Drawing(draw)
    if spec.model.generator:
        drawing.args = dict(spec.generator(spec.model.generator, ("generator",))(draw))
        drawing.has_main_shape = True
    for name, kind in spec.model.args.items():
        if name not in drawing.args:
            drawing.args[name] = kind.draw(name, drawing)
    return {name: drawing.args[name] for name in spec.model.args}


def fill_out(scope: Scope, name: str, drawn: Args, depth: Depth) -> Iterator[Case]:
    """A case for each kind of data."""
    model = scope.spec.model
    sizes = [math.prod(tensor.shape) for _, tensor in leaves(drawn, Tensor) if not tensor.tame]
    fills = fills_for(scope.spec, scope.dtype, depth) if any(sizes) else ["tame" if depth == "tame" else "plain"]
    pointwise = model.elementwise and model.accuracy.kind != "copied"
    if pointwise and depth == "longest" and scope.dtype != "bool" and np.dtype(scope.dtype).itemsize <= 2:
        fills = ["every-value"]
    for fill in fills:
        # Short tensors take a kernel's scalar path, which must meet the hard values too.
        rounds = _rounds(fill, scope.dtype, sizes) if pointwise and depth == "all" and any(sizes) else 1
        if fill in IN_TURN:
            rounds = min(len(sizes) - 1, 4)
        if depth == "edges" and fill == "special" and 1 in sizes:  # a lone operand takes each edge value in turn
            rounds = len(edge_values(scope.dtype))
        for round in range(rounds):
            label = name if len(fills) == 1 and fill.startswith(("plain", "tame")) else f"{name}-{fill}"
            label += f"-{round + 1}" if round else ""
            rng = seeded(scope.seed, model.op, scope.dtype, label)
            case = make_case(scope, label, drawn, fill, rng, round)
            yield case
            yield from _defined_part(scope, case)


def make_case(
    scope: Scope,
    name: str,
    drawn: Args,
    fill: str,
    rng: np.random.Generator,
    round: int = 0,
    maybe_invalid: bool = False,
) -> Case:
    model = scope.spec.model
    accumulates = model.accuracy.kind == "accumulated" or (fill.startswith("tame") and not model.elementwise)
    slots: dict[str, Tensor] = dict(leaves(drawn, Tensor))
    # Most kinds of data single out the first operand, so that is one which can show them.
    rank = {name: (x.tame, x.dtype is not None, accumulates and x.finish is not None) for name, x in slots.items()}
    order = sorted(slots, key=rank.__getitem__)
    free = tuple(name for name in order if not slots[name].tame)
    last = min(len(free), 2) - 1  # the other factor of a product; what follows is a bias or the like
    arrays = {
        name: filled(
            fill, Operand(slots[name], slots[name].dtype or scope.dtype, rng, at, at == last, round, accumulates)
        )
        for at, name in enumerate(order)
    }
    args = substitute(drawn, arrays)
    operands = tuple(name for name in free if not slots[name].finish)
    return Case(name, scope.dtype, args, solve(scope.spec, args, scope.dtype, maybe_invalid), operands)


def _rounds(fill: str, dtype: str, sizes: list[int]) -> int:
    if fill == "special":
        return min(math.ceil(len(edge_values(dtype)) ** len(sizes) / max(sizes)), 18)
    return 3 if fill in ("wide", "whole", "near-edges") and dtype in dtypes.FLOAT and max(sizes) < 100 else 1


def _defined_part(scope: Scope, case: Case) -> Iterator[Case]:
    """One zero divisor lets a whole call raise, so the other elements get a case without it."""
    if not (isinstance(case.answer, Result) and case.answer.may_raise and scope.spec.model.elementwise):
        return
    expected = case.answer.targets[0].expected
    defined = {
        name: np.where(expected.open, array.dtype.type(1), array)
        for name, array in leaves(case.args)
        if name in case.operands and array.shape == expected.value.shape
    }
    args = substitute(case.args, defined)
    yield Case(f"{case.name}-defined", case.dtype, args, solve(scope.spec, args, case.dtype), case.operands)
