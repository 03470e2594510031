"""Bugs in JAX's derivatives, which the sweep must find and the known entries must cover."""

import pytest


@pytest.mark.parametrize(
    ("case", "entry"),
    [
        ("asinh/gradients/float16/small-far-apart", "asinh-and-acosh-derivatives-square-their-input"),
        ("acosh/jvp/complex64/small-ties", "acosh-complex-derivative-takes-the-other-root"),
        ("digamma/jvp/float32/small-extreme", "digamma-derivative-underflows-in-the-square"),
        ("rms_norm/gradients/bfloat16/small-huge", "standardize-derivative-cubes-the-deviation"),
        (
            "embedding/gradients/bfloat16/summed-indices-count-1-ones-cotangent-whole",
            "gradient-of-a-gather-sums-in-16-bits",
        ),
        ("det/hessian/float32/small-ties-forward-over-forward", "det-has-no-curvature-where-singular"),
        ("hypot/hessian/float32/small-ties-reverse-over-reverse", "hypot-has-no-curvature-at-ties"),
    ],
)
def test_the_sweep_finds_a_bug_and_its_entry_covers_it(stock_results, case, entry):
    op, check, dtype, name = case.split("/")
    (cell,) = stock_results("jax", f"--op={op} --check={check} --dtype={dtype}", case=name)
    assert (cell.verdict, [finding.known for finding in cell.findings]) == ("fail", [entry])


def test_a_rule_that_jax_says_it_lacks_is_unsupported(stock_results):
    flags = "--op=scatter_reduce --check=jvp --dtype=float32"
    (cell,) = stock_results("jax", flags, case="attributes-1-tame")
    assert cell.counts == {"unsupported": 1}
    assert "scatter_mul gradients" in cell.note


def test_the_sum_of_slopes_at_kinks_may_be_rounded(stock_results):
    flags = "--op=cdist --check=gradients --dtype=float16 --no-waivers"
    (cell,) = stock_results("jax", flags, case="width-1055-small-integers")
    assert cell.counts == {"pass": 1}
