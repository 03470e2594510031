"""A framework on a device: a worker that is restarted when it dies, until that is plainly hopeless."""

import hashlib
import math
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import numpy as np

from opconform import registry
from opconform.adapter import Allowance
from opconform.errors import UserError, unknown
from opconform.known import model as known
from opconform.modes import CASE_SECONDS
from opconform.run.options import Options
from opconform.run.quarantine import Quarantine
from opconform.spec.catalog import Catalog
from opconform.worker import caches
from opconform.worker.describe import use_profile
from opconform.worker.protocol import CannotStart, Description, Died, Raised, Reply, Task, is_fatal
from opconform.worker.request import Request
from opconform.worker.supervisor import Worker
from opconform.worker.text import cleaned

DEATHS_BEFORE_DOUBT = 3
GAVE_UP = "gave up"  # how the note of a cell starts if its backend did
_ONE = np.ones(2, np.float32)
_CANARIES = (Request("exp", {"x": _ONE}), Request("add", {"x": _ONE, "y": _ONE}))


class NotInstalled(UserError):
    pass


class OutOfTime(BaseException):
    """The budget is spent. Like an interrupt, it must pass through all that turns errors into findings."""


class Backend:
    def __init__(
        self,
        framework: str,
        device: str,
        options: Options,
        description: Description | None = None,
        guarded: bool = False,
    ) -> None:
        self.framework, self.device = framework, device  # as the options name them
        self.gave_up = ""  # why
        self._options, self._guarded = options, guarded
        self._quarantine: Quarantine | None = None
        self._deaths_in_a_row = 0
        self._may_be_corrupt = False
        self._op = ""  # of the latest call
        self._caches = self._kept_caches(description) if description else {}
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

    @property
    def column(self) -> tuple[str, str]:
        """The framework and the device, as its results name them."""
        return self.name, self.device

    @cached_property
    def knowledge(self) -> known.Knowledge:
        description = self.description
        files = {Path(file): inherited for file, inherited in description.known_files.items()}
        listed = {path.resolve() for path in files}
        files |= {path: False for path in self._options.known if path.resolve() not in listed}
        found = known.load(files, (self.name, *description.lineage), self.device, description.version, self._replaced)
        if self.has_cpu_twin:
            found = replace(found, rules=[rule.on_a_device() for rule in found.rules])
        return found if self._options.waivers else known.Knowledge([], found.pins)

    @cached_property
    def _replaced(self) -> set[str]:
        """The stock bindings and entries of these ops are for other specs than the run's."""
        return Catalog(self._options.specs).replaced if self._options.specs else set()

    @property
    def has_cpu_twin(self) -> bool:
        """Whether the same framework's CPU can say whose fault a problem is."""
        return self.device != "cpu" and "cpu" in self.description.devices and not self.description.is_kernel_library

    @property
    def allowances(self) -> tuple[Allowance, ...]:
        return self.description.profiles[self._options.profile] if self._options.profile else ()

    @property
    def most_bytes(self) -> int | None:
        """That the user allows a huge case."""
        return int(gib * 2**30) if (gib := self._options.huge_memory) else None

    @property
    def quarantine(self) -> Quarantine:
        if not self._quarantine:
            self._quarantine = Quarantine(self._for_hazards(), self._options.case_timeout)
        return self._quarantine

    def ask(self, task: Task) -> Any:
        """What the task returns in the worker, or `Died`."""
        return self._call([task], CASE_SECONDS["compiled"])[0]

    def call(self, request: Request, seconds: float, may_corrupt: bool = False) -> Reply:
        return self.call_each([request], seconds, may_corrupt)[0]

    def call_each(self, requests: Sequence[Request], seconds: float, may_corrupt: bool = False) -> list[Reply]:
        """The replies to calls of one op, up to the first that ends the worker.

        A call that `may_corrupt` the worker's memory and survives must not take a later, sound one with it.
        """
        if self._options.is_out_of_time:
            raise OutOfTime
        if self.restarts_before(may_corrupt):
            self.restart()
        elif self._op not in ("", requests[0].op):
            self.make_room()
        self._may_be_corrupt, self._op = may_corrupt, requests[0].op
        replies = self._call(requests, seconds, self._options.deadline)
        if isinstance(replies[-1], Died) and replies[-1].timed_out and self._options.is_out_of_time:
            raise OutOfTime
        for request, reply in zip(requests, replies, strict=False):
            if isinstance(reply, Raised) and reply.cause == "untraced":
                raise UserError(f"{self.name} ran {request.op} eagerly in the {request.mode} mode: {reply.message}")
            self._deaths_in_a_row = self._deaths_in_a_row + 1 if isinstance(reply, Died) else 0
        if self._deaths_in_a_row == DEATHS_BEFORE_DOUBT and not self.gave_up:
            # One op that always crashes must not cost the others their results.
            canary = next((c for c in _CANARIES if c.op != requests[0].op and c.op in self.description.ops), None)
            if canary and isinstance(last := self._call([canary], seconds)[0], Died):
                self.gave_up = (
                    f"{GAVE_UP}: the worker died on {DEATHS_BEFORE_DOUBT} cases in a row, and then {last.how} "
                    f"on a trivial {canary.op}"
                )
        return replies

    def restarts_before(self, may_corrupt: bool) -> bool:
        return self._may_be_corrupt and not may_corrupt

    def make_room(self) -> None:
        """Between ops or cells. The quarantine keeps track of what its worker has run, and so replaces it itself."""
        if self._worker and not self._guarded and self._worker.has_swollen():
            self.restart()

    def close(self) -> None:
        self.stop()
        if self._quarantine:
            self._quarantine.backend.stop()

    def restart(self) -> None:
        """So that the next call finds a process that has made none."""
        if self._worker and self._worker.fork_anew():
            self._loading, self._worker = self._worker, None
        elif self._worker:
            self.stop()

    def stop(self) -> None:
        for worker in (self._loading, self._worker):
            if worker:
                worker.stop()
        self._loading = self._worker = None

    def _for_hazards(self) -> "Backend":
        """A second worker, so that no ordinary call runs in memory that an invalid one may have damaged."""
        second = Backend(self.framework, self.device, self._options, self.description, guarded=True)
        try:
            second._start()
        except UserError:  # a device may admit only one process
            return self
        return second

    def _call(self, requests: Sequence[Request | Task], seconds: float, deadline: float = math.inf) -> list[Reply]:
        try:
            worker = self._worker or self._start()
            replies = worker.call(requests, seconds, deadline)
        except UserError as error:
            self.gave_up = f"{GAVE_UP}: {error}"
            return [Died("could not be restarted", str(error))]
        if isinstance(replies[-1], Died) and replies[-1].timed_out and worker.has_helpers():
            self.stop()  # with the compiler that it may have been waiting for
        elif is_fatal(replies[-1]):
            self.restart()
        return replies

    def _spawn(self) -> Worker:
        return Worker(registry.target_of(self.framework), self.device, self._caches, self._guarded)

    def _kept_caches(self, has: Description) -> dict[str, str]:
        build = has.version, registry.target_of(self.framework), has.provider, self._options.build
        key = hashlib.blake2b(repr(build).encode(), digest_size=8).hexdigest()
        return caches.of_one_build(caches.named_by_user(has.frameworks), f"opconform-{key}")

    def _start(self) -> Worker:
        self._loading = self._loading or self._spawn()
        greeting = self._loading.greeting(self._options.start_timeout)
        if isinstance(greeting, CannotStart):
            self.stop()
            message = f"{self.framework} {' '.join(greeting.why.split())}"
            if greeting.missing_module:
                raise NotInstalled(message + registry.install_hint(self.framework))
            raise UserError(message)
        if self._description and _release(greeting) != _release(self._description):  # on a remote machine, say
            self.stop()
            raise UserError(
                f"{self.framework} is {_release(greeting)} here, but the run is of {_release(self._description)}"
            )
        if self._caches != (kept := self._kept_caches(greeting)):
            # Only a worker can say which build this is, and frameworks read where their caches are as they load.
            self.stop()
            self._caches = kept
            return self._start()
        worker, self._loading = self._loading, None
        self._worker = worker
        has = self._with_profile(self._options.profile, greeting) if self._options.profile else greeting
        ops = {op: bound for op, bound in has.ops.items() if not (bound.is_stock and op in self._replaced)}
        self._description = replace(has, ops=ops, settings=has.settings | cleaned(caches.named_by_user(has.frameworks)))
        return worker

    def _with_profile(self, name: str, description: Description) -> Description:
        if name not in description.profiles:
            self.stop()
            why = unknown("profile", name, description.profiles) if description.profiles else "it has no profiles"
            raise UserError(f"{self.framework}: {why}")
        reply: Description | Died = self.ask(partial(use_profile, name, self.device))
        if isinstance(reply, Died):
            raise UserError(f"{self.framework} failed to turn on {name}: {reply.stderr.rpartition(chr(10))[2]}")
        return reply


def _release(description: Description) -> str:
    return description.version + (f" from {description.provider}" if description.provider else "")
