"""A known entry covers its own bug, and nothing else in the same cell."""

import pytest

from opconform.errors import UserError
from opconform.known.model import load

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


@pytest.mark.parametrize(("kind", "verdict"), [("bug", "fail"), ("convention", "differs")])
def test_a_covered_finding_stays_in_the_matrix_and_leaves_the_run_green(opconform, kind, verdict):
    ran = run(opconform, "DropsNan", ENTRY.replace("bug", kind))
    assert (ran.status, ran.cells[0].verdict) == (0, verdict)
    assert [finding.known for finding in ran.findings] == ["nan-dropped"]


def test_another_bug_in_the_same_cell_is_still_new(opconform):
    ran = run(opconform, "DropsNanAndTail", ENTRY)
    assert ran.status == 1
    assert {finding.known for finding in ran.findings} == {None, "nan-dropped"}


SUBTRACTS = ENTRY.replace("expected: nan", "computes: opconform.reference.binary.subtract")


@pytest.mark.parametrize(
    ("backend", "known"),
    [("Subtracts", {"nan-dropped"}), ("SubtractsWithWrongTail", {"nan-dropped", None}), ("WrongTail", {None})],
)
def test_an_entry_covers_only_what_its_function_computes(opconform, backend, known):
    ran = run(opconform, backend, SUBTRACTS)
    assert known <= {finding.known for finding in ran.findings}
    assert ran.status == (None in known)


def test_a_function_that_fails_is_named(opconform):
    ran = run(opconform, "Subtracts", SUBTRACTS.replace("binary.subtract", "linalg.det"))
    assert ran.status == 4
    assert "nan-dropped: opconform.reference.linalg.det failed on" in ran.output


@pytest.mark.parametrize(
    "narrowing", ['versions: "<1.0"', "devices: cuda", "inputs: subnormal", "max_ulp: 100", "expires: 2020-01-01"]
)
def test_an_entry_covers_nothing_outside_its_keys(opconform, narrowing):
    assert run(opconform, "DropsNan", f"{ENTRY}    {narrowing}\n", *ADD, "--level=smoke").status == 1


@pytest.mark.parametrize(
    ("lengths", "status"),
    [
        ("{x: [null]}", 0),
        ("{x: [[1, 998]]}", 0),
        ("{x: [999]}", 1),
        ("{x: [[999, 2000]]}", 1),
        ("{x: [[0, 0]]}", 1),
        ("{x: [null, null]}", 1),
        ("{z: [null]}", 1),
    ],
)
def test_an_entry_may_keep_to_tensors_of_certain_lengths(opconform, lengths, status):
    assert run(opconform, "DropsNan", f"{ENTRY}    lengths: {lengths}\n", *ADD, "--level=smoke").status == status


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
        ("reason:", "raeson:", r"known.yaml:4: .*did you mean 'reason'"),
    ],
)
def test_a_bad_entry_is_refused(tmp_path, old, new, message):
    (tmp_path / "known.yaml").write_text(ENTRY.replace(old, new))
    with pytest.raises(UserError, match=message):
        load([tmp_path / "known.yaml"], ["toy"], "cpu", "1.2")
