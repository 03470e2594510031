"""Clears up after a worker once its supervisor lets go of it, or is itself killed: `janitor.py GROUP FOLDER`.

It waits for the end of its input, and imports the standard library alone, so that it starts at once.
"""

import os
import shutil
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

MARK = "OPCONFORM_WORKER"  # a variable that holds the worker's folder, and that its descendants inherit
DYING_SECONDS = 5  # a process that is stuck in a driver may never die


def processes(group: int, folder: str) -> Iterator[int]:
    """On Linux, a worker and all that it has started, in its group or out of it."""
    mark = os.fsencode(f"{MARK}={folder}")
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            pid = int(process.name)
            if os.getpgid(pid) == group or mark in (process / "environ").read_bytes().split(b"\0"):
                yield pid


def is_running(pid: int | str) -> bool:
    """On Linux. One that has ended, and only waits for its parent to learn that, does not run."""
    try:
        return Path(f"/proc/{pid}/stat").read_bytes().rpartition(b") ")[2][:1] != b"Z"
    except OSError:
        return False


def clear_up(group: int, folder: str) -> None:
    with suppress(OSError):
        os.killpg(group, signal.SIGKILL)
    left = [*processes(group, folder)]
    for pid in left:
        with suppress(OSError):
            os.kill(pid, signal.SIGKILL)
    # A killed process keeps its memory and its device for a moment, and the next worker needs them.
    deadline = time.monotonic() + DYING_SECONDS
    while any(map(is_running, left)) and time.monotonic() < deadline:
        time.sleep(0.002)
    shutil.rmtree(folder, ignore_errors=True)


if __name__ == "__main__":
    sys.stdin.read()
    clear_up(int(sys.argv[1]), sys.argv[2])
