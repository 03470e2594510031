"""Asks a reference about calls that it may not have been written for."""

import faulthandler
import multiprocessing
import resource
import signal
import sys
import warnings
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path

import numpy as np

from opconform.arguments import Args, map_tensors
from opconform.dtypes import widen
from opconform.expected import Invalid
from opconform.judge.answer import Answer, Open, Rejection, Result, call_reference, solve
from opconform.spec.catalog import Spec

SECONDS, SPARE_BYTES, MOST_DEATHS = 2, 1 << 30, 3  # for a reference that is not trusted
ACCEPTED = Open("the reference accepts the call, but does not say that it validates its arguments")
UNANSWERED = Open("the reference has no answer for the call")


class Oracle:
    """For a reference that validates its arguments. Only `Invalid` rejects: a complaint of NumPy's decides nothing."""

    def __init__(self, spec: Spec, dtype: str) -> None:
        self._spec, self._dtype = spec, dtype

    def answer(self, args: Args, is_vast: bool = False) -> Answer:
        try:
            with np.errstate(all="ignore"):
                return solve(self._spec, args, self._dtype)
        except Exception:
            return UNANSWERED

    def accepts(self, args: Args) -> bool:
        return is_accepted(self.answer(args))

    def close(self) -> None:
        pass


class WaryOracle(Oracle):
    """For a reference that is not trusted. It may hang, crash or fill memory, so it runs apart, under limits.

    What it returns for a call that it never expected proves nothing, so it can only reject.
    """

    def __init__(self, spec: Spec, dtype: str) -> None:
        super().__init__(spec, dtype)
        self._child: tuple[BaseProcess, Connection] | None = None
        self._deaths = 0

    def answer(self, args: Args, is_vast: bool = False) -> Answer:
        if is_vast or self._deaths >= MOST_DEATHS:
            return UNANSWERED
        self._child = self._child or self._start()
        pipe = self._child[1]
        with suppress(EOFError, OSError):
            pipe.send(args)
            if pipe.poll(SECONDS):
                return pipe.recv()  # type: ignore[no-any-return]
        self._deaths += 1
        self.close()
        return UNANSWERED

    def close(self) -> None:
        if self._child:
            (process, pipe), self._child = self._child, None
            process.kill()
            process.join()
            pipe.close()

    def _start(self) -> tuple[BaseProcess, Connection]:
        context = multiprocessing.get_context("fork")  # a module beside a spec cannot be imported by name
        ours, theirs = context.Pipe()
        process = context.Process(target=self._serve, args=(theirs, ours), daemon=True)
        with warnings.catch_warnings(action="ignore"):  # of threads; a child that they block is killed in time
            process.start()
        theirs.close()
        return process, ours

    def _serve(self, pipe: Connection, parents: Connection) -> None:
        parents.close()
        faulthandler.disable()
        signal.signal(signal.SIGALRM, signal.SIG_DFL)
        with suppress(OSError, ValueError):  # no /proc, or a lower limit already
            used = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
            resource.setrlimit(resource.RLIMIT_AS, (used + SPARE_BYTES,) * 2)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(EOFError):
            while True:
                args = pipe.recv()
                signal.alarm(2 * SECONDS)  # in case the parent is killed first
                answer = super().answer(args)
                signal.alarm(0)
                pipe.send(ACCEPTED if isinstance(answer, Result) else type(answer)(answer.why))


class BorrowedOracle(Oracle):
    """For a framework's function, which has a process of its own already. It too can only reject."""

    def answer(self, args: Args, is_vast: bool = False) -> Answer:
        if is_vast:
            return UNANSWERED
        try:
            call_reference(self._spec, map_tensors(args, widen), self._dtype)
        except Invalid as why:
            return Rejection(str(why))
        except Exception:
            return UNANSWERED
        return ACCEPTED


def is_accepted(answer: Answer) -> bool:
    return isinstance(answer, Result) or answer == ACCEPTED


def oracle_for(spec: Spec, dtype: str) -> Oracle:
    if spec.borrowed:
        return BorrowedOracle(spec, dtype)
    return (Oracle if is_trusted(spec) else WaryOracle)(spec, dtype)


def is_trusted(spec: Spec) -> bool:
    """A reference is trusted if its module, or the package of that, says `VALIDATES_ARGUMENTS = True`."""
    module = getattr(spec.reference, "__module__", None) or ""
    homes = (sys.modules.get(name) for name in (module, module.rpartition(".")[0]))
    return any(getattr(home, "VALIDATES_ARGUMENTS", False) for home in homes)
