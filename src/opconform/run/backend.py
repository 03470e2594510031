"""A framework on a device: a worker that is restarted when it dies, until that is plainly hopeless."""

from collections.abc import Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import Any, cast

import numpy as np

from opconform import registry
from opconform.adapter import Allowance
from opconform.errors import UserError, unknown
from opconform.known import model as known
from opconform.results.records import CellKey
from opconform.run.options import CASE_SECONDS, Options
from opconform.worker.protocol import CannotStart, Description, Died, Reply, Request, Task, is_fatal
from opconform.worker.serve import use_profile
from opconform.worker.supervisor import Worker

DEATHS_BEFORE_DOUBT = 3
_ONE = np.ones(2, np.float32)
_CANARIES = (Request("exp", {"x": _ONE}), Request("add", {"x": _ONE, "y": _ONE}))


class NotInstalled(UserError):
    pass


class Backend:
    def __init__(self, framework: str, device: str, options: Options, description: Description | None = None) -> None:
        self.framework, self.device = framework, device  # as the options name them
        self.gave_up = ""  # why
        self._options = options
        self._deaths_in_a_row = 0
        self._may_be_corrupt = False
        self._loading = None if description else self._spawn()
        self._worker: Worker | None = None
        self._description = description

    @property
    def description(self) -> Description:
        """Waits for the worker to load, and raises `UserError` if it cannot."""
        if self._description is None:
            self._start()
        assert self._description
        return self._description

    @property
    def name(self) -> str:
        return (":" in self.framework and self.description.name) or self.framework

    @cached_property
    def knowledge(self) -> known.Knowledge:
        description = self.description
        paths = [*map(Path, description.known_files), *self._options.known]
        found = known.load(paths, (self.name, *description.lineage), self.device, description.version)
        return found if self._options.waivers else known.Knowledge([], found.pins)

    @property
    def allowances(self) -> tuple[Allowance, ...]:
        return self.description.profiles[self._options.profile] if self._options.profile else ()

    def knowledge_about(self, key: CellKey) -> known.Knowledge:
        """The devices check repeats two others, so what is known of those is known of it."""
        op, check, dtype, mode = key
        checks = (check, "values", "gradients") if check == "devices" else (check,)
        parts = [self.knowledge.about((op, each, dtype, mode)) for each in checks]
        return known.Knowledge(list({id(rule): rule for part in parts for rule in part.rules}.values()), parts[0].pins)

    def ask(self, task: Task) -> Any:
        """What the task returns in the worker, or `Died`."""
        return self._call([cast(Request, task)], CASE_SECONDS["compiled"])[0]

    def call(self, request: Request, seconds: float, may_corrupt: bool = False) -> Reply:
        return self.call_each([request], seconds, may_corrupt)[0]

    def call_each(self, requests: Sequence[Request], seconds: float, may_corrupt: bool = False) -> list[Reply]:
        """The replies to calls of one op, up to the first that ends the worker.

        A call that `may_corrupt` the worker's memory and survives must not take a later, sound one with it.
        """
        if self._may_be_corrupt and not may_corrupt:
            self.stop()
        self._may_be_corrupt = may_corrupt
        replies = self._call(requests, seconds)
        for reply in replies:
            self._deaths_in_a_row = self._deaths_in_a_row + 1 if isinstance(reply, Died) else 0
        if self._deaths_in_a_row == DEATHS_BEFORE_DOUBT and not self.gave_up:
            # One op that always crashes must not cost the others their results.
            canary = next((c for c in _CANARIES if c.op != requests[0].op and c.op in self.description.ops), None)
            if canary and isinstance(last := self._call([canary], seconds)[0], Died):
                self.gave_up = (
                    f"gave up: the worker died on {DEATHS_BEFORE_DOUBT} cases in a row, and then {last.how} "
                    f"on a trivial {canary.op}"
                )
        return replies

    def stop(self) -> None:
        for worker in (self._loading, self._worker):
            if worker:
                worker.stop()
        self._loading = self._worker = None

    def _call(self, requests: Sequence[Request], seconds: float) -> list[Reply]:
        try:
            replies = (self._worker or self._start()).call(requests, seconds)
        except UserError as error:
            self.gave_up = f"gave up: {error}"
            return [Died("could not be restarted", str(error))]
        if is_fatal(replies[-1]):
            self.stop()
        return replies

    def _spawn(self) -> Worker:
        return Worker(registry.target_of(self.framework), self.device)

    def _start(self) -> Worker:
        self._loading = self._loading or self._spawn()
        greeting = self._loading.greeting(self._options.start_timeout)
        if isinstance(greeting, CannotStart):
            self.stop()
            message = f"{self.framework} {' '.join(greeting.why.split())}"
            if greeting.missing_module:
                raise NotInstalled(message + registry.install_hint(self.framework))
            raise UserError(message)
        if self._description and greeting.version != self._description.version:  # on a remote machine, say
            self.stop()
            raise UserError(
                f"{self.framework} is {greeting.version} here, but the run is of {self._description.version}"
            )
        worker, self._loading = self._loading, None
        self._worker = worker
        self._description = self._with_profile(self._options.profile, greeting) if self._options.profile else greeting
        return worker

    def _with_profile(self, name: str, description: Description) -> Description:
        if name not in description.profiles:
            self.stop()
            why = unknown("profile", name, description.profiles) if description.profiles else "it has no profiles"
            raise UserError(f"{self.framework}: {why}")
        reply: Description | Died = self.ask(partial(use_profile, name))
        if isinstance(reply, Died):
            raise UserError(f"{self.framework} failed to turn on {name}: {reply.stderr.rpartition(chr(10))[2]}")
        return reply
