"""A case with its scene, and what a backend must be able to do for one."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from opconform.arguments import Args, as_sent
from opconform.cases.case import Case, Data, is_plain, result
from opconform.cases.derived.oracle import Oracle
from opconform.cases.label import Variant
from opconform.judge.outputs import judge_outputs
from opconform.scenes import Scene


@dataclass(frozen=True)
class Abilities:
    """Of a backend, for one op."""

    forms: tuple[str, ...] = ()  # of `inplace` and `out`, those that the binding has
    without: tuple[str, ...] = ()  # the forms of arguments that it does not take
    has_views: bool = False
    can_reshape: bool = False
    can_overwrite: bool = False


@dataclass(frozen=True, eq=False, kw_only=True)
class Staged(Case):
    scene: Scene = field(default_factory=Scene)
    company: Case | None = None  # the other call of the scene, if it has other arguments
    setting: str  # the scene in words, for a finding


def staged(case: Case, variant: Variant | str, setting: str, company: Case | None = None, **scene: Any) -> Staged:
    variant = Variant("scene", variant) if isinstance(variant, str) else variant
    label = case.label.varied(variant)
    return Staged(
        label, case.dtype, case.data, case.operands, case.form, scene=Scene(**scene), company=company, setting=setting
    )


def changed(case: Case, args: Args) -> Case | None:
    """With other arguments, if the reference takes them."""
    answer = Oracle(result(case).spec, case.dtype).answer(args)
    other = Case(case.label, case.dtype, Data.of(args, answer), case.operands)
    return other if is_plain(other) else None


def tells_apart(case: Case, other: Case) -> bool:
    """Whether the other's answer would be wrong for it."""
    with np.errstate(all="ignore"):
        return bool(judge_outputs(result(case), [target.rounded for target in result(other).targets]).problems)


def updated(case: Case) -> tuple[str, ...]:
    """The tensors that hold state, in a call that updates them."""
    spec = result(case).spec
    return tuple(name for given in as_sent(case.args, spec.keywords) for name in spec.model.args[given].updates)
