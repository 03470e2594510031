"""Real scripts, traced and then run on torch."""

import json
import math
import subprocess
import sys
from pathlib import Path

from opconform.results.records import CONFORMING
from opconform.spec.catalog import Catalog
from opconform.workloads import shrinking
from opconform.workloads.aten import RULES
from opconform.workloads.cases import cases_of
from opconform.workloads.file import read
from opconform.workloads.mapping import trials_of
from opconform.workloads.plan import PARTS, load

EVERY_RULE = Path(__file__).parents[1] / "fixtures" / "scripts" / "every_rule.py"
TRAINING = """
import os, sys, threading, torch
weight = torch.tensor([[0.123456, 2.0]] * 3, requires_grad=True)
for _ in range(2):
    (weight.t().tanh() * float("inf")).sum().backward()
with torch.inference_mode():
    torch.nn.functional.linear(weight, weight)
torch.optim.SGD([weight], lr=0.25).step()
thread = threading.Thread(target=lambda: torch.ones(int(sys.argv[2])).exp())
thread.start(), thread.join()
os._exit(3)
"""


def test_a_script_that_dies_leaves_its_calls_and_none_of_its_values(opconform, tmp_path):
    (tmp_path / "train.py").write_text(TRAINING)
    ran = opconform("trace", "--out=train.workload", "train.py", "--out", "7")
    trace = read(tmp_path / "train.workload")
    assert (ran.status, trace.end.status, trace.end.note) == (3, "incomplete", "the script exited with status 3")
    assert "0.1234" not in (tmp_path / "train.workload").read_text()
    calls = {(call.op.split(".")[1], call.phase): call for call in trace.calls}
    tanh = calls["tanh", "forward"]
    assert (tanh.count, tanh.args["self"].strides, tanh.gradients) == (2, (1, 2), ["self"])
    assert calls["tanh_backward", "backward"].of == tanh.id and calls["mul", "forward"].cotangent.strides == (0, 0)
    assert calls["mul", "forward"].args["other"] == float("inf") and calls["add_", "optimizer"].args["alpha"] == -0.25
    assert not calls["mm", "forward"].gradients and calls["exp", "forward"].args["self"].shape == (7,)


def test_a_file_that_is_no_workload_is_not_overwritten(opconform, tmp_path):
    (tmp_path / "train.py").write_text(TRAINING)
    assert opconform("trace", "--out=train.py", "train.py").status == 4
    assert (tmp_path / "train.py").read_text() == TRAINING


def test_every_rule_gives_what_torch_gave_and_its_samples_are_right(opconform, results, tmp_path, monkeypatch):
    assert opconform("trace", "--out=all.workload", EVERY_RULE).status == 0
    trace, catalog = read(tmp_path / "all.workload"), Catalog()
    assert trace.end.status == "complete"
    (record,) = load([tmp_path / "all.workload"], catalog, [None], PARTS).records.values()
    uncovered = {call.op for call in record.calls if call.uncovered}
    assert uncovered <= {"aten._to_copy.default"}

    for call in trace.calls:
        if call.phase == "forward" and (name := call.op.split(".")[1]) in RULES and call.op not in uncovered:
            case = next(cases_of(shrinking.Shrunk(trials_of(call, catalog, {})[0]), 0, True))
            right, traced = case.answer.targets[0], call.results[0]
            assert right.dtype == traced.dtype, call
            is_reshaped = name in ("select", "clone")  # the one keeps its axis, and the other may flatten
            assert right.rounded.shape == traced.shape or (
                is_reshaped and right.rounded.size == math.prod(traced.shape)
            )

    monkeypatch.setattr(shrinking, "WHOLE", 60)
    monkeypatch.setattr(shrinking, "DENSE", 200)
    cells = results("opconform.adapters.torch:TorchAdapter", "--workload=all.workload")
    assert len(cells) > 80
    assert [(cell.op, cell.counts) for cell in cells if not cell.counts.keys() <= CONFORMING] == []


def test_the_script_of_a_large_call_has_its_size_and_its_strides(opconform, tmp_path):
    a = {"dtype": "float32", "shape": [1500, 128], "strides": [1, 2000], "offset": 3}
    args = {"self": a, "mat2": {"dtype": "float32", "shape": [128, 5]}}
    call = {"type": "call", "op": "aten.mm.default", "phase": "forward", "count": 1, "args": args}
    lines = {"type": "workload", "format": 1}, call, {"type": "end", "status": "complete"}
    (path := tmp_path / "one.workload").write_text("\n".join(map(json.dumps, lines)))
    (shrunk,) = load([path], Catalog(), [None], PARTS).of("matmul", "float32")
    case = f"matmul/workload/float32/eager/{next(cases_of(shrunk, 0, True)).name}"
    ran = opconform("repro", case, "--framework=torch_modelled:DropsARow", f"--workload={path}", "--emit=shows.py")
    assert ran.status == 1 and "out[777, " in ran.output
    script = subprocess.run([sys.executable, "shows.py"], cwd=tmp_path, capture_output=True, text=True)
    assert "AssertionError: got 0.0, expected" in script.stderr
