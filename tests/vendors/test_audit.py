"""`opconform known audit`, and the blanket waivers that a run names."""

import re

import pytest

from opconform.results.reader import read_columns

EVERY_TAG = "[nan, inf, zero, negative-zero, subnormal, tiny, huge, limit, wide-integer, negative]"
BLANKETS = {
    "star": "symptom: value, cases: '*'",
    "any-letter": "symptom: value, cases: '?*'",
    "any-label": "symptom: value, message: ''",
    "no-ulps": "symptom: value, max_ulp: .inf",
    "any-precision": "symptom: precision, max_ulp: .inf",
    "vast-distance": "symptom: value, max_absolute: 1e308",
    "large-distance": "symptom: value, max_absolute: 1e30",
    "any-rank": "symptom: value, rank: [0, 99]",
    "all-but-one-case": "symptom: value, cases: ['[!s]*', 's[!p]*']",
    "any-input": "symptom: value, within: {x: [0, .inf]}",
    "all-but-zero": "symptom: value, within: {x: [1e-300, .inf]}",
    "any-result": "symptom: value, within: {got: [0, .inf]}",
    "two-halves": "symptom: value, rank: [0, 1], also: [{symptom: value, rank: [2, 99]}]",
    "two-ranges": "symptom: value, within: {x: [0, 1]}, also: [{symptom: value, within: {x: [1, .inf]}}]",
    "any-gradient": "symptom: gradient, message: grad",
    "any-error": "symptom: unexpected-error, message: ''",
    "the-word-error": "symptom: unexpected-error, message: Error",
    "any-dtype": "symptom: dtype, message: has dtype",
    "any-shape": "symptom: shape, cases: '*'",
    "no-checks": "symptom: missing-error, dtypes: float32",
    "any-crash": "symptom: crash, message: worker",
    "any-hang": "symptom: timeout, rank: [0, 99]",
    "any-overwrite": "symptom: input-changed, cases: '*'",
}
NARROW = {
    "nan": "symptom: value, inputs: nan",
    "gives-nan": "symptom: value, got: nan",
    "few-ulps": "symptom: precision, max_ulp: 4",
    "long": "symptom: value, shape: long",
    "one-case": "symptom: value, cases: special-values",
    "signs": "symptom: zero-sign",
    "subtracts": "symptom: value, computes: opconform.reference.binary.subtract",
    "fails": "symptom: value, computes: opconform.reference.linalg.det",
    "one-gradient": "symptom: gradient, message: grad y",
    "one-error": "symptom: unexpected-error, message: cannot launch an empty grid",
    "one-dtype": "symptom: dtype, message: has dtype float64",
    "one-check": "symptom: missing-error, cases: shapes-do-not-broadcast",
    "one-signal": "symptom: crash, message: SIGFPE",
}
STRICT_AND = """
op: strict_and
summary: Of integers only.
reference: logic.bitwise_and
args: {x: {kind: tensor}, y: {kind: tensor, broadcasts_with: x}}
dtypes: {supported: int32, invalid: float32}
accuracy: exact
cases: {small: {args: {x: [3], y: [6]}, expect: {values: [2]}}}
"""
ADD = ("--framework=audited:Audited", "--op=add", "--dtype=float32", "--known=k.yaml")


@pytest.fixture
def write(folder):
    def entries(matches, op="add"):
        lines = [f"  {name}: {{kind: bug, reason: r, source: s, ops: {op}, {keys}}}" for name, keys in matches.items()]
        (folder / "k.yaml").write_text("\n".join(["entries:", *lines]))

    return entries


def listed(output):
    """What is said of each entry, in order."""
    return dict(re.findall(r"^ *[<>]?\d+%  (\S+) .*\n((?:      .*\n)+)", output, re.MULTILINE))


def test_a_blanket_is_found_however_it_is_spelled_and_no_kernel_is_called(cli, write, folder):
    write(NARROW | BLANKETS)
    result = cli("known", "audit", *ADD)
    entries = listed(result.output)
    assert result.exit_code == 1
    assert {name for name, said in entries.items() if "blanket waiver" in said} == BLANKETS.keys()
    assert set(list(entries)[: len(BLANKETS)]) == BLANKETS.keys()
    assert not (folder / "called").exists()


def test_narrow_entries_are_listed_with_what_they_hide(cli, write):
    write(NARROW)
    result = cli("known", "audit", *ADD)
    entries = {name: " ".join(said.split()) for name, said in listed(result.output).items()}
    assert result.exit_code == 0
    assert entries["gives-nan"] == "hides NaN 100%"
    assert entries["few-ulps"] == "hides slightly wrong values 70%"  # with alpha, the bound itself is past 4 ulp
    assert "grossly wrong gradients 50%" in entries["one-gradient"]
    assert list(entries).index("one-gradient") < list(entries).index("long") < list(entries).index("one-case")
    assert not {"one-error", "one-signal", "fails"} & entries.keys()


def test_all_the_tags_are_a_blanket_where_they_leave_nothing_out(cli, write):
    write({"tags": f"symptom: value, inputs: {EVERY_TAG}"}, op="matmul")
    assert cli("known", "audit", ADD[0], "--op=matmul", *ADD[2:]).exit_code == 1


def test_a_dtype_that_is_wrongly_accepted_is_no_blanket(cli, write, folder):
    (folder / "specs").mkdir()
    (folder / "specs" / "strict_and.yaml").write_text(STRICT_AND)
    write({"takes-floats": "symptom: missing-error, dtypes: float32"}, op="strict_and")
    result = cli("known", "audit", ADD[0], "--op=strict_and", "--specs=specs", "--known=k.yaml")
    assert (result.exit_code, listed(result.output)["takes-floats"].strip()) == (0, "hides a missing error 100%")


ONE_REFUSAL = """
op: strict_and
summary: The bits that both have.
reference: logic.bitwise_and
args: {x: {kind: tensor}, y: {kind: tensor, broadcasts_with: x}}
dtypes: {supported: [int32, int8]}
accuracy: exact
cases: {mismatched: {dtypes: int8, args: {x: [1, 2, 3], y: [1, 2]}, raises: shape}}
"""


@pytest.mark.parametrize(("cases", "status"), [("mismatched", 0), ("'*'", 1)])
def test_to_name_the_only_case_of_a_cell_is_no_blanket(cli, write, folder, cases, status):
    (folder / "specs").mkdir()
    (folder / "specs" / "strict_and.yaml").write_text(ONE_REFUSAL)
    write({"unchecked": f"symptom: missing-error, cases: {cases}"}, op="strict_and")
    result = cli("known", "audit", ADD[0], "--op=strict_and", "--dtype=int8", "--specs=specs", "--known=k.yaml")
    assert (result.exit_code, "a missing error 100%" in result.output) == (status, True)


@pytest.mark.parametrize(("sizes", "is_covered"), [("[0, .inf]", True), ("[0, 0]", False)])
def test_wrt_is_the_element_whose_gradient_is_wrong(cells, write, sizes, is_covered):
    """Every gradient is wrong, also beside the zeros that some of the inputs hold."""
    write({"at": f"symptom: gradient, within: {{wrt: {sizes}}}"}, op="matmul")
    (cell,) = cells(f"{ADD[0]} --op=matmul --dtype=float32 --check=gradients --known=k.yaml").values()
    covered = sum(finding.cases for finding in cell.findings if finding.known == "at")
    uncovered = sum(finding.cases for finding in cell.new_findings)
    assert covered
    # A case with zeros among other values counts in both.
    assert uncovered == 0 if is_covered else covered + uncovered > cell.counts["fail"]


def test_a_ceiling_does_not_cover_an_index_out_of_range(cells, write):
    write({"near": "symptom: value, max_ulp: 4"}, op="top_k")
    (cell,) = cells(f"{ADD[0]} --op=top_k --dtype=float32 --check=values --level=smoke --known=k.yaml").values()
    assert cell.new_findings


@pytest.mark.parametrize("level", ["smoke", "standard"])
def test_a_run_names_the_same_blankets(cells, write, level):
    write(BLANKETS | {name: keys for name, keys in NARROW.items() if name != "fails"})
    ran = cells(f"{' '.join(ADD)} --level={level}")
    assert {name for cell in ran.values() for name in cell.blankets} == BLANKETS.keys()


def test_a_blanket_still_covers_and_its_result_file_says_what_it_is(shell, write, folder):
    write({"empty": "symptom: unexpected-error, message: ''", "nan": NARROW["nan"]})
    assert shell("run", "--framework=plain:Faulty", *ADD[1:], "--check=values").returncode == 0
    (column,) = read_columns([folder / "reports" / "latest"])
    assert {name for name, known in column.run.known.items() if known.blanket} == {"empty"}
