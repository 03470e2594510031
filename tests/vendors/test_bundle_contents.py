"""A bundle holds all that its verdicts rest on, and nothing else of the vendor's."""

import hashlib
import json
import resource
import subprocess
import sys
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import pytest

from opconform.results.reader import read_columns
from opconform.spec.catalog import Catalog
from opconform.vendor.redaction import without_paths

FIXTURES = Path(__file__).parents[1] / "fixtures"
BACKEND = """
import os, traceback
import numpy as np
from opconform import Adapter
from plain import Plain

def fails():
    return int("x")  # SECRET quoted in a traceback

def exp(x):  # SECRET comment
    if x.shape == (3, 5):
        try:
            fails()
        except ValueError:
            raise RuntimeError(f"cannot load {__file__}\\n{traceback.format_exc()}") from None
    return np.exp(x)

def sin(x):
    traceback.print_stack() or os._exit(3)  # SECRET quoted in the last words

def add(x, y):
    if max(x.size, y.size) > 1000:
        raise RuntimeError("no kernel\\n" + "".join(traceback.format_stack()[-1:]))  # SECRET quoted in a note
    return x + y

class Acme(Plain):
    name, no_kernel, fallback = "acme", "no kernel", Adapter.fallback
    ops = {"exp": exp, "sin": sin, "add": add, "cos": lambda x: np.cos(x) + x.dtype.type("BROKEN" in os.environ),
           "tanh": lambda x: x + x.dtype.type(len("SECRET"))}

    def __init__(self, device):
        super().__init__(device)
        self.settings["library"] = __file__
"""
KNOWN = """entries:
  all-of-tanh: {kind: bug, reason: A draft., source: manual, ops: tanh, symptom: [value, precision], max_ulp: .inf}
  SECRET-stale: {kind: bug, reason: SECRET, source: "https://SECRET.example", ops: add, symptom: value, inputs: nan}
  SECRET-expired: {kind: bug, reason: SECRET, source: s, expires: 2001-01-01, ops: exp, symptom: value, inputs: nan}
"""
SPEC = """op: secret_op
extends: binary
summary: SECRET plans.
reference: references.secret_op
dtypes: {supported: [float32]}
accuracy: ulp
cases: {one: {args: {x: [1], y: [3]}, expect: {values: [4]}}}
"""


def members_of(path):
    with zipfile.ZipFile(path) as zipped:
        return {name: zipped.read(name).decode() for name in zipped.namelist()}


@pytest.fixture(scope="module")
def origin(tmp_path_factory, shell):
    folder = tmp_path_factory.mktemp("origin") / "Jane Doe" / "work"
    (folder / "specs" / "private").mkdir(parents=True)
    (folder / "acme.py").write_text(BACKEND)
    (folder / "k.yaml").write_text(KNOWN)
    (folder / "specs" / "private" / "secret_op.yaml").write_text(SPEC)
    (folder / "specs" / "private" / "references.py").write_text("def secret_op(x, y):\n    return x + y")
    (folder / "out").mkdir()
    (folder / "out" / "train.jsonl").write_text('{"text": "SECRET", "started": "2020-01-01"}\n')

    def run(*flags):
        usual = "--framework=acme:Acme --device=npu --dtype=float32 --check=values --examples=0 --report-dir=out"
        files = f"--known={folder}/k.yaml", f"--specs={folder}/specs"
        done = shell("run", *usual.split(), "--build=rc1", *files, *flags, cwd=folder)
        assert "Report: " in done.stdout, done.stdout + done.stderr

    run("--op=exp", "--build=SECRET-older-build", "--level=smoke")
    run("--op=add", "--level=smoke", "--case-timeout=4242")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("BROKEN", "1")
        run("--op=exp,sin,add,cos,tanh,secret_op")
    run("--op=cos")
    run("--op=exp", "--dtype=int32", "--check=errors", "-k", "int32 and errors")
    newest = max((folder / "out").glob("acme*.jsonl"), key=lambda path: path.stat().st_mtime)
    newest.rename(folder / "out" / "SECRET.jsonl")
    packed = shell("bundle", "out", cwd=folder)
    assert packed.returncode == 0, packed.stderr
    assert "left out out/train.jsonl" in packed.stdout
    return folder


@pytest.fixture(scope="module")
def members(origin):
    return members_of(origin / "conformance.zip")


def test_a_bundle_gives_nothing_away(origin, members):
    at_home = "".join(path.read_text() for path in (origin / "out").glob("acme*.jsonl"))
    for private in ("SECRET", "secret_op", "Jane", "Doe", origin.parents[1].name, "np.cos", "--case-timeout=4242"):
        assert private in at_home
        assert [name for name, text in members.items() if private in name + text] == [], private
    assert "cannot load acme.py" in members["index.html"]


def test_it_verifies_and_has_the_verdicts_of_its_folder(origin, cli, folder):
    def verdicts(path):
        (column,) = read_columns([path])
        cells = (cell for cell in column.cells.values() if cell.op not in ("secret_op", "private-1"))
        return {c.key: (c.verdict, c.counts, [(f.case, f.known, f.flaky) for f in c.findings]) for c in cells}

    assert cli("verify", origin / "conformance.zip").exit_code == 0
    zipfile.ZipFile(origin / "conformance.zip").extractall()
    assert verdicts(folder / "results") == verdicts(origin / "out")
    lines = [json.loads(line) for file in Path("results").iterdir() for line in file.read_text().splitlines()]
    assert [line["op"] for line in lines if line["type"] == "cell"].count("add") == 1


def test_it_says_beside_the_score_what_qualifies_it(origin, members, cli):
    (backend,) = json.loads(members["manifest.json"])["backends"]
    assert (backend["build"], backend["fallback_checked"]) == ("rc1", False)
    assert backend["flaky_cells"] == ["cos/values/float32/eager"]
    assert backend["blanket_waivers"] == ["all-of-tanh"]
    assert backend["partly_supported"]["add/values/float32/eager"]["shared"] == "alpha given, or over 1,000 elements"
    assert backend["unjudged_cells"] == ["exp/errors/int32/eager"]
    assert (backend["unjudged"]["dtypes"], backend["judged"]["dtypes"]) == (["int32"], ["float32"])
    assert "int32" not in members["errors.csv"]
    (headline,) = (line for line in members["README.md"].splitlines() if "score 20% (1 of 5)" in line)
    verified = cli("verify", origin / "conformance.zip").output
    for term in ("rc1", "CPU fallback not checked", "blanket waiver", "flaky", "partly supported", "partial run: 6 of"):
        assert term in headline
        assert term in verified

    cases = ElementTree.fromstring(members["junit.xml"]).iter("testcase")
    outcomes = {case.get("name"): [(part.tag, part.get("message", "")) for part in case] for case in cases}
    assert outcomes["add/values/float32/eager"] == [("system-out", "")]
    assert outcomes["cos/values/float32/eager"] == [("failure", "fail, flaky")]
    assert outcomes["exp/errors/int32/eager"][0][0] == "skipped"


def repack(members):
    sums = (f"{hashlib.sha256(d).hexdigest()}  {name}\n" for name, d in members.items() if name != "SHA256SUMS")
    with zipfile.ZipFile("changed.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as zipped:
        for name, data in (members | {"SHA256SUMS": "".join(sums).encode() + members["SHA256SUMS"]}).items():
            zipped.writestr(name, data)
    return "changed.zip"


def test_a_manifest_that_drops_a_qualification_is_damage(members, cli):
    edited = {name: text.encode() for name, text in members.items()} | {"SHA256SUMS": b""}
    edited["manifest.json"] = edited["manifest.json"].replace(b'checked": false', b'checked": true')
    assert "gives fallback_checked as True" in cli("verify", repack(edited)).output


@pytest.mark.parametrize(
    ("member", "filling", "status"),
    [("results/", b"\n", 0), ("SHA256SUMS", b"\n", 0), ("manifest.json", b"\n", 0), ("results/", b"xx\n", 1),
     ("SHA256SUMS", b"xx\n", 1), ("results/", b"[],", 1)],
)  # fmt: skip
def test_200_megabytes_of_padding_fit_in_2_gigabytes(member, filling, status):
    released = members_of(FIXTURES / "vendor-v1" / "conformance.zip")
    padded = {name: text.encode() for name, text in released.items()} | {"SHA256SUMS": b""}
    padded[next(name for name in padded if name.startswith(member))] += filling * (200_000_000 // len(filling))
    done = subprocess.run(
        [sys.executable, "-m", "opconform", "verify", repack(padded)],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (2 * 10**9, 2 * 10**9)),
        env={"OPENBLAS_NUM_THREADS": "1"},
        capture_output=True,
    )
    assert (done.returncode, done.stderr) == (status, b"")


def test_a_released_bundle_of_several_files_verifies_and_packs_again(cli):
    """In it a smoke run, with another driver, replaces a failure."""
    released = FIXTURES / "vendor-v1" / "several-files.zip"
    zipfile.ZipFile(released).extractall()
    assert cli("bundle", "results").exit_code == 0
    for bundle in (released, "conformance.zip"):
        verified = cli("verify", bundle)
        assert verified.exit_code == 0
        assert "3 cells (1 fail, 1 pass, 1 unsupported)" in verified.output
    assert not any("drops_nan" in text for text in members_of("conformance.zip").values())


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("'--known=/home/Jane Doe/k.yaml' --specs=/srv/a/specs --seed=1", "'--known=k.yaml' --specs=specs --seed=1"),
        ("g++ -I/opt/acme/include ~/src/a.cc:12: from /a/b to /c/d", "g++ include a.cc:12: from b to d"),
        ("PATH=/opt/a/bin:/opt/b/lib (file:///srv/x/y.html)", "PATH=bin:lib (y.html)"),
        ("../../home/jane/pyproject.toml: --op=exp", "pyproject.toml: --op=exp"),
        *((text, text) for text in ("https://example.com/a/b", "add/values/int8", "(a + b)/c / d", "specs/a.yaml")),
    ],
)
def test_a_path_is_cut_down_to_its_last_name(text, left):
    assert without_paths(text) == left


def test_no_formula_of_a_stock_spec_is_taken_for_a_path():
    catalog = Catalog(())
    texts = [f"{catalog[op].model.summary} {catalog[op].model.semantics}" for op in catalog.paths]
    assert [text for text in texts if without_paths(text) != text] == []
