"""A vendor's package, its results and its bundle, all made with commit ef1f0ef by that commit's guide.

Never regenerate them. The package must keep working, and its files must open whole.
"""

import json
import shutil
from pathlib import Path

import pytest

from opconform.results.reader import read_columns

PACKAGE = Path(__file__).parents[1] / "fixtures" / "package-v1"


@pytest.fixture
def acme(opconform):
    shutil.copytree(PACKAGE, opconform.folder, dirs_exist_ok=True)
    return opconform


def test_every_line_of_its_results_is_read():
    (file,) = (PACKAGE / "released").glob("*.jsonl")
    _, *written, _ = map(json.loads, file.read_text().splitlines())
    (column,) = read_columns([file])
    read = [column.cells[cell["op"], cell["check"], cell["dtype"], cell["mode"]] for cell in written]
    assert len(read) == len(column.cells) == 95
    assert [(cell.verdict, cell.cases) for cell in read] == [(cell["verdict"], cell["cases"]) for cell in written]
    assert [finding.known for cell in read for finding in cell.findings] == ["acme-reshape-missing-error"]


def test_its_bundle_verifies(acme):
    ran = acme("verify", "released.zip")
    assert ran.status == 0
    assert "95 cells (1 fail, 79 pass, 15 unsupported); 2,708 cases" in ran.output


def test_its_adapter_and_private_specs_run_unchanged(acme):
    """The stock catalogue has since got a `sinc` with other arguments."""
    assert acme("doctor").status == 0
    ran = acme("run", "--op=add,exp,sinc,squared_difference", "--dtype=float64")
    assert ran.status == 0, ran.output
    values = {cell.op: cell.verdict for cell in ran.cells if cell.check == "values"}
    assert values == {"add": "partial", "exp": "pass", "sinc": "pass", "squared_difference": "pass"}


def test_its_entry_covers_what_it_did_and_after_the_changelogs_step_the_derived_calls_too(acme):
    flags = "run", "--op=reshape", "--check=errors", "--dtype=float32"
    findings = acme(*flags, "--build=before").findings
    assert {finding.known for finding in findings} == {"acme-reshape-missing-error", None}
    assert all("shape-negative=" in finding.case for finding in findings if not finding.known)
    known = acme.folder / "known.yaml"
    text = known.read_text().replace("cases: shape-below-minus-one-on-*", "message: no size may be below -1")
    known.write_text(text)
    assert acme(*flags, "--build=after").status == 0


def test_its_subclass_and_kernel_library_run_unchanged(acme):
    flags = "run", "--op=exp,softmax", "--dtype=float32", "--level=smoke"
    device = acme(*flags, "--framework=opconform_acme.on_torch:AcmeDevice", "--profile=fast-math")
    assert device.status == 0, device.output
    assert {cell.verdict for cell in device.cells if cell.check in ("values", "gradients")} == {"pass"}
    kernels = acme(*flags, "--framework=opconform_acme.on_torch:AcmeKernels", "--report-dir=kernels")
    assert kernels.status == 0, kernels.output
