"""A known file, as written in YAML."""

import datetime
import pkgutil
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from importlib import import_module
from importlib.util import find_spec
from inspect import ismodule
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal, TypeVar, get_args

from packaging.specifiers import SpecifierSet
from packaging.version import InvalidVersion, Version
from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from opconform import yamlfile
from opconform.errors import unknown
from opconform.judge.tags import ShapeTag, ValueTag
from opconform.known.case_keys import CaseKeys, matches
from opconform.known.kept import KeptCase
from opconform.known.patterns import checked_pattern
from opconform.known.processor import Feature, features
from opconform.modes import MODES
from opconform.results.records import CellKey
from opconform.selection import device_name
from opconform.spec.files import check_names, stock_folder
from opconform.spec.literals import DTypeNames, Names, Plain, listed
from opconform.symptoms import WRONG_ELEMENTS, Symptom
from opconform.yamlfile import Model

if TYPE_CHECKING:
    CheckName = str
    ModeName = str
else:
    CheckName = Literal[check_names()]
    ModeName = Literal[MODES]
Length = int | tuple[int, int] | Literal["odd"] | None
_listed = BeforeValidator(listed)
ValueTags = Annotated[tuple[ValueTag, ...], _listed]
Text = Annotated[
    str, BeforeValidator(lambda value: str(value) if isinstance(value, int) else value), Field(min_length=1)
]


def _specifier(text: str) -> str:
    SpecifierSet(text)
    return text


def _feature(name: object) -> str:
    if (lowered := str(name).strip().lower()) not in get_args(Feature):
        raise ValueError(unknown("processor feature", str(name), get_args(Feature)))
    return lowered


def _resolved(name: str) -> object:
    try:
        return pkgutil.resolve_name(name)
    except AttributeError as error:
        # That is also what it says of a package's module whose own imports fail, so let the module give its reason.
        if ismodule(error.obj) and hasattr(error.obj, "__path__"):
            module = f"{error.obj.__name__}.{error.name}"
            if find_spec(module):
                import_module(module)
        raise


def _importable(name: str) -> str:
    try:
        function = _resolved(name)
    except Exception as error:  # a vendor's module may fail in any way
        raise ValueError(f"cannot load '{name}': {type(error).__name__}: {error}") from None
    if not callable(function):
        raise ValueError(f"'{name}' is no function")
    return name


class Scoped(CaseKeys):
    """Which cells and cases something is about. A key that is left out does not narrow."""

    ops: Names = Field(min_length=1)
    """Names or globs."""
    dtypes: DTypeNames = ()
    checks: Annotated[tuple[CheckName, ...], _listed] = ()
    modes: Annotated[tuple[ModeName, ...], _listed] = ()
    devices: Annotated[Names, AfterValidator(lambda names: tuple(map(device_name, names)))] = ()
    """As `--device` names them; `cuda` also stands for `cuda:1`."""
    processor: Annotated[tuple[Annotated[Feature, BeforeValidator(_feature)], ...], _listed] = ()
    """The processor of the machine that runs the framework has one of these features."""
    versions: Annotated[str, AfterValidator(_specifier)] = ""
    """Of the framework, as in `>=3.0,<3.4`."""

    def is_about_backend(self, device: str, version: str) -> bool:
        if self.devices and not {device, device.partition(":")[0]} & set(self.devices):
            return False
        try:
            return Version(version).base_version in SpecifierSet(self.versions)
        except InvalidVersion:  # a vendor's build may be named anything
            return not self.versions

    @property
    def is_about_this_machine(self) -> bool:
        return not self.processor or not features().isdisjoint(self.processor)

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
    steps: Annotated[tuple[Annotated[str, AfterValidator(checked_pattern)], ...], _listed] = ()
    """A pattern for the steps of a shrunk program, as in `view* overwrite add_|multiply_`."""
    shape: Annotated[tuple[ShapeTag, ...], _listed] = ()
    """The case has one of these."""
    rank: tuple[int, int] | None = None
    """The range of the first tensor's rank."""
    lengths: dict[str, tuple[Length, ...]] = Field(default={})
    """Tensors, each with its shape. A length may also be a pair for a range, `odd`, or null for any."""
    mistakes: tuple[float, float] | None = None
    """In the dynamic mode, an earlier call had the same numbers as this one, but for one of these for the other."""
    after_other_calls: bool = False
    """The same call is right in a new process. A case that the rest of the entry matches is run again to find out."""
    inputs: ValueTags = ()
    """An input of each wrong element is one of these."""
    within: dict[str, tuple[float, float]] = Field(default={})
    """The range of the magnitude, at each wrong element, of an argument, `expected`, `got` or a gradient's `wrt`."""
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
    sums: Annotated[str, AfterValidator(_importable)] = ""
    """The dotted name of a function for how a backward pass adds up. It must explain each wrong element."""
    tail: int | None = Field(default=None, ge=2)
    """Each wrong element lies after the last whole block of this length, in the tensor or in its last axis."""
    answers: Annotated[str, BeforeValidator(str)] = ""
    """Hashes, with spaces between, each of one case that fails in exactly one way. `known add --all` writes them."""

    @property
    def explanation(self) -> str:
        """The functions that must explain each wrong element."""
        return " or ".join(filter(None, (self.computes, self.sums)))

    @property
    def has_ceiling(self) -> bool:
        return bool(self.explanation) or {self.max_ulp, self.max_of_terms, self.max_absolute} != {None}

    @model_validator(mode="after")
    def _is_narrow(self) -> "Match":
        symptoms = set(self.symptom)
        of_call = self.args or self.shape or self.rank or self.lengths or self.mistakes or self.steps
        of_case = self.picks_cases or of_call or self.answers or self.after_other_calls
        ceiling = self.max_ulp or self.max_of_terms or self.max_absolute or self.explanation
        of_element = self.inputs or self.within or self.expected or self.got or self.tail or ceiling
        if "error" in symptoms:
            raise ValueError("a fault of opconform or of an adapter must be mended, and cannot be known")
        if symptoms & {"unexpected-error", "dtype"} and not (self.message or self.answers):
            raise ValueError("too broad: give a fragment of the 'message'")
        if self.computes and not symptoms <= set(WRONG_ELEMENTS):
            raise ValueError("'computes' explains only wrong values and gradients")
        if self.sums and symptoms != {"gradient"}:
            raise ValueError("'sums' explains only wrong gradients")
        if "precision" in symptoms and not (ceiling or self.answers):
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
        scope = {key: data[key] for key in Scoped.model_fields.keys() - CaseKeys.model_fields.keys() if key in data}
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
    kept: dict[Text, list[KeptCase]] = Field(default={})
    """By the name of a bug, in this file or another, the cases that show it."""


@dataclass(frozen=True)
class Rule:
    """One match of one entry."""

    name: str
    entry: Entry
    match: Match
    inherited: bool = False
    needs_the_cpu: bool = False  # whether it covers only what the framework's CPU gets wrong too

    def on_a_device(self) -> "Rule":
        """What was written of a framework's CPU says nothing of a fault that its CPU does not have."""
        return replace(self, needs_the_cpu=self.inherited and not self.match.devices)


@dataclass(frozen=True)
class Knowledge:
    rules: list[Rule]
    pins: list[Pin]
    expired: tuple[str, ...] = ()
    entries: dict[str, Entry] = field(default_factory=dict)  # with those for the processors of a run's other machines
    kept: dict[CellKey, dict[str, KeptCase]] = field(default_factory=dict)  # by cell, and then by entry
    _by_op: dict[str, list[Rule]] = field(default_factory=dict, init=False, compare=False)  # filled as cells ask

    def about(self, key: CellKey) -> "Knowledge":
        if (op := key[0]) not in self._by_op:
            self._by_op[op] = [rule for rule in self.rules if matches(op, rule.match.ops)]
        rules = [rule for rule in self._by_op[op] if rule.match.is_about_cell(key)]
        return Knowledge(rules, [pin for pin in self.pins if pin.is_about_cell(key)])


S = TypeVar("S", bound=Scoped)


def _without(gone: Collection[str], scopes: Iterable[S]) -> Iterator[S]:
    for each in scopes:
        if ops := tuple(op for op in each.ops if op not in gone):
            yield each if ops == each.ops else each.model_copy(update={"ops": ops})


def load(
    files: Mapping[Path, bool], names: Iterable[str], device: str, version: str, replaced: Collection[str] = ()
) -> Knowledge:
    """What the files, each inherited or not, say of one backend, which goes by any of `names`.

    What a stock file says by name of an op that is `replaced` is left out.
    """
    entries: dict[str, Entry] = {}
    rules: list[Rule] = []
    pins: list[Pin] = []
    kept: dict[CellKey, dict[str, KeptCase]] = {}
    for path, inherited in {path.resolve(): inherited for path, inherited in files.items()}.items():
        file = yamlfile.validate(KnownFile, yamlfile.read(path), path)
        if file.framework and not set(file.framework) & set(names):
            continue
        if twice := file.entries.keys() & entries.keys():
            raise yamlfile.complaint([path], ("entries", min(twice)), "another known file has an entry of this name")
        entries |= file.entries
        gone = replaced if replaced and path.is_relative_to(stock_folder("adapters").resolve()) else ()
        for name, cases in file.kept.items():
            for case in cases:
                if case.key[0] not in gone:
                    kept.setdefault(case.key, {})[name] = case
        pins += [
            pin
            for pin in _without(gone, file.pins)
            if pin.is_about_backend(device, version) and pin.is_about_this_machine
        ]
        rules += [
            Rule(name, entry, match, inherited)
            for name, entry in file.entries.items()
            for match in _without(gone, entry.matches)
            if match.is_about_backend(device, version)
        ]
    expired = {rule.name for rule in rules if (rule.entry.expires or datetime.date.max) < datetime.date.today()}
    rules = [rule for rule in rules if rule.name not in expired]
    here = [rule for rule in rules if rule.match.is_about_this_machine]
    return Knowledge(here, pins, tuple(sorted(expired)), {rule.name: rule.entry for rule in rules}, kept)
