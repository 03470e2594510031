"""opconform's `values` check beside PyTorch's OpInfo loop, on the same work.

The two have different cases. So the loop's CPU time is fitted as a cost for each case and a cost for each element, and
the ratio says how long it would take on opconform's cases, divided by opconform's time. Start-up is left out. A
machine's speed drifts, so the two take turns, and the least time of each counts. It reads /proc, so it needs Linux.
"""

import multiprocessing
import os
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from opconform.cases import case
from opconform.cases.search import search
from opconform.run import check
from opconform.run.backend import Backend
from opconform.run.options import Options
from opconform.run.session import Session
from opconform.spec.catalog import Catalog

OPS = {"add": "add", "exp": "exp", "sum": "sum", "concat": "cat", "roll": "roll"}  # and their OpInfo names
ROUNDS = 5
WORKER = "framework and its worker"


@dataclass
class Round:
    cases: int
    elements: int
    parts: dict[str, float]  # CPU seconds

    @property
    def seconds(self) -> float:
        return sum(self.parts.values())


def time_calls(owner: Any, name: str, spent: Counter[str], label: str) -> None:
    original = getattr(owner, name)

    def wrapper(*args: Any, **kwargs: Any) -> Any:
        start = time.process_time()
        try:
            return original(*args, **kwargs)
        finally:
            spent[label] += time.process_time() - start  # type: ignore[assignment]

    setattr(owner, name, wrapper)


def worker_seconds(backend: Backend) -> float:
    assert backend._worker
    fields = Path(f"/proc/{backend._worker.pid}/stat").read_text().rpartition(") ")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


@np.errstate(all="ignore")
def opconform(framework: str) -> Round:
    # Start-up takes in the first search, for which Hypothesis loads itself and scans the loaded modules.
    search(case.Scope(Catalog()["cos"], "float32"), 100, "one", lambda found: [found], lambda _: False)
    session = Session(Options(frameworks=(framework,), ops=tuple(OPS), checks=("values",), report_dir=Path(os.devnull)))
    (backend,), spent = session.backends, Counter[str]()
    time_calls(case, "solve", spent, "reference")
    time_calls(backend, "call_each", spent, "transport")
    time_calls(check, "judge_outputs", spent, "judge")
    start, worker_start = time.process_time(), worker_seconds(backend)
    cells = [session.cell_run(cell).run().result() for cell in session.plan]
    own, worker = time.process_time() - start, worker_seconds(backend) - worker_start
    session.close()
    parts = {"generation and the rest": own - sum(spent.values()), **spent, WORKER: worker}
    return Round(sum(cell.cases for cell in cells), sum(cell.elements for cell in cells), parts)


def afresh(framework: str) -> Round:
    """In a process of its own, so that no round finds the cases of an earlier one."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(opconform, framework).result()


@np.errstate(all="ignore")
def opinfo() -> tuple[list[int], list[float]]:
    """For each sample, the elements of its largest input, and the CPU seconds in which it is made and compared."""
    import torch
    from torch.testing._internal.common_methods_invocations import op_db
    from torch.testing._internal.common_utils import TestCase

    infos = [info for info in op_db if info.name in OPS.values() and info.ref and not info.variant_test_name]
    checker, sizes, clock = TestCase(), [], [time.process_time()]
    for info in infos:
        for dtype in sorted(info.supported_dtypes("cpu") - {torch.complex32, torch.bfloat16}, key=str):  # NumPy's
            for sample in info.reference_inputs("cpu", dtype):
                with suppress(Exception):  # a disagreement, or a sample that NumPy refuses, counts as a case too
                    checker.compare_with_reference(info, info.ref, sample, exact_dtype=False)
                leaves = torch.utils._pytree.tree_leaves((sample.input, sample.args))
                sizes.append(max((leaf.numel() for leaf in leaves if isinstance(leaf, torch.Tensor)), default=0))
                clock.append(time.process_time())
    return sizes, list(np.diff(clock))


def show(framework: str, best: Round) -> None:
    print(f"opconform on {framework}: {best.cases:,} cases, {best.elements:,} elements, {best.seconds:.2f} CPU s")
    print("    " + ", ".join(f"{label} {seconds / best.seconds:.0%}" for label, seconds in best.parts.items()))


if __name__ == "__main__":
    os.environ.pop("JAX_COMPILATION_CACHE_DIR", None)  # a cold cache
    os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")  # as in a worker; spinning threads would count against OpInfo
    ours, theirs = zip(*((afresh("torch"), opinfo()) for _ in range(ROUNDS)), strict=True)
    best = min(ours, key=lambda each: each.seconds)
    sizes, seconds = min(theirs, key=lambda each: sum(each[1]))
    per_element, per_case = np.polyfit(sizes, seconds, 1)
    show("torch", best)
    print(f"OpInfo: {len(sizes):,} cases, {sum(sizes):,} elements, {sum(seconds):.2f} CPU s")
    print(f"    {per_case * 1e3:.2f} ms a case and {per_element * 1e9:.0f} ns an element")
    would_take = per_case * best.cases + per_element * best.elements
    print(f"On opconform's cases it would take {would_take:.2f} s: {would_take / best.seconds:.2f} times as long")
    show("jax", afresh("jax"))
