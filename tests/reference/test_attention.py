import numpy as np
import pytest
from scipy import special

from opconform.reference import attention


@pytest.mark.parametrize("kind", ["none", "causal", "boolean", "additive"])
def test_attention_agrees_with_loops(kind):
    rng = np.random.default_rng(0)
    query, key, value = rng.normal(size=(2, 4, 3, 9)), rng.normal(size=(2, 2, 5, 9)), rng.normal(size=(2, 2, 5, 6))
    bias = rng.normal(size=(3, 5))
    mask = {"boolean": bias >= np.median(bias, -1, keepdims=True), "additive": bias}.get(kind)
    got = attention.scaled_dot_product_attention(query, key, value, mask, kind == "causal", None, "float64")
    assert not np.any(got.open)
    for sample, head, row in np.ndindex(2, 4, 3):
        seen = [j for j in range(5) if (kind != "causal" or j <= row) and (kind != "boolean" or mask[row, j])]
        scores = [query[sample, head, row] @ key[sample, head // 2, j] / 3 for j in seen]
        weights = special.softmax(scores + (bias[row] if kind == "additive" else np.zeros(1)))
        np.testing.assert_allclose(got.value[sample, head, row], weights @ value[sample, head // 2, seen])


def test_the_sign_of_the_scale_does_not_change_the_error_that_is_allowed():
    query, key, value = np.random.default_rng(0).normal(size=(3, 1, 2, 5, 8))
    usual, negated = (
        attention.scaled_dot_product_attention(sign * query, key, value, None, False, sign * 0.5, "float16")
        for sign in (1, -1)
    )
    np.testing.assert_array_equal(negated.value, usual.value)
    np.testing.assert_array_equal(negated.formula_error, usual.formula_error)


@pytest.mark.parametrize(("interleaved", "real", "imaginary"), [(True, [0, 2], [1, 3]), (False, [0, 1], [2, 3])])
def test_rotary_embedding_is_a_complex_product(interleaved, real, imaginary):
    rng = np.random.default_rng(0)
    x, angles = rng.normal(size=(2, 3, 5, 6)), rng.uniform(0, 6, (5, 2))
    got = attention.rotary_embedding(x, np.cos(angles), np.sin(angles), interleaved).value
    right = (x[..., real] + 1j * x[..., imaginary]) * np.exp(1j * angles)
    np.testing.assert_allclose(got[..., real] + 1j * got[..., imaginary], right)
    np.testing.assert_array_equal(got[..., 4:], x[..., 4:])
