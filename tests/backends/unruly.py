"""Backends on NumPy that say odd things, leave processes behind, or keep a compiler's cache."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from toy import Right, on_one_case, segfault

from opconform import native

ODD = "\x1b[31mred\x1b[0m \x1b]0;title\x07\udc80 \x08end"


def complain():
    raise RuntimeError(ODD)


def last_words():
    sys.stderr.buffer.write(ODD.encode(errors="surrogateescape") + b"\n")
    os._exit(3)


def fork():
    if not (child := os.fork()):
        time.sleep(120)
        os._exit(0)
    return child


def leave_children():
    detached = subprocess.Popen(["sleep", "120"], start_new_session=True)
    Path("children.part").write_text(f"{fork()} {detached.pid}")
    Path("children.part").rename("children")
    time.sleep(120)


class Odd(on_one_case(complain)):
    def __init__(self, device):
        super().__init__(device)
        self.hardware, self.version = {ODD: ODD}, ODD


class Caching(Right):
    """Says in `settings` what it finds in each cache, and leaves something there."""

    def __init__(self, device):
        super().__init__(device)
        flag = os.environ.get("TF_XLA_FLAGS", "").partition("=")[2]
        places = {"inductor": os.environ["TORCHINDUCTOR_CACHE_DIR"], "temporary": tempfile.gettempdir(), "xla": flag}
        self.kernels_left = {name: Path(place, "kernel") for name, place in places.items() if place}
        self.settings = {"warm": " ".join(name for name, path in self.kernels_left.items() if path.exists())}

    def tidy(self):
        for path in self.kernels_left.values():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch()


class OtherCaching(Caching):
    pass


DiesOddly = on_one_case(last_words)
LeavesChildren = on_one_case(leave_children)
ForksAndDies = on_one_case(lambda: segfault(fork()))


class Hoards(Right):
    """Keeps 600 MB for each op and dtype, and notes which process ran it."""

    hoard = ()

    def __init__(self, device):
        super().__init__(device)
        self.ops = {op: native(self.hoarding(op)) for op in ("abs", "exp", "negative", "sin")}

    def hoarding(self, op):
        def call(x):
            if not (note := Path(f"{op}-{x.dtype}")).exists():
                note.write_text(str(os.getpid()))
                self.hoard += (b"x" * (600 << 20),)
            return getattr(np, op)(x)

        return call
