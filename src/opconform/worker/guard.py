"""In the worker for hazardous calls: makes damage to memory show at the call that caused it."""

import ctypes.util
import os
import sys
from contextlib import suppress
from functools import cache
from typing import Any

import numpy as np

from opconform import dtypes
from opconform.adapter import Adapter
from opconform.arguments import tensors
from opconform.worker.execute import Executor
from opconform.worker.protocol import Died, Reply, Returned, is_poisoned
from opconform.worker.request import Request

_M_PERTURB, POISON = -6, 0xA5  # what glibc writes into freed blocks; new ones get its complement
_CHECKER = "c_malloc_debug"  # a library of its own since glibc 2.34
CANARIES, CANARY = 3, np.arange(1, 65) % 61 + 1
NUMPY_KEEPS, NUMPY_KEEPS_UNDER = 7, 1024  # freed blocks of each size, in bytes, that glibc never gets to check
# TensorFlow's pool waits ten seconds for a vast block that the cap refuses, and then makes sound calls crash.
_NO_POOL = {"TF_ONEDNN_USE_SYSTEM_ALLOCATOR": "1"}
# A GPU's pool never gives a vast block back, and the run's other workers need the room. These are read on loading.
DEVICE_MEBIBYTES = 2048
_DEVICE_CAPS = {
    "XLA_CLIENT_MEM_FRACTION": "0.04",
    "XLA_PYTHON_CLIENT_MEM_FRACTION": "",  # its older name; JAX refuses both at once
    "FLAGS_gpu_memory_limit_mb": str(DEVICE_MEBIBYTES),
    "TF_PER_DEVICE_MEMORY_LIMIT_MB": str(DEVICE_MEBIBYTES),
}


@cache
def environment() -> dict[str, str]:
    """glibc then puts a byte after each block, and aborts if it has changed when the block is freed."""
    if sys.platform != "linux":
        return {}
    preloaded = [os.environ.get("LD_PRELOAD"), ctypes.util.find_library(_CHECKER)]
    return {"MALLOC_CHECK_": "3", "LD_PRELOAD": " ".join(filter(None, preloaded)), **_NO_POOL, **_DEVICE_CAPS}


def heap_checks() -> str:
    """The variables that give any other process the same checks, as a shell sets them."""
    if sys.platform != "linux":
        return ""
    return f"MALLOC_CHECK_=3 MALLOC_PERTURB_={POISON} LD_PRELOAD={ctypes.util.find_library(_CHECKER) or ''}"


class GuardedExecutor:
    def __init__(self, adapter: Adapter) -> None:
        os.environ.pop("MALLOC_CHECK_", None)  # the compilers that it starts are not under test
        adapter.cap_memory(DEVICE_MEBIBYTES * 2**20)
        self._adapter = adapter
        self._executor = Executor(adapter)
        dtype = next(name for name in ("float32", *dtypes.ALL) if name not in adapter.lacks_dtypes)
        self._canary = CANARY.astype(dtype)

    def execute(self, request: Request) -> Reply:
        canaries = self._canaries()
        reply = self._executor.execute(request)
        _poison_the_heap()  # only now: a backend may set a vast pool aside in its first call, which this would fill
        if is_poisoned(reply):
            return reply
        if not all(np.array_equal(self._adapter.to_numpy(canary), self._canary) for canary in canaries):
            return Died("found that the call had written into a tensor that it was not given", "")
        arrays = [*tensors(request.args).values(), *(reply.outputs if isinstance(reply, Returned) else ())]
        _free_cached_blocks({array.nbytes for array in arrays})
        return reply

    def _canaries(self) -> list[Any]:
        """With a gap before each, where an allocator with a pool of its own may put the call's tensors."""
        with suppress(Exception):  # the call itself then reports the adapter's fault
            return [self._adapter.to_tensor(self._canary.copy()) for _ in range(2 * CANARIES)][1::2]
        return []


@cache
def _poison_the_heap() -> None:
    """So that memory which a kernel never wrote, or does not own, cannot pass for zeros."""
    with suppress(AttributeError):  # another C library
        ctypes.CDLL(None).mallopt(_M_PERTURB, POISON)


def _free_cached_blocks(sizes: set[int]) -> None:
    """Takes the blocks out of NumPy's cache, and gives them back only once fresh ones have filled it."""
    for size in (size for size in sizes if size < NUMPY_KEEPS_UNDER):
        blocks = [np.empty(size, np.uint8) for _ in range(2 * NUMPY_KEEPS)]
        while blocks:
            blocks.pop()
