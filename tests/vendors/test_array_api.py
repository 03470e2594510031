"""`--framework=array-api:MODULE`, on NumPy and array-api-strict."""

import inspect
import re
import subprocess
import sys

import array_api_strict as strict
import numpy as np
import pytest

from opconform.adapters.array_api import adapter_for
from opconform.run import coverage
from opconform.spec.catalog import Catalog

STRICT = "--framework=array-api:array-api-strict"
NO_OPERATORS = {"broadcast_shapes", "can_cast", "finfo", "from_dlpack", "iinfo", "isdtype", "result_type"}
# NumPy with another name, no linalg, no inspection API, no complex numbers, and one fault.
LIBRARY = """
from numpy import add, asarray, float32, zeros
from numpy import sinh as tanh
__version__ = "1.5"
"""


def test_the_list_has_each_operator_of_the_standard_and_each_has_a_spec():
    functions = {name for name in strict.__all__ if inspect.isfunction(getattr(strict, name))}
    functions |= {f"{part}.{name}" for part in ("linalg", "fft") for name in getattr(strict, part).__all__}
    covering = coverage.array_api(list(Catalog().paths))
    assert {name for name in functions - covering.keys() if not re.search("strict|__", name)} == NO_OPERATORS
    assert covering.keys() <= functions
    assert [name for name, ops in covering.items() if not ops] == []


def test_every_op_that_the_standard_has_is_bound():
    standard = {op for ops in coverage.array_api(list(Catalog().paths)).values() for op in ops}
    assert len(standard) > 100
    assert standard - adapter_for("numpy", "cpu").ops.keys() == set()


def test_every_binding_keeps_to_the_standard(cells):
    """array-api-strict refuses whatever the standard does not define."""
    ops = adapter_for("numpy", "cpu").ops
    results = cells(
        f"{STRICT} --level=smoke --check=values --op={','.join(ops)} --dtype=float32,int32,int64,bool,complex64"
    )
    assert [cell.key for cell in results.values() if cell.new_findings] == []
    assert {op for (op, *_), cell in results.items() if cell.counts.get("pass")} == ops.keys()


def test_a_dtype_outside_the_standard_may_be_refused_and_is_judged_if_it_is_not(cells):
    flags = "--op=cumulative_sum --dtype=bool --check=values"
    assert cells(f"{STRICT} {flags}")["cumulative_sum", "values", "bool"].verdict == "unsupported"
    assert cells(f"--framework=array-api:numpy {flags}")["cumulative_sum", "values", "bool"].counts["pass"]


def test_a_device_has_the_dtypes_that_it_declares_and_gets_what_is_created(cells):
    results = cells(f"{STRICT} --device=no_float64 --op=eye,add --dtype=float32,float64 --check=values --level=smoke")
    assert {key: cell.verdict for key, cell in results.items() if key[2] == "float64" or key[0] == "eye"} == {
        ("add", "values", "float64"): "unsupported",
        ("eye", "values", "float32"): "pass",
        ("eye", "values", "float64"): "unsupported",
    }
    assert results["add", "values", "float32"].counts["pass"]


def test_a_result_on_another_device_is_a_fallback():
    adapter = adapter_for("array_api_strict", "device1")("device1")
    tensor = adapter.to_tensor(np.ones(2))
    assert adapter.fallback([tensor]) is None
    assert "CPU_DEVICE" in adapter.fallback([adapter.xp.ones(2)])


def test_a_fault_of_a_small_library_is_found_and_has_a_script(cells, cli, folder):
    (folder / "small.py").write_text(LIBRARY)
    results = cells("--framework=array-api:small --op=tanh,exp,det --dtype=float32,complex64 --check=values")
    assert {key for key, cell in results.items() if cell.verdict != "unsupported"} == {("tanh", "values", "float32")}
    finding = results["tanh", "values", "float32"].new_findings[0]
    cli("repro", finding.case, "--framework=array-api:small", "--emit=bug.py")
    script = subprocess.run([sys.executable, "bug.py"], capture_output=True, text=True)
    assert "AssertionError" in script.stderr, script.stderr
    (folder / "small.py").write_text(LIBRARY.replace("sinh as tanh", "tanh"))
    assert subprocess.run([sys.executable, "-B", "bug.py"]).returncode == 0


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--framework=array-api", "expected the name of a module"),
        ("--framework=array-api:absent", "is not installed (no module 'absent')"),
        ("--framework=array-api:json", "json is no Array API namespace"),
        (f"{STRICT} --device=cuda", "lists only cpu, device1"),
    ],
)
def test_bad_input_is_named(cli, flags, message):
    done = cli("doctor", *flags.split())
    assert (done.exit_code, message in done.output) == (4, True), done.output
