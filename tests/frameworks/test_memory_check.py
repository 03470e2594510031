"""The memory check on real frameworks, and the scripts that show its findings."""

import json
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from opconform.registry import target_of
from opconform.repro.emit import emit
from opconform.run import options
from opconform.run.cell_run import CellRun
from opconform.run.session import Session

CACHES = ("KEPT.setdefault", "KEPT.get")
# For each op: a case that finds its fault, what the script then says, and a change to the script that mends the kernel.
FAULTS = {
    "exp": ("bfloat16", "small-plain-out-guarded", "the call wrote outside out", (".zero_()", "")),
    "sin": ("float32", "small-plain-inplace-x-transposed", "got ", (".contiguous()", "")),
    "cos": ("float16", "small-plain-outlasts-later-calls", "out changed during later calls", CACHES),
    "softmax": ("float32", "small-plain-then-other-axis", "got ", CACHES),
    "tanh": ("float32", "small-plain-then-x-refilled", "got ", CACHES),
    "concat": ("float32", "small-plain-idle-1-inputs-overwritten", "shares memory with xs[0]", ("len(xs) == 1", "0")),
    "matmul": ("float32", "aligned-plain-b-is-a-transposed", "got ", ("a.data_ptr() == b.data_ptr()", "a is b")),
    "batch_norm": ("float32", "with-momentum-small-plain-mean-sliced", "got ", (".contiguous()", "")),
}
RUN_EACH = """
import json, sys

def outcome(script):
    try:
        exec(script, {})
    except Exception as error:
        return f"{type(error).__name__}: {error}"

print(json.dumps({op: list(map(outcome, scripts)) for op, scripts in json.load(sys.stdin).items()}))
"""


@pytest.mark.parametrize("framework", ["torch", "jax"])
def test_a_right_op_passes(results, framework):
    cells = results(target_of(framework), "--op=multiply,logsumexp --dtype=float32 --check=memory --no-waivers")
    assert [cell.verdict for cell in cells] == ["pass"] * 2


def test_running_statistics_are_judged(results):
    """Paddle's running variance is the biased one, and it does not write through to strided statistics."""
    (cell,) = results(target_of("paddle"), "--op=batch_norm --dtype=float32 --check=memory")
    known = {finding.known for finding in cell.findings}
    assert known == {"running-variance-is-biased", "strided-running-statistics-are-not-updated"}


@pytest.fixture(scope="module")
def outcomes():
    """Of each script, as it is and mended. One worker writes them all, and one process runs them."""
    chosen = options.from_arguments("run", ["--framework=torch_careless:Careless", "--check=memory"])
    scripts = {}
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(Path(__file__).parents[1] / "backends"))
        session = Session(chosen)
        try:
            for op, (dtype, name, _, (faulty, right)) in FAULTS.items():
                cell = next(cell for cell in session.plan if cell.key[:3] == (op, "memory", dtype))
                script = emit(CellRun(cell, replace(chosen, case=name), lambda: session.backends[0]).run())
                scripts[op] = script, script.replace(faulty, right)
        finally:
            session.close()
    ran = subprocess.run([sys.executable, "-c", RUN_EACH], input=json.dumps(scripts), capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    return json.loads(ran.stdout)


@pytest.mark.parametrize("op", FAULTS)
def test_a_script_shows_the_finding_and_passes_once_the_kernel_is_mended(outcomes, op):
    faulty, mended = outcomes[op]
    assert faulty.startswith("AssertionError") and FAULTS[op][2] in faulty
    assert mended is None


def test_repro_shows_paddles_hypot_overwrite_its_other_operand(opconform, run_script):
    case = "hypot/memory/float32/eager/small-plain-inplace-y-is-x"
    ran = opconform("repro", case, "--framework=paddle", "--emit=bug.py")
    assert ran.status == 1 and "one tensor is passed as x and y" in ran.output, ran.output
    assert run_script().stderr.splitlines()[-1].startswith("AssertionError: got ")
