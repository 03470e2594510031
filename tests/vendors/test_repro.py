"""Scripts for a vendor's own kernels and devices, and what `repro` exits with."""

import os
import re
import subprocess
import sys
from contextlib import closing

import pytest

from opconform.cases.sources import invalid_cases
from opconform.run import options
from opconform.run.session import Session

# With opconform made unimportable.
RUN_ALONE = "import runpy, sys; sys.modules['opconform'] = None; runpy.run_path('bug.py')"

LIBRARY = """
import torch

def exp(x):
    return torch.exp(x) + 1  # a trade secret
"""
KERNELS = """
import acme.kernels
import torch

from opconform.adapters.torch import TorchAdapter

library = torch.library.Library("acme", "DEF")
library.define("sin(Tensor x) -> Tensor")
library.impl("sin", torch.cos, "CPU")


class Doubled(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x):
        return 2 * x


class Kernels(TorchAdapter):
    name = "acme-kernels"
    kernels = {"exp": acme.kernels.exp, "sin": torch.ops.acme.sin, "cos": Doubled.apply}
"""
PLUGIN = """
import os
from torch._lazy import ts_backend

assert os.environ["ACME_CARDS"] == "1"
ts_backend.init()
"""
DEVICE = """
import os

os.environ["ACME_CARDS"] = "1"
import torch_acme

from opconform.adapters.torch import TorchAdapter


class Acme(TorchAdapter):
    name = "torch-acme"
    ops = {"exp": lambda x: x.exp() + (x.device.type == "lazy")}

    def __init__(self, device):
        self.settings, self.hardware, self.version = {}, {}, "1"
        super().__init__(device)

    def synchronize(self, outputs):
        pass

    def fallback(self, outputs):
        return None
"""
TWO_FAULTS = """
import torch

from opconform.adapters.torch import TorchAdapter


def frexp(x):
    fraction, exponent = torch.frexp(x)
    return (fraction, exponent + 1) if x.numel() > 1000 else (fraction + 1, exponent)


class Kernels(TorchAdapter):
    name = "two-faults"
    kernels = {"frexp": frexp}
"""


def run_script():
    done = subprocess.run([sys.executable, "-c", RUN_ALONE], capture_output=True, text=True)
    return (done.stderr.splitlines() or [""])[-1]


@pytest.fixture
def emit(cli, folder):
    def emit(op, *flags):
        done = cli("repro", f"{op}/values/float32/eager/small-plain", *flags, "--emit=bug.py")
        assert done.exit_code == 1, done.output
        return (folder / "bug.py").read_text()

    return emit


@pytest.fixture
def library(folder):
    (folder / "acme").mkdir()
    (folder / "acme" / "kernels.py").write_text(LIBRARY)
    (folder / "table.py").write_text(KERNELS)
    return folder / "acme" / "kernels.py"


def test_a_script_imports_a_librarys_kernel_and_passes_once_it_is_mended(library, emit):
    assert "+ 1" not in emit("exp", "--framework=table:Kernels")
    assert run_script().startswith("AssertionError: got ")
    library.write_text(LIBRARY.replace(" + 1", ""))
    assert run_script() == ""


@pytest.mark.parametrize("op", ["sin", "cos"])
def test_a_script_has_the_kernels_that_the_adapters_module_makes(library, emit, op):
    emit(op, "--framework=table:Kernels")
    assert run_script().startswith("AssertionError: got ")


def test_a_simpler_case_does_not_stray_to_a_fault_in_another_output(cli, folder):
    (folder / "two.py").write_text(TWO_FAULTS)
    done = cli("repro", "frexp/values/float32/eager/length-4127-plain", "--framework=two:Kernels", "--emit=bug.py")
    wrong_output = re.compile(r"(\w+)\[\d+\] = \S+, expected")
    assert wrong_output.search((folder / "bug.py").read_text())[1] == wrong_output.search(done.output)[1] == "out1"
    assert run_script().startswith("AssertionError: got ")


def test_a_script_imports_the_plug_in_that_registers_its_device(folder, emit):
    (folder / "torch_acme.py").write_text(PLUGIN)
    (folder / "device.py").write_text(DEVICE)
    assert "import torch_acme" in emit("exp", "--framework=device:Acme", "--device=lazy")
    assert run_script().startswith("AssertionError: got ")


def test_a_script_sets_up_a_device_as_the_adapters_constructor_does(folder, emit):
    table = "class Wrong(HostAdapter):\n    ops = {'exp': lambda x: x}"
    (folder / "wrong.py").write_text(f"from jax_host import HostAdapter\n{table}")
    emit("exp", "--framework=wrong:Wrong", "--device=cpu:1")
    assert run_script().startswith("AssertionError: got ")


@pytest.mark.parametrize("name", ["mine.py", "k.yaml", "link.py"])
def test_a_script_never_replaces_an_input(cli, folder, name):
    (folder / "mine.py").write_text("from plain import Faulty")
    (folder / "k.yaml").write_text("entries: {}")
    os.link(folder / "mine.py", folder / "link.py")
    case = "exp/values/float32/eager/small-plain"
    refused = cli("repro", case, "--framework=mine:Faulty", "--known=k.yaml", f"--emit={name}")
    assert refused.exit_code == 4
    assert "one of this command's inputs" in refused.output


def test_a_case_that_the_spec_leaves_open_is_no_pass(cli):
    chosen = options.from_arguments("run", ["--framework=plain:Plain", "--op=exp", "--dtype=int32"])
    with closing(Session(chosen)) as session:
        (cell,) = (cell for cell in session.plan if cell.check.name == "errors")
        name = next(iter(invalid_cases(cell.scope))).name
    done = cli("repro", f"exp/errors/int32/eager/{name}", "--framework=plain:Plain")
    assert (done.exit_code, done.output.split()[0]) == (5, "UNJUDGED")
    done = cli("repro", "exp/values/float32/eager/small-plain", "--framework=plain:Plain")
    assert (done.exit_code, done.output.split()[0]) == (0, "PASS")
    assert "has no case" in cli("repro", "exp/errors/int32/eager/absent", "--framework=plain:Plain").output


def test_a_report_does_not_credit_a_vendors_own_entry_to_a_model(shell, folder):
    entry = "{kind: bug, reason: It drops NaN., source: Our tracker, ops: exp, symptom: value, inputs: nan}"
    (folder / "known.yaml").write_text(f"entries: {{drops-nan: {entry}}}")
    call = ("call", "exp", "x=float32[2]{1,nan}", "--framework=plain:Faulty", "--known=known.yaml")
    ran = shell(*call, "--issue")
    assert "- **Cause, as a known entry has it (bug):** It drops NaN.\n" in ran.stdout, ran.stderr
