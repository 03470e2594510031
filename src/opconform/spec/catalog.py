"""Finds specs, and loads each with its template and its Python functions."""

import hashlib
import importlib
import importlib.util
import inspect
import pickle
import pkgutil
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from pathlib import Path
from types import ModuleType
from typing import Any

from opconform import yamlfile
from opconform.arguments import takes_keyword
from opconform.dtypes import Summation
from opconform.errors import UserError, unknown
from opconform.spec import npy
from opconform.spec.borrowed import BorrowedReference
from opconform.spec.files import files_in, spec_files, stock_folder
from opconform.spec.model import AddedCases, SpecModel

Function = Callable[..., Any]
_STOCK = ("specs", "reference", "suites")
# Every other module of the engine counts towards the digest, so that a new one cannot be forgotten.
_DECIDE_NOTHING = {"adapters", "cli.py", "commands", "plugin", "report", "repro", "results", "selftest", "vendor"}
_DECIDE_NOTHING |= {"oracle", "testing.py"}


@dataclass(frozen=True, eq=False)
class Spec:
    written: bytes  # its keys and its templates', pickled, which is far smaller than its model
    paths: tuple[Path, ...]  # its file, then its templates, then the files that add cases to it
    departure: Function | None = None  # stands in for the reference, to explain a known finding
    summation: Summation | None = None  # likewise, for the sums in its backward pass

    @property
    def model(self) -> SpecModel:
        return _model(self)

    @cached_property
    def op(self) -> str:
        return self.model.op

    @property
    def family(self) -> str:
        return self.paths[0].parent.name

    @cached_property
    def is_stock(self) -> bool:
        """Its name does not tell, since a private spec may take that of a stock op."""
        return _is_stock(self.paths[0])

    @cached_property
    def reference(self) -> Function:
        given = self.departure or self.borrowed
        return given or self.function(self.model.reference, "opconform.reference", ("reference",))

    @cached_property
    def borrowed(self) -> BorrowedReference | None:
        """Found by name, like any reference: it needs a worker, and a spec knows nothing of those."""
        if not self.model.is_borrowed:
            return None
        reference: BorrowedReference = pkgutil.resolve_name("opconform.worker.borrowed.reference:Reference")(self)
        return reference

    def reference_for(self, given: Iterable[str]) -> Function:
        """Of a call with these arguments, since a keyword may have its own."""
        return self.departure or self._of_keyword(given, "reference", "opconform.reference") or self.reference

    def derivative_for(self, given: Iterable[str]) -> Function | None:
        own = None if self.departure else self._of_keyword(given, "derivative", "opconform.reference.derivatives")
        return own or self.derivative

    def _of_keyword(self, given: Iterable[str], key: str, package: str) -> Function | None:
        for name in filter(self.keywords.__contains__, given):
            if function := getattr(self.model.args[name], key):
                return self.function(function, package, ("args", name, key))
        return None

    @cached_property
    def derivative(self) -> Function | None:
        if self.departure or not (name := self.model.derivative):
            return getattr(self.departure, "derivative", None)
        return self.function(name, "opconform.reference.derivatives", ("derivative",))

    @property
    def tangent(self) -> Function | None:
        """A departure's own forward rule."""
        return getattr(self.departure, "tangent", None)

    @cached_property
    def wants_dtype(self) -> bool:
        return wants_dtype(self.reference)

    @cached_property
    def keywords(self) -> dict[str, Any]:
        return self.model.keywords

    def generator(self, name: str, location: yamlfile.Location) -> Function:
        return self.function(name, "opconform.reference.generators", location)

    def function(self, name: str, package: str, location: yamlfile.Location) -> Function:
        module_name, _, function_name = name.rpartition(".")
        try:
            module = _module(module_name, self.paths[0].parent, package)
        except Exception as error:  # a vendor's module may fail in any way
            raise self.complaint(location, f"cannot load '{name}': {type(error).__name__}: {error}") from None
        if not callable(function := getattr(module, function_name, None)):
            public = [f"{module_name}.{key}" for key, value in vars(module).items() if inspect.isfunction(value)]
            raise self.complaint(location, unknown("function", name, public))
        return function  # type: ignore[no-any-return]

    def complaint(self, location: yamlfile.Location, cause: str) -> UserError:
        return yamlfile.complaint(self.paths, location, cause)


@cache
def wants_dtype(reference: Function) -> bool:
    """A reference sees widened inputs; one that must know their dtype takes `input_dtype`."""
    return "input_dtype" in inspect.signature(reference).parameters


class Catalog:
    """The stock specs and those in `folders`. A stock spec is read only when it is asked for.

    A private spec replaces the stock one of its name, so that a new stock op breaks no user's spec.
    """

    def __init__(self, folders: Iterable[Path] = ()) -> None:
        self._folders = (stock_folder("specs"), *(folder.resolve() for folder in folders))
        self.paths = {path.stem: path for path in spec_files(self._folders[0])}
        self.added: dict[str, list[Path]] = {}  # the files of further cases, by op
        self.replaced: set[str] = set()  # the stock ops whose names private specs have taken
        for folder in self._folders[1:]:
            if not folder.exists() or not (paths := spec_files(folder)):
                raise UserError(f"{folder}: no specs (*.yaml) here")
            for path in paths:
                if (op := _adds_cases_to(path)) is not None:
                    self.added[op] = list(dict.fromkeys([*self.added.get(op, ()), path]))
                elif (other := self.paths.setdefault((spec := load(path)).op, path)) != path:
                    if not _is_stock(other):
                        raise spec.complaint(("op",), f"'{spec.op}' is already defined in {other}")
                    self.paths[spec.op] = path
                    self.replaced |= set() if spec.is_stock else {spec.op}
        for op in self.added.keys() - self.paths.keys():
            raise yamlfile.complaint(self.added[op], ("op",), unknown("op", op, self.paths))

    def find(self, op: str) -> Spec:
        """By a name that a user gave."""
        in_any_case = {name.lower(): name for name in self.paths}
        if name := op if op in self.paths else in_any_case.get(op.lower()):
            return self[name]
        if op.lower() in map(str.lower, self.families.values()):
            raise UserError(f"'{op}' is a family; `opconform list --op={op}` names its ops")
        raise UserError(unknown("op", op, self.paths))

    def __getitem__(self, op: str) -> Spec:
        spec = load(self.paths[op], *self.added.get(op, ()))
        if spec.op != op:
            raise spec.complaint(("op",), f"must match the file's name, '{op}'")
        return spec

    @property
    def families(self) -> dict[str, str]:
        return {op: path.parent.name for op, path in self.paths.items()}

    def digest(self) -> str:
        """Of all that decides the cases and their answers, whichever ops a run selects."""
        digest = hashlib.sha256()
        # In a wheel, the stock folders lie inside the engine's.
        engine = [part for part in Path(__file__).parents[1].iterdir() if part.name not in {*_DECIDE_NOTHING, *_STOCK}]
        for part in (*sorted(engine), *map(stock_folder, _STOCK), *self._folders[1:]):
            for path in files_in(part):
                if path.suffix.lower() in (".yaml", ".yml", ".py", ".npy") and not path.name.startswith("."):
                    digest.update(path.read_bytes().replace(b"\r\n", b"\n"))
        return digest.hexdigest()[:16]


@cache
def load(path: Path, *added: Path) -> Spec:
    data, paths = _with_templates((path,))
    for file in added:
        data = data | {"cases": data.get("cases", {}) | _added_cases(file, data.get("cases", {}))}
    spec = Spec(pickle.dumps(data), (*paths, *added))
    model = spec.model
    if model.is_borrowed and spec.is_stock:
        raise spec.complaint(("reference",), "a stock spec must have an independent reference, and not a framework's")
    shared = [name for name in model.args if not model.changes_the_arithmetic(name) and not model.is_borrowed]
    _check_reference(spec, shared, ("reference",))
    if model.generator:
        spec.generator(model.generator, ("generator",))
    known = [*model.args, *["out"] * model.is_random]
    for derivative in filter(None, (spec.derivative_for([name]) for name in ("", *spec.keywords))):
        _, *named = inspect.signature(derivative).parameters.values()
        if strange := [it.name for it in named if it.name not in known and it.default is it.empty]:
            raise spec.complaint(("derivative",), unknown("argument", strange[0], model.args))
    for name, kind in model.args.items():
        if kind.reference:
            _check_reference(spec, [*model.in_order, name], ("args", name, "reference"))
        elif kind.keyword and name in shared and not takes_keyword(spec.reference, name, kind.default):
            raise spec.complaint(("reference",), f"must take the keyword as {name}={kind.default!r}")
        if isinstance(kind.keyword, str):
            spec.generator(kind.keyword, ("args", name, "keyword"))
    return spec


def _is_stock(path: Path) -> bool:
    return path.resolve().is_relative_to(stock_folder("specs").resolve())


def _adds_cases_to(path: Path) -> str | None:
    """The op, if the file has cases for it and defines nothing."""
    data = _read(path)
    is_partial = "cases" in data and data.keys() <= AddedCases.model_fields.keys()
    return yamlfile.validate(AddedCases, data, path).op if is_partial else None


def _added_cases(path: Path, present: dict[str, Any]) -> dict[str, Any]:
    cases = _read(path)["cases"]
    if taken := [name for name in cases if name in present]:
        raise yamlfile.complaint([path], ("cases", taken[0]), "the op already has a case of this name")
    return {name: case | {"is_added": True} for name, case in cases.items()}


def _read(path: Path) -> dict[str, Any]:
    """With the files of its cases' tensors found."""
    data = yamlfile.read(path)
    for name, case in data["cases"].items() if isinstance(data.get("cases"), dict) else ():
        for argument in case["args"] if isinstance(case, dict) and isinstance(case.get("args"), dict) else ():
            try:
                case["args"][argument] = npy.located(case["args"][argument], path.parent)
            except ValueError as error:
                raise yamlfile.complaint([path], ("cases", name, "args", argument), str(error)) from None
    return data


def _check_reference(spec: Spec, names: list[str], location: yamlfile.Location) -> None:
    reference = spec.reference_for(names)
    names = [name for name in names if spec.model.args[name].kind != "seed"]
    try:
        inspect.signature(reference).bind(**dict.fromkeys([*names, *["input_dtype"] * wants_dtype(reference)]))
    except TypeError as error:
        raise spec.complaint(location, f"does not take the spec's arguments: {error}") from None


@lru_cache(maxsize=512)  # programs use all the stock ops at once; memory need not grow with a larger catalogue
def _model(spec: Spec) -> SpecModel:
    return yamlfile.validate(SpecModel, pickle.loads(spec.written), *spec.paths)


@cache
def _stock_templates() -> list[Path]:
    return list(stock_folder("specs").rglob("_*.yaml"))


def _with_templates(paths: tuple[Path, ...]) -> tuple[dict[str, Any], tuple[Path, ...]]:
    """A spec's keys replace its template's, except that `args` and `cases` add to them."""
    path = paths[-1]
    data = _read(path)
    if not isinstance(name := data.get("extends"), str):
        return data, paths
    candidates = [*_stock_templates(), *path.parent.glob("_*.y*ml")]
    templates = {template.stem[1:]: template for template in candidates if template not in paths}
    if name not in templates:
        raise yamlfile.complaint([path], ("extends",), unknown("template", name, templates))
    base, paths = _with_templates((*paths, templates[name]))
    shared = [key for key in ("args", "cases") if isinstance(base.get(key), dict) and isinstance(data.get(key), dict)]
    return base | data | {key: base[key] | data[key] for key in shared}, paths


@cache
def _module(name: str, beside: Path, package: str) -> ModuleType:
    file = next((file for folder in (beside, beside.parent) if (file := folder / f"{name}.py").is_file()), None)
    if file is None:
        return importlib.import_module(f"{package}.{name}")
    found = importlib.util.spec_from_file_location(f"opconform_references.{name}", file)
    assert found and found.loader
    module = sys.modules[found.name] = importlib.util.module_from_spec(found)
    found.loader.exec_module(module)
    return module
