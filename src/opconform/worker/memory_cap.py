"""Keeps a call that may ask for any amount of memory from taking the machine's."""

import os
import resource
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from opconform.worker.free_memory import DATA, in_use

# Bytes that one call may add. The stacks of the threads that it starts count too, though they are hardly touched.
MEMORY_CAP = 2**30 + (os.cpu_count() or 1) * 2**25
MOST_ELEMENTS = 2**22  # of an output that is read back


@contextmanager
def memory_cap(more: int = MEMORY_CAP) -> Iterator[None]:
    """Of private memory that can be written, since a GPU's driver reserves far more addresses than it uses."""
    before = resource.getrlimit(resource.RLIMIT_DATA)
    if sys.platform == "linux":
        with suppress(OSError):  # no /proc
            cap = in_use(DATA) + more
            limits = [limit for limit in before if limit != resource.RLIM_INFINITY]
            resource.setrlimit(resource.RLIMIT_DATA, (min([cap, *limits]), before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_DATA, before)
