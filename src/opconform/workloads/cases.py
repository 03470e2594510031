"""The cases of a trial: the same call, with each of a few kinds of ordinary data."""

import functools
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any

import numpy as np

from opconform.arguments import Args, argument_of, substitute, tensors
from opconform.cases.case import Case, Data, Scope, seeded
from opconform.cases.data import JOINT_FILLS
from opconform.cases.data_groups import fills_for
from opconform.cases.filling import make_case
from opconform.cases.label import Label, Variant
from opconform.draw import Tensor
from opconform.dtypes import Array, Shape
from opconform.judge.answer import as_expected
from opconform.judge.derivatives.expected import ExpectedDerivatives
from opconform.judge.derivatives.question import Question
from opconform.spec.catalog import Spec
from opconform.strides import Strides
from opconform.tiles import Tiling
from opconform.workloads.operands import Operand
from opconform.workloads.shrinking import Shrunk

# A model meets no NaN. Beside plain values, it needs those with exact answers, which show one term missing of many.
_FILLS = {"plain", "tame", "small-integers", "peaks", *JOINT_FILLS}
COTANGENT = "cotangent 0"


@dataclass(frozen=True, eq=False, kw_only=True)
class TracedCase(Case):
    """If the call is large, its `args` and its answer are those of the small one."""

    shrunk: Shrunk
    numbers: tuple[str, ...] = ()  # the tensors that are passed as Python numbers

    @property
    def attributes_and_tiles(self) -> Args:
        own = self.shrunk.trial
        return substitute(own.args, {name: tensors(self.args)[name] for name in own.operands})

    @property
    def called_with(self) -> Args:
        if self.shrunk.is_whole:
            return self.args
        tiles = tensors(args := self.attributes_and_tiles)
        return substitute(args, {name: self.shrunk.of_input(name).stand_in(tile) for name, tile in tiles.items()})

    @cached_property
    def size(self) -> int:
        return max([x.size for x in self.shrunk.trial.operands.values()] or [int(np.prod(self.args.get("shape", 0)))])

    @property
    def elements(self) -> int:
        return max((x.size for x in self.shrunk.trial.operands.values()), default=0)

    @property
    def gradients(self) -> ExpectedDerivatives:
        expected = super().gradients
        if layout := self.cotangent_layout(expected.seeds[0].shape):
            expected.seeds[0] = _as_strides_allow(expected.seeds[0], layout)  # before any target is worked out
        return expected

    def cotangent_layout(self, small: Shape) -> str:
        cotangent, tiling = self.shrunk.trial.cotangent, self.shrunk.of_output(0, small)
        fits = cotangent and cotangent.shape == tiling.shape and COTANGENT in self.layouts
        return self.layouts[COTANGENT] if cotangent and fits and _can_have(cotangent, tiling) else ""


def cases_of(shrunk: Shrunk, seed: int, has_layouts: bool) -> Iterator[TracedCase]:
    trial = shrunk.trial
    spec = _of_sparse_input(trial.spec, shrunk.share) if shrunk.lanes.is_mean and shrunk.share < 1 else trial.spec
    scope, drawn = Scope(spec, trial.dtype, seed=seed), _drawn(shrunk)
    strided = {name: x for name, x in trial.operands.items() if x.strides and _can_have(x, shrunk.of_input(name))}
    plans = {name: Strides(x.strides or (), x.offset) for name, x in strided.items()}
    layouts = {name: strides.name for name, strides in plans.items()}
    kinds = [kind for name, x in strided.items() if (plan := plans[name].plan(x.shape)) for kind in plan.views]
    numbers = tuple(name for name, x in trial.operands.items() if x.number is not None)
    variants = [Variant("layout", kinds[-1])] if kinds else []
    variants += [Variant("form", "scalar", name) for name in numbers] + [Variant("form", "inplace")] * trial.is_in_place
    of_cotangent = {COTANGENT: Strides(x.strides or (), x.offset).name} if (x := trial.cotangent) else {}
    for fill in fills_for(trial.spec, trial.dtype, "tuned-backward" if trial.wrt else "tuned"):
        if fill in _FILLS:
            label = Label("traced", trial.stem, "network", fill, names_data=True, variants=tuple(variants))
            filled = make_case(scope, label, drawn, fill)
            yield TracedCase(
                label,
                trial.dtype,
                Data(partial(_arguments, filled, layouts), scope.solver(maybe_invalid=True)),
                filled.operands,
                layouts=layouts | of_cotangent if has_layouts else {},
                question=Question(only=trial.wrt),
                shrunk=shrunk,
                numbers=numbers,
            )


def _drawn(shrunk: Shrunk) -> Args:
    args, kinds = shrunk.args, shrunk.trial.spec.model.args

    def tensor(name: str, x: Operand) -> Any:
        if x.number is not None:
            return np.array(x.number, x.dtype)
        if getattr(kinds.get(name), "holds", None) == "offsets":
            return (np.arange(x.size) * x.limits[0] // max(x.size, 1)).astype(x.dtype)
        if x.limits:
            limits = np.minimum(x.limits, np.iinfo(x.dtype).max)
            indices = seeded(shrunk.trial.stem, name).integers(0, np.maximum(limits, 1), x.shape or (1,))
            if indices.size:
                indices[(-1,) * (indices.ndim - 1)][-len(limits) :] = limits - 1  # the last row is the likeliest missed
            if indices.size > 2 and name in shrunk.lanes.fillers and shrunk.share < 1:
                indices.flat[1] = shrunk.lanes.fillers[name]  # known entries see only the tile
            return indices.reshape(x.shape).astype(x.dtype)
        kind = kinds[argument_of(name)]
        ranges = getattr(kind, "domain", None), getattr(kind, "typical", None)
        return Tensor(x.shape, None if x.dtype == shrunk.trial.dtype else x.dtype, *ranges, tame=x.is_apart)

    small = substitute(args, {name: tensor(name, x) for name, x in replace(shrunk.trial, args=args).operands.items()})
    if args.get("is_causal") and (picks := shrunk.of_input("query").axes[-2].picks):
        return small | {"is_causal": False, "mask": np.arange(args["key"].shape[-2]) <= np.array(picks)[:, None]}
    return small


def _can_have(x: Operand, tiling: Tiling) -> bool:
    """Along an axis that is broadcast all values are equal, so none can be picked."""
    if 0 not in (x.strides or ()):
        return True
    if tiling.lengths != x.shape:
        return False
    return not any(axis.picks for axis, step in zip(tiling.axes, x.strides or (), strict=True) if not step)


def _arguments(filled: Case, layouts: dict[str, str]) -> Args:
    arrays = tensors(filled.args)
    return substitute(filled.args, {name: _as_strides_allow(arrays[name], it) for name, it in layouts.items()})


def _as_strides_allow(array: Array, layout: str) -> Array:
    if all(steps := Strides.named(layout).steps):
        return array
    return np.broadcast_to(array[tuple(slice(None if step else 1) for step in steps)], array.shape).copy()


def _of_sparse_input(spec: Spec, share: float) -> Spec:
    """The mean of the picks, and of the zeros between them."""
    formula = spec.derivative
    assert formula

    @functools.wraps(spec.reference)
    def mean(**args: Any) -> Any:
        of_picks = as_expected(spec.reference(**args))
        scaled = {name: getattr(of_picks, name) * share for name in ("value", "magnitude", "formula_error")}
        return replace(of_picks, integer_slack=None, **scaled)

    vars(mean)["derivative"] = functools.wraps(formula)(lambda g, **args: formula(g.scaled(np.array(share)), **args))
    return replace(spec, departure=mean)
