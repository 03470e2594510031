"""Parallel, remote, sharded and resumed runs give the cells of a serial one."""

import os
import shutil
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from opconform.results.reader import read_columns

TESTS = Path(__file__).parents[1]
SERVE = """
import socket, sys, execnet
from execnet.script import socketserver
socketserver.execmodel = execnet.gateway_base.get_execmodel("thread")
socketserver.startserver(socket.socket(fileno=int(sys.argv[1])))
"""
KNOWN = "entries: {drops-nan: {kind: bug, reason: r, source: s, ops: add, symptom: value, expected: nan}}"


@contextmanager
def gateway(folder):
    """xdist's socket server on loopback, in a folder where the run's relative paths lead nowhere."""
    folder.mkdir()
    with socket.create_server(("127.0.0.1", 0)) as listening:
        server = subprocess.Popen(
            [sys.executable, "-c", SERVE, str(listening.fileno())],
            cwd=folder,
            env=os.environ | {"PYTHONPATH": str(TESTS / "backends")},
            pass_fds=[listening.fileno()],
        )
        try:
            yield ["-d", f"--tx=socket=127.0.0.1:{listening.getsockname()[1]}"]
        finally:
            server.kill()
            server.wait()


def test_a_remote_worker_gets_the_specs_and_known_entries(opconform, tmp_path):
    shutil.copytree(TESTS / "fixtures" / "spec-v1", tmp_path / "my specs")
    (tmp_path / "known.yaml").write_text(KNOWN)
    flags = ("run", "--framework=toy:DropsNan", "--op=add,scale", "--level=smoke", "--dtype=float32")
    flags += ("--specs", "my specs", "--known", "known.yaml")
    serial = opconform.outcomes(opconform(*flags).folder)
    with gateway(tmp_path / "elsewhere") as remote:
        ran = opconform(*flags, *remote, "--report-dir=remote")
    assert ran.status == 0, ran.output
    assert {"add", "scale"} == {key[0] for key in serial}
    assert opconform.outcomes(tmp_path / "remote") == serial


def test_what_a_remote_search_finds_comes_back_and_goes_out_again(opconform, tmp_path):
    flags = ("run", "--framework=toy:WrongOnRareShapes", "--op=add", "--dtype=float32", "--check=values")
    with gateway(tmp_path / "first") as remote:
        (found,) = opconform(*flags, *remote, "--examples=1000").findings
    assert opconform(*found.rerun.split()[1:]).status == 1
    with gateway(tmp_path / "second") as remote:
        ran = opconform(*flags, *remote, "--examples=0")
    assert (ran.status, ran.findings) == (1, [found])


def test_each_worker_starts_on_a_device_of_its_own(opconform, tmp_path):
    ran = opconform("run", "--framework=toy:TwoDevices", "--device=a,b", "--op=add,exp", "--level=smoke", "-n", "2")
    first, second = read_columns([ran.folder])
    assert ran.status == 0
    assert (first.cells.keys(), {first.run.device, second.run.device}) == (second.cells.keys(), {"a", "b"})
    calls = [path.read_text().split() for path in tmp_path.glob("calls-of-*")]
    assert sorted(devices[0] for devices in calls) == ["a", "b"]
    # A worker turns to the other device only when its own has nothing left.
    assert all(devices == sorted(devices, key=devices.index) for devices in calls)


def test_parallel_workers_and_shards_give_the_cells_of_a_serial_run(opconform, tmp_path):
    flags = ("run", "--framework=toy:WrongTail", "--op=add,exp,reshape", "--dtype=float32,int8", "--check=values")
    serial = opconform.outcomes(opconform(*flags).folder)
    assert opconform(*flags, "-n", "2", "--report-dir=parallel").status == 1
    assert opconform.outcomes(tmp_path / "parallel") == serial

    opconform(*flags, "--shard=1/2", "--report-dir=shards")
    assert {"not-run"} < {verdict for verdict, *_ in opconform.outcomes(tmp_path / "shards").values()}
    opconform(*flags, "--shard=2/2", "--report-dir=shards")
    assert opconform.outcomes(tmp_path / "shards") == serial


def test_resume_runs_the_rest_and_counts_what_came_before(opconform):
    flags = ("run", "--framework=toy:DropsNan", "--op=add,exp", "--dtype=float32", "--check=values", "--level=smoke")
    assert [cell.verdict for cell in opconform(*flags, "-x").cells] == ["fail", "not-run"]
    resumed = opconform(*flags, "--resume")
    assert [cell.verdict for cell in resumed.cells] == ["fail", "pass"]
    assert resumed.status == 1
    assert " 1 passed in " in resumed.output


def test_two_runs_may_share_a_folder(opconform):
    runs = [opconform.start("run", "--framework=toy:Slow", f"--op={op}", "--level=smoke") for op in ("add", "exp")]
    assert [run.communicate() and run.returncode for run in runs] == [0, 0]
    assert {key[0] for key in opconform.outcomes(opconform.report_dir)} == {"add", "exp"}
