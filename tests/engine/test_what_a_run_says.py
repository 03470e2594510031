"""A run says what it covers, what it left out, and what its score is worth."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from opconform.results.reader import read_columns
from opconform.spec import catalog

ROOT = Path(__file__).parents[2]
MOODY = ("--framework=moody:Moody", "--op=add,exp", "--dtype=float32")
SMOKE = (*MOODY, "--level=smoke", "--check=values,errors")
VALUES = ("run", "--framework=moody:Moody", "--op=add", "--dtype=float32", "--check=values", "--examples=0")


def checkout_pytest(*arguments, **environment):
    environment = os.environ | {"PYTHONPATH": str(ROOT / "tests" / "backends")} | environment
    command = [sys.executable, "-m", "pytest", "-pno:cacheprovider", *map(str, arguments)]
    return subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, errors="replace", check=False)


def test_defaults_and_filters_are_named_at_the_top_and_in_every_report(opconform, reports, tmp_path):
    (tmp_path / "pyproject.toml").write_text(f'[tool.opconform]\ncheck = "values"\nfound-dir = "{tmp_path}/found"\n')
    opconform.folder = tmp_path / "inner"
    opconform.folder.mkdir()
    opconform.report_dir = opconform.folder / "reports" / "latest"
    ran = opconform("run", *MOODY, "--level=smoke", "-n", "2", PYTEST_ADDOPTS="-k add")
    facts = ["covers 1 of", "every check but values", "1 cell deselected by -k add", "all but the declared cases"]
    texts = reports(ran.folder)
    for fact in (*facts, "defaults from ../pyproject.toml: --check=values", "ADDOPTS: -k add"):
        assert ran.output.count(fact) == 2
        assert all(fact in text for text in texts)
    assert ran.column.run.command.endswith(" -k add")
    assert str(tmp_path) not in next(ran.folder.glob("*.jsonl")).read_text()


def test_the_last_failures_are_a_part_of_the_run(opconform, tmp_path):
    opconform("run", *SMOKE, "--report-dir=first", ADD="drops-nan")
    ran = opconform("run", *SMOKE, "--lf", ADD="drops-nan")
    assert "deselected by --lf" in ran.output
    assert ran.column.run.command.endswith(" --lf")


@pytest.mark.parametrize(
    ("given", "recorded"),
    [
        (ROOT / "suites" / "test_values.py", "suites/test_values.py"),
        ("--deselect=suites/test_errors.py", "--deselect=suites/test_errors.py"),
    ],
)
def test_files_and_node_ids_are_recorded_without_the_checkout(tmp_path, given, recorded):
    ran = checkout_pytest(*SMOKE, f"--report-dir={tmp_path}", given)
    assert f"deselected by {recorded}" in ran.stdout
    (column,) = read_columns([tmp_path])
    assert column.run.command.startswith("pytest --framework") and column.run.command.endswith(f" {recorded}")


def test_a_column_with_nothing_judged_is_named_and_a_run_of_such_exits_5(opconform):
    flags = ("--op=add,exp", "--dtype=float32,bool", "--check=values,errors")
    assert opconform("run", "--framework=moody:Empty", *flags).status == 5
    ran = opconform("run", "--framework=moody:Empty,moody:Moody", "--op=exp", "--dtype=float32", "--level=smoke")
    assert ran.status == 0
    assert "empty on cpu: nothing was judged" in ran.output
    assert "but nothing was judged in 1 column" in (ran.folder / "index.html").read_text()


def test_partial_support_is_in_every_report_with_its_counts_and_cause(opconform, reports):
    ran = opconform(*VALUES, "--build=r7", ADD="refuses-long")
    (cell,) = ran.cells
    assert (ran.status, cell.verdict) == (0, "partial")
    for text in (ran.output, *reports(ran.folder)):
        assert all(fact in text for fact in ("1 cell partly supported", "over 1,000 elements", "build: r7"))
    assert f"{cell.counts['unsupported']} of {cell.cases} cases refused" in ran.output


@pytest.mark.parametrize("workers", ["0", "2"])
def test_the_junit_file_of_a_run_qualifies_its_passes(opconform, tmp_path, workers):
    opconform(*VALUES, "--junitxml=junit.xml", "-n", workers, ADD="refuses-long")
    suite = ElementTree.parse(tmp_path / "junit.xml").find("testsuite")
    notes = " ".join(note.get("value") for note in suite.iter("property"))
    assert "covers 1 of" in notes and "1 cell partly supported" in notes
    (case,) = suite.iter("testcase")
    assert "over 1,000 elements" in case.findtext("system-out")


def test_the_junit_file_of_a_run_has_the_failures_of_earlier_ones(opconform, tmp_path):
    def suite(*flags, **environment):
        opconform("run", *SMOKE, "--junitxml=junit.xml", *flags, **environment)
        return ElementTree.parse(tmp_path / "junit.xml").find("testsuite")

    first, resumed = suite(ADD="drops-nan"), suite("--resume")
    assert (resumed.get("tests"), resumed.get("failures")) == (first.get("tests"), "1")
    assert any("(1 flaky): add" in note.get("value") for note in suite().iter("property"))


@pytest.mark.parametrize("workers", ["0", "2"])
def test_an_empty_shard_says_so_and_exits_0(opconform, workers):
    runs = [opconform(*VALUES, "--level=smoke", f"--shard={index}/2", "-n", workers) for index in (1, 2)]
    assert [ran.status for ran in runs] == [0, 0]
    assert sorted("is empty" in ran.output for ran in runs) == [False, True]
    assert [cell.verdict for cell in runs[1].cells] == ["pass"]


@pytest.mark.parametrize("encoding", ["latin-1", "ascii"])
def test_the_encoding_of_the_terminal_changes_no_exit_status(opconform, tmp_path, encoding):
    def status(*arguments):
        process = opconform.start(*arguments, PYTHONIOENCODING=encoding)
        process.stdout.buffer.read()
        return process.wait()

    assert status("run", *SMOKE, "--build=≠") == 0
    assert checkout_pytest(*SMOKE, f"--report-dir={tmp_path}/other", PYTHONIOENCODING=encoding).returncode == 0
    assert status("diff", "other", opconform.report_dir) == 0


def test_escape_codes_in_a_message_are_dropped(opconform):
    ran = opconform(*VALUES, "--level=smoke", ADD="shouts")
    assert (ran.status, "\x1b" in ran.output, "≠ é" in ran.output) == (1, False, True)


def test_a_label_a_file_name_or_a_reason_that_is_not_utf_8_is_spelled_out(opconform, tmp_path):
    entry = r'{kind: bug, reason: "\udcff", source: s, ops: add, symptom: value, got: inf}'
    (tmp_path / "k\udcff.yaml").write_text(f"entries: {{inf: {entry}}}")
    flags = ("--level=smoke", "--build=r\udcff", "--known=k\udcff.yaml")
    ran = opconform(*VALUES, *flags, ADD="drops-nan")
    assert (ran.status, ran.column.run.build, ran.column.run.known["inf"].reason) == (1, r"r\udcff", r"\udcff")
    assert r"k\udcff.yaml" in ran.column.run.command


def test_the_spec_hash_takes_in_every_module_that_decides_and_any_new_one(tmp_path, monkeypatch):
    engine = shutil.copytree(Path(catalog.__file__).parents[1], tmp_path / "engine")
    suites = shutil.copytree(catalog.stock_folder("suites"), tmp_path / "suites")
    stock_folder = catalog.stock_folder
    monkeypatch.setattr(catalog, "__file__", str(engine / "spec" / "catalog.py"))
    monkeypatch.setattr(catalog, "stock_folder", lambda name: suites if name == "suites" else stock_folder(name))

    def digest_after_editing(path):
        with path.open("a") as file:
            file.write("# edited\n")
        return catalog.Catalog().digest()

    names = ("edges", "draw", "dtypes", "layouts", "expected", "arguments", "spec/kinds/tensors", "of_a_later_day")
    digests = [catalog.Catalog().digest(), *(digest_after_editing(engine / f"{name}.py") for name in names)]
    digests.append(digest_after_editing(suites / "test_values.py"))
    assert len(set(digests)) == len(digests)
    assert digest_after_editing(engine / "report" / "html.py") == digests[-1]


@pytest.mark.parametrize(
    ("old", "new", "kind"),
    [
        (("right", False), ("refuses-long", False), "lost-coverage"),
        (("drops-nan", True), ("drops-nan-refuses-long", True), "lost-coverage"),
        (("drops-nan", True), ("nan-is-seven", False), "new-finding"),
        (("drops-nan", True), ("wrong-when-long", True), "new-finding"),
        (("drops-nan", True), ("drops-nan", False), None),
        (("wrong-tail", False), ("wrong-tail", True), None),
        (("wrong-tail", True), ("wrong-tail", False), None),
    ],
)
def test_diff_tells_another_failure_from_another_entry(opconform, copy_of_run, tmp_path, old, new, kind):
    entry = "entries: {nan: {kind: bug, reason: r, source: s, ops: add, symptom: value, expected: nan}}"
    (tmp_path / "known.yaml").write_text(entry)
    builds = {}
    for side, (kernel, is_known) in {"old": old, "new": new}.items():
        builds[side] = f"{kernel}-known" if is_known else kernel
        known = ["--known=known.yaml"] * is_known
        copy_of_run(*VALUES, f"--build={builds[side]}", *known, ADD=kernel, to=side)
    ran = opconform("diff", "old", "new", "--format=json")
    (column,) = json.loads(ran.output)["columns"]
    assert (ran.status, [change["kind"] for change in column["changes"]]) == ((1, [kind]) if kind else (0, []))
    assert column["environment"] == {"build": builds}
