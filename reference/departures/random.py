"""The laws by which frameworks draw instead."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from opconform import Array, Continuous, Either, Integers, dtypes
from opconform.dtypes import Shape

from .. import random


def _of_few_bits(reference: Callable[..., Any], steps: float = 1) -> Callable[..., Any]:
    """From uniform numbers with only the dtype's digits, so that a probability may be off by so many of its eps."""

    def coarse(input_dtype: str, **args: Any) -> Any:
        law = reference(**args) if "dtype" in args else reference(**args, input_dtype=input_dtype)
        if not isinstance(law, Continuous | Either):
            return law
        return replace(law, doubt=law.doubt + steps * dtypes.row(input_dtype).eps)

    return coarse


normal_of_few_bits = _of_few_bits(random.normal)
truncated_normal_of_few_bits = _of_few_bits(random.truncated_normal, 2)
exponential_of_few_bits = _of_few_bits(random.exponential)
bernoulli_of_few_bits = _of_few_bits(random.bernoulli)
dropout_of_few_bits = _of_few_bits(random.dropout)


def dropout_with_a_float32_scale(x: Array, p: float, training: bool, input_dtype: str) -> Any:
    law = random.dropout(x, p, training, input_dtype)
    if not isinstance(law, Either):
        return law
    return replace(law, second=x / float(np.float32(1) - np.float32(p)), doubt=dtypes.row("float32").eps)


@dataclass(frozen=True)
class _Remainders(Integers):
    """Of random numbers of so many bits, which favour the lowest values."""

    bits: int

    def share_of(self, count: int) -> float:
        each, favoured = divmod(1 << self.bits, self.high - self.low)
        return (count * each + min(count, favoured)) / (1 << self.bits)


def remainders_of_32_or_64_bits(shape: Shape, low: int, high: int, dtype: str) -> Integers:
    return _Remainders(shape, dtype, low, high, 32 if high - low < 2**28 else 64)


def remainders_of_the_dtype(shape: Shape, low: int, high: int, dtype: str) -> Integers:
    return _Remainders(shape, dtype, low, high, max(dtypes.row(dtype).bits, 32))


def truncated_normal_that_clips_infinities(input_dtype: str, **args: Any) -> Any:
    return replace(truncated_normal_of_few_bits(input_dtype, **args), low=args["low"], high=args["high"])


def uniform_that_rounds_up(shape: Shape, low: float, high: float, dtype: str) -> Continuous:
    return replace(random.uniform(shape, low, high, dtype), high=high)
