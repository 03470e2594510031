"""The shapes and the data for tuned kernels. `tests/selftest/test_fast_path_faults.py` shows what they catch."""

import math

import numpy as np
import pytest

from opconform import dtypes
from opconform.arguments import leaves, substitute
from opconform.cases import networks, sweep
from opconform.cases.case import Case, Data, Scope
from opconform.cases.label import Label
from opconform.cases.shape_table import TUNED, TUNED_GRADIENTS
from opconform.cases.sources import laid_out_as_in_networks, valid_cases
from opconform.draw import Tensor
from opconform.judge.answer import Open, Result
from opconform.layouts import LAYOUTS
from opconform.selftest.fast_paths import KERNELS as FAULTS
from opconform.spec.catalog import Catalog

CATALOG = Catalog()
ATTENTION = "scaled_dot_product_attention"
IN_NETWORKS = [op for op in CATALOG.paths if networks.calls_of(CATALOG[op])]


def calls(op, shape_class, dtype="bfloat16", **scope):
    swept = sweep.calls(Scope(CATALOG[op], dtype, **scope), TUNED)
    return [args for sketch, args in swept if sketch.shape_class == shape_class]


def case(op, name, dtype="bfloat16"):
    return next(each for each in sweep.cases(Scope(CATALOG[op], dtype), TUNED) if each.name == name)


@pytest.mark.parametrize("dtype", ["float32", "float16", "bfloat16"])
def test_a_product_has_each_alignment_and_each_length_just_off(dtype):
    def lengths(shape_class):
        return [(*args["a"].shape, args["b"].shape[1]) for args in calls("matmul", shape_class, dtype)]

    assert [math.gcd(*each) for each in lengths("whole-tiles")] == [8, 16, 64, 128]
    assert [[n % 64 for n in each] for each in lengths("one-axis-off")] == [[63, 0, 0], [0, 1, 0], [0, 0, 63]]


def test_an_elementwise_op_has_a_count_of_elements_that_only_8_divides():
    assert [math.gcd(math.prod(args["x"].shape), 128) for args in calls("exp", "whole-tiles")] == [8, 128]


@pytest.mark.parametrize("top", [2**power for power in range(5, 15)])
def test_each_band_of_a_norm_has_each_mix_of_weight_and_bias(top):
    band = [args for args in calls("layer_norm", "length-band") if top // 2 < args["x"].shape[-1] <= top]
    assert len({(args["weight"] is None, args["bias"] is None) for args in band}) == 4
    assert {top, top * 3 // 4} < {args["x"].shape[-1] for args in band}


def test_other_dtypes_the_compiling_modes_and_the_smoke_level_get_none():
    spec = CATALOG["softmax"]
    assert not list(sweep.calls(Scope(spec, "float64"), TUNED))
    assert not list(sweep.calls(Scope(spec, "bfloat16", few_shapes=True), TUNED))
    assert {each.label.source for each in valid_cases(Scope(spec, "bfloat16", "smoke"))} == {"declared"}
    assert not list(laid_out_as_in_networks(Scope(CATALOG["conv2d"], "bfloat16", "smoke")))


def test_every_table_is_for_stock_ops():
    tables = [table for path in networks.files() for table in networks.tables_in(path)]
    assert sorted(op for table in tables for op in table.ops) == sorted(IN_NETWORKS)
    for table in tables:
        assert all({*call.only} <= {*table.ops} and call.layout in ("", *LAYOUTS) for call in table.calls.values())


@pytest.mark.parametrize("op", IN_NETWORKS)
def test_each_call_of_a_network_has_a_name_of_its_own_and_is_small_enough(op):
    spec = CATALOG[op]
    assert not set(networks.calls_of(spec)) & set(spec.model.cases)
    for args in calls(op, "network"):
        assert sum(math.prod(tensor.shape) for _, tensor in leaves(args, Tensor)) < 2_500_000


def test_layouts_and_gradients_get_the_calls_that_ask_for_them():
    scope = Scope(CATALOG["batch_norm"], "float16")
    first, *_ = laid_out_as_in_networks(scope)
    assert (first.name, first.layouts) == ("resnet-training-small-integers-channels-last", {"x": "channels-last"})
    assert [each.name for each in sweep.cases(scope, TUNED_GRADIENTS)] == ["resnet-training"]


@pytest.mark.parametrize("name", ["llama-3.2-1b", "minilm", "qwen2.5-0.5b-decode"])
def test_one_key_each_gives_rows_of_the_values_within_two_ulps(name):
    chosen = case(ATTENTION, f"{name}-one-key-each")
    assert isinstance(chosen.answer, Result)
    (target,) = chosen.answer.targets
    is_exact = np.isin(dtypes.widen(target.rounded), [-3, -2, -1, 1, 2, 3]) & (target.allowed < 4 * target.spacing)
    assert not target.open.any()
    assert is_exact.mean() > (0.7 if name == "minilm" else 0.99)  # padding hides the keys of some queries


def test_even_weights_show_one_key_of_thousands():
    chosen = case(ATTENTION, "llama-2-7b-decode-even-weights")
    (target,), values = chosen.answer.targets, dtypes.widen(chosen.args["value"])[0, 0]
    assert np.allclose(target.expected.value[0, 0, 0], values.mean(0))
    shows = (values / len(values) > target.allowed[0, 0, 0]).any(-1)
    assert shows[0] and shows[-1]
    assert shows[values.max(-1) == values.max()].all()


def test_peaks_show_one_term_of_a_vocabulary():
    chosen = case("softmax", "gemma-3-peaks")
    (target,) = chosen.answer.targets
    value = target.expected.value
    assert value[0, 0] == value[0, -1] == value.max()
    assert np.all(value * value.max() > 2 * target.allowed)


@pytest.mark.parametrize("op", ["log_softmax", "unique"])
def test_no_slow_framework_caps_a_length(op):
    assert any(each.label.stem == "length-100003" for each in valid_cases(Scope(CATALOG[op], "float32")))


def test_every_op_has_the_places_that_the_selftest_needs():
    """Told from the shapes alone, which takes a moment for the whole catalogue."""
    for op in CATALOG.paths:
        spec, outlines = CATALOG[op], []
        if "bfloat16" not in spec.model.dtypes.supported:
            continue
        for _, args in sweep.calls(Scope(spec, "bfloat16"), TUNED):
            blanks = {name: np.broadcast_to(0.0, tensor.shape) for name, tensor in leaves(args, Tensor)}
            outlines.append(Case(Label("swept", op), "bfloat16", Data.of(substitute(args, blanks), Open(""))))
        for fault in (fault for fault in FAULTS if fault.check == "values" and fault.is_about(spec)):
            reached = {place for outline in outlines for place in fault.each(outline)}
            assert set(fault.needs(spec)) <= reached, (op, fault.name)
