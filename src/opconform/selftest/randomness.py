"""Faults of random ops, and right kernels that draw in other ways."""

from collections.abc import Callable
from dataclasses import replace

from opconform.cases.case import Case
from opconform.dtypes import FLOAT, HALF
from opconform.judge.answer import Result
from opconform.selftest.kernel import Kernel
from opconform.selftest.places import Test, an_output, both
from opconform.spec.catalog import Spec

_TRAINED = ("float32", *HALF)


def _of(*ops: str) -> Callable[[Spec], bool]:
    return lambda spec: spec.op in ops


def _is_random(spec: Spec) -> bool:
    return spec.model.is_random


def _is_a_stream(spec: Spec) -> bool:
    return spec.model.is_random and spec.op not in ("randperm", "multinomial")


def _draws(case: Case) -> bool:
    return isinstance(case.answer, Result) and case.answer.law is not None and not case.is_empty


def _over(size: int) -> Test:
    return an_output(lambda x: x.size > size)


_CONTINUOUS = _of("uniform", "normal", "truncated_normal", "exponential")

# fmt: off
_WRONG = [
    # The distribution
    Kernel("random-scale-off", "randomness.scaled", detail="0.97", dtypes=FLOAT, is_about=_CONTINUOUS),
    Kernel("random-scale-off-when-short", "randomness.scaled", an_output(lambda x: x.size < 16), detail="0.5",
           is_about=_CONTINUOUS),
    Kernel("random-mean-off", "randomness.shifted", dtypes=FLOAT, is_about=_of("normal")),
    Kernel("random-tail-cut", "randomness.tail_cut", dtypes=_TRAINED, is_about=_of("normal", "exponential")),
    Kernel("random-cut-by-clamping", "randomness.clamped", is_about=_of("truncated_normal")),
    Kernel("random-1-included", "randomness.rounded_from_float32", dtypes=HALF, is_about=_of("uniform")),
    Kernel("random-end-moved", "randomness.end_moved", each=lambda _: ["high+1", "high-1", "low+1"],
           dtypes=("int32", "int64"), is_about=_of("randint")),
    Kernel("random-modulo-bias", "randomness.remainder", lambda case: case.args["high"] - case.args["low"] <= 4096,
           is_about=_of("randint")),
    Kernel("random-integers-from-floats", "randomness.integers_from_floats", is_about=_of("randint")),
    Kernel("random-few-bits", "randomness.few_bits", detail="16", is_about=_CONTINUOUS),
    Kernel("random-float64-from-float32", "randomness.few_bits", detail="24", dtypes=("float64",),
           is_about=_CONTINUOUS),
    Kernel("random-8-bit-threshold", "randomness.few_bits", detail="8", dtypes=_TRAINED,
           is_about=_of("dropout", "bernoulli")),
    Kernel("random-probability-off", "randomness.probability_off", dtypes=_TRAINED,
           is_about=_of("dropout", "bernoulli", "multinomial")),
    Kernel("random-last-place-never-drawn", "randomness.last_place_lost", is_about=_of("multinomial")),
    Kernel("random-always-replaced", "randomness.always_replaced", is_about=_of("multinomial")),
    Kernel("random-biased-shuffle", "randomness.biased_shuffle", each=lambda _: ["any-swap", "cycle", "few-bits"],
           is_about=_of("randperm")),
    Kernel("random-dropout-scale", "randomness.dropout_scale", each=lambda _: ["missing", "off"], dtypes=_TRAINED,
           is_about=_of("dropout")),
    # Independence
    Kernel("random-period-4096", "randomness.periodic", _over(4096), detail="4096", dtypes=_TRAINED,
           is_about=_is_a_stream),
    Kernel("random-period-of-20-bits", "randomness.periodic", _over(2**20), detail=str(2**20), is_about=_is_a_stream),
    Kernel("random-threads-alike", "randomness.threads_alike", _over(32_768), is_about=_is_a_stream),
    Kernel("random-rows-alike", "randomness.rows_alike", an_output(lambda x: x.ndim > 1 and len(x) > 1),
           is_about=_is_a_stream),
    Kernel("random-one-block-repeats", "randomness.one_block_repeated", _over(65_536), is_about=_is_a_stream),
    Kernel("random-neighbours-correlated", "randomness.neighbours_correlated", _over(64), dtypes=_TRAINED,
           is_about=_is_a_stream),
    # Seeds and state
    Kernel("random-seed-ignored", "randomness.seed_cut", detail="0", is_about=_is_random),
    Kernel("random-seed-cut", "randomness.seed_cut", detail="24", is_about=_is_random),
    Kernel("random-never-seeded", "randomness.never_seeded", is_about=_is_random),
    Kernel("random-seed-0-is-none", "randomness.never_seeded", lambda case: case.args["seed"] == 0,
           is_about=_is_random),
    Kernel("random-state-stuck", "randomness.state_stuck", is_about=_is_random),
    Kernel("random-calls-overlap", "randomness.calls_overlap", _over(4096), is_about=_is_a_stream),
    Kernel("random-mask-redrawn", "randomness.mask_redrawn", check="gradients", dtypes=_TRAINED,
           is_about=_of("dropout")),
    Kernel("random-backward-unscaled", "randomness.backward_unscaled", check="gradients", is_about=_of("dropout")),
]
_RIGHT = [
    Kernel("random-by-numpy", "randomness.by_numpy", dtypes=(*FLOAT, "int32", "uint64"), is_about=_is_random),
    Kernel("random-by-inversion", "randomness.few_bits", detail="23", dtypes=_TRAINED,
           is_about=_of("uniform", "normal", "truncated_normal", "exponential", "dropout", "bernoulli")),
    Kernel("random-stateless", "randomness.stateless", is_about=_is_random),
]
# fmt: on
KERNELS = [
    replace(kernel, acts=both(_draws, kernel.acts), is_right=kernel in _RIGHT, suits_draws=True)
    for kernel in (*_WRONG, *_RIGHT)
]
