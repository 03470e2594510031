"""The sweep finds real bugs in Paddle's derivatives, and its known entries cover them."""

import subprocess
import sys

import pytest

AFTER_AN_ERROR = """
import numpy as np
import paddle
import pytest

from opconform.adapters.paddle import PaddleAdapter

adapter = PaddleAdapter("cpu")
x, index = paddle.ones([1]), paddle.zeros([1], "int64")
scatter = lambda x: [paddle.put_along_axis(x, index, paddle.ones([1]), 0)]
first = lambda x, g: adapter.vjp(scatter, [x], [g])
with pytest.raises(ValueError, match="put_along_axis_double_grad"):
    next(adapter.gradients(first, [x, paddle.ones([1])], [0, 1], {0: paddle.ones([1])}))
assert not paddle.is_grad_enabled()
assert adapter.is_healthy()
x = adapter.to_tensor(np.full(1, 3, "float32"))
(gradient,) = next(adapter.gradients(lambda x: [x * x], [x], [0], {0: paddle.ones([1])}))
assert gradient.item() == 6
"""


def test_gradients_are_recorded_again_after_an_error_in_a_backward_pass():
    ran = subprocess.run([sys.executable, "-c", AFTER_AN_ERROR], capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr


@pytest.mark.parametrize(
    ("flags", "entries"),
    [
        (
            "--op=pow,prod,acosh --dtype=complex64 --check=gradients",
            {
                "complex-pow-gradient-conjugates-the-cotangent",
                "complex-prod-gradient-lacks-the-conjugate",
                "complex-acosh-gradient-takes-the-wrong-root",
            },
        ),
        ("--op=layer_norm --dtype=float32 --check=gradients", {"layer-norm-gradient-ignores-a-frozen-weight"}),
        (
            "--op=pad,elu,conv2d --dtype=float32 --check=hessian",
            {
                "pad-double-backward-pads-with-the-constant",
                "elu-second-derivative-through-an-overflowing-exp",
                "conv-double-backward-is-cut-off",
            },
        ),
    ],
)
def test_the_sweep_finds_bugs_that_entries_explain(stock_results, flags, entries):
    found = {finding.known for cell in stock_results("paddle", flags) for finding in cell.findings}
    assert all(found)
    assert entries <= found


def test_a_second_pass_that_is_said_to_be_missing_is_unsupported(stock_results):
    cells = stock_results("paddle", "--op=max_pool2d,scatter --dtype=float32 --check=jvp,hessian")
    assert [cell.verdict for cell in cells] == ["unsupported"] * 4
