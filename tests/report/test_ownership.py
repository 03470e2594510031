"""Only what opconform wrote is replaced or deleted."""

import os
import stat
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from opconform.run import options

# Two report folders and their site, as release 0.1.0 wrote them. Never regenerate it.
RELEASED = Path(__file__).parents[1] / "fixtures" / "site-v1.zip"


def plant(name, text="mine"):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def everything():
    return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}


@pytest.fixture
def two_runs(results):
    return [results.write(f"runs/n{day}", [results.cell()], day=day) for day in (1, 2)]


def test_retention_spares_all_that_is_somebody_elses(results, two_runs, opconform):
    outside = results.write("elsewhere", [results.cell()], day=1)
    theirs = [
        plant("runs/mydata/train.jsonl", '{"type": "run", "started": "2020-01-01", "km": 5}\n'),
        plant("runs/mydata/index.html"),
        plant("runs/2020-01-01/log.jsonl", ""),
        plant("runs/2020-01-01/.keep"),
        plant("runs/n1/train.jsonl", "[1, 2]\n"),
        plant("runs/n1/index.html", "<!doctype html><title>Notes · opconform</title>"),
    ]
    links = {"runs/linked": outside.parent, "runs/n1/track": outside.parent, "runs/n1/copy.jsonl": outside}
    for link, target in links.items():
        Path(link).symlink_to(target)
    Path("runs/n1/empty").mkdir()
    opconform("site", "runs", "--out=site", "--keep=1")
    assert [file.exists() for file in two_runs] == [False, True]
    assert [path for path in (*theirs, *map(Path, links), outside, Path("runs/n1/empty")) if not path.exists()] == []


@pytest.mark.parametrize("make", [Path.mkdir, lambda path: path.symlink_to("n2")], ids=["empty", "link"])
def test_a_folder_with_no_results_of_its_own_costs_no_run(two_runs, opconform, make):
    make(Path("runs/zz"))
    opconform("site", "runs", "--out=site", "--keep=2")
    assert all(file.exists() for file in two_runs)


def test_results_that_a_kept_run_links_to_are_kept(two_runs, opconform):
    Path("runs/n2/earlier.jsonl").symlink_to(two_runs[0])
    opconform("site", "runs", "--out=site", "--keep=1")
    assert two_runs[0].exists()


@pytest.mark.parametrize(
    "name", ["index.html", "changes.md", "badge.svg", "ops/add.html", "badges/torch-cpu.svg", "ops", "badge.svg/a"]
)
def test_a_site_writes_and_deletes_nothing_if_a_strangers_file_is_in_the_way(two_runs, opconform, name):
    plant(f"site/{name}", "# No regressions\n\nso far")
    before = everything()
    assert "opconform did not write it" in opconform("site", "runs", "--out=site", "--keep=1", status=4)
    assert everything() == before


def test_what_the_released_version_wrote_is_ours(results, opconform):
    zipfile.ZipFile(RELEASED).extractall()
    opconform("report", "runs/b")
    opconform("site", "runs", "--out=site", "--keep=1")
    assert "The first run" in Path("site/changes.md").read_text()
    assert not Path("runs/a").exists()


def test_a_report_replaces_a_strangers_file_only_by_name_and_never_its_input(two_runs, opconform):
    index = plant("runs/n1/index.html")
    assert "give another --out" in opconform("report", "runs/n1", status=4)
    assert index.read_text() == "mine"
    opconform("report", "runs/n1", "--out", index)
    opconform("report", "runs/n1")

    renamed = two_runs[1].rename("results.txt")
    Path("link.zip").symlink_to(renamed)
    before = everything()
    for command, out in (("report", renamed), ("report", "link.zip"), ("bundle", "link.zip")):
        opconform(command, renamed, "--out", out, status=4)
    assert everything() == before


def test_a_bundle_replaces_only_a_bundle_unless_it_is_named(two_runs, opconform):
    theirs = plant("conformance.zip")
    opconform("bundle", "runs/n1", status=4)
    assert theirs.read_text() == "mine"
    opconform("bundle", "runs/n1", "--out", theirs)
    opconform("bundle", "runs/n2")


@pytest.mark.parametrize(("command", "name"), [("report", "out.md"), ("bundle", "out.zip")])
def test_a_replaced_file_keeps_its_mode_and_its_link(two_runs, opconform, command, name):
    target = plant("shared/target")
    target.chmod(0o600)
    Path(name).symlink_to(target)
    opconform(command, "runs/n1", "--out", name)
    assert Path(name).is_symlink()
    assert target.read_bytes() != b"mine"
    assert stat.S_IMODE(target.stat().st_mode) == 0o600


def test_a_pipe_is_written_to_and_not_replaced(two_runs):
    os.mkfifo("pipe.md")
    with subprocess.Popen([sys.executable, "-m", "opconform", "report", "runs/n1", "--out=pipe.md"]):
        assert "add" in Path("pipe.md").read_text()
    assert Path("pipe.md").is_fifo()


@pytest.mark.parametrize(
    ("command", "source", "out", "written"),
    [
        ("report", "runs/n1", "matrix.md", "matrix.md"),
        ("site", "runs", "site", "site/index.html"),
        ("bundle", "runs/n1", "results.zip", "results.zip"),
    ],
)
def test_a_tilde_that_the_shell_left_alone_is_the_home_folder(two_runs, command, source, out, written):
    home = Path("home").absolute()
    words = [sys.executable, "-m", "opconform", command, source, f"--out=~/{out}"]
    subprocess.run(words, env=os.environ | {"HOME": str(home)}, check=True, capture_output=True)
    assert (home / written).is_file()
    assert not Path("~").exists()


def test_a_tilde_before_a_name_that_is_no_users_is_part_of_the_name():
    assert options.from_arguments("run", ["--report-dir=~draft/x"]).report_dir.parts[-2:] == ("~draft", "x")
