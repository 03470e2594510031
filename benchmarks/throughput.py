"""Cases and elements checked per CPU second: opconform's `values` check beside PyTorch's OpInfo loop.

Both run in this one invocation, on the same ops, with start-up left out. A machine's speed drifts, so the two take
turns, and the median of their ratios counts. It reads /proc, so it needs Linux.
"""

import os
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from statistics import median
from typing import Any

import numpy as np

from opconform.arguments import tensors
from opconform.cases import filling
from opconform.cases.case import Scope
from opconform.cases.search import search
from opconform.run import check
from opconform.run.backend import Backend
from opconform.run.options import Options
from opconform.run.session import Session
from opconform.spec.catalog import Catalog

OPS = {"add": "add", "exp": "exp", "sum": "sum", "concat": "cat", "roll": "roll"}  # and their OpInfo names
ROUNDS = 5


def timed(owner: Any, name: str, spent: Counter[str], label: str) -> Callable[[], None]:
    """Adds a function's CPU time to `spent`, until the returned function is called."""
    original = getattr(owner, name)

    def wrapper(*args: Any, **kwargs: Any) -> Any:
        start = time.process_time()
        try:
            return original(*args, **kwargs)
        finally:
            spent[label] += time.process_time() - start  # type: ignore[assignment]

    setattr(owner, name, wrapper)
    return lambda: setattr(owner, name, original)


def worker_seconds(backend: Backend) -> float:
    assert backend._worker
    fields = Path(f"/proc/{backend._worker._process.pid}/stat").read_text().rpartition(") ")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def opconform(framework: str) -> float:
    # Start-up takes in the first search, for which Hypothesis loads itself and scans the loaded modules.
    search(Scope(Catalog()["exp"], "float32"), 100, "one", lambda case: [case], lambda _: False)
    session = Session(Options(frameworks=(framework,), ops=tuple(OPS), checks=("values",), report_dir=Path(os.devnull)))
    (backend,) = session.backends
    spent: Counter[str] = Counter()
    cases = elements = 0
    call_each = backend.call_each

    def counted(requests: Any, *rest: Any) -> Any:
        nonlocal cases, elements
        cases += len(requests)
        elements += sum(array.size for request in requests for array in tensors(request.args).values())
        return call_each(requests, *rest)

    backend.call_each = counted  # type: ignore[method-assign]
    undo = [
        timed(filling, "solve", spent, "reference"),
        timed(backend, "call_each", spent, "transport"),
        timed(check, "judge_outputs", spent, "judge"),
    ]
    start, worker_start = time.process_time(), worker_seconds(backend)
    for cell in session.plan:
        session.cell_run(cell).run()
    own, worker = time.process_time() - start, worker_seconds(backend) - worker_start
    session.close()
    for restore in undo:
        restore()
    shares = {"generation and the rest": own - sum(spent.values()), **spent, "framework and its worker": worker}
    rate = show(f"opconform on {framework}", cases, elements, own + worker)
    print("    " + ", ".join(f"{label} {seconds / (own + worker):.0%}" for label, seconds in shares.items()))
    return rate


def opinfo() -> float:
    import torch
    from torch.testing._internal.common_methods_invocations import op_db
    from torch.testing._internal.common_utils import TestCase

    infos = [info for info in op_db if info.name in OPS.values() and info.ref and not info.variant_test_name]
    checker = TestCase()
    cases = elements = 0
    start = time.process_time()
    for info in infos:
        for dtype in info.supported_dtypes("cpu") - {torch.complex32, torch.bfloat16}:  # NumPy lacks these
            for sample in info.reference_inputs("cpu", dtype):
                with suppress(Exception):  # a disagreement, or a sample that NumPy refuses, counts as a case too
                    checker.compare_with_reference(info, info.ref, sample, exact_dtype=False)
                cases += 1
                leaves = torch.utils._pytree.tree_leaves((sample.input, sample.args))
                elements += sum(leaf.numel() for leaf in leaves if isinstance(leaf, torch.Tensor))
    return show(f"OpInfo ({', '.join(info.name for info in infos)})", cases, elements, time.process_time() - start)


def show(title: str, cases: int, elements: int, seconds: float) -> float:
    rates = f"{cases / seconds:,.0f} cases and {elements / seconds:,.0f} elements per CPU second"
    print(f"{title}: {cases:,} cases in {seconds:.1f} CPU s; {rates}", flush=True)
    return cases / seconds


if __name__ == "__main__":
    os.environ.pop("JAX_COMPILATION_CACHE_DIR", None)  # a cold cache
    os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")  # as in a worker; spinning threads would count against OpInfo
    with np.errstate(all="ignore"):
        ratios = [opconform("torch") / opinfo() for _ in range(ROUNDS)]
        print(f"torch against OpInfo: {median(ratios):.2f} times, from {min(ratios):.2f} to {max(ratios):.2f}")
        opconform("jax")
