"""The causes that JAX's known entries name, each shown by two calls that differ in that alone."""

import signal
import subprocess
import sys

import pytest

PRELUDE = """
import jax, numpy as np, jax.numpy as jnp
jax.config.update("jax_enable_x64", True)
x, top = jnp.arange(5, dtype="float32"), 2**63 - 1
def conv(dilation):
    return jax.lax.conv_general_dilated(x[None, None], x[None, None, :2], [top], [(0, 0)], rhs_dilation=[dilation])
"""


@pytest.mark.parametrize(
    ("survives", "aborts", "complaint"),
    [
        ("jnp.zeros(2**61 - 1, 'float32')", "jnp.zeros(2**61, 'float32')", "overflow in static extent product"),
        ("conv(top - 1)", "conv(top)", "window_size >= 0"),
        ("x[:: top - 5]", "x[:: top - 3]", "Invalid dimension size -1"),
    ],
    ids=["size-overflow-aborts", "dilated-window-wraps-and-aborts", "slice-step-overflows"],
)
def test_the_process_aborts_just_where_int64_overflows(survives, aborts, complaint):
    first = f"try: {survives}\nexcept jax.errors.JaxRuntimeError: pass\nprint('survived', flush=True)"
    ran = subprocess.run([sys.executable, "-c", f"{PRELUDE}\n{first}\n{aborts}"], capture_output=True, text=True)
    assert (ran.stdout, ran.returncode) == ("survived\n", -signal.SIGABRT)
    assert complaint in ran.stderr


def test_the_binding_does_not_flatten_a_bias_of_the_wrong_rank(stock_results):
    case = "bias-rank=higher-on-weight-empty=axis-0,with-others-on-small"
    (cell,) = stock_results("jax", "--op=conv3d --dtype=float32 --check=errors --no-waivers", case=case)
    assert cell.counts == {"pass": 1}


@pytest.mark.parametrize("check", ["values", "gradients"])
def test_the_binding_pools_into_no_bins(stock_results, check):
    flags = f"--op=adaptive_avg_pool2d --dtype=float32 --check={check} --no-waivers"
    (cell,) = stock_results("jax", flags, case="size-at-the-limit=0:low-on-bins-overlap")
    assert cell.counts == {"pass": 1}
