"""Replaces a worker whose device an error has poisoned, without loading its framework again."""

import faulthandler
import os
import signal
from contextlib import suppress
from typing import NoReturn

_POISONED = 75  # an exit status


def go_on_in_forks(socket: int) -> None:
    """Returns in a child, and again in a new one after each `make_way`. If a child ends otherwise, so does this."""
    kept = os.dup(socket)  # a worker's children are cut off from it
    while child := os.fork():
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        if status < 0:
            faulthandler.disable()  # the child has printed the stack that matters
            with suppress(OSError):  # SIGKILL has no handler
                signal.signal(-status, signal.SIG_DFL)
            signal.raise_signal(-status)
        if status != _POISONED:
            os._exit(status)
    os.dup2(kept, socket, inheritable=False)
    os.close(kept)


def make_way() -> NoReturn:
    os._exit(_POISONED)
