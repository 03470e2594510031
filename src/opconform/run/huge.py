"""The memory of the huge level: how much a backend has, whether a run fits in it, and who may use it now."""

import fcntl
import os
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path

from opconform.cases.huge.case import HugeCase
from opconform.cases.huge.line import Line
from opconform.errors import UserError
from opconform.run.backend import Backend
from opconform.run.cell import Cell
from opconform.run.options import Options
from opconform.worker import free_memory
from opconform.worker.free_memory import in_words
from opconform.worker.huge_tensors import WAYS, Way, works

SPARE = 0.05  # of what is free, for everything else on the machine
LEAST_CAP = 2**28  # bytes; a framework needs some for any call


def is_on_host(backend: Backend) -> bool:
    return backend.device.partition(":")[0] == "cpu"


def room(backend: Backend) -> int:
    """The bytes that a case may take now. A device that does not say has what the user allows, or else the host's."""
    free, allowed = backend.ask(free_memory.on_device), backend.most_bytes
    if not isinstance(free, int):
        if allowed and not is_on_host(backend):
            return allowed
        free = backend.ask(free_memory.on_host)
    usable = int(free * (1 - SPARE)) if isinstance(free, int) else 0
    return min(usable, allowed or usable)


def cap_on_host(backend: Backend, has: int) -> int:
    """Beside another device, the host may hold a copy of a tensor, or run the case again to say whose fault it is."""
    return max(has if is_on_host(backend) else free_memory.on_host(), LEAST_CAP)


def way_for(cell: Cell, case: HugeCase, cap: int) -> Way:
    """The best that a trial shows to work on this backend, in this dtype and at this size."""
    backend, key = cell.backend, (cell.dtype, case.limit)
    if key not in (known := _ways_of(backend)):
        line = Line(cell.scope, case.limit)
        recipe = line.patterned(line.side, line.side)
        bound = (way for way in WAYS[:-1] if way.ops <= backend.description.ops.keys())
        known[key] = next((way for way in bound if backend.ask(partial(works, way, recipe, cap)) is True), WAYS[-1])
    return known[key]


@cache
def _ways_of(_: Backend) -> dict[tuple[str, int], Way]:
    return {}


@contextmanager
def alone_on(backend: Backend) -> Iterator[None]:
    """Under `-n`, and between runs, cells take turns: each has counted on all the memory that is free."""
    device = "cpu" if is_on_host(backend) else backend.device.replace(os.sep, "-")
    with (Path(tempfile.gettempdir()) / f"opconform-huge-{os.getuid()}-{device}.lock").open("a") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield
        if not is_on_host(backend):  # a device's allocator keeps what it has freed
            backend.stop()


def memory_needed(options: Options, cells: Sequence[Cell]) -> Iterator[str]:
    """Says what the run needs, and refuses it if nothing would run of it, or of an op or a dtype that was named."""
    for backend in dict.fromkeys(cell.backend for cell in cells) if options.level == "huge" else ():
        own = (cell for cell in cells if cell.backend is backend and not cell.lacking)
        if not (needs := [(cell, case.need) for cell in own for case in _cases(cell, options.case)]):
            continue
        has, where = room(backend), f"{backend.name} on {backend.device}"
        limited = " by --huge-memory" if has == backend.most_bytes else ""
        available = f"{in_words(has)} are {'allowed' if limited else 'free'}{limited}"
        for what in ("", *options.ops, *options.dtypes):
            least = min((need for cell, need in needs if what in ("", cell.subject.op, cell.dtype)), default=0)
            if least > has:
                raise UserError(
                    f"--level=huge needs at least {in_words(least)} of memory{what and f' for {what}'}, "
                    f"and only {available} for {where}"
                )
        low, high = (in_words(end(need for _, need in needs)) for end in (min, max))
        yield f"the cases of {where} need {low} to {high} of memory each, and {available}"
        if too_large := sum(need > has for _, need in needs):
            yield f"for want of memory, {too_large:,} of its {len(needs):,} cases count as unsupported"


def _cases(cell: Cell, name: str | None) -> list[HugeCase]:
    return [case for case in cell.check.cases(cell) if isinstance(case, HugeCase) and name in (None, case.name)]
