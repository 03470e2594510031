"""A pass needs evidence."""

from pathlib import Path

import pytest

from opconform.results.records import JUDGED

FIXTURES = Path(__file__).parents[1] / "fixtures"
ADD = "--op=add --dtype=float32 --check=values"


@pytest.mark.parametrize("level", ["smoke", "standard"])
@pytest.mark.parametrize(("backend", "ops"), [("NoKernels", "exp,floor,bitwise_and"), ("ReturnsEarly", "add")])
def test_a_backend_without_kernels_has_no_judged_cell(results, backend, ops, level):
    ran = results(backend, f"--op={ops} --dtype=int32,float32,complex64 --level={level} --check=values,errors")
    assert {cell.verdict for cell in ran} <= {"unsupported", "unjudged"}
    assert not any(JUDGED & cell.counts.keys() for cell in ran)
    assert all(cell.note for cell in ran)


def test_a_cell_of_open_cases_is_unjudged(results):
    (cell,) = results("toy:Right", "--op=exp --dtype=int32 --check=errors")
    assert (cell.verdict, list(cell.counts)) == ("unjudged", ["unspecified"])


@pytest.mark.parametrize(
    ("backend", "data", "verdict", "outcome"),
    [
        ("FirstIsLargest", "[1, .nan]", "unjudged", "unspecified"),
        ("FirstIsLargest", "[2, 1]", "pass", "pass"),
        ("FloatPositions", "[1, .nan]", "fail", "fail"),
    ],
)
def test_a_case_whose_every_element_is_open_is_no_pass(results, tmp_path, backend, data, verdict, outcome):
    (tmp_path / "specs").mkdir()
    (tmp_path / "specs" / "peaks.py").write_text(
        "import numpy as np\nfrom opconform import Expected\n"
        "def peak(x): return Expected(np.argmax(x), open=np.isnan(x).any())"
    )
    (tmp_path / "specs" / "peak.yaml").write_text(
        "{op: peak, summary: s, reference: peaks.peak, args: {x: {kind: tensor}}, dtypes: {supported: float32},"
        f" result: index, accuracy: exact, cases: {{only: {{args: {{x: {data}}}, expect: {{shape: []}}}}}}}}"
    )
    (cell,) = results(backend, "--specs=specs --op=peak --check=values --level=smoke")
    assert (cell.verdict, cell.counts) == (verdict, {outcome: 1})


def test_an_op_that_writes_no_element_passes_on_its_shape_and_dtype(results):
    ran = results("unwritten:Noisy", "--op=empty,empty_like --dtype=float32 --check=values,memory")
    assert [(cell.verdict, list(cell.counts), cell.open_calls) for cell in ran] == [("pass", ["pass"], [])] * 4


@pytest.mark.parametrize(("backend", "symptom"), [("Flat", "shape"), ("AlwaysDouble", "dtype")])
def test_an_op_that_writes_no_element_fails_on_its_shape_or_dtype(results, backend, symptom):
    ran = results(f"unwritten:{backend}", "--op=empty,empty_like --dtype=float32 --check=values --level=smoke")
    assert [{finding.symptom for finding in cell.findings} for cell in ran] == [{symptom}] * 2


@pytest.mark.parametrize(
    ("backend", "op", "refused"),
    [
        ("ShortOnly", "add", "over 1,000 elements"),
        ("LowRanks", "add", "rank over 4"),
        ("NeverEmpty", "add", "zero size"),
        ("NoKeepdims", "sum", "keepdims=True"),
        ("NarrowIndices", "take", "indices of int64, or mode given"),
    ],
)
def test_a_partly_supported_cell_says_what_is_refused(results, backend, op, refused):
    (cell,) = results(backend, f"--op={op} --dtype=float32 --check=values")
    assert (cell.verdict, cell.refused) == ("partial", refused)


def test_refusing_most_cases_is_still_partial(results):
    (cell,) = results("OneRank", ADD)
    assert cell.verdict == "partial"
    assert cell.counts["unsupported"] > cell.counts["pass"]
    assert "rank" in cell.refused


def test_a_failing_cell_says_what_is_refused_too(results):
    (cell,) = results("ShortAndWrong", ADD)
    assert (cell.verdict, cell.refused) == ("fail", "over 1,000 elements")


@pytest.mark.parametrize("level", ["smoke", "standard"])
def test_a_rejection_counts_only_where_the_valid_call_is_accepted(results, level):
    ran = results("AlwaysRaises", f"--op=add,reshape,floor --dtype=float32,complex64 --check=errors --level={level}")
    assert {cell.verdict for cell in ran} == {"unjudged"}
    assert any("raises too: RuntimeError: the runtime is down" in cell.note for cell in ran)


@pytest.mark.parametrize(("backend", "verdict"), [("RealFloor", "pass"), ("NoKernels", "unsupported")])
def test_a_missing_kernel_rejects_an_invalid_dtype_only_where_a_valid_one_has_a_kernel(results, backend, verdict):
    (cell,) = results(backend, f"--specs={FIXTURES / 'real-floor'} --op=real_floor --dtype=complex64 --check=errors")
    assert cell.verdict == verdict


def test_a_fingerprint_is_of_the_failure_and_not_of_its_waiver(results, tmp_path):
    (tmp_path / "k.yaml").write_text(
        "entries: {nan: {kind: bug, reason: r, source: s, ops: add, symptom: value, expected: nan}}"
    )

    def first(backend, flags=""):
        return results(backend, f"{ADD} --level=smoke {flags}")[0].findings[0]

    new, known = first("toy:DropsNan"), first("toy:DropsNan", "--known=k.yaml")
    assert (new.known, known.known) == (None, "nan")
    assert new.fingerprint == known.fingerprint != first("toy:Subtracts").fingerprint


@pytest.mark.parametrize(
    "backend", ["OwnModuleTypo", "OwnKeywordTypo", "DecoratedTypo", "InnerTypo", "AlwaysInnerTypo", "NamedTypo"]
)
def test_a_slip_in_a_kernel_is_an_unexpected_error(results, backend):
    (cell,) = results(backend, ADD)
    assert [finding.symptom for finding in cell.findings] == ["unexpected-error"]
    assert "unsupported" not in cell.counts or "the binding has no parameter alpha" in cell.note


def test_a_slip_shows_when_its_case_is_run_alone(results, opconform):
    (cell,) = results("OwnModuleTypo", ADD)
    assert opconform(*cell.findings[0].rerun.split()[1:]).status == 1


def test_a_slip_is_no_rejection(results):
    (cell,) = results("TypoInCheck", "--op=add --dtype=float32 --check=errors")
    assert [finding.symptom for finding in cell.findings] == ["unexpected-error"]


@pytest.mark.parametrize("backend", ["LacksName", "LacksMethod", "LacksDecoratedKeyword", "DecoratedLacksName"])
def test_what_the_binding_cannot_find_is_unsupported(results, backend):
    assert {cell.verdict for cell in results(backend, f"{ADD},errors")} == {"unsupported"}


def test_an_api_may_be_missing_for_one_attribute(results):
    (cell,) = results("LacksApiForKeepdims", "--op=sum --dtype=float32 --check=values")
    assert (cell.verdict, cell.refused) == ("partial", "keepdims=True")


def test_a_refusal_is_one_under_a_compiler_that_wraps_it(results):
    (cell,) = results("toy:WrapsErrors", "--op=exp --check=values --dtype=float32 --mode=graph --level=smoke")
    assert (cell.verdict, "this API has no exp" in cell.note) == ("unsupported", True)
