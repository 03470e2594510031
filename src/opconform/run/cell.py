"""A cell of the matrix: one check of one subject, in one dtype and mode, on one backend."""

import zlib
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from opconform.cases.case import Level, Scope
from opconform.cases.listing import Cases
from opconform.cases.thrift import is_worth_compiling
from opconform.judge.bound import Slack
from opconform.judge.slack import slack_for
from opconform.known.kept import KeptCase
from opconform.known.model import Knowledge
from opconform.results.records import CellKey
from opconform.run.backend import Backend
from opconform.spec.catalog import Spec
from opconform.worker.protocol import Bound

if TYPE_CHECKING:
    from opconform.run.check import Check


@dataclass(frozen=True)
class Group:
    """A subject that is not one op, such as a group of programs. The check that tests it brings it."""

    op: str  # its name, which stands wherever an op's does: in `--op`, ids, shards and reports
    family: str
    summary: str


Subject = Spec | Group


@dataclass(frozen=True, eq=False, slots=True)
class Cell:
    backend: Backend
    subject: Subject
    check: "Check"
    dtype: str
    mode: str
    level: Level = "standard"
    seed: int = 0
    only: str | None = None  # as in `Scope`
    only_replays: bool = False  # whether its level lacks it, and it is there for the kept cases of known bugs

    @property
    def key(self) -> CellKey:
        return self.subject.op, self.check.name, self.dtype, self.mode

    @property
    def id(self) -> str:
        return "-".join((self.backend.name, self.backend.device, *self.key))

    @property
    def is_of_an_op(self) -> bool:
        return isinstance(self.subject, Spec)

    @property
    def spec(self) -> Spec:
        assert isinstance(self.subject, Spec)
        return self.subject

    @property
    def binding(self) -> Bound:
        return self.backend.description.ops[self.spec.op]

    @property
    def scope(self) -> Scope:
        return Scope(self.spec, self.dtype, self.level, self.seed, few_shapes=self.mode != "eager", only=self.only)

    @property
    def is_thrifty(self) -> bool:
        """A case that is asked for by name is never spared."""
        is_standard = (self.level, self.mode) == ("standard", "eager")
        return self.backend.description.is_thrifty and is_standard and not self.only

    def afforded(self, cases: Cases) -> Cases:
        return cases.where(partial(is_worth_compiling, self.scope)) if self.is_thrifty else cases

    @property
    def slack(self) -> Slack | None:
        """What the run's precision profile adds to the bounds."""
        return slack_for(self.backend.allowances, self.subject.op, self.dtype)

    @property
    def knowledge(self) -> Knowledge:
        """The known entries and pins. What is known of a check holds in one that repeats it, and likewise of a mode."""
        op, own, dtype, mode = self.key
        names = dict.fromkeys([own, *self.check.repeats, *(part.name for part in self.check.parts(self))])
        modes = [mode]
        if mode == "dynamic":  # which also passes Python numbers for tensors
            modes.append(self.backend.description.dynamic_extends)
            names |= {"forms": None}
        about = [self.backend.knowledge.about((op, name, dtype, each)) for name in names for each in modes]
        return Knowledge(list({id(rule): rule for each in about for rule in each.rules}.values()), about[0].pins)

    @property
    def kept(self) -> dict[str, KeptCase]:
        """By known bug. What is known only of a framework's CPU is not replayed on a device."""
        if not (kept := self.backend.knowledge.kept.get(self.key)):
            return {}
        known = self.knowledge if self.is_of_an_op else self.backend.knowledge  # a program may show the bug of a step
        bugs = {rule.name for rule in known.rules if rule.entry.kind == "bug" and not rule.needs_the_cpu}
        return {name: case for name, case in kept.items() if name in bugs}

    @property
    def is_unbound(self) -> bool:
        return self.is_of_an_op and self.subject.op not in self.backend.description.ops

    @property
    def lacking(self) -> str | None:
        """What the adapter declares that it lacks for this cell."""
        has = self.backend.description
        lacks = {
            f"no binding for {self.subject.op}": self.is_unbound,
            f"no {self.dtype}": not has.has_dtype(self.dtype),
            f"no {self.mode} mode": self.mode not in has.modes,
        }
        return next((what for what, lacked in lacks.items() if lacked), None) or self.check.lacking(self)

    def is_in_shard(self, index: int, count: int) -> bool:
        """By subject, so that a shard generates no case that another does."""
        return zlib.crc32(self.subject.op.encode()) % count == index - 1
