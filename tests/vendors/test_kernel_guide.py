"""Follows docs/kernels.md: writes the page's two files and runs its command, beside a kernel with the page's fault."""

import re
import shlex
import zipfile
from pathlib import Path

from opconform.results.reader import read_columns

PAGE = (Path(__file__).parents[2] / "docs" / "kernels.md").read_text()
BLOCKS = dict(re.findall(r"^```(\w+)\n(.*?)^```", PAGE, re.DOTALL | re.MULTILINE))
FILES = dict(BLOCKS[language].removeprefix("# ").split("\n", 1) for language in ("python", "yaml"))
COMMAND = shlex.split(BLOCKS["console"].splitlines()[0].removeprefix("$ opconform "))
NOTE = "reference not independent for 1 op"


def test_it_takes_twenty_lines():
    assert len([line for text in FILES.values() for line in text.splitlines() if line]) + len([COMMAND]) <= 20


def test_a_right_kernel_passes_and_a_wrong_one_fails_and_every_report_says_whose_word_that_is(shell, cli, folder):
    for name, text in FILES.items():
        (folder / name).write_text(text)
    (folder / "wrong.py").write_text(FILES["fused.py"].replace("weight.float(), 1e-6", "weight.float(), 0.0"))
    # One run, so that both kernels share the cases and their answers.
    ran = shell(*COMMAND, "--framework=wrong:Kernels", "--check=values,gradients", "--examples=0")
    assert ran.returncode == 1, ran.stdout + ran.stderr
    reports = folder / "reports" / "latest"
    right, wrong = sorted(read_columns([reports]), key=lambda column: column.title)
    verdicts = {key[1:3]: (cell.verdict, wrong.cells[key].verdict) for key, cell in right.cells.items()}
    for dtype in ("float32", "bfloat16"):
        assert verdicts["values", dtype] == ("pass", "fail")
        assert verdicts["gradients", dtype][0] == "pass"
    assert verdicts["gradients", "float32"][1] == "fail"
    assert "the error of the borrowed reference: 2 (times)" in ran.stdout

    assert right.run.ops["add_rms_norm"].borrowed_from.startswith("torch 2.")
    assert NOTE in BLOCKS["console"]
    assert NOTE in " ".join(ran.stdout.split())
    assert NOTE in (reports / "index.html").read_text()
    for kind in ("markdown", "csv"):
        assert NOTE in cli("report", reports, f"--format={kind}").output
    assert NOTE in " ".join(cli("diff", reports, reports).output.split())
    assert cli("bundle", reports, "--out=bundle.zip").exit_code == 0
    assert cli("verify", "bundle.zip").exit_code == 0
    with zipfile.ZipFile(folder / "bundle.zip") as bundle:
        assert all(NOTE in bundle.read(name).decode() for name in ("README.md", "manifest.json", "junit.xml"))
