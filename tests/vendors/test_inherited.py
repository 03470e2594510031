"""What was written of another backend's CPU excuses no fault of a device, and entries say where they apply."""

from typing import get_args

import pytest

from opconform.errors import UserError
from opconform.known.model import load
from opconform.known.processor import Feature, features

BASE = """
import os, time
import numpy as np
from plain import Plain, drops_nan
from opconform import native

class Base(Plain):
    name = "base"
    on_cpu = on_npu = staticmethod(np.exp)

    def __init__(self, device):
        super().__init__(device)
        self.ops = {"exp": native(self.on_npu if device == "npu" else self.on_cpu)}

def no_kernel(x):
    raise RuntimeError("no kernel")

def dies_on(*ranks):
    return staticmethod(lambda x: os.abort() if x.size == 0 and x.ndim in ranks else np.exp(x))

def slow(x):
    time.sleep(1.5 * (x.shape == (3, 5)))
    return np.exp(x)
"""
ACME = """
from base import *

class Acme(Base):
    name = "acme"
    on_npu = staticmethod(drops_nan)

class Shared(Acme):
    on_cpu = staticmethod(drops_nan)

class NotOnTheCpu(Acme):
    no_kernel = "no kernel"
    on_cpu = staticmethod(no_kernel)

class DiesAgain(Base):
    on_cpu, on_npu = dies_on(3), dies_on(3, 1)

class Slow(Base):
    on_npu = staticmethod(slow)
"""
NAN = "symptom: value, inputs: nan"
EXP = "--op=exp --dtype=float32 --level=smoke"


def entry(keys, name="nan"):
    return f"entries: {{{name}: {{kind: bug, reason: r, source: s, ops: exp, {keys}}}}}"


@pytest.fixture(autouse=True)
def _packages(folder, monkeypatch):
    for name, source in (("base", BASE), ("acme", ACME)):
        (folder / name).mkdir()
        (folder / name / "__init__.py").write_text(source)
    monkeypatch.setenv("PYTHONPATH", str(folder), prepend=":")


@pytest.fixture
def on_the_device(cells):
    def run(adapter, flags=""):
        (cell,) = cells(f"--framework=acme:{adapter} --device=npu --check=devices {EXP} {flags}").values()
        return cell

    return run


@pytest.mark.parametrize(
    ("adapter", "file", "keys", "flags", "found"),
    [
        ("Acme", "base/known.yaml", NAN, "", (None, "device")),
        ("Acme", "base/known.yaml", NAN, "--known=base/known.yaml", (None, "device")),
        ("Acme", "base/known.yaml", f"{NAN}, devices: cpu", "", (None, "device")),
        ("Acme", "base/known.yaml", f"{NAN}, devices: NPU", "", ("nan", "device")),
        ("Acme", "acme/known.yaml", NAN, "", ("nan", "device")),
        ("Acme", "ours.yaml", NAN, "--known=ours.yaml", ("nan", "device")),
        ("Shared", "base/known.yaml", NAN, "", ("nan", "framework")),
        ("NotOnTheCpu", "base/known.yaml", NAN, "", (None, None)),
    ],
)
def test_whose_entries_cover_a_fault_of_the_device(on_the_device, folder, adapter, file, keys, flags, found):
    (folder / file).write_text(entry(keys))
    assert {(finding.known, finding.blame) for finding in on_the_device(adapter, flags).findings} == {found}


def test_a_crash_of_the_framework_leaves_no_case_of_the_device_unrun(on_the_device, folder):
    (folder / "base" / "known.yaml").write_text(entry("symptom: crash, shape: zero-size"))
    cell = on_the_device("DiesAgain", "--level=standard")
    assert "not-run" not in cell.counts
    assert {(finding.known, finding.blame) for finding in cell.findings} == {("nan", "framework"), (None, "device")}


def test_an_inherited_hang_does_not_cut_the_time_of_the_device(on_the_device, folder):
    (folder / "base" / "known.yaml").write_text(entry("symptom: timeout, cases: dtypes"))
    assert on_the_device("Slow").verdict == "pass"


def test_a_draft_covers_a_fault_of_the_device(cli, cells, on_the_device, folder):
    (folder / "base" / "known.yaml").write_text(entry(NAN))
    (finding,) = on_the_device("Acme").new_findings
    flags = f"--framework=acme:Acme --device=npu {EXP}"
    added = cli("known", "add", finding.case, "--reason=r", *flags.split())
    assert added.exit_code == 0, added.output
    assert not any(cell.new_findings for cell in cells(f"{flags} --known=known.yaml").values())


def test_gpu_means_cuda_in_an_entry_and_in_a_pin(folder):
    (folder / "k.yaml").write_text(entry(f"{NAN}, devices: 'GPU:0'") + "\npins: [{ops: exp, devices: gpu, raises: E}]")
    found = {device: load({folder / "k.yaml": False}, [], device, "1") for device in ("cuda:0", "cuda:1", "cpu")}
    assert [(len(each.rules), len(each.pins)) for each in found.values()] == [(1, 1), (0, 1), (0, 0)]


@pytest.mark.parametrize("is_here", [True, False])
def test_an_entry_for_a_processor_applies_only_on_one(cells, folder, is_here):
    feature = next(name for name in get_args(Feature) if (name in features()) == is_here)
    (folder / "k.yaml").write_text(entry(f"{NAN}, devices: CPU, processor: {feature.upper()}"))
    (cell,) = cells(f"--framework=acme:Shared --check=values {EXP} --known=k.yaml").values()
    assert [finding.known for finding in cell.findings] == ["nan" if is_here else None]


def test_an_unknown_processor_feature_is_refused(cells, folder):
    (folder / "k.yaml").write_text(entry(f"{NAN}, processor: avx512"))
    with pytest.raises(UserError, match=r"k.yaml:1: .*unknown processor feature 'avx512'; did you mean 'avx512f'"):
        cells(f"--framework=acme:Shared {EXP} --known=k.yaml")
