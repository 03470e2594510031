"""Imports a framework's function, and calls or differentiates it on NumPy arrays."""

import hashlib
import importlib.util
import pkgutil
import sys
import traceback
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Any, Literal

import numpy as np

from opconform import dtypes
from opconform.adapter import Adapter, Function
from opconform.arguments import Args, leaves, substitute, tensors
from opconform.dialect import NotInFloat64
from opconform.dtypes import Array, DType
from opconform.errors import unknown
from opconform.expected import Invalid, Unspecified
from opconform.spec.borrowed import Derivative
from opconform.spec.files import stock_folder
from opconform.worker.harness import Harness, Unreadable, bind

FailureKind = Literal["invalid", "unspecified", "raised", "no-forward-rule", "unfit"]
SHOWN_FRAMES = 4
_OURS = str(Path(__file__).parents[2]), str(stock_folder("adapters")), "<frozen", pkgutil.__file__, importlib.__file__


@dataclass(frozen=True)
class Source:
    name: str  # `module.function`
    folder: Path  # the spec's
    keywords: tuple[str, ...]


@dataclass(frozen=True)
class Failure:
    """A task's reply in place of arrays."""

    kind: FailureKind
    message: str  # with the function as its subject
    frames: str = ""


class Failed(Exception):
    def __init__(self, kind: FailureKind, message: str, error: BaseException | None = None) -> None:
        frames = traceback.extract_tb(error.__traceback__) if error else []
        theirs = [it for it in frames if not it.filename.startswith(_OURS)]
        lines = [f"  in {it.name}, {it.filename}:{it.lineno}" for it in theirs[:SHOWN_FRAMES]]
        cause = f": {type(error).__name__}: {str(error).strip()[:600]}" if error else ""
        self.failure = Failure(kind, message + cause, "\n".join(lines))


@cache
def imported(source: Source) -> Callable[..., Any]:
    """From a module beside the spec, or from any that Python finds."""
    module_name, _, name = source.name.rpartition(".")
    folders = (source.folder, source.folder.parent)
    file = next((file for folder in folders if (file := folder / f"{module_name}.py").is_file()), None)
    sys.path += [str(folder) for folder in folders if str(folder) not in sys.path]  # for what it imports in turn
    try:
        module = _from_file(file) if file else pkgutil.resolve_name(module_name)
    except (Exception, SystemExit) as error:
        raise Failed("unfit", "cannot be imported", error) from None
    if not callable(function := getattr(module, name, None)):
        public = [f"{module_name}.{key}" for key, value in vars(module).items() if callable(value)]
        raise Failed("unfit", f"cannot be found: {unknown('function', source.name, public)}")
    return function  # type: ignore[no-any-return]


@cache
def _from_file(file: Path) -> object:
    """Under its own name where that is free, so that a module which imports it does not register its ops twice."""
    if getattr(module := sys.modules.get(file.stem), "__file__", None) == str(file):
        return module
    found = importlib.util.find_spec(file.stem) if file.stem not in sys.modules else None
    is_free = found and found.origin and Path(found.origin).resolve() == file
    name = file.stem if is_free else f"{file.stem}_{hashlib.blake2b(bytes(file), digest_size=4).hexdigest()}"
    found = importlib.util.spec_from_file_location(name, file)
    assert found and found.loader
    module = sys.modules[name] = importlib.util.module_from_spec(found)
    found.loader.exec_module(module)
    return module


def evaluate(adapter: Adapter, source: Source, derivative: Derivative | None, args: Args, exact: bool) -> list[Array]:
    """The outputs or the derivatives, widened. If it is to be `exact`, the arguments are wide already."""
    harness, function = Harness(adapter), _bound(adapter, source, args, exact)
    inputs = [harness.to_tensor(x) for x in tensors(args).values()]
    try:
        found = _derivatives(harness, function, args, inputs, derivative) if derivative else function(*inputs)
        return [dtypes.widen(harness.to_numpy(each)) for each in found]
    except Invalid as why:
        raise Failed("invalid", str(why)) from None
    except Unspecified as why:
        raise Failed("unspecified", str(why)) from None
    except Unreadable as error:
        raise Failed("unfit", f"must return a tensor, or a tuple of them ({str(error).partition(':')[0]})") from None
    except Exception as error:
        if derivative and derivative.way == "forward":
            raise Failed("no-forward-rule", "has no forward mode", error) from None
        if not exact:
            raise Failed("unfit", "must run in the case's own dtype to set a bound, and raised", error) from None
        if derivative:
            raise Failed("unfit", "cannot be differentiated", error) from None
        raise Failed("raised", "raised", error) from None


def require_float64(adapter: Adapter, source: Source, wide_args: Args) -> None:
    inputs = [adapter.to_tensor(x.copy()) for x in tensors(wide_args).values()]
    try:
        adapter._dialect.require_float64(_bound(adapter, source, wide_args, exact=True), *inputs)
    except NotInFloat64 as why:
        raise Failed("unfit", f"does not compute in float64 when its inputs are float64: {why}") from None


def _bound(adapter: Adapter, source: Source, args: Args, exact: bool) -> Function:
    def to_dtype(name: str) -> Any:
        is_widened = exact and dtypes.is_inexact(name)
        return adapter.to_dtype(dtypes.name_of(dtypes.widen(np.empty(0, name)).dtype) if is_widened else name)

    names, types = list(tensors(args)), {name: to_dtype(str(dtype)) for name, dtype in leaves(args, DType)}
    by_name = [name for name in source.keywords if name in args]
    function = bind(imported(source), substitute(args, dict.fromkeys(names) | types), names, by_name)
    return partial(adapter._dialect.in_float64, function) if exact else function


def _derivatives(harness: Harness, function: Function, args: Args, inputs: list[Any], asked: Derivative) -> list[Any]:
    arrays = list(tensors(args).values())
    positions = [list(tensors(args)).index(name) for name in asked.wrt]

    def of_leaves(*given: Any) -> Sequence[Any]:
        outputs = function(*(dict(enumerate(inputs)) | dict(zip(positions, given, strict=True))).values())
        return [outputs[index] for index in asked.outputs]

    def like(tensor: Any, seed: Array) -> Any:
        return harness.to_tensor(dtypes.round_to(dtypes.widen(seed), harness.adapter.dtype_of(tensor)))

    primals = [inputs[at] for at in positions]
    if asked.way == "forward":
        return list(harness.adapter.jvp(of_leaves, primals, list(map(like, primals, asked.seeds))))
    cotangents = dict(enumerate(map(like, of_leaves(*primals), asked.seeds)))
    gradients = next(harness.adapter.gradients(of_leaves, primals, range(len(primals)), cotangents))
    pairs = zip(gradients, positions, strict=True)
    return [harness.to_tensor(np.zeros_like(arrays[at])) if each is None else each for each, at in pairs]
