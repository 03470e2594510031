"""How much memory a process has, and how much more this one may take."""

import os
import re
import resource
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from opconform.adapter import Adapter

_CGROUPS = Path("/sys/fs/cgroup")
ADDRESSES, RESIDENT, DATA = 0, 1, 5  # the columns of /proc/PID/statm


def on_device(adapter: Adapter) -> int | None:
    return adapter.free_memory()


def on_host(_: Adapter | None = None) -> int:
    """In bytes: the least that the machine, a container and `ulimit` leave."""
    return max(0, min([_of_machine(), *_under_ulimits(), *_in_control_groups()]))


def in_use(column: int, pid: int | str = "self") -> int:
    """In bytes. Raises `OSError` where there is no /proc."""
    return int(Path(f"/proc/{pid}/statm").read_bytes().split()[column]) * resource.getpagesize()


def in_words(count: float) -> str:
    return f"{count / 2**30:.1f} GiB" if count >= 2**28 else f"{count / 2**20:.1f} MiB"


def _of_machine() -> int:
    with suppress(OSError):
        if found := re.search(r"MemAvailable:\s*(\d+)", Path("/proc/meminfo").read_text()):
            return int(found[1]) * 1024
    return os.sysconf("SC_PHYS_PAGES") * resource.getpagesize() // 2  # where the system does not say what is free


def _under_ulimits() -> Iterator[int]:
    for kind, column in ((resource.RLIMIT_AS, ADDRESSES), (resource.RLIMIT_DATA, DATA)):
        if (limit := resource.getrlimit(kind)[0]) != resource.RLIM_INFINITY:
            with suppress(OSError):
                limit -= in_use(column)
            yield limit


def _in_control_groups() -> Iterator[int]:
    """Of both versions, and of each group around ours. Cached files give way, so they count as free."""
    with suppress(OSError):
        for line in Path("/proc/self/cgroup").read_text().splitlines():
            _, controller, own = line.split(":", 2)
            if controller in ("", "memory"):
                limit, used = ("limit_in_bytes", "total_rss") if controller else ("max", "anon")
                for group in (Path(own), *Path(own).parents):
                    folder = _CGROUPS / controller / group.relative_to("/")
                    with suppress(OSError, ValueError, KeyError):  # no such group here, or no limit
                        counts = dict(map(str.split, (folder / "memory.stat").read_text().splitlines()))
                        yield int((folder / f"memory.{limit}").read_text()) - int(counts[used])
