"""From a traced call to the calls of a spec that test it."""

import hashlib
import inspect
import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache, cached_property
from keyword import iskeyword
from typing import Any, Literal

import numpy as np

from opconform import dtypes
from opconform.arguments import Args, argument_of, leaves, substitute
from opconform.dtypes import DType, Shape
from opconform.spec.catalog import Catalog, Spec
from opconform.spec.kinds.mixed import WiderDTypeKind
from opconform.strides import Strides
from opconform.workloads import aten
from opconform.workloads.file import TracedCall, TracedTensor
from opconform.workloads.operands import Operand, SpecCall, Uncovered, needs

Recast = Mapping[str, str]
"""The dtypes that are replaced, each with its replacement."""
MOST_BASE = 2**27  # elements, of a buffer that holds a far smaller view
_signature = cache(inspect.signature)


@dataclass(frozen=True, eq=False)
class Trial:
    """A spec's call, for its outputs or else for its gradients."""

    spec: Spec
    dtype: str
    args: Args  # with an `Operand` for each tensor
    result: Shape  # of the first output, as it was traced
    is_in_place: bool = False
    wrt: tuple[str, ...] = ()
    cotangent: Operand | None = None  # of the first output
    lost_strides: bool = False  # whether some could not be rebuilt

    @property
    def operands(self) -> dict[str, Operand]:
        return dict(leaves(self.args, Operand))

    @cached_property
    def stem(self) -> str:
        """Of its cases' names. The same call has the same one in every workload."""
        facts = self.spec.op, self.dtype, self.args, self.is_in_place, self.wrt, self.cotangent
        shape = next((x.shape for x in self.operands.values() if x.shape), self.args.get("shape", ()))
        digest = hashlib.blake2b(repr(facts).encode(), digest_size=4).hexdigest()
        return "-".join(filter(None, ["grad" * bool(self.wrt), "x".join(map(str, shape)), digest]))


def kind_of(call: TracedCall) -> Literal["computes", "view", "bookkeeping"]:
    namespace, name, _ = _names(call)
    name = name.removesuffix("_")
    if namespace in aten.SILENT_NAMESPACES or (namespace == "aten" and name in aten.BOOKKEEPING):
        return "bookkeeping"
    return "view" if namespace == "aten" and name in aten.VIEWS else "computes"


def trials_of(call: TracedCall, catalog: Catalog, recast: Recast) -> tuple[Trial, Trial | None]:
    """Of its outputs; and of its gradients, if the script took them and the spec has them. Raises `Uncovered`."""
    args = {name: _argument(name, value, call.gradients, recast) for name, value in call.args.items() if name != "out"}
    results = [_operand(result, recast) for result in call.results]
    made = _by_rule(call, args, results, catalog)
    if made.op not in catalog.paths:
        raise Uncovered(f"there is no spec {made.op}")
    spec = catalog[made.op]
    dtype, given = _in_one_dtype(spec, made.args)
    operands = dict(leaves(given, Operand))
    plain = substitute(given, {name: _plain(x) for name, x in operands.items()})
    is_in_place = _overwrites(call) and next(iter(made.args.values()), None) is args.get("self", ...)
    shape = results[0].shape if results else ()
    values = Trial(spec, dtype, plain, shape, is_in_place, lost_strides=any(map(_has_lost_strides, operands.values())))
    wrt = tuple(name for name, x in operands.items() if x.tracked and argument_of(name) in spec.model.gradient)
    if not wrt or dtype not in spec.model.gradient_dtypes:
        return values, None
    cotangent = call.cotangent and _plain(_operand(call.cotangent, recast))
    cotangent = cotangent if cotangent and cotangent.strides else None
    return values, replace(values, args=_stateless(spec, plain), is_in_place=False, wrt=wrt, cotangent=cotangent)


def _names(call: TracedCall) -> tuple[str, str, str]:
    """The namespace, the name and the overload."""
    namespace, name, overload, *_ = *call.op.split("."), "", ""
    return namespace, name, overload


def _overwrites(call: TracedCall) -> bool:
    name = _names(call)[1]
    return name.endswith("_") and not name.endswith("__")


def _by_rule(call: TracedCall, args: Args, results: list[Operand], catalog: Catalog) -> SpecCall:
    namespace, name, overload = _names(call)
    name, is_aten = name[:-1] if _overwrites(call) else name, namespace == "aten"
    if is_aten and (rule := aten.RULES.get(f"{name}.{overload}") or aten.RULES.get(name)):
        available = {key + "_" * iskeyword(key): it for key, it in args.items()}
        available |= {"result": results[0]} if results else {}
        made = rule(**{key: available[key] for key in _signature(rule).parameters if key in available})
        if made.op in catalog.replaced:
            raise Uncovered(f"a private spec has replaced {made.op}")
        return made
    if name in catalog.paths and not (is_aten and name in aten.NAMESAKES):
        model = catalog[name].model
        if len(args) in (len(model.in_order), len(model.args)):
            values = (
                [*it] if isinstance(it, tuple) and any(leaves({"": [*it]}, Operand)) else it for it in args.values()
            )
            return SpecCall(name, dict(zip([*model.in_order, *model.keywords], values, strict=False)))
        raise Uncovered(f"the spec {name} takes other arguments")
    raise Uncovered("no spec covers it")


def _argument(name: str, value: Any, gradients: list[str], recast: Recast) -> Any:
    if isinstance(value, TracedTensor):
        return replace(_operand(value, recast), tracked=name in gradients)
    if isinstance(value, tuple):
        return tuple(_argument(f"{name}[{at}]", item, gradients, recast) for at, item in enumerate(value))
    return recast.get(value, value) if isinstance(value, str) else value


def _operand(tensor: TracedTensor, recast: Recast) -> Operand:
    needs(tensor.layout == "strided", f"a {tensor.layout} tensor")
    needs(tensor.dtype in dtypes.ROWS, tensor.dtype)
    return Operand(recast.get(tensor.dtype, tensor.dtype), tensor.shape, tensor.strides, tensor.offset)


def _in_one_dtype(spec: Spec, given: Args) -> tuple[str, Args]:
    """The case's dtype, and all the spec's arguments, in order. Numbers are rounded to that dtype."""
    kinds = spec.model.args
    if lacked := [name for name, kind in kinds.items() if name not in given and not kind.has_default]:
        raise ValueError(f"{spec.op} needs {lacked[0]}")
    args: Args = {name: given.get(name, kind.default) for name, kind in kinds.items()}
    own = [name for name, kind in kinds.items() if kind.kind.startswith("tensor") and not getattr(kind, "dtype", None)]
    for name, _ in leaves({name: it for name, it in args.items() if kinds[name].kind != "indices"}, Operand):
        needs(kinds[argument_of(name)].kind.startswith("tensor"), f"a tensor for {name}")
    main = {name: x for name, x in leaves({name: args[name] for name in own}, Operand) if not x.is_apart}
    deciding = {name: x for name, x in main.items() if x.shape} or main  # as in torch, where rank 0 promotes nothing
    found = sorted({x.dtype for x in deciding.values()}, key=lambda each: (dtypes.row(each).bits, each))
    dtype = found[0] if found else str(args["dtype"])
    if found[1:]:
        args[_mixing_keyword(spec, deciding, found)] = DType(found[1])
    if dtype not in spec.model.dtypes.supported:
        raise Uncovered(f"the spec {spec.op} has no {dtype}")
    for name, value in args.items():
        if name in main and name not in deciding:
            needs(dtypes.is_inexact(dtype) or not dtypes.is_inexact(value.dtype), f"{dtype} beside {value.dtype}")
            args[name] = replace(value, dtype=dtype)
        elif name in own and isinstance(value, int | float | complex):
            needs(dtypes.is_inexact(dtype) or isinstance(value, int), f"{dtype} beside a Python float")
            args[name] = Operand(dtype, (), number=_held(value, dtype))
        elif kinds[name].kind == "scalar" and value is not None:
            args[name] = _held(value, dtype)
        elif kinds[name].kind.endswith("dtype") and value is not None:
            args[name] = DType(value)
    return dtype, args


def _mixing_keyword(spec: Spec, tensors: dict[str, Operand], found: list[str]) -> str:
    wider = {name for name, x in tensors.items() if x.dtype != found[0]}
    if dtypes.row(found[0]).is_low_precision and found[1:] == ["float32"]:
        for name, kind in spec.model.args.items():
            if isinstance(kind, WiderDTypeKind) and wider == tensors.keys() & set(kind.tensors):
                return name
    raise Uncovered(f"no spec has it with {' beside '.join(found)}")


def _held(number: Any, dtype: str) -> Any:
    """The lowest float32, which models use for a mask, becomes the lowest float16."""
    row = dtypes.row(dtype)
    if row.is_float and math.isfinite(number):
        number = min(max(number, row.min), row.max)
    return dtypes.widen(dtypes.round_to(np.array(number), dtype)).item()


def _plain(x: Operand) -> Operand:
    """With no strides where they say nothing."""
    plan = Strides(x.strides, x.offset).plan(x.shape) if x.strides and x.size else None
    if plan and plan.views and math.prod(plan.base) <= max(4 * x.size, MOST_BASE):
        return replace(x, tracked=False)
    return replace(x, tracked=False, strides=None, offset=0)


def _has_lost_strides(x: Operand) -> bool:
    if not x.strides or not x.size or _plain(x).strides:
        return False
    plan = Strides(x.strides, x.offset).plan(x.shape)
    return plan is None or bool(plan.views)


def _stateless(spec: Spec, args: Args) -> Args:
    """Running statistics have no part in a gradient."""
    kinds = ((name, kind) for name, kind in spec.model.args.items() if kind.updates and args[name] is not None)
    return args | {each: None for name, kind in kinds for each in (name, *kind.updates)}
