from pathlib import Path
from xml.etree import ElementTree

import pytest


@pytest.fixture
def build(opconform):
    def build(*options, page="changes.md"):
        opconform("site", "runs", "--out", "site", *options)
        return Path("site", page).read_text()

    return build


def badge(name):
    return ElementTree.parse(Path("site", name)).findtext("{*}title")


def test_runs_are_ordered_by_time_and_not_by_name(results, build):
    results.write("runs/9", [results.cell()], day=1)
    results.write("runs/10", [results.cell("add", "fail")], day=2)
    assert "pass → fail" in build()


def test_a_lost_night_hides_no_regression(results, build):
    results.write("runs/a", [results.cell("add"), results.cell("exp")], day=1)
    results.write("runs/a", [results.cell("sum")], day=1, framework="jax")
    results.write("runs/b", [results.cell("exp")], pending=[results.cell("add")], day=2)
    results.write("runs/c", [results.cell("add", "fail"), results.cell("exp")], day=3)
    results.write("runs/c", [results.cell("sum", "crash")], day=3, framework="jax")
    changes = build()
    assert "| add | pass → fail |" in changes
    assert "| sum | pass → crash |" in changes


def test_a_night_in_which_every_job_died_reads_not_run(results, build):
    results.write("runs/2024-03-01T0200Z", [results.cell()])
    Path("runs/2024-03-02T0200Z").mkdir()
    assert "stopped running" in build()
    assert badge("badge.svg") == "opconform: not run"
    assert Path("site/ops/add.html").exists()


def test_a_finding_is_dated_from_its_first_run_across_gaps(results, build):
    first, second = results.finding("first"), results.finding("second", "shape")
    nights = [("pass",), ("fail", first), ("not-run",), ("fail", first, second), ("fail", second, first)]
    for day, outcome in enumerate(nights, start=1):
        results.write(f"runs/night{day}", [results.cell("add", *outcome)], day=day)
    lines = [line for line in build(page="ops/add.html").splitlines() if "first seen" in line]
    assert [("first</code>" in line, line.split("seen in ")[1][:6]) for line in lines] == [
        (True, "night2"),
        (False, "night4"),
    ]


def test_badges_give_the_score_its_denominator_and_its_terms(results, build):
    results.write("runs/a", [results.cell("add"), results.cell("exp", "fail")], profile="tf32")
    results.write("runs/a", [results.cell("add")], pending=[results.cell("exp")], framework="jax")
    build()
    assert badge("badges/torch-cpu.svg") == "torch on cpu, precision profile: tf32: 50% (1 of 2)"
    assert badge("badges/jax-cpu.svg") == "jax on cpu: 100% (1 of 1), incomplete"


def test_retention_deletes_old_results_and_nothing_else(results, build, opconform):
    for day in range(1, 5):
        results.write(f"runs/n{day}/pinned", [results.cell()], day=day)
    opconform("report", "runs/n1/pinned")
    Path("runs/n2/notes.txt").write_text("mine")
    build()
    assert len(list(Path("runs").rglob("*.jsonl"))) == 4
    for _ in range(2):
        assert "Run n4, against n3" in build("--keep=2", page="index.html")
        assert sorted(file.parts[1] for file in Path("runs").rglob("*.jsonl")) == ["n3", "n4"]
    assert not Path("runs/n1").exists()
    assert Path("runs/n2/notes.txt").read_text() == "mine"


def test_nothing_is_deleted_when_the_site_cannot_be_built(results, opconform):
    old = results.write("runs/a", [results.cell()], day=1)
    results.write("runs/b", [results.cell()], day=2, format=99)
    assert "format 99" in opconform("site", "runs", "--out=site", "--keep=1", status=4)
    assert old.exists()


def test_a_rebuild_removes_only_its_own_outdated_pages(results, build):
    results.write("runs/a", [results.cell("old")], day=1)
    build()
    Path("site/ops/mine.html").touch()
    results.write("runs/b", [results.cell("new")], day=2)
    build()
    assert sorted(file.name for file in Path("site/ops").iterdir()) == ["mine.html", "new.html"]


def test_a_site_inside_the_history_is_not_a_run(results, opconform):
    results.write("runs/a", [results.cell()])
    for _ in range(2):
        opconform("site", "runs", "--out", "runs/site")
        assert "The first run" in Path("runs/site/index.html").read_text()


def test_one_report_folder_is_not_a_history(results, opconform):
    results.write("run", [results.cell()])
    assert "name the folder above it" in opconform("site", "run", "--out=site", status=4)
