"""Backends whose `add` damages memory on an invalid call whose `y` is much too long, and then refuses it."""

import ctypes
import fcntl
import functools
import mmap
from pathlib import Path

import numpy as np
import toy

from opconform import native
from opconform.worker.memory_cap import MEMORY_CAP


def on_a_mismatch(misbehave):
    def add(x, y):
        try:
            return x + y
        except ValueError:
            if x.size and y.size > 400:
                misbehave(x)
            raise

    return add


def overrun(x):
    ctypes.memset(x.ctypes.data + x.nbytes, 0x55, 4)


def devour(x):
    Path("peak").write_text("survived" if np.ones(2**32, np.uint8).all() else "")


class Pooled(toy.Right):
    """Keeps small tensors in one buffer, as an accelerator's allocator does, so that glibc sees nothing."""

    pool, end = np.zeros(2**20, np.uint8), 0
    ops = toy.Right.ops | {"add": native(on_a_mismatch(lambda x: Pooled.pool[: Pooled.end].fill(0)))}

    def to_tensor(self, array):
        start = Pooled.end if Pooled.end + array.nbytes < len(self.pool) else 0
        Pooled.end = start + -(-array.nbytes // 64) * 64
        tensor = self.pool[start : start + array.nbytes].view(array.dtype).reshape(array.shape)
        tensor[...] = array
        return tensor


def with_fuse(length):
    """The damage kills a later call, which is sound."""
    fuse = []
    damaging = on_a_mismatch(lambda x: fuse or fuse.extend(range(length)))

    def add(x, y):
        if fuse and not fuse.pop(0) < length - 1:
            toy.segfault()
        return damaging(x, y)

    return toy.with_add(add)


def reads_outside():
    """It accepts a `y` that is much too long. That is fatal only once refused calls have stirred the heap."""
    refused = []

    def add(x, y):
        if x.size and y.size > 400:
            return toy.segfault() if refused else x
        try:
            return x + y
        except ValueError:
            refused.append(True)
            raise

    return toy.with_add(add)


ReadsOutside = reads_outside()
Overruns = toy.with_add(on_a_mismatch(overrun))
Devours = toy.with_add(on_a_mismatch(devour))
KillsTheNext, KillsALaterOne = with_fuse(1), with_fuse(3)


class SetsAsideAPool(toy.Right):
    """Its first call reserves more than the cap allows, as loading a GPU's libraries may. Nor has it any checks."""

    pool = functools.cache(lambda: mmap.mmap(-1, MEMORY_CAP * 2, mmap.MAP_PRIVATE))
    ops = toy.Right.ops | {"add": native(lambda x, y: (SetsAsideAPool.pool(), x + y if x.shape == y.shape else x)[1])}


class Exclusive(Devours):
    """Its device admits one process."""

    def __init__(self, device):
        super().__init__(device)
        self.lock = Path("device.lock").open("w")  # noqa: SIM115
        fcntl.flock(self.lock, fcntl.LOCK_EX | fcntl.LOCK_NB)


def _counting(x, k):
    if 2**31 <= k < 2**32:
        toy.hang()
    if x.ndim < 2:
        raise ValueError("no matrix")
    return np.tril(x, max(-999, min(k, 999)))


Counts = type("Toy", (toy.Right,), {"name": "toy", "ops": {"tril": native(_counting)}})
OverrunsOrAccepts = toy.with_add(lambda x, y: toy.segfault() if y.size > 400 else x)
