"""Clears up after a worker once its supervisor lets go of it, or is itself killed: `janitor.py GROUP FOLDER`.

It waits for the end of its input, and imports the standard library alone, so that it starts at once.
"""

import os
import shutil
import signal
import sys
from contextlib import suppress
from pathlib import Path

MARK = "OPCONFORM_WORKER"  # a variable that holds the worker's folder, and that its descendants inherit


def clear_up(group: int, folder: str) -> None:
    with suppress(OSError):
        os.killpg(group, signal.SIGKILL)
    mark = os.fsencode(f"{MARK}={folder}")
    for process in Path("/proc").glob("[0-9]*"):  # on Linux, also those that have left its group
        with suppress(OSError):
            if mark in (process / "environ").read_bytes().split(b"\0"):
                os.kill(int(process.name), signal.SIGKILL)
    shutil.rmtree(folder, ignore_errors=True)


if __name__ == "__main__":
    sys.stdin.read()
    clear_up(int(sys.argv[1]), sys.argv[2])
