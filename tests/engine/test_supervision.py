"""Crashes, hangs and interrupts, with real worker processes."""

import os
import resource
import signal
import subprocess
import sys
import time

import pytest

from opconform.results.reader import read_columns
from opconform.worker import janitor

SMOKE = ("--level=smoke", "--dtype=float32", "--check=values", "--op=add,exp")


def by_op(cells):
    return {cell.op: cell for cell in cells}


@pytest.mark.parametrize(
    ("backend", "verdict", "words"),
    [
        ("Segfaults", "crash", ["SIGSEGV", "last words of the kernel"]),
        ("Aborts", "crash", ["SIGABRT"]),
        ("Exits", "crash", ["exited with status 3"]),
        ("Hangs", "timeout", ["no answer in 4 s"]),
        ("ReturnsText", "error", ["reading back a str"]),
        ("ExhaustsMemory", "fail", ["Unable to allocate"]),
    ],
)
def test_a_misbehaving_kernel_costs_one_case(opconform, backend, verdict, words):
    ran = opconform("run", f"--framework=toy:{backend}", *SMOKE, "--case-timeout=4")
    add, exp = by_op(ran.cells)["add"], by_op(ran.cells)["exp"]
    (finding,) = add.findings
    assert (ran.status, add.verdict, exp.verdict) == (1, verdict, "pass")
    assert add.counts == {"pass": add.cases - 1, verdict: 1}
    assert finding.case == "add/values/float32/eager/special-values"
    assert "--case-timeout=4" in finding.rerun  # or a hang would be waited out
    for word in words:
        assert word in "\n".join([finding.summary, *finding.details])


def test_a_backend_that_always_dies_is_given_up_on(opconform):
    ran = opconform("run", "--framework=toy:DiesAlways", "--op=add,exp,reshape", "--dtype=all", "--check=values")
    assert ran.status == 1
    assert sum(cell.counts.get("crash", 0) for cell in ran.cells) == 3
    assert {cell.verdict for cell in ran.cells} == {"crash", "not-run"}
    assert ran.column.end.status == "gave-up"
    assert "gave up" in ran.output
    assert "gave up" in (ran.folder / "index.html").read_text()


def test_one_op_that_always_dies_does_not_cost_the_others(results):
    cells = by_op(results("toy:AddAlwaysDies", "--op=add,exp --check=values --dtype=float32"))
    assert (cells["add"].verdict, cells["exp"].verdict) == ("crash", "pass")
    assert cells["add"].counts["crash"] == 6


def test_a_backend_that_dies_while_loading_is_no_run(opconform):
    ran = opconform("run", "--framework=toy:DiesAtStart", *SMOKE)
    assert ran.status > 1
    assert "SIGSEGV" in ran.output


def test_what_a_backend_prints_stays_out_of_the_terminal(opconform):
    ran = opconform("run", "--framework=toy:Chatty", *SMOKE, "-s")
    assert ran.status == 0
    assert "noise" not in ran.output


def wait_for(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_an_ended_run_leaves_a_readable_file_and_no_worker(opconform, ending):
    # A shell starts background jobs with SIGINT ignored, which a child would inherit.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    run = opconform.start("run", "--framework=toy:Hangs", "--level=smoke", "--check=values", "--op=add,exp")
    signal.signal(signal.SIGINT, before)
    pid_file = opconform.folder / "worker.pid"
    wait_for(lambda: pid_file.exists() and pid_file.read_text())
    os.kill(run.pid, ending)
    run.communicate(timeout=120)
    wait_for(lambda: not janitor.is_running(pid_file.read_text()))

    (column,) = read_columns([opconform.report_dir])
    verdicts = {key[0] + " " + key[2]: cell.verdict for key, cell in column.cells.items()}
    assert verdicts["add int8"] == "pass"
    assert verdicts["add float32"] == verdicts["exp float32"] == "not-run"
    if ending != signal.SIGKILL:
        assert (run.returncode, column.end.status) == (2, "interrupted")
        assert (opconform.report_dir / "index.html").exists()


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_a_killed_run_leaves_no_process_and_no_cache(opconform, tmp_path):
    (scratch := tmp_path / "scratch").mkdir()
    with opconform.start("run", "--framework=unruly:LeavesChildren", *SMOKE, TMPDIR=str(scratch)) as run:
        wait_for((tmp_path / "children").exists)
        children = (tmp_path / "children").read_text().split()
        assert all(map(janitor.is_running, children))
        run.kill()
    # The children sleep for two minutes, and so would end by themselves in a longer wait.
    wait_for(lambda: not any(map(janitor.is_running, children)) and not any(scratch.iterdir()), seconds=60)


def test_a_backend_that_hangs_while_loading_is_no_run(opconform):
    ran = opconform("run", "--framework=toy:HangsAtStart", *SMOKE, "--start-timeout=1")
    assert ran.status == 4
    assert "failed to start: its worker gave no answer in 1 s" in ran.output


def test_a_known_crash_that_strikes_late_costs_no_other_case(results, tmp_path):
    flags = "--level=smoke --op=add --check=values"
    assert any(cell.new_findings for cell in results("toy:Corrupts", flags))
    entry = "{kind: bug, reason: r, source: s, ops: add, symptom: crash, cases: special-values}"
    (tmp_path / "known.yaml").write_text(f"entries: {{corrupts: {entry}}}")
    assert {cell.verdict for cell in results("toy:Corrupts", f"{flags} --known=known.yaml")} == {"pass"}


@pytest.mark.parametrize(("level", "crashes"), [("standard", 1), ("nightly", 3)])
def test_cases_that_are_known_to_crash_are_soon_left(opconform, level, crashes):
    entry = "{kind: bug, reason: r, source: s, ops: add, symptom: crash, shape: long}"
    (opconform.folder / "known.yaml").write_text(f"entries: {{dies-when-long: {entry}}}")
    flags = (*SMOKE[1:3], "--op=add", "--known=known.yaml", f"--level={level}")
    ran = opconform("run", "--framework=toy:DiesWhenLong", *flags)
    (cell,) = ran.cells
    assert (ran.status, cell.verdict, cell.counts["crash"]) == (0, "crash", crashes)
    assert cell.counts["pass"] > cell.counts["not-run"] > 0


def test_a_crash_leaves_out_only_the_cases_of_the_entry_that_covers_it(results, tmp_path):
    def counts(*entries):
        (tmp_path / "known.yaml").write_text(f"entries: {{{', '.join(entries)}}}")
        flags = "--dtype=float32 --check=values --op=add --known=known.yaml --case-timeout=60"
        return results("toy:DiesWhenLong", flags)[0].counts

    narrow = "dies-when-long: {kind: bug, reason: r, source: s, ops: add, symptom: crash, shape: long}"
    wider = "may-hang: {kind: bug, reason: r, source: s, ops: add, symptom: [timeout, crash], rank: [1, 2]}"
    assert counts(narrow, wider) == counts(narrow)


def test_a_full_disk_ends_the_run_and_loses_no_earlier_result(opconform):
    flags = ("run", "--framework=toy:Right", "--level=smoke", "--check=values", "-pno:cacheprovider")
    earlier = opconform.outcomes(opconform(*flags, "--op=exp").folder)
    page = (opconform.report_dir / "index.html").read_bytes()
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (3000, before[1]))  # room for the header and a few cells
    try:
        run = opconform.start(*flags, "--op=add")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
    output, _ = run.communicate(timeout=120)
    now = opconform.outcomes(opconform.report_dir)
    assert run.returncode == 4
    assert "cannot write to reports/latest: File too large" in output
    assert "Traceback" not in output
    assert all(now[key] == earlier[key] for key in earlier)
    assert {verdict for (op, *_), (verdict, *_) in now.items() if op == "add"} == {"pass", "not-run"}
    assert (opconform.report_dir / "index.html").read_bytes() == page


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize("in_the_group", [True, False])
def test_clearing_up_ends_only_when_what_was_killed_has_died(tmp_path, in_the_group):
    """The more memory a process has, the longer it takes to die."""
    holds_memory = [sys.executable, "-c", "held = b'x' * 2**29; print(flush=True); input()"]
    mark = {} if in_the_group else {janitor.MARK: str(tmp_path)}
    with (
        subprocess.Popen(["sleep", "60"], process_group=0) as worker,
        subprocess.Popen(
            holds_memory,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | mark,
            process_group=worker.pid if in_the_group else 0,
        ) as compiler,
    ):
        compiler.stdout.readline()
        janitor.clear_up(worker.pid, str(tmp_path))
        assert compiler.poll() == -signal.SIGKILL
