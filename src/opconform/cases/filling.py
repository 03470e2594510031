"""Turns drawn arguments into cases, by filling their tensors with the kinds of data that suit the op."""

import math
from collections.abc import Iterator
from copy import deepcopy

import numpy as np

from opconform import dtypes
from opconform.arguments import Args, is_default, leaves, substitute
from opconform.cases.case import Case, Data, Scope, result, seeded
from opconform.cases.data import PAIRS, all_filled
from opconform.cases.data.extremes import rounds_of_neighbours, width_values
from opconform.cases.data.operand import Operand
from opconform.cases.data_groups import EXTREMES, IN_TURN, fills_for
from opconform.cases.label import Label, Variant
from opconform.cases.sketch import Sketch
from opconform.draw import Draw, Tensor, Unfit
from opconform.draws import SEED
from opconform.edges import edge_values
from opconform.judge.answer import Result
from opconform.spec.catalog import Spec
from opconform.spec.kinds.base import PartialCall

MOST_ROUNDS_OF_PAIRS = 6


def draw_arguments(spec: Spec, draw: Draw, keyword: str = "") -> Args:
    """From the generator, if there is one, and the rest from their kinds. Of the keywords, only `keyword` is given."""
    model, call = spec.model, PartialCall(draw)
    its_own = model.args[keyword].keyword if keyword else None
    if generator := its_own if isinstance(its_own, str) else model.generator:
        call.args = dict(spec.generator(generator, ("generator",))(draw))
        call.has_main_shape = True
    for name, kind in model.args.items():
        if name not in call.args:
            call.args[name] = kind.default if kind.keyword and name != keyword else kind.draw(name, call)
    if keyword and is_default(call.args[keyword], spec.keywords[keyword]):
        raise Unfit
    return {name: call.args[name] for name in model.args}


def fill_out(scope: Scope, sketch: Sketch, drawn: Args) -> Iterator[Case]:
    """A case for each kind of data."""
    model, name, data_group = scope.spec.model, sketch.name, sketch.data_group
    sizes = [math.prod(tensor.shape) for _, tensor in leaves(drawn, Tensor) if not tensor.tame]
    fills = (
        fills_for(scope.spec, scope.dtype, data_group)
        if any(sizes)
        else ["tame" if data_group == "gradients" else "plain"]
    )
    pointwise, row = model.elementwise and model.accuracy.kind != "copied", dtypes.row(scope.dtype)
    if pointwise and data_group == "longest" and not row.is_bool and row.bits <= 16:
        fills = ["every-value"]
    for fill in fills:
        # Short tensors take a kernel's scalar path, which must meet the hard values too.
        rounds = _rounds(fill, scope.dtype, sizes) if pointwise and data_group == "all" and any(sizes) else 1
        if fill in IN_TURN:
            rounds = min(len(sizes) - 1, 4)
        if data_group == "edges" and fill == "special" and 1 in sizes:  # a lone operand takes each edge value in turn
            rounds = len(edge_values(scope.dtype))
        if data_group == "edges" and fill == "bit-width" and 1 in sizes:
            rounds = len(width_values(scope.dtype))
        if fill in PAIRS and sketch.shape_class == "small":  # which every mode has
            first = next(iter(_operands(scope, drawn, fill, seeded()).values()))
            rounds = min(rounds_of_neighbours(first, PAIRS[fill]), MOST_ROUNDS_OF_PAIRS)
        names_data = len(fills) > 1 or not fill.startswith(("plain", "tame"))
        for round in range(rounds):
            yield make_case(scope, Label("swept", name, sketch.shape_class, fill, names_data, round), drawn, fill)


def make_case(
    scope: Scope,
    label: Label,
    drawn: Args,
    fill: str,
    rng: np.random.Generator | None = None,
    maybe_invalid: bool = False,
) -> Case:
    """Its data follows from the run's seed and its name, unless `rng` is given. That is copied, and never advanced."""
    start = deepcopy(rng)

    def build_args() -> Args:
        stream = deepcopy(start) if start else seeded(scope.seed, scope.spec.op, scope.dtype, label.name)
        operands = _operands(scope, drawn, fill, stream, label.round)
        filled = substitute(drawn, all_filled(fill, operands))
        lacks_a_seed = scope.spec.model.is_random and drawn[SEED] is None
        return filled | {SEED: int(stream.integers(1, 2**24))} if lacks_a_seed else filled

    unstructured = tuple(name for name, x in _slots(scope, drawn, fill).items() if not x.tame and not x.finish)
    return Case(label, scope.dtype, Data(build_args, scope.solver(maybe_invalid)), unstructured)


def _accumulates(scope: Scope, fill: str) -> bool:
    model = scope.spec.model
    return model.accuracy.kind == "accumulated" or (
        (fill.startswith("tame") or fill in EXTREMES) and not model.elementwise
    )


def _slots(scope: Scope, drawn: Args, fill: str) -> dict[str, Tensor]:
    """Most kinds of data single out the first, so that is one which can show them."""

    def rank(slot: tuple[str, Tensor]) -> tuple[bool, ...]:
        return slot[1].tame, slot[1].dtype is not None, _accumulates(scope, fill) and slot[1].finish is not None

    return dict(sorted(leaves(drawn, Tensor), key=rank))


def _operands(scope: Scope, drawn: Args, fill: str, rng: np.random.Generator, round: int = 0) -> dict[str, Operand]:
    slots, accumulates = _slots(scope, drawn, fill), _accumulates(scope, fill)
    last = min(sum(not x.tame for x in slots.values()), 2) - 1  # the other factor of a product; then a bias or the like
    kinds = scope.spec.model.args.items()
    axis = next((drawn[name] for name, kind in kinds if kind.kind in ("axis", "axes") or name == "axis"), None)

    def axis_of(x: Tensor) -> int | None:
        return axis if isinstance(axis, int) and -len(x.shape) <= axis < len(x.shape) else None

    return {
        name: Operand(x, x.dtype or scope.dtype, rng, at, at == last, round, accumulates, axis_of(x))
        for at, (name, x) in enumerate(slots.items())
    }


def _rounds(fill: str, dtype: str, sizes: list[int]) -> int:
    if fill == "special":
        return min(math.ceil(len(edge_values(dtype)) ** len(sizes) / max(sizes)), 18)
    return 3 if fill in ("wide", "whole", "near-edges") and dtypes.row(dtype).is_float and max(sizes) < 100 else 1


def with_defined_part(scope: Scope, case: Case) -> Iterator[Case]:
    """One zero divisor lets a whole call raise, so the other elements get a case without it."""
    yield case
    is_elementwise_sweep = case.label.source == "swept" and scope.spec.model.elementwise
    if is_elementwise_sweep and isinstance(case.answer, Result) and case.answer.may_raise:
        yield case.varied(Variant("part", "defined"), data=Data(lambda: _defined(case), scope.solver()))


def _defined(case: Case) -> Args:
    expected = result(case).targets[0].expected
    defined = {
        name: np.where(expected.open, array.dtype.type(1), array)
        for name, array in leaves(case.args)
        if name in case.operands and array.shape == expected.value.shape
    }
    return substitute(case.args, defined)
