"""The checks of derivatives and of vmap, on real frameworks."""

import pytest

RULES = "--op=sin --dtype=float32 --check=gradients,jvp,hessian,vmap"


def verdicts(cells):
    return {cell.check: cell.verdict for cell in cells}


@pytest.mark.parametrize("backend", ["Lacking", "Older"])
def test_a_rule_that_is_said_to_be_missing_is_unsupported(results, backend):
    found = verdicts(results(f"torch_rules:{backend}", RULES))
    assert found == {"gradients": "pass", "jvp": "unsupported", "hessian": "unsupported", "vmap": "unsupported"}


def test_a_rule_that_is_silently_wrong_fails(results):
    found = verdicts(results("torch_rules:Wrong", RULES))
    assert found == {"gradients": "pass", "jvp": "fail", "hessian": "fail", "vmap": "fail"}


@pytest.mark.parametrize("framework", ["torch", "jax", "tensorflow"])
def test_a_right_op_passes_in_every_way(stock_results, framework):
    assert set(verdicts(stock_results(framework, f"{RULES} --no-waivers")).values()) == {"pass"}


def test_spare_calls_find_the_one_call_that_torch_differentiates_twice(stock_results):
    (cell,) = stock_results("torch", "--op=cdist --dtype=float64 --check=hessian")
    assert cell.counts["pass"] and cell.counts["unsupported"]


def test_an_error_in_paddles_backward_pass_does_not_spoil_later_ops(stock_results):
    cells = stock_results("paddle", "--op=scatter,take --dtype=float32 --check=gradients,jvp")
    assert {cell.op: cell.verdict for cell in cells if cell.check == "gradients"}["take"] in ("pass", "partial")


@pytest.mark.parametrize(
    ("flags", "sign"),
    [
        ("--op=atan2 --dtype=float16 --check=gradients", "inf, expected"),  # pytorch#193040
        ("--op=logcumsumexp --dtype=float32 --check=jvp", "= 0.0, expected"),  # pytorch#196705
        ("--op=det --dtype=float64 --check=hessian", "second tangent of out"),  # pytorch#192540
    ],
)
def test_the_sweep_finds_a_public_bug_of_torch(stock_results, flags, sign):
    (cell,) = stock_results("torch", f"{flags} --no-waivers")
    assert cell.verdict == "fail"
    assert any(sign in line for finding in cell.findings for line in finding.details)


@pytest.mark.parametrize(
    ("framework", "case"),
    [
        ("torch", "logcumsumexp/jvp/float32/eager/small-far-apart"),
        ("torch", "det/hessian/float32/eager/small-tame-forward-over-forward"),
        ("torch", "logaddexp/hessian/float32/eager/small-tame-far-reverse-over-reverse"),
        ("torch", "roll/vmap/float32/eager/rank-0-plain-batch-first-slice-0"),
        ("torch", "prod/gradients/float16/eager/length-1055-tame"),
        ("jax", "atan2/jvp/float32/eager/small-extreme-alike"),
        ("paddle", "pad/hessian/float32/eager/small-reverse-over-reverse"),
        ("tensorflow", "gelu/jvp/float32/eager/attributes-1-extreme"),
    ],
)
def test_a_script_shows_the_finding(emit_script, run_script, framework, case):
    emit_script(framework, case)
    assert run_script().stderr.splitlines()[-1].startswith("AssertionError: got ")
