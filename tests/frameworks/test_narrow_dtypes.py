"""Narrow dtypes on the real frameworks."""

import pytest

from opconform.run.backend import Backend
from opconform.run.options import Options


@pytest.mark.parametrize(
    ("framework", "case", "last_line"),
    [
        ("jax", "int4/eager/float4_e2m1fn-to-int4-every-value", "got -8, expected -6"),
        ("paddle", "float8_e5m2/eager/float8_e5m2-to-float8_e4m3fn-every-value", "got 448.0, expected nan"),
        ("torch", "float8_e8m0fnu/eager/bfloat16-to-float8_e8m0fnu-every-value", "expected 5.877471754111438e-39"),
    ],
)
def test_a_finding_reruns_and_emits_a_script(opconform, run_script, framework, case, last_line):
    ran = opconform("repro", f"astype/values/{case}", f"--framework={framework}", "--emit=bug.py")
    assert ran.status == 1, ran.output
    assert len((opconform.folder / "bug.py").read_text()) < 1500
    failure = run_script().stderr.splitlines()[-1]
    assert failure.startswith("AssertionError")
    assert last_line in failure


@pytest.mark.parametrize(
    ("adapter", "device", "count"),
    [
        ("OnItsOwnDevice", "cpu", 5),
        ("OnItsOwnDevice", "npu", 0),
        ("Converting", "cpu", 0),
        ("ConvertingAndOptedIn", "cpu", 1),
    ],
)
def test_a_subclass_inherits_them_only_with_the_stock_conversions_and_devices(
    monkeypatch, request, adapter, device, count
):
    monkeypatch.setenv("PYTHONPATH", str(request.path.parents[1] / "backends"))
    backend = Backend(f"torch_narrowing:{adapter}", device, Options())
    try:
        assert len(backend.description.narrow_dtypes) == count
    finally:
        backend.stop()
