"""The sweep finds these bugs in TensorFlow's derivatives and batching, and the known entries cover them."""

import pytest


@pytest.mark.parametrize(
    ("op", "check", "dtype", "entry"),
    [
        ("atan2", "gradients", "float16", "atan2-derivative-squares-its-inputs"),
        ("gather_nd", "gradients", "bfloat16", "gather-gradient-adds-in-16-bits"),
        ("gather_nd", "jvp", "float64", "forward-mode-cannot-take-indexed-slices"),
        ("xlogy", "hessian", "float64", "xlogy-mixed-derivative-is-lost-at-zero"),
        ("scatter", "vmap", "float32", "vmap-scatter-refuses-int64-indices"),
    ],
)
def test_the_sweep_finds_a_bug(stock_results, op, check, dtype, entry):
    (cell,) = stock_results("tensorflow", f"--op={op} --check={check} --dtype={dtype}")
    assert cell.verdict == "fail"
    assert {finding.known for finding in cell.findings} == {entry}
