"""Faults of tuned kernels, in the dtype whose bounds are widest."""

from dataclasses import replace

import pytest

from opconform.run.options import Options
from opconform.selftest.kernels import KERNELS
from opconform.selftest.score import Score, try_op
from opconform.selftest.trial import PlantedBackend
from opconform.spec.catalog import Catalog

ATTENTION = "scaled_dot_product_attention"
FAULTS = {
    ATTENTION: (
        "causal-off-by-one-from-128",
        "heads-grouped-in-turns",
        "blocks-not-rescaled",
        "one-cached-key-unread",
        "gradient-causal-off-by-one",
    ),
    "matmul": ("product-drops-a-term", "split-sums-in-16-bits", "batch-past-the-grid"),
    "conv2d": ("convolution-drops-a-tap", "channels-last-drops-a-tap", "gradient-of-a-convolution"),
}


@pytest.fixture(scope="module")
def outcomes():
    backend = PlantedBackend(Options())

    def outcomes(op, *names, **options):
        kernels = [replace(KERNELS[name], dtypes=("bfloat16",)) for name in names]
        return try_op(Catalog()[op], kernels, backend, Options(dtypes=("bfloat16",), **options))

    yield outcomes
    backend.stop()


@pytest.mark.parametrize("op", FAULTS)
def test_the_faults_that_fit_no_quick_op_are_caught(outcomes, op):
    found = outcomes(op, *FAULTS[op])
    for name in FAULTS[op]:
        assert {each.verdict for each in found[name]} == {"caught"}, found[name]


def test_a_place_that_no_case_reaches_survives_and_lowers_the_rate_of_its_dtype(outcomes):
    found = outcomes(ATTENTION, "heads-grouped-in-turns", level="smoke")
    assert ("SURVIVED", "width 64") in [(each.verdict, each.place) for each in found["heads-grouped-in-turns"]]
    score = Score([KERNELS["heads-grouped-in-turns"]])
    list(score.add(ATTENTION, found))
    assert ["bfloat16", "0", "7", "0.0%", "0", "0"] in [line.split() for line in score.summary()]
