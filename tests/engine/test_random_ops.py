"""The tests of a distribution, and the commands and functions that must cope with an op that has no one answer."""

import math
import subprocess
import sys

import numpy as np
import pytest
from scipy import stats

from opconform import Unsupported
from opconform.judge import chance
from opconform.testing import assert_conforms, assert_right

SPEC = """
op: gumbel
summary: Gumbel noise around x.
reference: noise.gumbel
args: {x: {kind: tensor, domain: [-4, 4]}, seed: {kind: seed}}
dtypes: {supported: float32}
accuracy: distribution
"""
REFERENCE = """
import numpy as np
from opconform import Continuous

def gumbel(x, input_dtype):
    cdf, quantile = lambda z: np.exp(-np.exp(-z)), lambda p: -np.log(-np.log(p))
    return Continuous(x.shape, input_dtype, cdf, quantile, low=x - 5, high=x + 60, location=x)
"""


@pytest.mark.parametrize(("trials", "p"), [(1, 0.5), (60, 0.5), (1000, 1e-6), (10**6, 0.001), (10**6, 0.5)])
def test_the_exact_binomial_tails_are_under_the_stated_rate(trials, p):
    least, most = chance.allowed(trials, p, p, tests=100)
    assert stats.binom.cdf(least - 1, trials, p) + stats.binom.sf(most, trials, p) <= chance.FALSE_ALARM / 100
    assert most - least <= 19 * math.sqrt(trials * p * (1 - p)) + 6


def test_one_result_is_judged_by_its_range_and_its_distribution():
    drawn = np.random.default_rng(0).standard_normal(300_000, np.float32)
    assert_right("normal", drawn, shape=drawn.shape)
    for wrong, why in [
        (drawn * np.float32(1.05), "wrong distribution"),
        (np.append(drawn[1:], np.float32("inf")), r"an impossible value\n.*out\[299999\] = inf"),
        (np.resize(drawn[:299_000], drawn.shape), "a lag of 299,000"),
        (np.append(drawn[:200_001], -drawn[:99_999]), "positions are correlated\n.*200,001 places"),
        (np.where(np.arange(drawn.size) < 200, abs(drawn), drawn), "in a part of the tensor"),
    ]:
        with pytest.raises(AssertionError, match=why):
            assert_right("normal", wrong, shape=drawn.shape)


def test_a_function_is_called_with_the_same_seed_with_none_and_with_others():
    def conforms(generator):
        assert_conforms(
            "uniform",
            lambda shape, low, high, dtype, seed: generator(seed).uniform(low, high, shape).astype(dtype),
            level="smoke",
        )

    def stateless(seed):
        if seed is None:
            raise Unsupported("no state")
        return np.random.default_rng(seed)

    conforms(np.random.default_rng)
    conforms(stateless)
    for generator, why in [
        (lambda seed: np.random.default_rng(), "the same seed gave another result"),
        (lambda seed: np.random.default_rng(seed and seed % 2**30), "the seeds differ in bit 30"),
        (lambda seed: np.random.default_rng(seed or 0), "the state does not advance"),
        (lambda seed: np.random.default_rng(seed + 1), "with seed=None, a binding must"),
    ]:
        with pytest.raises(AssertionError, match=why):
            conforms(generator)


def test_a_private_spec(tmp_path):
    (tmp_path / "gumbel.yaml").write_text(SPEC + "cases: {wide: {args: {x: {shape: [4000]}}}}")
    (tmp_path / "noise.py").write_text(REFERENCE)

    def kernel(scale):
        return lambda x, seed: np.asarray(np.random.default_rng(seed).gumbel(x, scale), x.dtype)

    assert_conforms("gumbel", kernel(1), specs=tmp_path, level="smoke")
    with pytest.raises(AssertionError, match="wrong distribution"):
        assert_conforms("gumbel", kernel(0.95), specs=tmp_path, level="smoke")
    (tmp_path / "other").mkdir()
    (tmp_path / "other" / "gumbel.yaml").write_text(SPEC.replace("distribution", "ulp"))
    with pytest.raises(ValueError, match="go together"):
        assert_conforms("gumbel", kernel(1), specs=tmp_path / "other")


def test_only_the_checks_that_can_judge_draws_have_cells(results):
    cells = results("opconform.adapters.torch:TorchAdapter", "--op=dropout --dtype=float64")
    assert {(cell.check, cell.verdict) for cell in cells} == {
        (check, "pass") for check in ("values", "gradients", "layouts", "forms")
    }


@pytest.mark.parametrize(
    ("call", "why"),
    [
        ("normal shape=[3000]", "wrong distribution"),
        ("randperm n=40", "the state does not advance"),
        ("dropout x=float32[50] p=0.25", "an impossible value"),
        ("multinomial weights=[1,2,3] num_samples=500 replacement=true", "wrong distribution"),
    ],
)
def test_a_script_fails_as_the_call_did(opconform, tmp_path, call, why):
    ran = opconform("call", *call.split(), "--framework=torch_loaded_dice:LoadedDice", "--emit=shown.py")
    assert ran.status == 1 and why in ran.output, ran.output
    shown = subprocess.run([sys.executable, tmp_path / "shown.py"], capture_output=True, text=True, check=False)
    assert "AssertionError" in shown.stderr, shown.stderr
