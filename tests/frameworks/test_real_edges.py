"""Public bugs of the pinned versions, which the derived calls and the sweep find with no declared case."""

import pytest

from opconform.cases.case import Scope
from opconform.cases.derived.calls import derived_cases
from opconform.judge.answer import Rejection
from opconform.known.processor import features
from opconform.registry import target_of
from opconform.spec.catalog import Catalog


def is_an_overflowing_replicate_pad(args):
    """pytorch#169741"""
    return args["mode"] == "edge" and args["x"].ndim == 4 and args["pads"][-1:] == ((2**63 - 1, 2**63 - 1),)


def has_many_more_lanes_than_x(args):
    """Paddle#78299"""
    x, indices = args["x"], args["indices"]
    return indices.shape == args["updates"].shape and indices.ndim == x.ndim and indices.shape[0] > 100 * x.shape[0]


@pytest.mark.parametrize(
    ("framework", "op", "is_reported"),
    [("torch", "pad", is_an_overflowing_replicate_pad), ("paddle", "scatter", has_many_more_lanes_than_x)],
)
def test_a_call_that_must_raise_ends_the_worker(results, framework, op, is_reported):
    cases = derived_cases(Scope(Catalog()[op], "float32")).doubtful
    case = next(case for case in cases if not case.is_empty and case.args["x"].ndim and is_reported(case.args))
    assert isinstance(case.answer, Rejection)
    flags = f"--op={op} --dtype=float32 --check=errors --no-waivers --case-timeout=20"
    (cell,) = results(target_of(framework), flags, case=case.name)
    assert cell.verdict in ("crash", "timeout")


def test_an_embedding_with_a_padding_row_reads_past_its_table(results):
    """Paddle#79491"""
    case = "indices-out-of-range=0:length-on-with-padding_idx-small"
    (cell,) = results(target_of("paddle"), "--op=embedding --dtype=float32 --check=errors --no-waivers", case=case)
    assert cell.verdict in ("fail", "crash")


def test_the_script_for_an_index_that_no_rule_explains_fails(opconform, run_script):
    case = "take/errors/float32/eager/indices-out-of-range=-1:2^32+1-on-small"
    ran = opconform("repro", case, "--framework=jax", "--no-waivers", "--emit=bug.py")
    assert "it is cut to 32 bits" in ran.output
    assert "an invalid call returned" in run_script().stderr


def test_the_sweep_finds_large_bins_of_ones_that_stall_in_bfloat16(results):
    """pytorch#165534"""
    flags = "--op=adaptive_avg_pool3d --dtype=bfloat16 --check=values --no-waivers"
    (cell,) = results(target_of("torch"), flags, case="large-bins=True-ones")
    assert cell.verdict == "fail"


def test_the_sweep_finds_integers_that_isin_takes_for_each_other(results):
    """pytorch#194725"""
    assert not any("y_type" in case.args for case in Catalog()["isin"].model.cases.values())
    (cell,) = results(target_of("torch"), "--op=isin --dtype=int32 --check=values")
    assert {finding.known for finding in cell.findings} == {"isin-finds-integers-that-round-alike"}


def test_the_special_values_show_that_sinc_turns_nan_into_one(results):
    """Paddle#79348"""
    flags = "--op=sinc --dtype=float32 --check=values --no-waivers"
    (cell,) = results(target_of("paddle"), flags, case="small-special")
    assert any("= 1.0, expected nan" in line for finding in cell.findings for line in finding.details)


@pytest.mark.skipif("avx512f" not in features(), reason="TensorFlow leaves oneDNN off")
@pytest.mark.parametrize(
    ("op", "case"),
    [("max_pool2d", "kernel-huge=-1:2^31-1-on-small"), ("max_pool3d", "kernel-overflow=2^31-1,2^31-1-on-small")],
)
def test_a_crash_that_only_a_fast_machine_reaches_in_time_is_known(stock_results, op, case):
    (cell,) = stock_results("tensorflow", f"--op={op} --dtype=float32 --check=errors --case-timeout=2000", case)
    assert [finding.known for finding in cell.findings] == ["onednn-max-pool-crashes-on-a-window-of-a-billion-columns"]
