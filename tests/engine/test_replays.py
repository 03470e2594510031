"""A known bug keeps a case, and every run shows the bug as present or as fixed."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from opconform.cases import whole
from opconform.cases.case import Scope
from opconform.cases.derivatives import gradient_cases, with_further_seeds
from opconform.cases.sources import invalid_cases
from opconform.cli import main
from opconform.judge.wording import told_apart
from opconform.results.records import End, Run
from opconform.results.writer import ResultWriter
from opconform.spec.catalog import Catalog

ENTRIES = """
entries:
  rank-5: {kind: bug, reason: One too many., source: here, ops: add, symptom: value, rank: [5, 5]}
  long: {kind: bug, reason: Negated., source: here, ops: add, symptom: value, shape: long, rank: [1, 1]}
"""
KNOWN = "--known=known.yaml --known=kept.json --op=add --check=values"


@pytest.fixture
def keep(results):
    def keep(backend, dtype, selection="--op=add", entries=ENTRIES):
        Path("known.yaml").write_text(entries)
        cells = results(backend, f"--known=known.yaml {selection} --check=values --dtype={dtype}")
        facts = {"run_id": "1", "started": "", "version": "1", "seed": 0, "level": "standard", "spec_hash": ""}
        writer = ResultWriter(Path("run"), Run(framework=cells[0].framework, device="cpu", planned=[], **facts))
        writer.add(*cells)
        writer.close(End(finished="", status="complete"))
        words = ["known", "keep", "run", "--out=kept.json", f"--framework={backend}", "--known=known.yaml", "--op=add"]
        assert "1 of the 2 known bugs" in CliRunner().invoke(main, words, catch_exceptions=False).output
        return json.loads(Path("kept.json").read_text())["kept"]

    return keep


def replayed(cells):
    return [(cell.dtype, cell.verdict, cell.replays) for cell in cells if cell.replays]


def test_a_small_case_is_kept_whole_and_replayed_where_the_run_would_miss_it(results, keep):
    (kept,) = keep("mendable:Buggy", "float32")["rank-5"]
    assert len(kept["call"]["args"]["x"]["shape"]) == 5
    cells = results("mendable:Buggy", f"{KNOWN} --level=smoke --seed=7")
    assert replayed(cells) == [("float32", "fail", {"rank-5": "present"})]
    (finding,) = (finding for cell in cells for finding in cell.findings)
    assert (finding.case, finding.known) == (kept["case"], "rank-5")
    assert finding.size > 12 and finding.ulp > 1

    assert replayed(results("mendable:Mended", f"{KNOWN} --level=smoke")) == [("float32", "pass", {"rank-5": "fixed"})]
    assert not replayed(results("mendable:Buggy", f"{KNOWN} --level=smoke --dtype=float16"))
    # The cell's own cases show it, so the replay costs nothing.
    assert not replayed(results("mendable:Buggy", f"{KNOWN} --dtype=float32"))


def test_a_case_is_kept_with_the_seed_that_showed_it_though_a_later_run_had_another(opconform):
    (opconform.folder / "known.yaml").write_text(ENTRIES)
    backend = ("--framework=mendable:BuggyWhenLong", "--known=known.yaml", "--op=add")
    opconform("run", *backend, "--check=values", "--dtype=float32", "--seed=3", "--examples=0")
    opconform("run", *backend, "--check=values", "--dtype=int16", "--seed=4", "--level=smoke")
    opconform("known", "keep", opconform.report_dir, "--out=kept.json", *backend)
    (kept,) = json.loads((opconform.folder / "kept.json").read_text())["kept"]["long"]
    assert (kept["seed"], kept.get("level", "standard")) == (3, "standard")


def test_a_level_that_lacks_the_cell_gains_it_for_the_kept_case_alone(results):
    entry = {"kind": "bug", "reason": "Off.", "source": "here", "ops": "add", "symptom": "value", "rank": [1, 1]}
    x = {"dtype": "int16", "shape": [13], "values": list(range(13))}
    call = {"label": {"source": "swept", "stem": "counting"}, "dtype": "int16", "args": {"x": x, "y": x}}
    kept = [{"case": "add/errors/int16/eager/counting", "call": call}]
    Path("known.json").write_text(json.dumps({"entries": {"off": entry}, "kept": {"off": kept}}))
    flags = "--op=add --check=errors --dtype=int16,float32 --level=smoke"
    assert "int16" not in [cell.dtype for cell in results("mendable:OneTooMany", flags)]
    (gained,) = (cell for cell in results("mendable:OneTooMany", f"{flags} --known=known.json") if cell.replays)
    assert (gained.dtype, gained.cases, gained.replays, gained.only_replays) == ("int16", 1, {"off": "present"}, True)
    assert gained.findings[0].inputs == {"x": str(x["values"]), "y": str(x["values"])}


def test_a_large_case_is_kept_by_name_and_is_lost_rather_than_fixed_if_the_name_changes_hands(results, keep):
    (kept,) = keep("mendable:BuggyWhenLong", "float32")["long"]
    assert "call" not in kept
    flags = f"{KNOWN} --level=smoke --dtype=float32"
    assert replayed(results("mendable:BuggyWhenLong", flags)) == [("float32", "fail", {"long": "present"})]
    Path("kept.json").write_text(json.dumps({"kept": {"long": [kept | {"outline": "another"}]}}))
    assert replayed(results("mendable:BuggyWhenLong", flags)) == [("float32", "pass", {"long": "lost"})]


def test_a_compilers_bug_keeps_a_program_which_is_shrunk_again(results, keep):
    entries = ENTRIES.replace(
        "ops: add, symptom: value, rank: [5, 5]", "ops: programs-*, symptom: value, steps: negative abs"
    )
    entries, pairs = entries.replace("rank-5", "magnitude"), "--op=programs-pairs --mode=graph"
    (kept,) = keep("composing:DropsTheMagnitude", "int32", pairs, entries)["magnitude"]
    assert kept["case"] == "programs-pairs/values/int32/graph/chain-negative.abs-0"

    flags = f"{pairs} --check=values --level=smoke --seed=7 --known=known.yaml --known=kept.json"
    (gained,) = (cell for cell in results("composing:DropsTheMagnitude", flags) if cell.replays)
    assert (gained.dtype, gained.cases, gained.replays) == ("int32", 1, {"magnitude": "present"})
    assert not gained.new_findings and "eager mode is right" in gained.findings[0].details
    assert replayed(results("composing:Right", flags)) == [("int32", "pass", {"magnitude": "fixed"})]


def test_a_case_that_is_written_and_read_is_the_same_case():
    spec = Catalog()["max"]
    gradients = [each for case in gradient_cases(Scope(spec, "float16")) for each in with_further_seeds(case)]
    cases = list(filter(whole.can_be_written, [*invalid_cases(Scope(spec, "float32")), *gradients]))
    assert any(case.origin for case in cases) and any(case.question.seeds != "random" for case in cases)
    for case in cases:
        again = whole.read(json.loads(json.dumps(whole.written(case))), spec)
        assert (again.label, again.question, type(again.answer)) == (case.label, case.question, type(case.answer))
        assert repr(again.args) == repr(case.args) and bool(again.origin) == bool(case.origin)


def test_what_a_backend_does_on_an_open_call_is_recorded(results):
    flags = "--op=max --check=values --dtype=float32"
    lenient, strict = (results(f"mendable:{name}", flags)[0].open_calls for name in ("Lenient", "Strict"))
    assert [call.call for call in lenient] == [call.call for call in strict]
    assert any(call.outcome == "returns" and "{-inf" in call.answer for call in lenient)
    assert all(call.outcome == "raises" and "ValueError" in call.answer for call in strict)


def test_an_error_and_its_bound_never_read_alike():
    assert told_apart(1.0004, 1.0) == ("1.0004", "1")
    assert told_apart(2.5, 0.5) == ("2.5", "0.5")
