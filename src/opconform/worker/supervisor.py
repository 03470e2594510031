"""Starts a worker, and turns its death or silence into a reply like any other."""

import math
import os
import pickle
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from opconform.worker import caches, guard, janitor
from opconform.worker.free_memory import RESIDENT, in_use
from opconform.worker.protocol import CannotStart, Channel, Description, Died, Reply, Task, is_fatal
from opconform.worker.request import Request
from opconform.worker.text import cleaned, printable

STDERR_LINES = 12
EXIT_SECONDS = 5
MOST_GROWTH = 7 * 2**27  # bytes; with TensorFlow's own 700 MB and one more cell, that stays under 2 GB


class Worker:
    """One process. It starts loading at once, so that several can load side by side."""

    def __init__(self, target: str, device: str, kept_caches: Mapping[str, str], guarded: bool = False) -> None:
        self._scratch = scratch = tempfile.mkdtemp(prefix="opconform-")
        environment = caches.environment(Path(scratch), kept_caches) | {janitor.MARK: scratch}
        environment |= guard.environment() if guarded else {}
        ours, theirs = socket.socketpair()
        our_lifeline, their_lifeline = socket.socketpair()
        self._channel, self._lifeline = Channel(ours), Channel(our_lifeline)
        self._log = tempfile.TemporaryFile("a+b", buffering=0)  # noqa: SIM115
        passed = theirs.fileno(), their_lifeline.fileno()
        arguments = *map(str, passed), str(os.getpid()), target, device
        self._process = subprocess.Popen(
            [sys.executable, "-um", "opconform.worker.serve", *arguments, *["guarded"] * guarded],
            # Idle OpenMP threads would otherwise spin while the judge works.
            env={"OMP_WAIT_POLICY": "PASSIVE", **environment},
            stdin=subprocess.DEVNULL,
            stdout=self._log,
            stderr=self._log,
            pass_fds=passed,
            start_new_session=True,  # Ctrl-C is the supervisor's to handle
        )
        theirs.close()
        their_lifeline.close()
        self._fork: int | None = None
        self._fork_status: int | None = None  # once it has ended
        self._settled = 0  # its size after its first calls, which have loaded the kernels' libraries
        self._janitor = subprocess.Popen(
            [sys.executable, "-IS", janitor.__file__, str(self._process.pid), scratch],
            stdin=subprocess.PIPE,
            stdout=self._log,
            stderr=self._log,
            start_new_session=True,  # so that it outlives a signal to the run's whole group
        )

    def greeting(self, seconds: float) -> Description | CannotStart:
        greeting: Description | CannotStart | Died = self._receive(seconds)
        if isinstance(greeting, Died):
            last_words = greeting.stderr.splitlines()[-1:]
            return CannotStart(": ".join([f"failed to start: its worker {greeting.how}", *last_words]))
        self._fork = greeting.fork if isinstance(greeting, Description) else None
        return greeting

    def call(self, requests: Sequence[Request | Task], seconds: float, deadline: float = math.inf) -> list[Reply]:
        """The replies, up to a death or an error that poisons the worker. Each has `seconds`, up to the `deadline`.

        The requests go together, which spares the two processes from taking turns. The replies come singly, so that
        a death names its request.
        """
        if self._log.tell():  # the worker shares this offset, so it tells whether anything was printed
            self._log.truncate(0)
            self._log.seek(0)
        with suppress(OSError):  # a dead worker is told by the missing reply
            self._channel.send(requests)
        replies: list[Reply] = []
        while len(replies) < len(requests) and not (replies and is_fatal(replies[-1])):
            replies.append(self._receive(min(seconds, max(deadline - time.time(), 0.001))))
        if not self._settled and isinstance(requests[0], Request):
            self._settled = self._size()
        return replies

    def fork_anew(self) -> bool:
        """If it serves from a fork, replaces that. The new one gives its own `greeting`."""
        if not self._fork:
            return False
        if self._fork_status is None:
            with suppress(ProcessLookupError):
                os.kill(self._fork, signal.SIGKILL)
        if self._exit_status(EXIT_SECONDS) is None or self._fork_status is None:
            return False
        self._channel.close()
        ours, theirs = socket.socketpair()
        with theirs, suppress(OSError):  # a dead loader is told by the missing greeting
            self._lifeline.send_socket(theirs)
        self._channel, self._fork, self._fork_status, self._settled = Channel(ours), None, None, 0
        return True

    @property
    def pid(self) -> int:
        """Of the process that serves."""
        return self._fork or self._process.pid

    def has_helpers(self) -> bool:
        """Whether a process that it has started still runs, such as a compiler."""
        return bool({*janitor.processes(self._process.pid, self._scratch)} - {self._process.pid, self._fork})

    def has_swollen(self) -> bool:
        """Frameworks keep what they have traced or compiled, and some never let go."""
        return self._size() > self._settled + MOST_GROWTH

    def _size(self) -> int:
        with suppress(OSError):  # no /proc
            return in_use(RESIDENT, self.pid)
        return 0

    def stop(self) -> None:
        if self._log.closed:
            return
        self._janitor.communicate()  # which ends it, with any compilers that it has started
        self._process.kill()
        self._process.wait()
        self._channel.close()
        self._lifeline.close()
        self._log.close()

    def _receive(self, seconds: float) -> Any:
        try:
            return cleaned(self._channel.receive(seconds))
        except TimeoutError:
            status = self._process.poll()
        except (EOFError, OSError, pickle.UnpicklingError):
            status = self._exit_status(EXIT_SECONDS)
        if status is None:
            return Died(f"gave no answer in {seconds:g} s", self._stderr(), timed_out=True)
        if status >= 0:
            return Died(f"exited with status {status}", self._stderr())
        name = next((known.name for known in signal.Signals if known == -status), f"signal {-status}")
        return Died(f"was killed by {name}", self._stderr())

    def _exit_status(self, seconds: float) -> int | None:
        """A fork's comes from its loader. The lifeline of any other worker just closes."""
        with suppress(OSError, subprocess.TimeoutExpired):
            try:
                if self._fork_status is None:
                    self._fork_status = self._lifeline.receive(seconds)
            except EOFError:
                return self._process.wait(seconds)
        return self._fork_status

    def _stderr(self) -> str:
        self._log.seek(max(0, self._log.seek(0, os.SEEK_END) - 65_536))
        lines = printable(self._log.read().decode(errors="replace")).splitlines()
        # Of a crash dump, the worker's own frames and the list of modules tell nothing.
        noise = (f"opconform{os.sep}worker", "<frozen runpy>", "Extension modules:")
        telling = [line[:300] for line in lines if line.strip() and not any(part in line for part in noise)]
        return "\n".join(telling[-STDERR_LINES:])
