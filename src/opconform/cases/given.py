"""A call that a user gives, as a case. Unlike a generated one, it may mix dtypes in ways that no spec speaks of."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from opconform import dtypes
from opconform.arguments import Args, argument_of, leaves
from opconform.cases.case import Case, Data, Scope
from opconform.cases.declared import reason
from opconform.cases.filling import make_case
from opconform.cases.label import Label
from opconform.errors import UserError, unknown
from opconform.judge.answer import Answer, Open, solve
from opconform.spec.catalog import Spec
from opconform.spec.kinds import AnyKind
from opconform.spec.kinds.mixed import WiderDTypeKind
from opconform.spec.model import SpecModel, stated_dtype


def given_case(spec: Spec, written: Mapping[str, Any], dtype: str | None = None, seed: int = 0) -> Case:
    """Each argument is an array, or is written as in a spec. `dtype` is for a call whose arguments state none."""
    model = spec.model
    if strange := [name for name in written if name not in model.args]:
        raise UserError(f"{spec.op}: {unknown('argument', strange[0], model.args)}")
    if missing := [name for name, kind in model.args.items() if name not in written and not kind.has_default]:
        raise UserError(f"{spec.op}: the argument '{missing[0]}' is missing; it takes {', '.join(model.args)}")
    written = _with_mixing(model, written)
    dtype = _own_dtype(model, written) or dtype or model.dtypes.primary
    drawn = {name: _parsed(name, kind, written.get(name, kind.default), dtype) for name, kind in model.args.items()}
    case = make_case(Scope(spec, dtype, seed=seed), Label("declared", "call"), drawn, "plain")
    operands = tuple(name for name, _ in leaves(case.args) if argument_of(name) in model.operands)
    return replace(case, data=Data(case.data.args.get, partial(_answer, spec, dtype)), operands=operands)


def _with_mixing(model: SpecModel, written: Mapping[str, Any]) -> Mapping[str, Any]:
    """A keyword that only says which tensors are float32 beside 16-bit ones need not be given."""
    stated = {name: dtype for name in model.operands if (dtype := stated_dtype(written.get(name)))}
    for keyword, kind in model.args.items():
        if isinstance(kind, WiderDTypeKind) and written.get(keyword) is None:
            wide = {dtype for name, dtype in stated.items() if name in kind.tensors}
            rest = {dtype for name, dtype in stated.items() if name not in kind.tensors}
            if wide == {"float32"} and rest and rest <= set(dtypes.HALF):
                return {**written, keyword: "float32"}
    return written


def _own_dtype(model: SpecModel, written: Mapping[str, Any]) -> str | None:
    """That of the first operand which states one; for an op that creates a tensor, its argument for that."""
    wider = _wider(model, written)
    others = [name for name, kind in model.args.items() if kind.kind == "tensor" and not kind.dtype]
    usual = [name for name in model.operands if written.get(name) is not None] or others
    free = _of_any_dtype(model) - set(usual[:1])
    stated = [stated_dtype(written.get(name)) for name in usual if name not in wider and name not in free]
    for name, kind in model.args.items():
        if kind.kind == "dtype" and not kind.among:
            stated.append(stated_dtype({"dtype": written.get(name)}))
    return next(filter(None, stated), None)


def _wider(model: SpecModel, args: Mapping[str, Any]) -> dict[str, str]:
    kinds = ((kind, args.get(keyword)) for keyword, kind in model.args.items())
    return {name: str(it) for kind, it in kinds if isinstance(kind, WiderDTypeKind) and it for name in kind.tensors}


def _of_any_dtype(model: SpecModel) -> set[str]:
    """The spec shows that an operand has a dtype of its own, as a mask does, by a valid case that states one."""
    valid = (case for case in model.cases.values() if not case.raises and not case.unspecified and not case.is_added)
    return {name for case in valid for name in model.operands[1:] if stated_dtype(case.args.get(name))}


def _parsed(name: str, kind: AnyKind, value: Any, dtype: str) -> Any:
    try:
        _check_type(name, kind, value)
        if isinstance(value, np.ndarray):
            return value
        if kind.kind == "tensors" and all(isinstance(item, np.ndarray) for item in value):
            return list(value)
        return kind.parse(value, dtype)
    except (ValueError, TypeError, AttributeError) as error:
        raise UserError(f"{name}: {reason(error)}") from None


def _check_type(name: str, kind: AnyKind, value: Any) -> None:
    """A reference would take a slip of the pen for some other call, and a framework would then be blamed."""
    if not kind.takes_tensors and isinstance(value, np.ndarray | dict):
        raise ValueError("takes a plain value, and no tensor")
    if kind.takes_tensors and value is None and not kind.has_default:
        raise ValueError("takes a tensor")
    if kind.kind == "tensors" and not isinstance(value, list | tuple):
        raise ValueError("takes a list of tensors")
    if value is None or kind.takes_tensors or value in kind.invalid.values():
        return
    if kind.kind == "flag" and not isinstance(value, bool):
        raise ValueError(f"takes true or false, not {value!r}")
    if kind.kind in ("axis", "axes", "integer", "pads", "factors", "shape") and not _is_whole(value):
        raise ValueError(f"takes whole numbers, not {value!r}")
    among = getattr(kind, "among", ()) if kind.kind == "choice" else ()
    if isinstance(word := kind.parse(value, "") if among else None, str) and word not in (*among, kind.default):
        raise ValueError(unknown(name, word, map(str, among)))


def _is_whole(value: Any) -> bool:
    return all(map(_is_whole, value)) if isinstance(value, list | tuple) else isinstance(value, int)


def _answer(spec: Spec, dtype: str, args: Args) -> Answer:
    model = spec.model
    if dtype not in (*model.dtypes.supported, *model.dtypes.invalid, *model.dtypes.unspecified):
        return Open(f"the spec does not say what {spec.op} does in {dtype}")
    wider, free = _wider(model, args), _of_any_dtype(model)
    for name, array in leaves(args):
        argument, own = argument_of(name), dtypes.name_of(array.dtype)
        if argument in model.operands and argument not in free and own not in (dtype, wider.get(argument)):
            return Open(f"the spec does not say what {spec.op} does where {name} is {own} beside {dtype}")
    try:
        return solve(spec, args, dtype, maybe_invalid=True)
    except Exception as error:  # a reference may fail in any way on a call that no one foresaw
        raise UserError(f"the reference of {spec.op} cannot answer this: {type(error).__name__}: {error}") from None
