import numpy as np
import pytest
from scipy import special

from opconform import Unspecified, dtypes
from opconform.reference import attention, ragged
from opconform.reference.generators import ragged as generators

LIMITS = [(None, None), (2, None), (None, 0.5), (3, 2.0)]


def attended(query, keys, values, own, is_causal, window, cap):
    """One query of one head, which stands at the place of key `own`."""
    seen = [j for j in range(len(keys)) if (j <= own or not is_causal) and abs(own - j) < (window or 99)]
    scores = np.array([query @ keys[j] / np.sqrt(len(query)) for j in seen])
    return special.softmax(cap * np.tanh(scores / cap) if cap else scores) @ values[seen]


def filled(args, rng):
    tensors = {name: x for name, x in args.items() if hasattr(x, "finish")}
    return args | {name: (x.finish or np.array)(rng.normal(size=x.shape)) for name, x in tensors.items()}


@pytest.mark.parametrize("is_causal", [False, True])
@pytest.mark.parametrize(("window", "cap"), LIMITS)
def test_a_window_and_a_cap_agree_with_loops(is_causal, window, cap):
    query, key, value = np.random.default_rng(0).normal(size=(3, 1, 1, 6, 4))
    got = attention.scaled_dot_product_attention(query, key, value, None, is_causal, None, "float64", window, cap)
    right = [attended(query[0, 0, row], key[0, 0], value[0, 0], row, is_causal, window, cap) for row in range(6)]
    np.testing.assert_allclose(got.value[0, 0], right)


@pytest.mark.parametrize("is_causal", [False, True])
@pytest.mark.parametrize(("window", "cap"), LIMITS)
def test_packed_sequences_agree_with_loops(is_causal, window, cap):
    rng = np.random.default_rng(0)
    args = filled(generators.packed(rng, 3, (4, 2), [5, 0, 1, 2], [3, 0, 1, 0], is_causal, window), rng)
    got = ragged.variable_length_attention(**args, scale=None, input_dtype="float64", soft_cap=cap)
    assert not got.open.any()
    for row, (keys, own) in enumerate([(slice(5), 2), (slice(5), 3), (slice(5), 4), (slice(5, 6), 0)]):
        for head in range(4):
            key, value = (args[name][keys, head // 2] for name in ("key", "value"))
            right = attended(args["query"][row, head], key, value, own, is_causal, window, cap)
            np.testing.assert_allclose(got.value[row, head], right)


@pytest.mark.parametrize(("window", "cap"), LIMITS)
def test_pages_agree_with_loops_and_no_garbage_is_read(window, cap):
    rng, lengths = np.random.default_rng(0), [9, 0, 4, 6]
    args = filled(generators.paged(rng, 3, (2, 1), lengths, 4, queries=2, shares=True, window=window), rng)
    table = args["block_table"]
    assert table[0, 0] == table[3, 0]
    assert np.isnan(args["value_cache"][table[0, 2], 1:]).all()
    got = ragged.paged_attention(**args, scale=None, input_dtype="float32", soft_cap=cap)
    assert got.open.all((1, 2, 3)).tolist() == got.open.any((1, 2, 3)).tolist() == [False, True, False, False]
    for at in (0, 2, 3):
        places = [(table[at, j // 4], j % 4, 0) for j in range(lengths[at])]
        key, value = (np.array([args[name][place] for place in places]) for name in ("key_cache", "value_cache"))
        for row, head in np.ndindex(2, 2):
            right = attended(args["query"][at, row, head], key, value, lengths[at] - 2 + row, True, window, cap)
            np.testing.assert_allclose(got.value[at, row, head], right, equal_nan=False)


def test_each_query_of_one_key_each_gets_whole_values_within_a_tight_bound():
    args = generators.paged(np.random.default_rng(0), 128, (2, 1), [300, 17], queries=3, window=64)
    args |= {name: args[name].joint("one-key-each") * 1.0 for name in ("query", "key_cache", "value_cache")}
    got = ragged.paged_attention(**args, scale=None, input_dtype="bfloat16")
    np.testing.assert_allclose(got.value, np.rint(got.value), atol=1e-9)
    assert np.max(got.formula_error * dtypes.finfo("bfloat16").eps) < 0.1


def test_an_update_writes_its_slots_and_no_others():
    cache, new = np.arange(12.0).reshape(3, 2, 1, 2), -np.arange(1.0, 7).reshape(3, 1, 2)
    keys, values = ragged.kv_cache_update(cache, cache + 100, new, new * 10, np.array([3, -1, 0]))
    assert keys.ravel().tolist() == [-5, -6, 2, 3, 4, 5, -1, -2, 8, 9, 10, 11]
    assert values.ravel().tolist() == [-50, -60, 102, 103, 104, 105, -10, -20, 108, 109, 110, 111]
    with pytest.raises(Unspecified):
        ragged.kv_cache_update(cache, cache, new, new, np.array([3, 3, 0]))
