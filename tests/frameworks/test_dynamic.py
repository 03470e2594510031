"""The dynamic mode on the real frameworks."""

import pytest


@pytest.mark.parametrize("framework", ["torch", "jax", "tensorflow", "paddle"])
def test_one_trace_serves_every_length_above_1(results, framework):
    """Its `exp` is right only in the first graph that is traced."""
    flags = "--op=exp --dtype=float32 --mode=dynamic --check=values,gradients --level=smoke"
    for cell in results(f"tracing:once_{framework}", flags, case="lengths-call-3"):
        assert cell.counts == {"pass": 1}


def test_a_script_makes_the_earlier_calls(opconform, run_script):
    case = "sum/values/float32/dynamic/numbers-call-5"
    ran = opconform("repro", case, "--framework=paddle", "--emit=bug.py")
    assert ran.status == 1, ran.output
    assert "to-static-takes-minus-two-for-minus-one" in ran.output
    script = run_script()
    assert script.stderr.splitlines()[-1] == "AssertionError: (2, 3)"


def test_inductor_cannot_pool_to_a_size_that_is_an_argument(results):
    """The earlier call is left out, since it would cost a C++ compilation."""
    flags = "--op=adaptive_avg_pool2d --dtype=float32 --mode=dynamic --check=values"
    (cell,) = results("tracing:forgetful_torch", flags, case="numbers-call-2")
    assert [finding.known for finding in cell.findings] == ["adaptive-pool-compares-a-symbolic-window"]


def test_the_script_of_a_program_makes_its_calls(opconform, run_script):
    ran = opconform(
        "repro", "programs-classes/values/float32/dynamic/chain-atan2.asin-0", "--framework=paddle", "--emit=bug.py"
    )
    assert "unknown-shapes-are-taken-to-be-equal" in ran.output
    script = run_script()
    assert (script.returncode, "The expanded size (-1)" in script.stderr) == (1, True), script.stderr
