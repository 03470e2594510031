"""A failure stays in its folder until a run of the same build has met it again."""

import shutil

import pytest

from opconform.report.matrix import Heading
from opconform.results.reader import read_columns

ADD = ("run", "--framework=moody:Moody", "--op=add", "--dtype=float32", "--check=values", "--examples=0")
ENTRY = "entries: {nan: {kind: bug, reason: %s, source: s, ops: add, symptom: value, expected: nan, %s}}"


def standing(ran):
    """The verdict of add's cell in the folder, and whether it is flaky."""
    (cell,) = (cell for cell in ran.cells if cell.op == "add")
    return cell.verdict, cell.is_flaky


@pytest.mark.parametrize(
    ("flags", "kernel"),
    [(["--level=smoke"], "right"), ([], "refuses-long"), ([], "refuses"), (["--seed=1"], "right")],
)
def test_a_run_that_misses_the_failing_case_replaces_nothing(opconform, copy_of_run, flags, kernel):
    (before,) = read_columns([copy_of_run(*ADD, ADD="wrong-when-long")])
    (failed,) = before.cells.values()
    ran = opconform(*ADD, *flags, ADD=kernel)
    assert standing(ran) == ("fail", False)
    assert [finding.case for finding in ran.findings] == [finding.case for finding in failed.findings]
    assert "holds 1 failing cell that this run did not show: add" in ran.output
    assert "--build" in ran.output


def test_a_found_case_is_flaky_only_for_a_run_that_has_it(opconform):
    assert opconform(*ADD, "--examples=1000", ADD="wrong-on-rare-shapes").status == 1
    assert standing(opconform(*ADD, "--found-dir=other")) == ("fail", False)
    assert standing(opconform(*ADD)) == ("fail", True)


@pytest.mark.parametrize("level", ["smoke", "standard"])
def test_a_case_that_fails_and_then_passes_is_flaky_in_files_that_are_joined_later(
    opconform, copy_of_run, reports, level
):
    first = copy_of_run(*ADD, ADD="drops-nan", to="first")
    ran = opconform(*ADD, f"--level={level}")
    shutil.copy(*first.glob("*.jsonl"), ran.folder / "FIRST.JSONL")
    assert (ran.status, *standing(ran)) == (0, "fail", True)
    assert all("1 flaky cell" in text for text in reports(ran.folder))


def test_it_stays_flaky_when_it_fails_again_and_a_new_build_starts_clean(opconform, copy_of_run):
    copy_of_run(*ADD, "--level=smoke", ADD="drops-nan")
    for kernel in ("right", "drops-nan"):
        ran = opconform(*ADD, "--level=smoke", ADD=kernel)
    assert (standing(ran), len(ran.findings)) == (("fail", True), 1)
    ran = opconform(*ADD, "--level=smoke", "--build=mended")
    assert standing(ran) == ("pass", False)
    assert "it differs in build; not shown: 2 cells with new findings" in ran.output


def test_an_entry_replaces_only_the_findings_that_were_met_again(opconform, copy_of_run, tmp_path):
    (tmp_path / "known.yaml").write_text(ENTRY % ("r", ""))
    copy_of_run(*ADD, ADD="drops-nan")
    assert opconform(*ADD, "--known=known.yaml", "--level=smoke", ADD="drops-nan").cells[0].new_findings
    ran = opconform(*ADD, "--known=known.yaml", ADD="drops-nan")
    assert [(finding.known, finding.flaky) for finding in ran.findings] == [("nan", False)]
    assert (len(ran.column.sources), len(ran.column.left_out)) == (1, 2)


def test_an_entry_for_a_crash_replaces_it_though_it_spares_the_other_cases(opconform, tmp_path):
    crash = "entries: {long: {kind: bug, reason: r, source: s, ops: add, symptom: crash, rank: [1, 6]}}"
    (tmp_path / "known.yaml").write_text(crash)
    flags = (*ADD[:3], "--dtype=int8", "--check=values")
    assert opconform(*flags, ADD="dies-when-long").findings[0].cases > 1
    assert [f.known for f in opconform(*flags, "--known=known.yaml", ADD="dies-when-long").findings] == ["long"]


def test_another_seed_carries_the_failures_of_other_ops(opconform):
    opconform(*ADD, "--op=reshape", "--level=smoke", ADD="drops-nan")
    ran = opconform(*ADD[:2], "--op=exp", *ADD[3:], "--level=smoke", "--seed=1")
    assert {cell.op: cell.verdict for cell in ran.cells} == {"exp": "pass", "add": "fail"}
    assert any("seed 0, only the failing cells" in note.text for note in Heading(ran.column).coverage)


@pytest.mark.parametrize(
    ("facts", "why"),
    [
        ({"HARDWARE": '{"driver": "2"}'}, "hardware 'driver'"),
        ({"SETTINGS": '{"fast math": "on"}'}, "setting 'fast math'"),
        ({"HARDWARE": '{"processor": "other"}', "SETTINGS": '{"threads": "64"}'}, None),
    ],
)
def test_results_merge_and_resume_across_hosts_but_not_drivers_or_settings(opconform, copy_of_run, facts, why):
    copy_of_run(*ADD, "--level=smoke", ADD="drops-nan")
    ran = opconform(*ADD, "--level=smoke", "--resume", **facts)
    assert (ran.status, standing(ran)[0]) == ((0, "pass") if why else (1, "fail"))
    assert (f"it differs in {why}" if why else "reused 1 cell of 1") in ran.output


def test_resume_takes_over_the_failure_and_not_the_later_pass(opconform, copy_of_run):
    copy_of_run(*ADD, "--level=smoke", ADD="drops-nan")
    opconform(*ADD, "--level=smoke")
    ran = opconform(*ADD, "--level=smoke", "--resume")
    assert (ran.status, *standing(ran), len(ran.findings)) == (1, "fail", True, 1)


def test_resume_judges_again_under_the_entries_of_today(opconform, tmp_path):
    def resume(reason, keys):
        (tmp_path / "known.yaml").write_text(ENTRY % (reason, keys))
        return opconform(*ADD, "--op=exp", "--level=smoke", "--known=known.yaml", "--resume", ADD="drops-nan")

    assert resume("r", "").status == 0
    reworded = resume("in other words", "")
    assert (reworded.status, "reused 2 cells of 2" in reworded.output) == (0, True)
    expired = resume("r", "expires: 2020-01-01")
    assert (expired.status, "reused 1 cell of 2" in expired.output) == (1, True)
    assert "expired known entries, which cover nothing now: nan" in expired.output
    renewed = resume("r", "")
    assert (renewed.status, [finding.known for finding in renewed.findings]) == (0, ["nan"])
    assert resume("r", "got: inf").status == 1


def test_a_column_is_the_same_from_only_the_cells_that_it_rests_on(opconform, tmp_path):
    for flags, kernel in ((["--op=exp"], "drops-nan"), (["--op=exp"], "right"), (["--op=exp"], "right")):
        column = opconform(*ADD, *flags, "--level=smoke", ADD=kernel).column
    assert [len(source.cells) for source in column.sources] == [1, 1, 2]
    assert read_columns(source.path for source in column.sources)[0].cells == column.cells
