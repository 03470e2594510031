"""The usual faults of fused kernels fail at the shapes of networks. Each is a right kernel on changed arguments."""

import numpy as np
import pytest

from opconform.cases import shape_table, sweep
from opconform.cases.case import Scope
from opconform.judge.answer import solve
from opconform.judge.outputs import judge_outputs
from opconform.spec.catalog import Catalog

CATALOG = Catalog()


def without_its_state(args):
    return {"initial_state": None}


def one_more(name, by=1):
    return lambda args: {name: args[name] + by}


def shorter_if_long(args):
    return {"lengths": args["lengths"] - (args["lengths"] > 1000)}


def with_a_stale_page(args):
    table = args["block_table"].copy()
    table[0, 300] = table[0, 299]
    return {"block_table": table}


def with_a_boundary_moved(args):
    return {"offsets": args["offsets"] + (np.arange(len(args["offsets"])) == 2)}


def with_the_last_scale_reused(name):
    return lambda args: {name: np.concatenate([args[name][:, :-1], args[name][:, -2:-1]], 1)}


def without_one_term(args):
    return {"a": np.where(np.arange(args["a"].shape[1]) == 9000, np.zeros_like(args["a"]), args["a"])}


FAULTS = [
    ("paged_attention", "llama-3-8b", shorter_if_long),
    ("paged_attention", "phi-3-mini", one_more("lengths")),
    ("paged_attention", "llama-2-7b-long", with_a_stale_page),
    ("paged_attention", "gpt-oss-sliding", one_more("window")),
    ("paged_attention", "gemma-2-9b", one_more("window", -1)),
    ("paged_attention", "tightly-capped", lambda _: {"soft_cap": None}),
    ("variable_length_attention", "modernbert-local", one_more("window")),
    ("scaled_dot_product_attention", "gpt-oss-sliding", one_more("window")),
    ("kv_cache_update", "llama-3-8b-prefill", lambda args: {"slots": np.where(np.arange(130) == 1, 0, args["slots"])}),
    ("top_p_filter", "qwen2", lambda args: {"p": args["p"] * np.float32(0.9)}),
    ("moe_routing", "deepseek-v3", lambda _: {"bias": None}),
    ("grouped_matmul", "qwen3-moe-down", with_a_boundary_moved),
    ("causal_conv1d", "lfm2", without_its_state),
    ("selective_scan", "mamba-2-continued", without_its_state),
    ("int4_weight_matmul", "llama-2-7b-down", with_the_last_scale_reused("scales")),
    ("mx_matmul", "gpt-oss", with_the_last_scale_reused("scale_b")),
    ("scaled_matmul", "llama-3-8b-down", without_one_term),
]


@pytest.mark.parametrize(("op", "network", "fault"), FAULTS, ids=[f"{op}-{network}" for op, network, _ in FAULTS])
@np.errstate(all="ignore")
def test_a_fault_fails(op, network, fault):
    spec = CATALOG[op]
    dtype = "bfloat16" if "bfloat16" in spec.model.dtypes.supported else spec.model.dtypes.primary

    def fails(case):
        faulty = solve(spec, case.args | fault(case.args), dtype)
        return judge_outputs(case.answer, [target.rounded for target in faulty.targets]).problems

    assert any(fails(case) for case in sweep.cases(Scope(spec, dtype), shape_table.TUNED) if case.label.stem == network)
