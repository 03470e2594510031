"""The selftest can fail: on a weaker suite, a broad known entry, a wrong kernel called right, or a slip of its own."""

from dataclasses import replace

import pytest

from opconform.run.options import Options
from opconform.selftest.kernels import KERNELS
from opconform.selftest.score import Score, try_op
from opconform.selftest.trial import PlantedBackend
from opconform.spec.catalog import Catalog

BROAD = """
entries:
  broad: {kind: bug, reason: Too broad., source: none, ops: exp, symptom: precision, max_ulp: 100}
  ceiling:
    {kind: bug, reason: Too high., source: none, ops: instance_norm, checks: hessian, symptom: gradient,
     form: forward-over-forward, max_of_terms: 1}
"""


@pytest.fixture(scope="module")
def outcomes(tmp_path_factory):
    known = tmp_path_factory.mktemp("known") / "broad.yaml"
    known.write_text(BROAD)
    backend = PlantedBackend(Options(known=(known,)))

    def outcomes(op, kernel, **options):
        return try_op(Catalog()[op], [kernel], backend, Options(**options))[kernel.name]

    yield outcomes
    backend.stop()


@pytest.mark.parametrize("name", ["tail-past-1024", "wrong-from-rank-5", "nan-dropped-when-long", "zero-size-raises"])
def test_a_fault_that_no_case_triggers_survives(outcomes, name):
    (outcome,) = outcomes("exp", KERNELS[name], level="smoke")
    assert outcome.verdict == "SURVIVED"
    assert "no case shows it" in outcome.why
    assert [outcome.verdict for outcome in outcomes("exp", KERNELS[name])] == ["caught"]


def test_a_fault_that_no_call_triggers_does_not_fit(outcomes):
    assert outcomes("exp", KERNELS["negative-zero-lost"]) == []


def test_a_fault_under_a_broad_entry_survives_and_fails_the_run(outcomes):
    kernel = replace(KERNELS["30-ulp"], acts=lambda case: case.name == "dtypes")
    found = outcomes("exp", kernel)
    assert [outcome.verdict for outcome in found] == ["SURVIVED"]
    assert "a known entry hides it" in found[0].why
    score = Score([kernel])
    list(score.add("exp", {kernel.name: found}))
    assert score.has_failures


def test_another_fault_beside_that_entry_is_caught(outcomes):
    (outcome,) = outcomes("exp", KERNELS["tail-past-16"])
    assert (outcome.verdict, outcome.beside_known) == ("caught", True)


def test_a_rejected_right_kernel_is_a_false_alarm(outcomes):
    (outcome,) = outcomes("add", replace(KERNELS["30-ulp"], is_right=True))
    assert outcome.verdict == "FALSE ALARM"


@pytest.mark.parametrize("slip", [{"detail": "sixteen"}, {"code": "outputs.missing"}])
def test_a_slip_in_a_planted_kernel_is_no_catch(outcomes, slip):
    (outcome,) = outcomes("exp", replace(KERNELS["tail-past-16"], **slip))
    assert outcome.verdict == "ERROR"


def test_a_fault_where_the_real_kernel_is_always_wrong_is_masked_and_not_caught(outcomes):
    verdicts = {outcome.place: outcome.verdict for outcome in outcomes("instance_norm", KERNELS["curvature-added"])}
    assert verdicts.pop("forward-over-forward") == "masked"
    assert set(verdicts.values()) == {"caught"}


def test_an_entry_that_says_what_is_computed_masks_no_such_fault(outcomes):
    verdicts = {outcome.place: outcome.verdict for outcome in outcomes("layer_norm", KERNELS["curvature-added"])}
    assert "forward-over-forward" in verdicts
    assert set(verdicts.values()) == {"caught"}
