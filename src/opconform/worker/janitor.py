"""Clears up after a worker once its supervisor lets go of it, or is itself killed: `janitor.py GROUP FOLDER`.

It waits for the end of its input, and imports the standard library alone, so that it starts at once.
"""

import os
import shutil
import signal
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

MARK = "OPCONFORM_WORKER"  # a variable that holds the worker's folder, and that its descendants inherit


def processes(group: int, folder: str) -> Iterator[int]:
    """On Linux, a worker and all that it has started, in its group or out of it."""
    mark = os.fsencode(f"{MARK}={folder}")
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            pid = int(process.name)
            if os.getpgid(pid) == group or mark in (process / "environ").read_bytes().split(b"\0"):
                yield pid


def clear_up(group: int, folder: str) -> None:
    with suppress(OSError):
        os.killpg(group, signal.SIGKILL)
    for pid in processes(group, folder):
        with suppress(OSError):
            os.kill(pid, signal.SIGKILL)
    shutil.rmtree(folder, ignore_errors=True)


if __name__ == "__main__":
    sys.stdin.read()
    clear_up(int(sys.argv[1]), sys.argv[2])
