"""A known entry covers its own bug, and nothing else in the same cell."""

import numpy as np
import pytest

from opconform.cases.case import Case, Data
from opconform.cases.label import Label, Variant
from opconform.errors import UserError
from opconform.judge.answer import Open
from opconform.known.matching import is_about_case
from opconform.known.model import Entry, Match, Pin, load

ADD = ("--op=add", "--dtype=float32", "--check=values", "--known=known.yaml")
ENTRY = """\
entries:
  nan-dropped:
    kind: bug
    reason: NaN becomes 0.
    source: IEEE 754
    ops: add
    symptom: value
    expected: nan
"""


def run(opconform, backend, text, *flags):
    (opconform.folder / "known.yaml").write_text(text)
    return opconform("run", f"--framework=toy:{backend}", *(flags or ADD))


@pytest.fixture
def findings(results, tmp_path):
    """For the tests of what an entry covers, which need no command."""

    def find(backend, text, flags="--level=smoke"):
        (tmp_path / "known.yaml").write_text(text)
        (cell,) = results(f"toy:{backend}", " ".join([*ADD, flags]))
        return cell.findings

    return find


def entries_of(findings):
    """With None for a new finding."""
    return {finding.known for finding in findings}


@pytest.mark.parametrize(("kind", "verdict"), [("bug", "fail"), ("convention", "differs")])
def test_a_covered_finding_stays_in_the_matrix_and_leaves_the_run_green(opconform, kind, verdict):
    ran = run(opconform, "DropsNan", ENTRY.replace("bug", kind))
    assert (ran.status, ran.cells[0].verdict) == (0, verdict)
    assert [finding.known for finding in ran.findings] == ["nan-dropped"]


def test_another_bug_in_the_same_cell_is_still_new(opconform):
    ran = run(opconform, "DropsNanAndTail", ENTRY)
    assert ran.status == 1
    assert entries_of(ran.findings) == {None, "nan-dropped"}


SUBTRACTS = ENTRY.replace("expected: nan", "computes: opconform.reference.binary.subtract")


@pytest.mark.parametrize(
    ("backend", "known"),
    [("Subtracts", {"nan-dropped"}), ("SubtractsWithWrongTail", {"nan-dropped", None}), ("WrongTail", {None})],
)
def test_an_entry_covers_only_what_its_function_computes(findings, backend, known):
    entries = entries_of(findings(backend, SUBTRACTS, "--examples=10"))
    assert known <= entries
    assert (None in entries) == (None in known)


def test_a_derivative_that_overflows_covers_no_finite_value(results, tmp_path):
    formula = "computes: opconform.reference.departures.ranges.divide_by_an_inverse_square"
    entry = ENTRY.replace("ops: add", "ops: divide").replace("value", "gradient").replace("expected: nan", formula)
    (tmp_path / "known.yaml").write_text(entry)
    flags = "--op=divide --dtype=float32 --check=gradients --known=known.yaml"
    (cell,) = results("torch_rules:LosesASlope", flags, case="small-extreme-alike")
    assert entries_of(cell.findings) == {"nan-dropped", None}


@pytest.mark.parametrize(("backend", "known"), [("SubtractsInItsThirdCall", "nan-dropped"), ("Subtracts", None)])
def test_an_entry_for_what_earlier_calls_leave_behind_covers_no_call_that_is_wrong_by_itself(findings, backend, known):
    found = findings(backend, ENTRY.replace("expected: nan", "after_other_calls: true"))
    assert entries_of(found) == {known}
    assert any("right in a new process" in line for line in found[0].details) == bool(known)


def test_a_function_that_fails_is_named(opconform):
    ran = run(opconform, "Subtracts", SUBTRACTS.replace("binary.subtract", "linalg.det"))
    assert ran.status == 4
    assert "nan-dropped: opconform.reference.linalg.det failed on" in ran.output


@pytest.mark.parametrize(
    "narrowing", ['versions: "<1.0"', "devices: cuda", "inputs: subnormal", "max_ulp: 100", "expires: 2020-01-01"]
)
def test_an_entry_covers_nothing_outside_its_keys(findings, narrowing):
    assert entries_of(findings("DropsNan", f"{ENTRY}    {narrowing}\n")) == {None}


@pytest.mark.parametrize(
    ("lengths", "known"),
    [
        ("{x: [null]}", "nan-dropped"),
        ("{x: [[1, 998]]}", "nan-dropped"),
        ("{x: [999]}", None),
        ("{x: [[999, 2000]]}", None),
        ("{x: [[0, 0]]}", None),
        ("{x: [null, null]}", None),
        ("{z: [null]}", None),
    ],
)
def test_an_entry_may_keep_to_tensors_of_certain_lengths(findings, lengths, known):
    assert entries_of(findings("DropsNan", f"{ENTRY}    lengths: {lengths}\n")) == {known}


@pytest.mark.parametrize(("shape", "is_odd"), [((2, 1), True), ((2, 17), True), ((3, 4), False), ((3, 0), False)])
def test_an_entry_may_keep_to_odd_lengths(shape, is_odd):
    case = Case(Label("declared", "one"), "float32", Data.of({"x": np.ones(shape)}, Open("")))
    assert is_about_case(Match(ops="add", symptom="value", lengths={"x": (None, "odd")}), case) == is_odd


TIES = Label("swept", "length-4127", "long-axis", "ties", names_data=True)
LABELS = {
    "ties": TIES,
    "sliced": TIES.varied(Variant("layout", "sliced", "y")),
    "scalar": Label("searched", "search", "", "plain", True).varied(Variant("form", "scalar", "y", "0.5")),
    "broken": Label("saved", "zero-size-found-0a1b2c3d", "zero-size").varied(Variant("broken", "too-large", "axis")),
    "declared": Label("declared", "axis-too-large"),
}


@pytest.mark.parametrize(
    ("keys", "picked"),
    [
        ({"data_class": "ties"}, "ties sliced"),
        ({"data_class": "ties", "layout": ["offset", "sliced"]}, "sliced"),
        ({"shape_class": "zero-size"}, "broken"),
        ({"case_source": ["searched", "declared"]}, "scalar declared"),
        ({"broken": "axis-too-*"}, "broken"),
        ({"broken": "axis-too-large", "shape_class": "small"}, ""),
        ({"form": "scalar"}, "scalar"),
        ({"cases": "axis-too-*"}, "broken declared"),
    ],
)
def test_entries_and_pins_pick_cases_by_their_fields(keys, picked):
    facts = {"kind": "bug", "reason": "r", "source": "s", "symptom": "crash"}
    entry = Entry(ops="add", **facts, **keys, also=[{"symptom": "timeout", "cases": "*"}])
    for picker in (entry, Pin(ops="add", raises="ValueError", **keys)):
        assert [name for name, label in LABELS.items() if picker.is_about_label(label)] == picked.split()
    assert all(map(entry.also[0].is_about_label, LABELS.values()))


@pytest.mark.parametrize(("source", "known"), [("declared", "nan-dropped"), ("swept", None)])
def test_a_run_holds_an_entry_to_its_fields(findings, source, known):
    assert entries_of(findings("DropsNan", f"{ENTRY}    case_source: {source}\n")) == {known}


def test_an_entry_that_no_longer_matches_is_a_notice(opconform):
    ran = run(opconform, "Right", ENTRY, "--op=add", "--known=known.yaml")
    assert (ran.status, ran.column.end.stale) == (0, ["nan-dropped"])
    assert "nan-dropped" in ran.output


@pytest.mark.parametrize(("raises", "status"), [("ValueError", 0), ("TypeError", 1)])
def test_a_pin_holds_a_framework_to_its_exception(opconform, raises, status):
    pin = f"pins: [{{ops: add, cases: shapes-do-not-broadcast, raises: {raises}, message: broadcast}}]"
    assert run(opconform, "Right", pin, "--op=add", "--level=smoke", "--known=known.yaml").status == status


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("    expected: nan\n", "", r"known.yaml:2: .*too broad"),
        ("symptom: value", "symptom: unexpected-error", "give a fragment of the 'message'"),
        ("expected: nan", "expected: odd", r"known.yaml:8: .*'nan', 'inf'"),
        ("expected: nan", "computes: nowhere.add", r"known.yaml:8: .*cannot load 'nowhere.add'"),
        ("symptom: value", "symptom: crash\n    computes: numpy.add", "only wrong values and gradients"),
        ("expected: nan", "sums: numpy.sum", "'sums' explains only wrong gradients"),
        ("expected: nan", "data_class: [ties, canceling]", r"known.yaml:8: .*did you mean 'cancelling'"),
        ("expected: nan", "shape_class: zero_size", r"known.yaml:8: .*did you mean 'zero-size'"),
        ("expected: nan", "case_source: sweep", r"known.yaml:8: .*did you mean 'swept'"),
        ("expected: nan", "layout: transpose", r"known.yaml:8: .*did you mean 'transposed'"),
        ("reason:", "raeson:", r"known.yaml:4: .*did you mean 'reason'"),
    ],
)
def test_a_bad_entry_is_refused(tmp_path, old, new, message):
    (tmp_path / "known.yaml").write_text(ENTRY.replace(old, new))
    with pytest.raises(UserError, match=message):
        load({tmp_path / "known.yaml": False}, ["toy"], "cpu", "1.2")


@pytest.mark.parametrize(
    ("name", "cause"),
    [("acme_bugs.sums.add", "No module named 'acme_runtime'"), ("acme_bugs.add", "has no attribute 'add'")],
)
def test_a_formula_that_cannot_be_loaded_says_why(tmp_path, monkeypatch, name, cause):
    (tmp_path / "acme_bugs").mkdir()
    (tmp_path / "acme_bugs" / "sums.py").write_text("import acme_runtime")
    monkeypatch.syspath_prepend(tmp_path)
    (tmp_path / "known.yaml").write_text(ENTRY.replace("expected: nan", f"computes: {name}"))
    with pytest.raises(UserError, match=cause):
        load({tmp_path / "known.yaml": False}, ["toy"], "cpu", "1.2")
