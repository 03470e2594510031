"""The whole path for a device other than the CPU, on real second devices."""

import os
from pathlib import Path

import pytest

from opconform.cuda import driver_version
from opconform.errors import UserError
from opconform.worker.janitor import is_running

EXAMPLES = Path(__file__).parents[2] / "examples" / "devices"


def blames(cell):
    return {(finding.symptom, finding.blame) for finding in cell.findings if finding.symptom != "fallback"}


@pytest.mark.parametrize("example", sorted(EXAMPLES.glob("*.py")), ids=lambda path: path.stem)
def test_a_new_device_takes_at_most_twenty_lines(example):
    assert len(example.read_text().splitlines()) <= 20


def test_silent_fallbacks_of_torch_lazy_show(cells):
    ran = cells("--framework=torch_lazy:LazyAdapter --device=lazy --op=exp,pad --dtype=float32,uint16 --level=smoke")
    assert {ran["exp", check, "float32"].verdict for check in ("values", "gradients", "devices")} == {"pass"}
    pad = ran["pad", "values", "float32"]
    assert pad.verdict == "fallback"
    assert pad.counts["pass"] >= pad.counts["fallback"]  # one case's fallback is not laid on the next
    assert "ran on the CPU: aten::reflection_pad1d" in [finding.summary for finding in pad.findings]
    assert (ran["pad", "values", "uint16"].verdict, pad.framework) == ("unsupported", "torch-lazy")


@pytest.mark.parametrize("adapter", ["on_jax:Straying", "on_tensorflow:Straying"])
def test_a_second_host_device_passes_and_an_op_that_leaves_it_shows(cells, adapter):
    ran = cells(f"--framework={adapter} --device=CPU:1 --op=add,exp --dtype=float32 --level=smoke")
    add = {check: (cell.device, cell.verdict) for (op, check, _), cell in ran.items() if op == "add"}
    assert add.keys() >= {"values", "errors", "gradients", "devices"}
    assert set(add.values()) == {("cpu:1", "pass")}
    assert ran["exp", "values", "float32"].verdict == "fallback"


def test_blame_falls_where_the_fault_was_planted(cells):
    flags = "--op=exp,add,matmul --dtype=float32 --check=devices --level=smoke"
    ran = cells(f"--framework=on_torch:Planted --device=lazy {flags}")
    assert blames(ran["exp", "devices", "float32"]) == {("value", "device")}
    assert blames(ran["add", "devices", "float32"]) == {("gradient", "device")}
    assert blames(ran["matmul", "devices", "float32"]) == {("value", "framework")}


def test_the_script_for_a_gradient_of_the_devices_check_runs_the_backward_pass(cli, folder):
    case = "add/devices/float32/eager/small-tame"
    flags = ("--framework=on_torch:PlantedWithoutFallbacks", "--device=lazy", "--emit=bug.py")
    assert cli("repro", case, *flags).exit_code == 1
    assert "out.backward(g)" in (folder / "bug.py").read_text()


def test_a_bug_of_the_framework_hides_none_of_the_device_in_the_same_tensor(cells):
    cell = cells("--framework=plain:TwoFaults --device=npu --op=exp --dtype=float16 --check=devices")[
        "exp", "devices", "float16"
    ]
    assert {finding.blame for finding in cell.findings} == {"device", "framework"}
    for finding in cell.findings:
        assert ("nan" in finding.tags) == (finding.blame == "framework")


def test_what_is_known_of_values_is_known_in_the_devices_check(cells, folder):
    (folder / "k.yaml").write_text(
        "entries: {nan: {kind: bug, reason: r, source: s, ops: exp, checks: values, symptom: value, inputs: nan}}"
    )
    ran = cells("--framework=plain:Faulty --device=npu --op=exp --dtype=float32 --level=smoke --known=k.yaml")
    assert [finding.known for finding in ran["exp", "devices", "float32"].findings] == ["nan"]


def test_a_runtime_with_no_cpu_has_no_devices_check(cells):
    ran = cells("--framework=plain:NoCpu --device=npu --op=exp --dtype=float32 --level=smoke")
    assert {check: cell.verdict for (_, check, _), cell in ran.items()} == {
        "values": "pass",
        "gradients": "unsupported",
    }


def test_what_a_backend_lacks_is_unsupported(cells):
    ran = cells("--framework=plain:Narrow --op=add --dtype=int32,int64,float64,complex64 --level=smoke --check=values")
    assert {dtype: (cell.verdict, cell.note) for (_, _, dtype), cell in ran.items()} == {
        "int32": ("pass", ""),
        **{dtype: ("unsupported", f"no {dtype}") for dtype in ("int64", "float64", "complex64")},
    }
    (compiled,) = cells("--framework=plain:Narrow --op=exp --dtype=float32 --check=values --mode=compiled").values()
    assert (compiled.verdict, compiled.note) == ("unsupported", "no compiled mode")


def test_a_poisoned_context_costs_one_case_and_one_restart(cells, folder):
    (cell,) = cells("--framework=plain:Poisonable --op=exp --dtype=float32 --check=values --level=smoke").values()
    assert [(finding.case.rpartition("/")[2], finding.cases) for finding in cell.findings] == [("dtypes", 1)]
    assert cell.counts["pass"] == cell.cases - 1 > 0
    assert len((folder / "starts").read_text().split()) == 2


@pytest.mark.parametrize(("adapter", "is_forked"), [("Forking", True), ("ForkingsHeir", False)])
def test_a_poisoned_worker_is_replaced_by_a_fork_where_the_adapter_itself_allows(cells, folder, adapter, is_forked):
    (cell,) = cells(f"--framework=plain:{adapter} --op=exp --dtype=float32 --check=values --level=smoke").values()
    assert cell.counts == {"pass": cell.cases - 1, "fail": 1}
    assert len(set((folder / "starts").read_text().split())) == 2
    (parent,) = set((folder / "parents").read_text().split())
    assert (int(parent) != os.getpid()) == is_forked


def test_a_fork_that_crashes_is_told_by_its_signal_and_replaced_by_another(cells, folder):
    (cell,) = cells("--framework=plain:Forking --op=log --dtype=float32 --check=values --level=smoke").values()
    assert [finding.summary for finding in cell.findings] == ["the worker was killed by SIGABRT"]
    assert len(set((folder / "starts").read_text().split())) > 1
    assert len(set((folder / "parents").read_text().split())) == 1


@pytest.mark.parametrize(("op", "has_compiler"), [("sin", False), ("cos", True), ("tan", True)])
def test_a_fork_that_hangs_takes_its_loader_along_only_if_it_has_started_a_process(cells, folder, op, has_compiler):
    flags = f"--op={op} --dtype=float32 --check=values --level=smoke --case-timeout=0.5"
    (cell,) = cells(f"--framework=plain:Forking {flags}").values()
    assert [finding.summary for finding in cell.findings] == ["the worker gave no answer in 0.5 s"]
    starts, parents = ((folder / name).read_text().split() for name in ("starts", "parents"))
    assert len(starts) > 1
    assert len(set(parents)) == (len(starts) if has_compiler else 1)
    assert not [pid for pid in parents if Path("/proc", pid).exists()]
    compilers = (folder / "compilers").read_text().split() if has_compiler else []
    assert not [pid for pid in (*starts, *compilers) if is_running(pid)]


def test_only_the_guarded_worker_has_its_memory_capped(cells, folder):
    cells("--framework=plain:Capped --op=matmul --dtype=float32 --check=values --level=smoke")
    assert not (folder / "caps").exists()
    cells("--framework=plain:Capped --op=matmul --dtype=float32 --check=errors")
    assert (folder / "caps").read_text().split() == [str(2 * 2**30)]


def test_a_missing_device_is_named(cells):
    with pytest.raises(UserError, match="has no device 'cuda': only cpu and npu"):
        cells("--framework=plain:Plain --device=gpu --op=exp")


def test_the_driver_version_comes_from_nvidia_smi(folder, monkeypatch):
    monkeypatch.setenv("PATH", str(folder))
    assert driver_version().startswith("unknown")
    (folder / "nvidia-smi").write_text("#!/bin/sh\nprintf '550.54.15\\n550.54.15\\n'\n")
    (folder / "nvidia-smi").chmod(0o755)
    assert driver_version() == "550.54.15"


def test_a_kernel_library_is_tested_alone_and_inherits_no_waivers(cells):
    ran = cells("--framework=on_torch:Kernels --op=pad,exp,add --dtype=int64,float16 --check=values")
    assert {op for op, _, _ in ran} == {"pad", "exp"}
    assert ran["exp", "values", "float16"].verdict == "pass"
    assert ran["pad", "values", "int64"].new_findings
