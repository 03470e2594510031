import numpy as np
import pytest
from scipy import special
from scipy.spatial import distance

from opconform.reference import loss

RNG = np.random.default_rng(0)
LOGITS, WEIGHT = RNG.normal(0, 3, (3, 4, 2)), RNG.uniform(0.5, 2, 4)
TARGET = np.array([[0, 3], [-100, 1], [2, 2]])


@pytest.mark.parametrize("reduction", ["none", "sum", "mean"])
@pytest.mark.parametrize("smoothing", [0.0, 0.25])
def test_class_losses_agree_with_loops(reduction, smoothing):
    log_probs, losses = special.log_softmax(LOGITS, 1), np.zeros(TARGET.shape)
    for (sample, place), label in np.ndenumerate(TARGET):
        if label >= 0:
            wanted = (1 - smoothing) * np.eye(4)[label] + smoothing / 4
            losses[sample, place] = -(wanted * WEIGHT) @ log_probs[sample, :, place]
    right = {"none": losses, "sum": losses.sum(), "mean": losses.sum() / WEIGHT[[0, 3, 1, 2, 2]].sum()}[reduction]
    got = loss.cross_entropy(LOGITS, TARGET, WEIGHT, -100, reduction, smoothing, "float64").value
    of_log_probs = loss.nll_loss(log_probs, TARGET, WEIGHT, -100, reduction, "float64").value
    np.testing.assert_allclose(got, right)
    assert np.allclose(of_log_probs, right) == (not smoothing)


def test_mse_loss_agrees_with_scipy():
    x, target = RNG.normal(size=(2, 9))
    assert loss.mse_loss(x, target, "mean", "float64").value == pytest.approx(distance.sqeuclidean(x, target) / 9)


def test_binary_cross_entropy_agrees_with_scipy():
    logits, target, weight = LOGITS[..., 0], RNG.random((3, 4)), RNG.uniform(0.5, 2, (3, 4))
    chance = special.expit(logits)
    right = -weight * (special.xlogy(WEIGHT * target, chance) + special.xlog1py(1 - target, -chance))
    got = loss.binary_cross_entropy_with_logits(logits, target, weight, WEIGHT, "none", "float64").value
    np.testing.assert_allclose(got, right)
