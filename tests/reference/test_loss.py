import itertools

import numpy as np
import pytest
from scipy import special, stats
from scipy.spatial import distance

from opconform import Unspecified
from opconform.reference import ctc, loss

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


def test_losses_of_distances_agree_with_scipy():
    x, target = RNG.normal(0, 2, (2, 30))
    huber = special.huber(2.5, x - target)
    assert loss.l1_loss(x, target, "sum", "float64").value == pytest.approx(distance.cityblock(x, target))
    assert loss.smooth_l1_loss(x, target, "sum", 0, "float64").value == pytest.approx(distance.cityblock(x, target))
    np.testing.assert_allclose(loss.huber_loss(x, target, "none", 2.5, "float64").value, huber)
    np.testing.assert_allclose(loss.smooth_l1_loss(x, target, "none", 2.5, "float64").value, huber / 2.5)


@pytest.mark.parametrize("log_target", [False, True])
def test_kl_div_agrees_with_scipy(log_target):
    ours, theirs = RNG.dirichlet(np.ones(5), (2, 3))
    got = loss.kl_div(np.log(ours), np.log(theirs) if log_target else theirs, "batchmean", log_target, "float64").value
    assert got == pytest.approx(stats.entropy(theirs, ours, axis=1).mean())


def test_binary_cross_entropy_of_probabilities_is_a_log_likelihood():
    x, target = RNG.random(4), np.array([0.0, 1, 1, 0])
    got = loss.binary_cross_entropy(x, target, WEIGHT, "none", "float64").value
    np.testing.assert_allclose(got, -WEIGHT * stats.bernoulli.logpmf(target, x))


@pytest.mark.parametrize("blank", [0, 2])
@pytest.mark.parametrize("offsets", [(), (1,), (1, 2), (2, 2), (1, 2, 1), (1, 1, 1)])
def test_ctc_loss_adds_up_every_path_that_spells_the_target(offsets, blank):
    chances, labels = RNG.dirichlet(np.ones(3), 5), [(blank + offset) % 3 for offset in offsets]
    paths = itertools.product(range(3), repeat=4)
    spelling = (path for path in paths if [key for key, _ in itertools.groupby(path) if key != blank] == labels)
    right = -np.log(sum(chances[range(4), path].prod() for path in spelling))
    args = np.log(chances)[:, None], np.array([[*labels, 1]]), np.array([4]), np.array([len(labels)]), blank
    assert ctc.ctc_loss(*args, "sum", False, "float64").value == pytest.approx(right)
    assert ctc.ctc_loss(*args, "mean", True, "float64").value == pytest.approx(
        np.nan_to_num(right, posinf=0) / max(len(labels), 1)
    )


@pytest.mark.parametrize("smoothing", [-0.125, 2.0])
def test_a_smoothing_that_is_no_share_is_left_open(smoothing):
    """torch ignores a negative one, and refuses a large one."""
    with pytest.raises(Unspecified):
        loss.cross_entropy(LOGITS, TARGET, WEIGHT, -100, "mean", smoothing, "float64")
