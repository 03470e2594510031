"""A known file, as written in YAML."""

import datetime
import pkgutil
from collections.abc import Iterable
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any, Literal

from packaging.specifiers import SpecifierSet
from packaging.version import InvalidVersion, Version
from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from opconform import yamlfile
from opconform.judge.problem import Symptom
from opconform.judge.tags import ShapeTag, ValueTag
from opconform.results.records import CellKey
from opconform.spec.literals import DTypeNames, Names, Plain, listed
from opconform.yamlfile import Model

Check = Literal["values", "errors", "gradients", "layouts", "forms", "devices"]
Mode = Literal["eager", "graph", "compiled"]
Length = int | tuple[int, int] | None
_listed = BeforeValidator(listed)
ValueTags = Annotated[tuple[ValueTag, ...], _listed]
Text = Annotated[
    str, BeforeValidator(lambda value: str(value) if isinstance(value, int) else value), Field(min_length=1)
]


def _specifier(text: str) -> str:
    SpecifierSet(text)
    return text


def _importable(name: str) -> str:
    try:
        function = pkgutil.resolve_name(name)
    except Exception as error:  # a vendor's module may fail in any way
        raise ValueError(f"cannot load '{name}': {type(error).__name__}: {error}") from None
    if not callable(function):
        raise ValueError(f"'{name}' is no function")
    return name


@lru_cache(maxsize=4096)  # each cell asks this of every entry
def matches(name: str, globs: tuple[str, ...]) -> bool:
    return any(fnmatchcase(name, glob) for glob in globs)


class Scoped(Model):
    """Which cells and cases something is about. A key that is left out does not narrow."""

    ops: Names = Field(min_length=1)
    """Names or globs."""
    dtypes: DTypeNames = ()
    checks: Annotated[tuple[Check, ...], _listed] = ()
    modes: Annotated[tuple[Mode, ...], _listed] = ()
    devices: Names = ()
    """`cuda` also stands for `cuda:1`."""
    versions: Annotated[str, AfterValidator(_specifier)] = ""
    """Of the framework, as in `>=3.0,<3.4`."""
    cases: Names = ()
    """Globs over the last part of a case's id."""

    def is_about_backend(self, device: str, version: str) -> bool:
        if self.devices and not {device, device.partition(":")[0]} & set(self.devices):
            return False
        try:
            return Version(version).base_version in SpecifierSet(self.versions)
        except InvalidVersion:  # a vendor's build may be named anything
            return not self.versions

    def is_about_cell(self, key: CellKey) -> bool:
        if not matches(key[0], self.ops):
            return False
        narrowed = zip(key[1:], (self.checks, self.dtypes, self.modes), strict=True)
        return all(not chosen or value in chosen for value, chosen in narrowed)


class Match(Scoped):
    """Which problems, and which of their elements, an entry covers."""

    symptom: Annotated[tuple[Symptom, ...], _listed] = Field(min_length=1)
    """`value` takes in `precision` and `zero-sign`."""
    message: Names = ()
    """One of these stands in the error, or in the text of a wrong shape or dtype."""
    args: dict[str, Annotated[tuple[Plain, ...], _listed]] = Field(default={})
    """Attributes, each with one of the values given."""
    shape: Annotated[tuple[ShapeTag, ...], _listed] = ()
    """The case has one of these."""
    rank: tuple[int, int] | None = None
    """The range of the first tensor's rank."""
    lengths: dict[str, tuple[Length, ...]] = Field(default={})
    """Tensors, each with its shape, in which a pair stands for a range of lengths and null for any."""
    inputs: ValueTags = ()
    """An input of each wrong element is one of these."""
    within: dict[str, tuple[float, float]] = Field(default={})
    """The range of the magnitude, at each wrong element, of an argument, of `expected` or of `got`."""
    expected: ValueTags = ()
    got: ValueTags = ()
    max_ulp: float | None = None
    """No element is further off than this."""
    max_of_terms: float | None = None
    """No element is further off than this share of the magnitudes of its terms."""
    max_absolute: float | None = None
    """No element is further off than this distance."""
    computes: Annotated[str, AfterValidator(_importable)] = ""
    """The dotted name of a reference for what is computed instead. It must explain each wrong element."""

    @model_validator(mode="after")
    def _is_narrow(self) -> "Match":
        symptoms = set(self.symptom)
        of_case = self.cases or self.args or self.shape or self.rank or self.lengths
        ceiling = self.max_ulp or self.max_of_terms or self.max_absolute or self.computes
        of_element = self.inputs or self.within or self.expected or self.got or ceiling
        if "error" in symptoms:
            raise ValueError("a fault of opconform or of an adapter must be mended, and cannot be known")
        if symptoms & {"unexpected-error", "dtype"} and not self.message:
            raise ValueError("too broad: give a fragment of the 'message'")
        if self.computes and not symptoms <= {"value", "precision", "zero-sign", "gradient"}:
            raise ValueError("'computes' explains only wrong values and gradients")
        if "precision" in symptoms and not ceiling:
            raise ValueError("too broad: give a ceiling, such as 'max_ulp'")
        if symptoms - {"zero-sign", "fallback"} and not (of_case or of_element or self.message or self._is_of_errors):
            raise ValueError("too broad: narrow it by inputs, within, expected, got, max_ulp, args, shape or cases")
        return self

    @property
    def _is_of_errors(self) -> bool:
        return self.symptom == ("missing-error",) and bool(self.dtypes)


class Entry(Match):
    kind: Literal["bug", "convention"]
    reason: Text
    source: Text
    """The documentation or report that bears it out."""
    ticket: Text | None = None
    expires: datetime.date | None = None
    """After this day the entry covers nothing."""
    also: list[Match] = Field(default=[])
    """Other ways in which the same cause shows. Each has the entry's ops, dtypes and so on, or its own."""

    @model_validator(mode="before")
    @classmethod
    def _share_scope(cls, data: Any) -> Any:
        if not (isinstance(data, dict) and isinstance(data.get("also"), list)):
            return data
        scope = {key: data[key] for key in Scoped.model_fields.keys() - {"cases"} if key in data}
        return data | {"also": [scope | match if isinstance(match, dict) else match for match in data["also"]]}

    @property
    def matches(self) -> list[Match]:
        return [self, *self.also]


class Pin(Scoped):
    """The exception by which a framework refuses certain cases."""

    raises: str
    """Its class, or a base."""
    message: str = ""


class KnownFile(Model):
    """Known bugs and conventions of a backend."""

    format: Literal[1] = 1
    framework: Names = ()
    """If given, the file applies only to these adapters and their subclasses."""
    entries: Annotated[dict[Text, Entry], BeforeValidator(lambda value: value or {})] = Field(default={})
    pins: list[Pin] = Field(default=[])


@dataclass(frozen=True)
class Rule:
    """One match of one entry."""

    name: str
    entry: Entry
    match: Match


@dataclass(frozen=True)
class Knowledge:
    rules: list[Rule]
    pins: list[Pin]

    @property
    def entries(self) -> dict[str, Entry]:
        return {rule.name: rule.entry for rule in self.rules}

    def about(self, key: CellKey) -> "Knowledge":
        rules = [rule for rule in self.rules if rule.match.is_about_cell(key)]
        return Knowledge(rules, [pin for pin in self.pins if pin.is_about_cell(key)])


def load(paths: Iterable[Path], names: Iterable[str], device: str, version: str) -> Knowledge:
    """What the files say of one backend, which goes by any of `names`. An expired entry says nothing."""
    entries: dict[str, Entry] = {}
    pins: list[Pin] = []
    for path in dict.fromkeys(path.resolve() for path in paths):
        file = yamlfile.validate(KnownFile, yamlfile.read(path), path)
        if file.framework and not set(file.framework) & set(names):
            continue
        if twice := file.entries.keys() & entries.keys():
            raise yamlfile.complaint([path], ("entries", min(twice)), "another known file has an entry of this name")
        entries |= file.entries
        pins += [pin for pin in file.pins if pin.is_about_backend(device, version)]
    rules = [
        Rule(name, entry, match)
        for name, entry in entries.items()
        for match in entry.matches
        if match.is_about_backend(device, version) and (entry.expires or datetime.date.max) >= datetime.date.today()
    ]
    return Knowledge(rules, pins)
