"""What `repro` says of a case that passes, its bisecting, and the data in its scripts."""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from opconform.repro import literals

BACKENDS = Path(__file__).parents[1] / "backends"
CASE = "add/values/float32/eager/special-values"
KERNEL = "import toy\nBackend = toy.with_add(lambda x, y: {})\n"
GOOD, BAD, BROKEN = KERNEL.format("x + y"), KERNEL.format("x - y"), "import toy\nBackend = (\n"


def test_git_bisect_passes_over_commits_that_give_no_verdict(tmp_path):
    environment = os.environ | {"PYTHONPATH": f"{BACKENDS}{os.pathsep}{tmp_path}", "PYTHONDONTWRITEBYTECODE": "1"}
    environment |= {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_SYSTEM": os.devnull}

    def git(*words):
        command = ["git", "-c", "user.name=test", "-c", "user.email=test@example.org", *words]
        return subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True, check=True).stdout

    git("init")
    for number, source in enumerate([GOOD, BROKEN, BROKEN, GOOD, BAD]):
        (tmp_path / "library.py").write_text(f"{source}# {number}\n")
        git("add", ".")
        git("commit", f"--message=commit {number}")
    git("bisect", "start", "HEAD", "HEAD~4")
    git("bisect", "run", sys.executable, "-m", "opconform", "repro", CASE, "--framework=library:Backend", "--bisect")
    assert "git bisect skip" in git("bisect", "log")
    assert git("log", "-1", "--format=%s", "refs/bisect/bad") == "commit 4\n"


@pytest.mark.parametrize(
    ("case", "flags", "status"),
    [
        (CASE, "--framework=toy:Segfaults", 1),
        (CASE, "--framework=toy:LacksFunction", 125),
        (CASE, "--framework=toy:ReturnsText", 125),
        (CASE, "--framework=toy:DiesAtStart", 125),
        (CASE, "--framework=toy:Right --no-such-flag", 125),
        (f"{CASE}-absent", "--framework=toy:Right", 125),
        ("exp/errors/int32/eager/small", "--framework=toy:Right", 125),
    ],
)
def test_only_a_verdict_is_good_or_bad(cli, case, flags, status):
    done = cli("repro", case, *flags.split(), "--bisect")
    assert done.exit_code == status, done.output


def test_a_case_without_a_finding_says_what_was_judged(cli):
    passed = cli("repro", CASE, "--framework=toy:Right").output
    assert passed.startswith(f"PASS {CASE} · ")
    assert "judged: shapes, dtypes and 4 elements" in passed
    left_open = cli("repro", "exp/errors/int32/eager/small", "--framework=toy:Right").output
    for words in ("UNJUDGED", "left open", "returned float64", "judged: only that it did not crash"):
        assert words in left_open


@pytest.mark.parametrize("dtype", ["float16", "bfloat16", "float32", "int64", "complex64"])
def test_a_large_tensor_that_follows_a_recipe_is_one_short_line(dtype):
    ones = np.ones((300, 70), dtype)
    spike = ones.copy()
    spike[7, 9] = 5
    halves = np.repeat([3, -3], 2**16).astype(dtype)
    columns = np.repeat([[2], [-2]], 150, 0).repeat(70, 1).astype(dtype)
    cycles = np.resize(np.array([0.1, 2, -3, 2]).astype(dtype), (300, 70))
    for values in (ones, spike, halves, columns, cycles, *literals.random_arrays(ones, 1)):
        text = literals.array(values)
        again = eval(text).astype(dtype)
        assert (len(text) < 150, again.shape, again.tobytes()) == (True, values.shape, values.tobytes()), text[:200]


@pytest.mark.parametrize("dtype", ["float16", "bfloat16"])
def test_a_16_bit_number_has_few_digits_and_keeps_its_bits(dtype):
    values = np.r_[0 : 2**16 : 61, 0x7BFF, 0x7F7F].astype(np.uint16).view(dtype)
    for part in np.array_split(values[~np.isnan(values.astype(np.float32))], 10):
        assert eval(literals.array(part)).astype(dtype).tobytes() == part.tobytes()
    assert literals.number(np.array(0.1).astype(dtype)[()]) == "0.1"
