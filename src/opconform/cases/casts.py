"""The cases of a cast from or to a narrow dtype: of any elementwise op whose result is of another dtype than its input.

A cast belongs to the cell of its source and, if that is narrow, to the cell of its target too.
"""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache

import numpy as np

from opconform import dtypes
from opconform.arguments import Args, leaves, substitute
from opconform.cases import shape_classes as classes
from opconform.cases import sweep
from opconform.cases.call_maker import SweptCall
from opconform.cases.case import Case, Scope, seeded
from opconform.cases.data.boundaries import BOUNDARIES, cast_inputs, has_few_values
from opconform.cases.filling import make_case
from opconform.cases.label import Label
from opconform.cases.shape_selection import ShapeSelection, dtype_in, eager, primary, when
from opconform.draw import Tensor
from opconform.dtypes import Array, DType
from opconform.judge.answer import Rejection
from opconform.spec.model import SpecModel

MOST_ROUNDS = 16
_HAS_16_BITS = dtype_in(*(dtype for dtype in dtypes.ALL if dtypes.row(dtype).bits == 16))
SHAPES = ShapeSelection(
    [
        when(eager, when(primary, classes.small())),  # for the scalar path
        when(_HAS_16_BITS, classes.longest_axis(), otherwise=classes.long_axis(outermost=1)),
    ]
)


def cast_cases(scope: Scope, has_dtype: Callable[[str], bool]) -> Iterator[Case]:
    """Between the dtypes that a backend has, so that no cell is partial for want of another cell's dtype."""
    if scope.level == "smoke":
        return
    for source, target in _pairs(scope.spec.model):
        is_ours = scope.dtype == source or (scope.dtype == target and target in dtypes.NARROW)
        if is_ours and has_dtype(source) and has_dtype(target):
            cases = _cases(replace(scope, dtype=source, only=None), target)
            wanted = (case for case in cases if scope.only in (None, case.name))
            yield from (case for case in wanted if not isinstance(case.answer, Rejection))


def _pairs(model: SpecModel) -> Iterator[tuple[str, str]]:
    if not model.elementwise:
        return
    kind = model.args.get(rule := model.result[0])
    targets = dict.fromkeys([*kind.among, *kind.also] if kind and kind.kind == "dtype" else {rule} & {*dtypes.ROWS})
    for source in model.dtypes.supported:
        for target in targets:
            if {source, target} & {*dtypes.NARROW} and not dtypes.row(source).is_complex:
                yield source, target


def _cases(scope: Scope, target: str) -> Iterator[Case]:
    model = scope.spec.model
    for sketch, drawn in _calls(scope):
        free = ((name, x) for name, x in leaves(drawn, Tensor) if not (x.dtype or x.tame or x.finish))
        if not (found := next(free, None)):
            continue
        name, x = found
        args: Args = drawn | ({model.result[0]: DType(target)} if model.result[0] in model.args else {})
        stem = f"{scope.dtype}-to-{target}" + "-small" * (sketch.shape_class == "small")
        data_class = "every-value" if has_few_values(scope.dtype) else BOUNDARIES
        for round, values in enumerate(_rounds(scope, target, x)):
            label = Label("swept", stem, sketch.shape_class, data_class, True, round)
            # With ones for any other operand, such as a scale, the boundaries stay where they are.
            yield replace(make_case(scope, label, substitute(args, {name: values}), "ones"), operands=(name,))


@lru_cache(maxsize=32)
def _calls(scope: Scope) -> list[SweptCall]:
    return list(sweep.calls(scope, SHAPES))


def _rounds(scope: Scope, target: str, x: Tensor) -> Iterator[Array]:
    """The inputs in a shuffled order, in as many tensors as it takes. A short tensor gets a sample."""
    values, size = cast_inputs(scope.dtype, target), math.prod(x.shape)
    if x.domain:
        values = values[(dtypes.widen(values) >= x.domain[0]) & (dtypes.widen(values) <= x.domain[1])]
    if size and values.size:
        rounds = min(math.ceil(values.size / size), MOST_ROUNDS)
        shuffled = seeded(scope.seed, scope.dtype, target).permutation(values)
        yield from (np.array(each) for each in np.resize(shuffled, (rounds, *x.shape)))
