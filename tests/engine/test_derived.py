"""Derived calls find a check that is missing, and pass a kernel that is right."""

from pathlib import Path

import pytest

from opconform.cases.case import Scope
from opconform.cases.derivatives import gradient_cases
from opconform.cases.derived.calls import derived_cases
from opconform.judge.answer import Rejection
from opconform.spec.catalog import Catalog

ERRORS = "--dtype=float32 --check=errors"
UNWARY = Path(__file__).parents[1] / "fixtures" / "unwary"


def rejected(op, **scope):
    cases = derived_cases(Scope(Catalog()[op], "float32", **scope)).doubtful
    return [case for case in cases if isinstance(case.answer, Rejection)]


def test_pads_overflow_in_every_mode_and_spatial_rank():
    calls = [case.args for case in rejected("pad") if case.args["pads"][-1:] == ((2**63 - 1, 2**63 - 1),)]
    wanted = {(mode, rank) for mode in ("constant", "reflect", "edge", "wrap") for rank in (3, 4, 5)}
    assert wanted <= {(args["mode"], args["x"].ndim) for args in calls if args["x"].size}


def test_indices_and_updates_grow_together_beside_the_axis():
    calls = [case.args for case in rejected("scatter") if case.label.flaw == "indices-length"]
    assert any(args["indices"].shape == args["updates"].shape and 401 in args["indices"].shape for args in calls)


def test_the_ends_of_a_range_come_from_the_reference():
    calls = [case.args for case in rejected("top_k") if case.label.flaw == "k-past-the-limit"]
    assert calls
    assert all(args["k"] == args["x"].shape[args["axis"]] + 1 for args in calls)


def test_axes_that_must_agree_are_emptied_together():
    calls = [case.args for case in derived_cases(Scope(Catalog()["linear"], "float32")).valid]
    assert any(args["x"].shape[-1] == args["weight"].shape[1] == 0 < len(args["weight"]) for args in calls)
    assert any(args["bias"] is not None and len(args["weight"]) == len(args["bias"]) == 0 for args in calls)


def test_each_kernel_gets_each_axis_empty_in_its_backward_pass():
    calls = [case.args for case in gradient_cases(Scope(Catalog()["avg_pool2d"], "float32"))]
    seen = {(args["ceil_mode"], args["count_include_pad"]) for args in calls if not len(args["x"])}
    assert {flags[0] for flags in seen} == {flags[1] for flags in seen} == {False, True}


def test_an_axis_is_too_short_even_if_the_smallest_call_has_none_to_spare():
    calls = [case.args for case in rejected("conv1d") if case.args["bias"] is not None and case.args["bias"].ndim == 1]
    assert any(1 < len(args["bias"]) < len(args["weight"]) for args in calls if args["weight"].ndim)


def test_a_mode_that_compiles_gets_one_call_for_each_flaw():
    flaws = [case.label.flaw for case in rejected("conv2d", few_shapes=True)]
    assert len(flaws) == len(set(flaws)) > 10


def test_a_kernel_that_checks_its_indices_passes(results):
    (cell,) = results("unchecked:Raises", f"--op=embedding {ERRORS}")
    assert not cell.findings
    assert cell.counts["pass"] > 20


@pytest.mark.parametrize(
    ("backend", "op", "rule"),
    [
        ("Clamps", "embedding", "clamps"),
        ("Wraps", "embedding", "wraps"),
        ("Fills", "embedding", "fills"),
        ("Skips", "scatter_add", "skips"),
    ],
)
def test_an_entry_for_one_rule_covers_that_rule_alone(results, tmp_path, backend, op, rule):
    def new_findings(documented):
        entry = f"{{kind: convention, ops: {op}, symptom: missing-error, message: {documented}, reason: r, source: s}}"
        (tmp_path / "known.yaml").write_text(f"entries: {{rule: {entry}}}")
        (cell,) = results(f"unchecked:{backend}", f"--op={op} {ERRORS} --known=known.yaml")
        return [finding for finding in cell.findings if "out-of-range" in finding.case and not finding.known]

    assert not new_findings(rule)
    assert new_findings("clamps" if rule != "clamps" else "wraps")


def test_a_negative_index_may_count_from_the_end_with_no_entry(results):
    (cell,) = results("unchecked:CountsFromTheEnd", f"--op=embedding {ERRORS}")
    assert not cell.findings
    assert cell.counts["pass"] > 20


def test_an_index_that_is_cut_short_is_named_as_such(results):
    (cell,) = results("unchecked:CutsIndices", f"--op=embedding {ERRORS}")
    assert any(finding.symptom == "value" and "cut to 32 bits" in finding.summary for finding in cell.findings)


def test_values_from_outside_the_tensor_are_no_mere_missing_error(results):
    (cell,) = results("unchecked:ReadsOutside", f"--op=embedding {ERRORS}")
    assert {finding.symptom for finding in cell.findings} == {"value"}


@pytest.mark.parametrize(
    ("backend", "op", "symptom", "case"),
    [
        ("Truncates", "tril", "value", "k-huge="),
        ("WrapsAround", "reshape", "missing-error", "shape-overflow=same-product-in-64-bits"),
        ("ReturnsEarly", "matmul", "missing-error", "-on-a-empty="),
    ],
)
def test_a_missing_check_is_found(results, backend, op, symptom, case):
    (cell,) = results(f"unchecked:{backend}", f"--op={op} {ERRORS}")
    assert any(finding.symptom == symptom and case in finding.case for finding in cell.findings)


def test_a_reference_that_hangs_or_crashes_leaves_a_right_kernel_green(results):
    (cell,) = results("unchecked:Thins", f"--specs={UNWARY} --op=thin {ERRORS}")
    assert not cell.findings
    assert cell.counts["unspecified"] > 10
