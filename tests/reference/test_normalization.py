import numpy as np
import pytest
from scipy import stats
from scipy.spatial import distance

from opconform.reference import directions, normalization

RNG = np.random.default_rng(0)
X = RNG.normal(3, 2, (2, 6, 4, 5))


def test_layer_norm_is_a_z_score():
    weight, bias = RNG.normal(size=(2, 4, 5))
    right = stats.zscore(X.reshape(2, 6, 20), -1).reshape(X.shape) * weight + bias
    np.testing.assert_allclose(normalization.layer_norm(X, (4, 5), weight, bias, 0, "float64").value, right)


def test_rms_norm_divides_by_the_power_mean():
    weight = RNG.normal(size=5)
    right = X / np.hypot(stats.pmean(np.abs(X), 2, axis=-1, keepdims=True), 0.5) * weight
    np.testing.assert_allclose(normalization.rms_norm(X, (5,), weight, 0.25, "float64").value, right)


def test_batch_norm_treats_each_channel_alone():
    weight, bias = RNG.normal(size=(2, 6))
    trained = normalization.batch_norm(X, None, None, weight, bias, 0, "float64").value
    given = normalization.batch_norm(X, bias, weight**2, None, None, 0, "float64").value
    for channel in range(6):
        plane = X[:, channel]
        np.testing.assert_allclose(trained[:, channel], stats.zscore(plane, None) * weight[channel] + bias[channel])
        np.testing.assert_allclose(given[:, channel], (plane - bias[channel]) / abs(weight[channel]))


def test_group_norm_treats_each_run_of_channels_alone():
    weight, bias = RNG.normal(size=(2, 6, 1, 1))
    right = [np.concatenate([stats.zscore(group, None) for group in np.split(sample, 3)]) for sample in X]
    got = normalization.group_norm(X, 3, weight.ravel(), bias.ravel(), 0, "float64").value
    np.testing.assert_allclose(got, right * weight + bias)


def test_instance_norm_treats_each_plane_alone():
    weight, bias = RNG.normal(size=(2, 6, 1))
    right = stats.zscore(X.reshape(2, 6, 20), -1) * weight + bias
    got = normalization.instance_norm(X, weight.ravel(), bias.ravel(), 0, "float64").value
    np.testing.assert_allclose(got.reshape(right.shape), right)


@pytest.mark.parametrize("p", [1, 2, 3])
def test_normalize_leaves_vectors_at_a_distance_of_one_from_zero(p):
    x = X[0, 0]
    lengths = distance.cdist(x.T, np.zeros((1, 4)), "minkowski", p=p).T
    np.testing.assert_allclose(directions.normalize(x, p, 0, 1e-12, "float64").value, x / lengths)


def test_cosine_similarity_agrees_with_scipy():
    x, y = RNG.normal(size=(3, 1, 5)), RNG.normal(size=(1, 4, 5))
    right = 1 - distance.cdist(x[:, 0], y[0], "cosine")
    np.testing.assert_allclose(directions.cosine_similarity(x, y, -1, 1e-8, "float64").value, right)


def test_running_statistics_move_towards_the_mean_and_the_unbiased_variance():
    x, old = np.array([[1.0], [1], [7], [7]]), np.array([8.0])
    y, mean, variance = normalization.batch_norm(x, old, old, None, None, 0, "float32", momentum=0.25)
    assert (y.value.ravel().tolist(), mean.value.tolist(), variance.value.tolist()) == ([-1, -1, 1, 1], [7], [9])
