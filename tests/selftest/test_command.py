import re

import pytest

from opconform.commands.selftest import QUICK_OPS
from opconform.selftest.kernels import KERNELS
from opconform.spec.catalog import Catalog


def rows(output):
    """The summary's counts for each kernel: good, bad and no fit."""
    found = re.findall(r"^([\w-]+) +(\d+) +(\d+) +(\d+)$", output, re.MULTILINE)
    return {name: tuple(map(int, counts)) for name, *counts in found}


def test_quick_catches_every_fault_and_passes_every_right_kernel(opconform):
    ran = opconform("selftest", "--quick")
    assert ran.status == 0, ran.output
    counts = rows(ran.output)
    assert set(counts) == set(KERNELS)
    specs = [Catalog()[op] for op in QUICK_OPS]
    assert {name for name, (good, _, _) in counts.items() if not good} <= {
        name for name, kernel in KERNELS.items() if kernel.in_known_cells or not any(map(kernel.is_about, specs))
    }, "a kernel fits none of the quick ops"
    assert re.search(r"caught +tail-past-1024 +add/values/float32/eager/length-4127-plain: value", ran.output)
    assert re.search(r"caught +wrong-in-a-known-cell +add/values/complex64/eager/\S+: value", ran.output)


def test_selects_ops_faults_and_seeds(opconform):
    ran = opconform("selftest", "--op=exp", "--fault=30-ULP,unstable-*", "--seed=3, 4")
    assert ran.status == 0, ran.output
    assert rows(ran.output) == {"30-ulp": (2, 0, 0), "unstable-sort": (0, 0, 2)}
    assert re.findall(r"^exp, seed (\d)$", ran.output, re.MULTILINE) == ["3", "4"]


@pytest.mark.parametrize(
    ("flag", "message"),
    [
        ("--fault=nan-droped", "did you mean 'nan-dropped'"),
        ("--op=exq", "did you mean 'exp'"),
        ("--seed=0-4", "expected whole numbers"),
    ],
)
def test_bad_input_is_named(opconform, flag, message):
    ran = opconform("selftest", flag)
    assert ran.status == 4
    assert message in ran.output
