import csv
import hashlib
import io
import json
import re
import shlex
import shutil
import zipfile
from xml.etree import ElementTree

import pytest

from opconform.vendor.bundle import build

KNOWN = """entries:
  coarse-exp: {kind: bug, reason: A <short> table, source: manual, ticket: NPU-7, expires: 2999-01-01,
               ops: exp, symptom: precision, max_ulp: 300}
"""


@pytest.fixture(scope="module")
def origin(tmp_path_factory, shell):
    folder = tmp_path_factory.mktemp("origin")
    (folder / "k.yaml").write_text(KNOWN)
    flags = "--framework=plain:TensorCores --op=matmul,exp,pad --dtype=float32 --check=values --level=smoke --seed=5"
    run = shell("run", *flags.split(), "--profile=tf32", "--known=k.yaml", cwd=folder)
    assert run.returncode == 0, run.stdout
    assert "precision profile: tf32" in run.stdout
    return folder


@pytest.fixture(scope="module")
def packed(origin):
    return build(origin / "reports" / "latest")[0]


@pytest.fixture
def members(packed):
    with zipfile.ZipFile(io.BytesIO(packed)) as zipped:
        return {name: zipped.read(name) for name in zipped.namelist()}


def repack(members, new_checksums=False):
    if new_checksums:
        sums = [
            f"{hashlib.sha256(data).hexdigest()}  {name}\n" for name, data in members.items() if name != "SHA256SUMS"
        ]
        members = members | {"SHA256SUMS": "".join(sums).encode()}
    with zipfile.ZipFile("changed.zip", "w") as zipped:
        for name, data in members.items():
            zipped.writestr(name, data)
    return "changed.zip"


def results_name(members):
    return next(name for name in members if name.startswith("results/"))


def test_a_bundle_says_all_that_was_and_was_not_done(members):
    (backend,) = json.loads(members["manifest.json"])["backends"]
    assert backend["totals"]["verdicts"] == {"fail": 1, "pass": 1, "unsupported": 1}
    assert (backend["seed"], backend["profile"], backend["hardware"]["driver"]) == (5, "tf32", "7")
    assert backend["settings"]["mode"] == "tf32"
    assert "matmul in float32: a further 0.00195312 of the terms" in backend["settings"]["profile tf32"]
    assert backend["waivers"]["coarse-exp"]["ticket"] == "NPU-7"
    assert backend["unsupported"]["ops"] == ["pad"]
    assert "add" in backend["not_run"]["ops"]
    assert backend["not_run"]["modes"] == ["graph", "compiled", "dynamic"]
    readme = members["README.md"].decode()
    for fact in (
        "no signature",
        "NPU-7",
        "2999-01-01",
        "A &lt;short&gt; table",
        backend["spec_hash"],
        "--profile=tf32",
    ):
        assert fact in readme
    assert b"precision profile: tf32" in members["index.html"]

    errors = {row["op"]: row for row in csv.DictReader(io.StringIO(members["errors.csv"].decode()))}
    assert 0.01 < float(errors["matmul"]["worst_share_of_bound"]) <= 1
    assert (errors["matmul"]["cases_beyond_bound"], errors["exp"]["cases_beyond_bound"] != "0") == ("0", True)
    suite = ElementTree.fromstring(members["junit.xml"])[0]
    assert [suite.get(total) for total in ("tests", "failures", "skipped")] == ["3", "0", "2"]


def test_its_command_gives_the_same_totals_and_no_waivers_turns_it_red(members, origin, shell, folder):
    (backend,) = json.loads(members["manifest.json"])["backends"]
    shutil.copy(origin / "k.yaml", folder)
    words = shlex.split(backend["commands"][0])[1:]
    assert shell(*words).returncode == 0
    assert build(folder / "reports" / "latest")[1].backends[0].totals.verdicts == backend["totals"]["verdicts"]

    assert shell(*words, "--no-waivers").returncode == 1
    archive, _, left_out = build(folder / "reports" / "latest")
    assert len(left_out) == 1
    assert ElementTree.fromstring(zipfile.ZipFile(io.BytesIO(archive)).read("junit.xml"))[0].get("failures") == "2"


def test_an_intact_bundle_verifies(cli, origin):
    assert cli("bundle", origin / "reports" / "latest", "--out=out/b.zip").exit_code == 0
    result = cli("verify", "out/b.zip")
    assert result.exit_code == 0
    assert "precision profile tf32" in result.output
    assert "no signature" in result.output


def test_a_run_that_was_cut_short_says_so(cli, origin, folder):
    (file,) = (origin / "reports" / "latest").glob("*.jsonl")
    (folder / "cut.jsonl").write_bytes(b"".join(file.read_bytes().splitlines(keepends=True)[:2]))
    assert "2 not-run" in cli("bundle", "cut.jsonl").output
    assert "INCOMPLETE" in cli("verify", "conformance.zip").output
    assert b'errors="2"' in zipfile.ZipFile("conformance.zip").read("junit.xml")


def test_results_from_two_machines_name_both(origin, folder):
    (file,) = (origin / "reports" / "latest").glob("*.jsonl")
    header, first, *rest = file.read_text().splitlines(keepends=True)
    for host, cells in {"a": [first], "b": rest}.items():
        opening = re.sub('"platform":"[^"]*"', f'"platform":"{host}"', header)
        (folder / f"{host}.jsonl").write_text("".join([opening, *cells]))
    assert build(folder)[1].backends[0].hardware["platform"] in ("a or b", "b or a")


def test_a_changed_missing_or_added_file_is_damage(cli, members):
    for name in members:
        changed = cli("verify", repack(members | {name: members[name] + b"x"}))
        missing = cli("verify", repack({other: data for other, data in members.items() if other != name}))
        assert (changed.exit_code, missing.exit_code) == (1, 1), name
        assert f"{name} is missing" in missing.output
    assert "../extra has no checksum" in cli("verify", repack(members | {"../extra": b""})).output


def test_totals_that_do_not_follow_from_the_results_are_damage(cli, members):
    name = results_name(members)
    edited = members | {name: members[name].replace(b'"verdict":"fail"', b'"verdict":"pass"')}
    result = cli("verify", repack(edited, new_checksums=True))
    assert result.exit_code == 1
    assert "gives verdicts as {'fail': 1, 'pass': 1, 'unsupported': 1}, and the result files as" in result.output
    del members[name]
    assert "not about the same backends" in cli("verify", repack(members, new_checksums=True)).output


def test_a_cut_or_scratched_archive_is_damage(cli, packed, folder):
    scratched = bytearray(packed)
    scratched[len(packed) // 3] ^= 0xFF
    for data in (packed[:-100], bytes(scratched), b""):
        (folder / "b.zip").write_bytes(data)
        assert cli("verify", "b.zip").exit_code == 1


def test_bad_input_is_named(cli, members, folder):
    newer = members | {"manifest.json": b'{"format": 3}'}
    assert "upgrade opconform" in cli("verify", repack(newer, new_checksums=True)).output
    assert "not a bundle" in cli("verify", repack({"a": b""})).output
    assert cli("verify", "absent.zip").exit_code == 4
    assert "no results here" in cli("bundle").output
    assert "must end in .zip" in cli("bundle", ".", "--out=run.jsonl").output
