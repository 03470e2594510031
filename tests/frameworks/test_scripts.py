"""Emitted scripts fail as their cases do, with NumPy and the framework alone."""

import platform
import re

import numpy as np
import pytest
from numpy._core._multiarray_umath import __cpu_features__

from opconform.repro import literals

ON_X86 = pytest.mark.skipif(platform.machine() != "x86_64", reason="only x86 traps on this division")
ON_AVX512 = pytest.mark.skipif(not __cpu_features__.get("AVX512F"), reason="the bug depends on the width of vectors")


@pytest.mark.parametrize(
    ("framework", "case", "last_line"),
    [
        (
            "torch",
            "pad/values/int64/eager/value=9007199254740993-plain",
            "got 9007199254740992, expected 9007199254740993",
        ),
        ("torch", "sum/layouts/uint8/eager/dtypes-transposed", "torch.int64"),
        ("paddle", "unflatten/errors/float32/graph/zero-size-wrong-product", "an invalid call returned"),
        ("paddle", "prod/gradients/float32/eager/small-tame-with-zeros", "got nan"),
        ("tensorflow", "irfft/gradients/complex64/eager/options=shorter-tame", "expected -0j"),
        pytest.param("jax", "max/values/float32/eager/length-4127-nan-at-middle", "expected nan", marks=ON_AVX512),
        ("tensorflow", "prod/values/bfloat16/eager/small-plain", "AssertionError: got "),  # rank 0, in bfloat16
        ("tensorflow", "sum/values/float16/eager/rows-4127-ones", "got 2048.0, expected 4127.0"),
        ("jax", "clip_by_global_norm/values/float16/eager/small-far-below", "got "),  # needs a submodule
        ("jax", "kl_div/values/float16/eager/rows-4127-offset", "got -inf"),  # a function from a private module
        ("jax", "pow/values/complex64/eager/small-near-edges", "got (nan+nanj)"),  # which Python's abs may refuse
        ("jax", "slice/errors/float32/eager/slices-huge=-1:2^63-1-on-small", "(1, 1, 0)"),  # but declares (1, 1, 1)
        (
            "paddle",
            "broadcast_to/errors/float32/eager/shape-huge=0:2^63-1-on-x-empty=axis-0,with-others-on-dtypes",
            "a negative length",
        ),
    ],
)
def test_a_script_fails_in_the_same_way(emit_script, run_script, framework, case, last_line):
    script = emit_script(framework, case)
    assert (len(script.splitlines()) < 25, len(script) < 2000) == (True, True), script
    failure = run_script().stderr.splitlines()[-1]
    assert failure.startswith("AssertionError")
    assert last_line in failure


@ON_X86
def test_a_script_crashes_in_the_same_way(stock_results, emit_script, run_script):
    (cell,) = stock_results("paddle", "--op=floor_divide --dtype=int32 --check=values")
    crashes = [finding for finding in cell.findings if finding.symptom == "crash"]
    assert crashes, cell.counts
    emit_script("paddle", crashes[0].case)
    assert run_script().returncode == -8


def test_a_script_of_a_hang_gives_up_and_says_where(emit_script, run_script):
    emit_script("jax", "gcd/values/int8/eager/small-special")  # whose call returns, and whose kernel never ends
    done = run_script()
    assert done.returncode == 1
    assert re.search(r'^Timeout .*File "bug.py", line', done.stderr, re.M | re.S), done.stderr


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="the heap checks are glibc's")
@pytest.mark.parametrize(
    ("framework", "case"),
    [
        ("torch", "repeat/errors/float32/eager/repeats-negative=same-sum-on-with-output_size-small"),
        ("paddle", "index_put/errors/float32/eager/indices-out-of-range=-1:-length-1-on-small"),  # its handler hangs
    ],
)
def test_a_script_names_the_heap_checks_under_which_it_crashes(emit_script, run_script, framework, case):
    variables = dict(re.findall(r"\b([A-Z_]{10,})=(\S*)", emit_script(framework, case)))
    assert run_script(**variables).returncode < 0


def test_a_binding_that_crashes_before_its_last_step_has_a_script(stock_results, emit_script, run_script):
    (cell,) = stock_results("tensorflow", "--op=max_pool1d --dtype=float32 --check=errors")
    crashes = [finding for finding in cell.findings if finding.symptom == "crash"]
    if not crashes:
        pytest.skip("TensorFlow does not use oneDNN on this processor")
    emit_script("tensorflow", crashes[0].case)
    assert run_script().returncode < 0


def test_a_script_passes_once_its_bug_is_mended(opconform, run_script):
    case = "pad/values/int64/eager/value=9007199254740993-plain"
    assert opconform("repro", case, "--framework=torch", "--emit=bug.py").status == 1
    script = opconform.folder / "bug.py"
    mend = "import torch\ntorch.nn.functional.pad = lambda x, pads, _, value: torch.constant_pad_nd(x, pads, value)\n"
    script.write_text(mend + script.read_text())
    assert run_script().returncode == 0


def test_a_report_has_a_short_script_with_the_threads_that_the_bug_needs(opconform, run_script):
    np.save(opconform.folder / "x.npy", np.repeat([1, -1], 2**17) * np.random.default_rng(0).uniform(1, 2, 2**18))
    call = ("call", "sum", "x=x.npy", "--dtype=float16", "--framework=torch", "--issue")
    report = opconform(*call, OMP_NUM_THREADS="2").output
    script = report.partition("```python\n")[2].partition("```")[0]
    assert "torch.set_num_threads(2)" in script, report
    assert len(script) < 1000
    assert re.search(r"^- jax \S+ on cpu: right$", report, re.M)
    for words in ("expected 0.0", "**Source:**", "threads: 2"):
        assert words in report
    (opconform.folder / "bug.py").write_text(script)
    assert run_script().stderr.splitlines()[-1].startswith("AssertionError: got nan")


def test_a_literal_keeps_the_sign_of_a_nan():
    values = np.array([-np.nan, np.nan, -np.inf, -0.0], np.float32)
    assert eval(literals.array(values)).tobytes() == values.tobytes()
