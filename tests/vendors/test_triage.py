"""From a first run with many faults to their causes, a baseline and known entries."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import forked
import pytest

from opconform import yamlfile
from opconform.errors import UserError
from opconform.report.causes import causes
from opconform.results.reader import read_columns
from opconform.run.baseline import Baseline
from opconform.run.options import Options

ROOT = Path(__file__).parents[2]
BACKENDS = ROOT / "tests" / "backends"
RIDDLED = ("--framework=riddled:Riddled", "--dtype=float32", "--check=values")
FAULTS = [
    "multiply sin square", "abs sin tanh", "ceil floor trunc", "negative trunc", "asinh atan", "asin cos",
    "exp", "log", "sqrt", "cosh", "sinh", "acos", "exp2", "maximum", "reciprocal", "tan", "log10",
]  # fmt: skip
"""The ops that each fault of the backend shows in."""
OPS = ",".join(sorted({"log2", *" ".join(FAULTS).split()}))


def opconform(*words, release="", cwd=None):
    return forked.opconform(*words, cwd=cwd, PYTHONPATH=str(BACKENDS), RELEASE=release, COLUMNS="80")


def cells_of(folder):
    (column,) = read_columns([Path(folder)])
    return {cell.op: cell for cell in column.cells.values()}


@pytest.fixture(scope="module")
def first(tmp_path_factory):
    folder = tmp_path_factory.mktemp("first")
    ran = opconform("run", *RIDDLED, f"--op={OPS}", f"--report-dir={folder}", cwd=folder)
    assert ran.returncode == 1, ran.stdout
    return folder, ran.stdout


def test_each_fault_is_one_cause(first):
    (column,) = read_columns([first[0]])
    found = {cause.title: " ".join(sorted(cause.seen_in("op"))) for cause in causes([(column, column.cells.values())])}
    assert sorted(found.values()) == sorted(FAULTS)
    assert found["wrong value after the last whole block of 16: the result is zero"] == "multiply sin square"
    assert found["wrong value where an input is NaN: the result is zero"] == "abs sin tanh"
    assert found["wrong value: 2 times the right value"] == "exp"
    assert found["lost precision: as if rounded to float16"] == "asin cos"


def test_summaries_open_with_the_verdict_and_the_causes(first, cli):
    folder, output = first
    summary = output[output.index("FAILED: 17 causes in 24 cells") :]
    assert re.match(r".*\n  1\. crash at rank 0", summary)
    assert summary.index(" 17. ") < summary.index("unary (23)")
    assert re.search(r"unary \(23\) +‼ fail 22/23", summary)
    markdown = cli("report", folder, "--format=markdown").output
    assert markdown.index("FAILED: 17 causes") < markdown.index("| 17 | ") < markdown.index("| score |")


def test_a_traceback_shows_the_backend_and_stays_out_of_a_bundle(first, cli, folder):
    assert re.search(r'riddled\.py", line \d+, in empty_grid\n +raise RuntimeError', first[1])
    assert "harness.py" not in first[1]
    assert cli("bundle", first[0], "--out=b.zip").exit_code == 0
    shutil.unpack_archive("b.zip", "unpacked")
    texts = "".join(path.read_text() for path in (folder / "unpacked").rglob("*") if path.is_file())
    assert "cannot launch an empty grid" in texts
    assert not re.search(rf"riddled\.py|empty_grid|{re.escape(str(BACKENDS))}", texts)


def test_a_baseline_passes_what_it_has_or_has_more_of(first):
    flags = (*RIDDLED, "--op=sin,log,exp,acos", f"--baseline={first[0]}", f"--report-dir={Path.cwd()}")
    command = [sys.executable, "-m", "pytest", "suites", *flags, "-pno:cacheprovider"]
    environment = os.environ | {"PYTHONPATH": str(BACKENDS), "RELEASE": "mended", "COLUMNS": "80"}
    ran = subprocess.run(command, cwd=ROOT, env=environment, text=True, capture_output=True)
    assert ran.returncode == 0, ran.stdout
    assert "PASSED: nothing is worse than in the baseline" in ran.stdout
    assert "in the baseline: wrong value: 2 times the right value" in ran.stdout
    assert [cells_of(".")[op].verdict for op in ("sin", "log", "acos")] == ["fail", "pass", "crash"]


def test_a_baseline_fails_further_elements_other_values_and_lost_kernels_even_in_its_own_folder(first):
    shutil.copytree(first[0], "own")
    before = {path: path.read_bytes() for path in Path("own").glob("*.jsonl")}
    flags = (*RIDDLED, "--baseline=own", "--report-dir=own")
    ran = opconform("run", *flags, "--op=square,tanh,exp,abs,log,log2,sin", release="grown other lost")
    assert ran.returncode == 1, ran.stdout
    cells = cells_of("own")
    assert {op for op, cell in cells.items() if not cell.worse} == {"sin"}
    assert {op for op, cell in cells.items() if cell.has_lost_a_kernel} == {"log", "log2"}
    assert "FAILED: 2 cells lost a kernel that the baseline has: log, log2" in ran.stdout

    assert opconform("run", *flags, "--op=log", release="lost").returncode == 1
    assert all(path.read_bytes() == content for path, content in before.items())


def test_a_bad_baseline_is_named(first, folder):
    (result,) = first[0].glob("*.jsonl")
    for name in ("empty", "damaged"):
        (folder / name).mkdir()
    (folder / "damaged" / "a.jsonl").write_text(result.read_text().replace("\n", "\n{oops\n", 1))
    complaints = {"empty": "no result files", "damaged": r"a\.jsonl:2", first[0]: "only of riddled on cpu"}
    for path, cause in complaints.items():
        with pytest.raises(UserError, match=f"--baseline.*{cause}"):
            Baseline.read(Options(baseline=Path(path)), [("other", "cpu")])
    ran = opconform("run", *RIDDLED, "--op=exp", "--baseline=absent")
    assert (ran.returncode, "--baseline=absent: no such folder" in ran.stderr) == (4, True)
    assert not (folder / "reports").exists()


def test_entries_for_all_causes_make_later_versions_green_and_hide_no_other_fault(first, cli):
    shutil.copytree(first[0], "reports/latest")
    added = opconform("known", "add", "--all", "--ticket=ACME-1")
    assert added.returncode == 0, added.stdout
    entries = yamlfile.read(Path("known.yaml"))["entries"]
    assert len(entries) == len(FAULTS)
    assert {(entry["versions"], entry["ticket"]) for entry in entries.values()} == {(">=1.0", "ACME-1")}
    assert (entries["riddled-abs-value"]["inputs"], entries["riddled-abs-value"]["got"]) == ("nan", "zero")
    assert entries["riddled-multiply-value"]["tail"] == 16
    assert re.findall("a blanket waiver in (\\w+)", added.stdout) == ["cosh"]  # which overwrites every input

    flags = (*RIDDLED, "--known=known.yaml")
    opconform("run", *flags, f"--op={OPS}", "--report-dir=later", release="grown other")
    assert {op for op, cell in cells_of("later").items() if cell.new_findings} == {"square", "tanh", "exp", "abs"}
    ran = opconform("run", *flags, "--op=square,tanh,exp,abs", "--report-dir=same")
    assert ran.returncode == 0, ran.stdout
    assert "Nothing to add" in cli("known", "add", "--all", "--report-dir=same").output


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--all"], "no such folder"),
        (["--all", "exp/values/float32/eager/small"], "either"),
        ([], "either"),
        (["exp/values/float32/eager/small"], "--reason is missing"),
        (["--all", "--versions=new"], "is no range"),
    ],
)
def test_known_add_names_what_it_lacks(cli, words, cause):
    result = cli("known", "add", *words)
    assert (result.exit_code, cause in result.output) == (4, True)


def test_a_torch_device_is_reported_by_aten_op(cli):
    flags = ("--framework=torch_riddled:Riddled", "--dtype=float32", "--check=values,gradients", "--level=smoke")
    ran = opconform("run", *flags, "--op=cos,sin,tanh,erf,atan,conv1d,exp", "--report-dir=.")
    states = re.findall(r"(?m)^  (wrong|missing|fallback) +(\w+)", ran.stdout)
    assert states == [
        ("wrong", "cos"), ("wrong", "erf"), ("wrong", "tanh_backward"),
        ("missing", "convolution_backward"), ("fallback", "atan"),
    ], ran.stdout  # fmt: skip
    assert re.search(r"wrong value in aten::cos.*\n +cos, sin · ", ran.stdout)  # the gradient of sin is a cosine
    markdown = cli("report", ".", "--format=markdown").output
    assert "| convolution_backward | missing | float32 | conv1d |" in markdown
    assert re.search(r"\*\*Right:\*\* .*\bexp\b", markdown)
    assert re.search(r"\*\*Not reached:\*\* .*\bbmm\b", markdown)
    assert "<code>convolution_backward</code>" in Path("index.html").read_text()
