"""What a worker says, what it leaves behind, and which build it is."""

import json
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from opconform.errors import UserError
from opconform.run.backend import Backend
from opconform.run.options import Options
from opconform.worker.text import shortened

ADD = "--op=add --dtype=float32 --check=values --level=smoke"
ADAPTER = "from toy import Right\nclass Acme(Right): pass\n"


@pytest.mark.parametrize("backend", ["Odd", "DiesOddly"])
def test_odd_text_is_shown_and_saved_as_plain_text(opconform, backend):
    ran = opconform("run", f"--framework=unruly:{backend}", *ADD.split())
    assert ran.status == 1, ran.output
    assert not {"\x1b", "\x07", "\x08"} & set(ran.output)
    (finding,) = ran.findings
    assert "red " in (told := " ".join([finding.summary, *finding.details]))
    assert "\\x08end" in told


def test_a_forked_child_does_not_hide_a_crash(results):
    (cell,) = results("unruly:ForksAndDies", ADD)
    assert cell.verdict == "crash"


def test_each_run_starts_with_empty_caches(results, monkeypatch):
    monkeypatch.delenv("TORCHINDUCTOR_CACHE_DIR", raising=False)
    for _ in range(2):
        results("unruly:Caching", ADD)
        assert results.description.settings["warm"] == ""


def test_a_named_cache_is_recorded_and_kept_for_one_build(results, monkeypatch, tmp_path):
    monkeypatch.setenv("TORCHINDUCTOR_CACHE_DIR", str(tmp_path / "inductor"))
    monkeypatch.setenv("TF_XLA_FLAGS", f"--tf_xla_persistent_cache_directory={tmp_path / 'xla'}")

    def warm(backend, flags=""):
        results(f"unruly:{backend}", f"{ADD} {flags}")
        return results.description.settings["warm"]

    assert [warm("Caching"), warm("Caching")] == ["", "inductor xla"]
    assert warm("Caching", "--build=next") == warm("OtherCaching") == ""
    assert results.description.settings["TORCHINDUCTOR_CACHE_DIR"] == str(tmp_path / "inductor")


@pytest.mark.parametrize("how", ["wheel", "editable", "entry point", "loose"])
def test_the_provider_is_the_distribution_of_the_adapter(results, tmp_path, monkeypatch, how):
    (info := tmp_path / "acme_backend-1.2.dist-info").mkdir()  # the worker's current folder is on its path
    (info / "METADATA").write_text("Name: acme-backend\nVersion: 1.2\n")
    (source := tmp_path if how == "wheel" else tmp_path / "project" / "src").mkdir(parents=True, exist_ok=True)
    (source / "acme.py").write_text(ADAPTER)
    monkeypatch.setenv("PYTHONPATH", str(source), prepend=":")
    (info / "RECORD").write_text({"wheel": "acme.py,,\n", "editable": "acme.pth,,\n"}.get(how, "other.py,,\n"))
    (tmp_path / "acme.pth").write_text(str(source))
    if how in ("editable", "loose"):
        origin = {"url": (tmp_path / "project").as_uri(), "dir_info": {"editable": True}}
        (info / "direct_url.json").write_text(json.dumps(origin))
    if how == "entry point":
        (info / "entry_points.txt").write_text("[opconform.adapters]\nacme = acme:Acme\n")
    results("acme:Acme", ADD)
    assert results.description.provider == ("" if how == "loose" else "acme-backend 1.2")


def test_a_worker_of_another_provider_is_refused(results):
    results("toy:Right", ADD)
    backend = Backend("toy:Right", "cpu", Options(), replace(results.description, provider="acme 0.9"))
    with pytest.raises(UserError, match=r"is 1\.2 here, but the run is of 1\.2 from acme 0\.9"):
        backend._start()


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize(
    "flags", ["--op=abs,exp,negative,sin --dtype=float32", "--op=negative --dtype=int32,int64,float32,float64"]
)
def test_a_worker_that_has_swollen_is_replaced_between_cells(results, flags):
    cells = results("unruly:Hoards", f"{flags} --check=values --level=smoke")
    assert [cell.verdict for cell in cells] == ["pass"] * 4
    first, second, third, fourth = (Path(f"{cell.op}-{cell.dtype}").read_text() for cell in cells)
    assert first == second == third != fourth


def test_a_long_message_keeps_a_compilers_complaint():
    warnings = "vec.h:245:19: warning: overflow\n" * 100
    message = f"C++ compile error\n{warnings}main.cpp:39:47: error: operands have different types\n{warnings}"
    assert shortened(message) == "C++ compile error\nerror: operands have different types"
