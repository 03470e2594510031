import csv
import io
import re
from pathlib import Path

import pytest
from rich.console import Console

from opconform.report.html import write_index
from opconform.report.status import Tally
from opconform.report.terminal import print_summary
from opconform.results.reader import read_columns
from opconform.results.records import End, Op


def summary(folder, verbose=False):
    console = Console(file=io.StringIO(), width=80)
    print_summary(read_columns([Path(folder)]), console, verbose)
    return console.file.getvalue()


@pytest.fixture
def run(results):
    cell, finding = results.cell, results.finding
    cells = [
        cell("add", counts={"pass": 7, "unspecified": 3}),
        cell("exp", "differs", finding("tiny", known="flush")),
        cell("pad", "fail", finding("no-error", "missing-error"), check="errors"),
        cell("sum", "fail", finding("long", known="tail", details=["out = 16.0, expected 17.0"])),
        cell("sum", "fail", finding("long-half", known="tail"), dtype="float16"),
        cell("topk", "crash", finding("empty", "crash")),
        cell("erf", "unsupported", note="no kernel"),
    ]
    end = End(finished="", status="gave-up", note="the worker kept dying", stale=["mended-long-ago"])
    ops = {"add": Op("basic", "", api="x - -y", composed=True)}
    results.write("run", cells, pending=[cell("cos")], end=end, ops=ops, profile="tf32", waivers=False)
    return "run"


def test_terminal_summary(run):
    text = summary(run)
    for line in [
        r"add +✓ pass 1/1\*", r"exp +≈ differs", r"pad +✗ fail", r"sum +⊗ known 2/2", r"topk +‼ crash",
        r"erf +– unsupported", r"cos +○ not run", r"score +33.3%", r"unspecified +3", r"known bugs +1",
        r"conventions +1", r"new findings +2", "gave up: the worker kept dying", "stale.*mended-long-ago",
    ]:  # fmt: skip
        assert re.search(line, text), line


def test_terminal_summary_stays_compact_and_puts_new_findings_before_known_bugs(results):
    cells = [results.cell(f"op{i}", "fail", results.finding(known="tail")) for i in range(206)]
    cells.append(results.cell("zeta", "fail", results.finding()))
    for framework in ("torch", "paddle", "jax", "tensorflow"):
        results.write("run", cells, framework=framework)
    text = summary("run")
    assert len(text.splitlines()) < 45
    assert "zeta" in text
    assert text.startswith("FAILED: 4 causes in 4 cells")
    assert "op17" not in text
    assert "op17" in summary("run", verbose=True)


@pytest.mark.parametrize("kind", ["terminal", "html", "markdown", "csv", "findings"])
def test_every_format_shows_how_the_run_was_judged(run, opconform, kind):
    text = summary(run) if kind == "terminal" else opconform("report", run, "--format", kind, "--out", "-")
    assert "tf32" in text
    assert ('"tf32",False' if kind == "csv" else "--no-waivers") in text


def test_markdown_matrix(run, opconform):
    text = opconform("report", run, "--format=markdown")
    assert "1 known bug, 1 convention and 2 new findings." in text
    for line in ("add | ✓ pass 1/1, composed", "sum | ⊗ fail (known) 2/2", "score | **33.3% (2 of 6)**"):
        assert f"| {line} |" in text


def test_findings_are_one_for_each_cause_and_gravest_first(run, opconform):
    text = opconform("report", run, "--format=findings")
    assert re.findall(r"### \d\. torch (.*)", text) == ["topk: new finding", "sum: tail", "pad: new finding"]
    assert "out = 16.0, expected 17.0" in text
    assert "Seen in 2 cells" in text
    assert "model-labelled" in text
    assert "Subnormals" not in text


def test_new_findings_group_across_cells_but_never_within_one(results, opconform):
    findings = results.finding("a"), results.finding("b")
    results.write("run", [results.cell("add", "fail", *findings, dtype=dtype) for dtype in ("int8", "int16")])
    assert opconform("report", "run", "--format=findings").count("Seen in 2 cells") == 2


def test_csv_has_a_line_for_each_cell(run, opconform):
    opconform("report", run, "--out", "new/cells.csv")
    rows = {row["op"]: row for row in csv.DictReader(Path("new/cells.csv").read_text().splitlines())}
    columns = ("verdict", "new_findings", "known_bugs", "conventions")
    assert [rows["sum"][name] for name in columns] == ["fail", "0", "tail", ""]
    assert [rows["exp"][name] for name in columns] == ["differs", "0", "", "flush"]
    assert rows["cos"]["verdict"] == "not-run"


def test_report_rebuilds_the_index_of_a_run(run, opconform):
    index = write_index(Path(run))
    written = index.read_text()
    index.unlink()
    assert opconform("report", run).strip() == str(index)
    assert index.read_text() == written
    assert len(list(index.parent.iterdir())) == 2


def test_a_score_is_never_rounded_up_or_made_of_nothing(results):
    assert Tally([results.cell()] * 9999 + [results.cell("add", "fail")]).percent == "99.9%"
    assert Tally([results.cell("add", "not-run")]).score == "not run"
    assert Tally([results.cell(), results.cell("add", "not-run")]).status.label == "not run"


def test_a_new_finding_beside_a_known_one_is_new(results):
    cell = results.cell("add", "fail", results.finding(known="tail"), results.finding("other"))
    assert Tally([cell]).status.tone == "new"


def test_bad_input_is_named_and_nothing_is_lost(results, opconform):
    assert "no result files" in opconform("report", ".", status=4)
    assert "absent" in opconform("report", "absent", status=4)
    file = results.write("run", [results.cell()])
    before = file.read_bytes()
    assert "result file" in opconform("report", "run", "--out", file, status=4)
    assert file.read_bytes() == before


def test_the_example_in_the_manual_is_a_result_file(results, opconform):
    manual = (Path(__file__).parents[2] / "docs/formats.md").read_text()
    Path("example.jsonl").write_text(re.search(r"```json\n(.*?)```", manual, re.DOTALL)[1])
    assert "| add | **✗ fail 1/1** |" in opconform("report", "example.jsonl", "--format=markdown")


def test_findings_leave_out_the_folders_of_a_crash_dump(results, opconform):
    finding = results.finding(symptom="crash", details=['File "/home/me/env/fft_ops.py", line 183 in _rfft'])
    results.write("run", [results.cell("add", "crash", finding)])
    assert 'File "fft_ops.py", line 183' in opconform("report", "run", "--format=findings")
